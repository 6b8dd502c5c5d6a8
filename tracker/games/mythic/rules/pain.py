"""Mental Pain, which its targets resist anew in every round."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.games.mythic.rules import held, rolls, setbacks
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import UNANSWERED
from tracker.games.mythic.rules.roll_records import Setback
from tracker.games.mythic.rules.tables import step_of
from tracker.rules import turns

TALENT = "mental-pain"
AP_LOST = (1, 2, 2, 3)


def inflict(campaign: Campaign, user: Being, target: Being) -> Events:
    """Their skills are harder for the round, and it takes Action Points once."""
    subjects, fight = user.subjects[TALENT], turns.under_way(campaign, turns.Fight)
    if target.id not in subjects.suffering:
        subjects.suffering.append(target.id)
    yield Event(f"{target} is in pain this round", target, user)
    if fight and fight.includes(target) and target.id not in user.pained:
        lost = min(step_of(AP_LOST, user.intensity(TALENT)), target.ap(campaign))
        target.ap_spent += lost
        user.pained.append(target.id)
        yield Event(f"{target} loses {lost} AP", target, user)


def new_round(campaign: Campaign) -> Events:
    """Each target rolls Willpower against the first Discipline roll, free of the pain."""
    for being in campaign.all(Being):
        being.pained = []
    for user, subjects in held.holders(campaign, TALENT):
        subjects.suffering = []
        for target in [campaign.get(each, Being) for each in subjects.targets]:
            if target.dead or target.unconscious:
                continue
            tried = rolls.reaction(campaign, target, "willpower", harder=subjects.pressed)
            answer, against = rolls.oppose(campaign, tried, subjects.roll or UNANSWERED)
            outcome = "resists" if answer.beats(against) else "gives way to"
            yield Event(f"{tried}: {answer}, and {outcome} {TALENT}", target, user)
            if not answer.beats(against):
                before = setbacks.state_of(target)
                yield from inflict(campaign, user, target)
                lost = Setback(
                    name=TALENT, skill=tried.skill, roll=answer, against=against, source=user.id
                )
                yield from setbacks.keep(target, lost, before)
