"""Damage to a hit location, and the Endurance roll for a Serious or Major Wound."""

from typing import NamedTuple

from tracker.core import names
from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.mythic.rules import held, rolls, status
from tracker.games.mythic.rules.being import VITAL, Being, Severity, is_leg
from tracker.games.mythic.rules.d100 import UNANSWERED, Roll
from tracker.games.mythic.rules.questions import (
    EndureWound,
    RerollEndurance,
    ResistFrenzy,
    SoftenWound,
)
from tracker.games.mythic.rules.roll_records import BeforeMajorWound, LastRoll, Wound, WoundRoll

ROUND = 5  # seconds


class Hit(NamedTuple):
    """Without the roll of an `attack` to oppose, the Endurance roll is left to the GM."""

    damage: int
    at: str
    armour: int = 0
    energy: str = ""
    attack: Roll | None = None


def locate(campaign: Campaign, being: Being, typed: str | None = None) -> str:
    """The location that is named, or else the one that a d20 hits."""
    if typed:
        return names.pick(typed, being.locations, f"location of {being}")
    face = campaign.dice.die(20)
    return next(location for location, top in being.locations.items() if face <= top)


def state(being: Being, at: str) -> str:
    severity = being.severity(at)
    points = f"{being.hp(at)} of {being.most_hp(at)}"
    return f"{points}, a {severity}" if severity else points


def gets_through(campaign: Campaign, being: Being, hit: Hit) -> int:
    """The damage that is left after Talents and armour."""
    if held.deflects(campaign, being, hit.energy):
        return 0
    return max(0, hit.damage - hit.armour - held.blocked(campaign, being, hit.energy))


def _stopped_by(campaign: Campaign, being: Being, hit: Hit) -> str:
    if held.deflects(campaign, being, hit.energy):
        return f": {hit.energy} energy is deflected"
    stops = {"armour": hit.armour, "resistance": held.blocked(campaign, being, hit.energy)}
    said = listed(f"{what} {points}" for what, points in stops.items() if points)
    return f" after {said}" if said else ""


def harm(campaign: Campaign, being: Being, hit: Hit) -> Events:
    at, stopped = hit.at, _stopped_by(campaign, being, hit)
    if not (through := gets_through(campaign, being, hit)):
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
    if being.has_trait("frenzy") and not (being.frenzy or being.helpless):
        yield Event(f"{being} may frenzy", being, question=ResistFrenzy(being))
    severity = being.severity(at)
    if severity is Severity.MAJOR:
        yield from _major_wound(being, at)
    if severity < Severity.SERIOUS or being.ignores(severity):
        return
    wound.untested = through
    if not hit.attack:
        yield Event(f"{being} must roll Endurance", being, question=EndureWound(being, at))
        return
    if severity is Severity.SERIOUS and was < Severity.SERIOUS:
        yield from status.reel(being, campaign.dice.die(3))
    yield from _roll_endurance(campaign, being, at, hit.attack)


def _major_wound(being: Being, at: str) -> Events:
    being.before_major = BeforeMajorWound(at=at, prone=being.prone, held=being.held)
    if at in VITAL:
        being.wounds[at].useless = True
    if being.droid:
        yield Event(f"{being} is out of action until repaired", being)
    else:
        seconds = being.healing_rate * (2 * ROUND if at in VITAL else 5 * 60)
        being.dying = min(seconds, being.dying or seconds)
        yield Event(f"{being} is {being.helpless or 'still up'}, and {prognosis(being)}", being)
    if at not in VITAL and not being.ignores(Severity.MAJOR):
        yield from status.suffer(being, "prone")
    yield from status.check_concentration(being)
    if being.is_offered_luck:
        yield Event(f"{being} may spend Luck on the wound", being, question=SoftenWound(being))


