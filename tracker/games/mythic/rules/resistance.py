"""A Talent whose roll has succeeded: who resists it, and whom it then takes hold of."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import because
from tracker.games.mythic.rules import d100, reminders, rolls, setbacks, talents
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Roll
from tracker.games.mythic.rules.records import Subjects
from tracker.games.mythic.rules.roll_records import Setback, TalentRoll
from tracker.games.mythic.rules.rolls import Attempt
from tracker.games.mythic.rules.tables import TALENTS
from tracker.games.mythic.rules.talents import DRAINS, HELD, Use


def take_effect(campaign: Campaign, use: Use, kept: TalentRoll, rolled: Roll) -> Events:
    """A target who resisted before Luck changed the user's roll keeps their die."""
    user, talent = use.user, TALENTS[use.talent]
    physical = use.discipline == "telekinesis" or use.talent.endswith("kinesis")
    affected: list[Being] = []
    lost: list[tuple[Being, Setback]] = []
    for place, target in enumerate(use.targets):
        if target.has_trait("null-force") and not physical:
            yield Event(f"The Force passes {target} by", target, user)
            continue
        if target is not user and "resist" in talent:
            tried = _resisting(campaign, use, kept, target)
            ours, theirs = d100.levelled(rolled.target, tried.target)
            face = (
                kept.answers[place] or rolls.new_roll(campaign, tried._replace(target=theirs)).face
            )
            kept.answers[place] = face
            answer, against = Roll(theirs, face), rolled._replace(target=ours)
            outcome = "resists" if answer.beats(against) else "gives way"
            yield Event(f"{tried}: {answer}, and {outcome}", target, user)
            if answer.beats(against):
                continue
            setback = Setback(name=use.talent, skill=tried.skill, roll=answer, against=against)
            setback.source, setback.first = user.id, not kept.again
            lost.append((target, setback))
        affected.append(target)
    if use.targets and not affected and talent.get("reaches") != "user and others":
        return
    user.last, before = None, [setbacks.state_of(target) for target, _ in lost]
    yield from _work(campaign, use._replace(targets=affected), kept, rolled)
    # Life that has been drained has gone to someone else, so Luck cannot take it back.
    if use.talent not in DRAINS:
        for (target, setback), state in zip(lost, before, strict=True):
            yield from setbacks.keep(target, setback, state)


def _resisting(campaign: Campaign, use: Use, kept: TalentRoll, target: Being) -> Attempt:
    among = ["evade"] if use.thrown else TALENTS[use.talent]["resist"]
    skill = max(among, key=target.skills().__getitem__)
    if kept.resist:
        skill = rolls.skill_of(target, kept.resist)
        allowed = skill in among or (skill in target.passions and "willpower" in among)
        campaign.require(allowed, "resistance", f"{skill} does not resist {use.talent}.")
    in_pain = use.talent != "mental-pain"
    return rolls.reaction(campaign, target, skill, harder=kept.press, in_pain=in_pain)


def _work(campaign: Campaign, use: Use, kept: TalentRoll, rolled: Roll) -> Events:
    user, talent = use.user, TALENTS[use.talent]
    if held := talent["lasts"] in HELD:
        user.held[use.talent] = max(use.intensity, user.intensity(use.talent) if kept.again else 0)
        if not (kept.again and use.talent in user.subjects):
            user.subjects[use.talent] = Subjects(roll=rolled, pressed=kept.press)
        subjects = user.subjects[use.talent]
        targets = dict.fromkeys([*(each.id for each in use.others), *subjects.targets])
        most = use._replace(intensity=user.held[use.talent]).most_others
        subjects.targets = list(targets)[:most]
    if (does := talents.scale(use)) or held:
        yield Event(f"{user} {'holds' if held else 'works'} {use.talent}{because(does)}", user)
    if not kept.again:
        yield from reminders.remind(user, "throw" if use.thrown else "use", {use.talent: talent})
    if working := talents.WORKINGS.get(use.talent):
        yield from working(campaign, use)


def escape(campaign: Campaign, being: Being, setback: Setback) -> Events:
    """Luck has won someone their roll against a Talent. If it is on nobody else, it ends."""
    if setback.source is None:
        return
    user = campaign.get(setback.source, Being)
    if "ap_spent" in setback.before:
        user.pained = [each for each in user.pained if each != being.id]
    if setback.name in user.held and (subjects := user.subjects.get(setback.name)):
        subjects.suffering = [each for each in subjects.suffering if each != being.id]
        if setback.first and being.id in subjects.targets:
            subjects.targets.remove(being.id)
            if not subjects.targets:
                del user.held[setback.name]
                yield Event(f"{user}'s {setback.name} ends", user)
