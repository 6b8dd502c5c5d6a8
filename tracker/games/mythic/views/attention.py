"""What the game asks the GM to look at."""

from collections.abc import Iterator

from tracker.core.calendar import spelled
from tracker.core.campaign import Campaign
from tracker.core.words import listed
from tracker.games.mythic.rules import creation, force, force_rest, harm
from tracker.games.mythic.rules.being import Being, Severity
from tracker.games.mythic.views.panels import outlook
from tracker.games.mythic.views.summaries import spoken
from tracker.views.actions import Action, call, form
from tracker.views.panels import Notice


def notices(campaign: Campaign, being: Being) -> Iterator[Notice]:
    if being.dying:
        treat = form("", "treat", call("treat", being))
        yield Notice(f"{being} {harm.prognosis(being)}", True, treat)
    if being.bleeding:
        staunch = form("", "treat", call("treat", being, "bleeding"))
        yield Notice(f"{being} is bleeding", True, staunch)
    if being.blow:
        strike = form("", "roll damage", call("strike", being))
        yield Notice(f"{being}'s hit has dealt no damage yet", True, strike)
    if being.last_act:
        yield Notice(f"{being} has a last act to take", True)
    for at, wound in being.wounds.items():
        if wound.untested:
            endure = form("", "roll Endurance", call("endure", being, at))
            yield Notice(f"{being} must roll Endurance for the {spoken(at)}", True, endure)
    if being.kind == "character":
        yield from _between_fights(campaign, being)


def _between_fights(campaign: Campaign, being: Being) -> Iterator[Notice]:
    for at in being.wounds:
        if being.droid or being.severity(at) >= Severity.SERIOUS:
            treat = form("", "treat", call("treat", being, at=at))
            said = f"{being}'s {spoken(at)}: {being.severity(at)}, {outlook(campaign, being, at)}"
            yield Notice(said, action=treat)
    if warning := force_rest.imbalance(being):
        yield Notice(warning, urgent=True)
    if course := being.course:
        left = spelled(max(0, course.ends - campaign.now))
        yield Notice(f"{being}'s training in {course.subjects[0]} ends in {left}")
    if any(being.blocks.values()) and (left := creation.unplaced(campaign, being)):
        place = Action("", "place one", call("pyramid", being))
        yield Notice(f"{being} has blocks to place: {left}", action=place)
    if spare := creation.accessories_left(being):
        choose = Action("", "choose", call("set", being, "accessories"))
        yield Notice(f"{being} has accessories to choose: {spare} more", action=choose)
    if blank := [each for each in being.disciplines() if not force.learned(being, each)]:
        choose = Action("", "choose", call("set", being, "talents"))
        yield Notice(f"{being} has no Talent written down for {listed(blank)}", action=choose)