def prognosis(being: Being) -> str:
    seconds = being.dying or 0
    left = (
        count(divided_up(seconds, 60), "minute")
        if seconds > 120
        else count(seconds // ROUND, "round")
    )
    return f"dies in {left} unless treated"


def endure(campaign: Campaign, being: Being, typed: str | None, attack: int | None) -> Events:
    """The Endurance roll for a wound that came by `harm`. `attack` is the die that dealt it."""
    waiting = [at for at in being.worst_first() if being.wounds[at].untested]
    if not waiting:
        raise Refusal(f"{being} has no wound that calls for Endurance.")
    at = names.pick(typed, waiting, "wound that calls for Endurance") if typed else waiting[0]
    # The die succeeded, so the skill was at least as high.
    against = Roll(attack, attack) if attack else UNANSWERED
    yield from _roll_endurance(campaign, being, at, against, skill_known=False)
    if being.severity(at) is Severity.SERIOUS:
        yield from status.reel(being, campaign.dice.die(3))


def _roll_endurance(
    campaign: Campaign, being: Being, at: str, attack: Roll, *, skill_known: bool = True
) -> Events:
    tried = rolls.reaction(campaign, being, "endurance")
    if skill_known:
        rolled, attack = rolls.oppose(campaign, tried, attack)
    else:
        rolled = rolls.roll_die(campaign, tried)
    being.swing, being.setbacks = being.blow, []
    yield rolls.roll_event(tried, rolled)
    last = LastRoll(skill="endurance", roll=rolled, retried=True, against=attack)
    last.ordeal = _before_endurance(being, at, being.wounds[at].untested)
    yield from apply_endurance(being, last)
    if not last.won and being.is_offered_luck:
        yield Event(f"{being} may spend Luck on the roll", being, question=RerollEndurance(being))


def _before_endurance(being: Being, at: str, damage: int) -> WoundRoll:
    wound = being.wounds[at].model_copy(deep=True, update={"untested": damage})
    return WoundRoll(
        at=at, wound=wound, out=being.out, dying=being.dying, held=being.held, prone=being.prone
    )


def is_unchanged(being: Being, earlier: WoundRoll) -> bool:
    """Whether nothing but the Endurance roll has happened to the wound since."""
    now, settled = being.wounds.get(earlier.at), {"useless", "untested"}
    return bool(
        now and now.model_dump(exclude=settled) == earlier.wound.model_dump(exclude=settled)
    )


def undo_endurance(being: Being, earlier: WoundRoll) -> Events:
    """Take back what a lost Endurance roll did."""
    being.wounds[earlier.at].useless = earlier.wound.useless
    being.out, being.held = earlier.out, earlier.held | being.held
    if being.dead:
        being.mark_dead(False)
        being.dying = earlier.dying
    if not earlier.prone and is_leg(earlier.at):
        yield from _back_on_their_feet(being)


def _back_on_their_feet(being: Being) -> Events:
    """They stay down if the same attack tripped them or knocked them over."""
    if not any(each.name in ("trip", "knockback") and not each.won for each in being.setbacks):
        yield from status.stand_up(being)


def apply_endurance(being: Being, last: LastRoll) -> Events:
    """Bring about the result of an Endurance roll, and keep the roll for Luck."""
    assert last.ordeal
    at, damage = last.ordeal.at, last.ordeal.wound.untested
    wound, major = being.wounds[at], being.severity(at) is Severity.MAJOR
    wound.untested = 0
    if last.won:
        yield Event(f"{being} withstands the wound", being)
    elif major and at in VITAL:
        yield from status.kill(being, "of the wound")
    elif at in VITAL:
        yield from status.knock_out(being, damage)
    else:
        wound.useless = True
        yield Event(f"{being} falls unconscious" if major else f"{being}'s {at} is useless", being)
        if is_leg(at):
            yield from status.suffer(being, "prone")
    yield from status.check_concentration(being)
    being.last = last


def set_hp(being: Being, at: str, hp: int) -> None:
    """Put a location at so many hit points, dropping what a worse wound had brought."""
    wound = being.wounds.setdefault(at, Wound())
    wound.damage = being.most_hp(at) - hp
    if hp > 0:
        wound.useless, wound.untested = False, 0
    if wound.damage <= 0:
        del being.wounds[at]
    if not being.major_wounds():
        being.dying = None


def restore(being: Being, at: str, points: int) -> Events:
    before = being.hp(at)
    set_hp(being, at, min(being.most_hp(at), before + points))
    yield Event(f"{being}'s {at} {before} → {state(being, at)}", being)


def soften(campaign: Campaign, being: Being) -> Events:
    """Luck makes a Major Wound Serious. An Endurance roll that was made for it then stands."""
    if not (majors := being.major_wounds()):
        raise Refusal(f"{being} has no Major Wound to soften.")
    before, last = being.before_major, being.last
    at = before.at if before and before.at in majors else majors[0]
    rolled = last and last.ordeal
    if rolled and not (rolled.at == at and is_unchanged(being, rolled)):
        rolled = None
    yield from rolls.spend_luck(campaign, being, "to soften the wound")
    if rolled:
        yield from undo_endurance(being, rolled)
    being.wounds[at].useless, being.before_major = False, None
    being.mark_dead(False)
    yield from restore(being, at, 1 - being.most_hp(at) - being.hp(at))
    if before and before.at == at:
        being.held = before.held | being.held
        if not (before.prone or at in VITAL):
            yield from _back_on_their_feet(being)
    if last and rolled:
        last.ordeal = _before_endurance(being, at, rolled.wound.untested)
        yield from apply_endurance(being, last)
        yield from status.reel(being, campaign.dice.die(3))
    yield from status.check_concentration(being)
