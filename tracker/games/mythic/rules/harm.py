"""Damage to the body, what it does at once, and fatigue."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.mythic.rules import rolls
from tracker.games.mythic.rules.being import VITAL, Being, Severity
from tracker.games.mythic.rules.d100 import UNANSWERED, Roll
from tracker.games.mythic.rules.questions import EndureWound, ResistFrenzy
from tracker.games.mythic.rules.records import LastRoll, Ordeal, Wound
from tracker.games.mythic.rules.tables import FATIGUE, up

ROUND = 5  # seconds


def locate(campaign: Campaign, being: Being, typed: str | None = None) -> str:
    """The location that is named, or else the one that a d20 hits."""
    if typed:
        return names.pick(typed, being.locations, f"location of {being}")
    face = campaign.dice.die(20)
    return next(location for location, top in being.locations.items() if face <= top)


def state(being: Being, at: str) -> str:
    severity = being.severity(at)
    return f"{being.hp(at)} of {being.most_hp(at)}" + (f", a {severity}" if severity else "")


def harm(
    campaign: Campaign, being: Being, damage: int, at: str, armour: int, attack: Roll | None = None
) -> Events:
    """Without the roll of an attack to oppose, the Endurance roll is left to the GM."""
    through, stopped = max(0, damage - armour), f" after armour {armour}" if armour else ""
    if not through:
        yield Event(f"{being} takes no damage to the {at}{stopped}", being)
        return
    before, was = being.hp(at), being.severity(at)
    wound = being.wounds.setdefault(at, Wound())
    wound.damage, wound.since, wound.treated = wound.damage + through, campaign.now, []
    wound.mending = 0
    yield Event(
        f"{being} takes {through} to the {at}{stopped}: {before} → {state(being, at)}", being
    )
    if being.dead:
        return
    if being.able("frenzy") and not (being.frenzy or being.helpless):
        yield Event(f"{being} may frenzy", being, question=ResistFrenzy(being))
    severity = being.severity(at)
    if severity is Severity.MAJOR:
        yield from _lay_low(being, at)
    if severity < Severity.SERIOUS or being.shrugs_off(severity):
        return
    wound.untested = through
    if not attack:
        yield Event(f"{being} must roll Endurance", being, question=EndureWound(being, at))
        return
    if was < severity is Severity.SERIOUS:
        yield from reel(being, campaign.dice.die(3))
    yield from _withstand(campaign, being, at, attack)


def reel(being: Being, turns: int) -> Events:
    being.reeling = max(being.reeling, turns)
    yield Event(f"{being} cannot attack for {count(turns, 'turn')}", being)


def _lay_low(being: Being, at: str) -> Events:
    being.wounds[at].useless |= at in VITAL
    if being.droid:
        yield Event(f"{being} is out of action until repaired", being)
        return
    seconds = being.healing_rate * (2 * ROUND if at in VITAL else 5 * 60)
    being.dying = min(seconds, being.dying or seconds)
    yield Event(f"{being} is {being.helpless or 'still up'}, and {prognosis(being)}", being)


def prognosis(being: Being) -> str:
    seconds = being.dying or 0
    left = count(up(seconds, 60), "minute") if seconds > 120 else count(seconds // ROUND, "round")
    return f"dies in {left} unless treated"


def endure(campaign: Campaign, being: Being, typed: str | None, attack: int | None) -> Events:
    """The Endurance roll for a wound that came by `harm`. `attack` is the die that dealt it."""
    waiting = [at for at in being.worst_first() if being.wounds[at].untested]
    if not waiting:
        raise Refusal(f"{being} has no wound that calls for Endurance.")
    at = names.pick(typed, waiting, "wound that calls for Endurance") if typed else waiting[0]
    # The die succeeded, so the skill was at least as high.
    yield from _withstand(campaign, being, at, Roll(attack, attack) if attack else UNANSWERED)
    if being.severity(at) is Severity.SERIOUS:
        yield from reel(being, campaign.dice.die(3))


def _withstand(campaign: Campaign, being: Being, at: str, attack: Roll) -> Events:
    tried = rolls.reaction(campaign, being, "endurance")
    rolled = rolls.cast(campaign, tried)
    yield rolls.told(tried, rolled)
    wound = being.wounds[at].model_copy(deep=True)
    ordeal = Ordeal(at=at, wound=wound, out=being.out, dying=being.dying, held=being.held)
    last = LastRoll(skill="endurance", roll=rolled, retried=True, against=attack, ordeal=ordeal)
    yield from bear(being, last)


def is_fresh(being: Being, ordeal: Ordeal) -> bool:
    """Whether nothing but the Endurance roll has happened to the wound since."""
    now, settled = being.wounds.get(ordeal.at), {"useless", "untested"}
    return bool(now and now.model_dump(exclude=settled) == ordeal.wound.model_dump(exclude=settled))


def recover(being: Being, ordeal: Ordeal) -> None:
    """Take back what a failed Endurance roll did."""
    being.wounds[ordeal.at].useless = ordeal.wound.useless
    being.out, being.held = ordeal.out, ordeal.held | being.held
    if being.dead:
        being.mark_dead(False)
        being.dying = ordeal.dying


def bear(being: Being, last: LastRoll) -> Events:
    """What comes of an Endurance roll, which is then the last that Luck can change."""
    assert last.ordeal
    at, damage = last.ordeal.at, last.ordeal.wound.untested
    wound, major = being.wounds[at], being.severity(at) is Severity.MAJOR
    wound.untested = 0
    if last.roll.beats(last.against or UNANSWERED):
        yield Event(f"{being} withstands the wound", being)
    elif major and at in VITAL:
        yield from kill(being, "of the wound")
    elif at in VITAL:
        yield from knock_out(being, damage)
    else:
        wound.useless = True
        yield Event(f"{being} falls unconscious" if major else f"{being}'s {at} is useless", being)
    being.last = last


def knock_out(being: Being, minutes: int) -> Events:
    being.out, being.held, being.last = max(being.out, minutes), {}, None
    yield Event(f"{being} is unconscious for {count(minutes, 'minute')}", being)


def kill(being: Being, how: str) -> Events:
    being.mark_dead(True)
    being.dying, being.held, being.last = None, {}, None
    yield Event(f"{being} dies {how}", being)


def set_hp(being: Being, at: str, hp: int) -> None:
    """Put a location at so many hit points, dropping what a worse wound had brought."""
    wound = being.wounds.setdefault(at, Wound())
    wound.damage = being.most_hp(at) - hp
    if hp > 0:
        wound.useless, wound.untested = False, 0
    if wound.damage <= 0:
        del being.wounds[at]
    if all(being.severity(each) < Severity.MAJOR for each in being.wounds):
        being.dying = None


def restore(being: Being, at: str, points: int) -> Events:
    before = being.hp(at)
    set_hp(being, at, min(being.most_hp(at), before + points))
    yield Event(f"{being}'s {at} {before} → {state(being, at)}", being)


def soften(campaign: Campaign, being: Being) -> Events:
    """A Luck Point turns the worst Major Wound into a Serious one."""
    majors = [at for at in being.worst_first() if being.severity(at) is Severity.MAJOR]
    if not majors:
        raise Refusal(f"{being} has no Major Wound to soften.")
    at = majors[0]
    yield from rolls.spend_luck(campaign, being, "to soften the wound")
    being.wounds[at].useless = False
    being.mark_dead(False)
    yield from restore(being, at, 1 - being.most_hp(at) - being.hp(at))


def suffer(being: Being, condition: str) -> Events:
    if condition not in being.conditions:
        being.conditions.append(condition)
        yield Event(f"{being} is {condition}", being)


def tire(being: Being, levels: int, cause: str = "exertion") -> Events:
    before = FATIGUE[len(being.fatigue)]
    if len(being.fatigue) + levels >= len(FATIGUE):
        yield from kill(being, f"of {cause}")
    elif levels:
        being.fatigue += [cause] * levels
        being.rested = 0
        yield Event(f"{being} fatigue {before} → {FATIGUE[len(being.fatigue)]}", being)


def calm(being: Being) -> Events:
    being.frenzy = 0
    yield Event(f"{being}'s frenzy ends", being)
    yield from tire(being, max(0, FATIGUE.index("exhausted") - len(being.fatigue)))
