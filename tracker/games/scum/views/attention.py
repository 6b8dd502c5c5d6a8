"""What the game asks the GM to look at."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.words import count, listed
from tracker.games.scum.rules import checklist
from tracker.games.scum.rules.characters import Outlaw, outlaws
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.ships import GAMBIT_BOXES, ScumShip
from tracker.games.scum.views import prompts
from tracker.games.scum.views.actions import step_action
from tracker.views.actions import Action, call, form
from tracker.views.panels import Notice


def notices(campaign: Campaign) -> Iterator[Notice]:
    if job := checklist.unfinished(campaign):
        action = step_action(campaign, job, job.to_do[0])
        yield Notice(f"Still to do after {job}: {listed(job.to_do)}", action=action)
    yield from choices_left(campaign)
    for who in outlaws(campaign):
        if who.near_trauma(campaign):
            yield Notice(f"One push would bring {who} a trauma")
    for ship in campaign.all(ScumShip):
        if ship.gambits > GAMBIT_BOXES:
            yield Notice(f"{ship} has {ship.gambits} gambits, and boxes for {GAMBIT_BOXES}")
        if ship.faults:
            fix = Action("", "fix one", call("set", ship, "faults", "-1"))
            yield Notice(f"{ship} has {count(ship.faults, 'minor fault')}", action=fix)


def choices_left(campaign: Campaign) -> Iterator[Notice]:
    """What a rule has left for someone to decide."""
    for who in outlaws(campaign):
        if who.harm_4:
            yield Notice(f"{who} has fatal harm", True, prompts.decide_fate(who))
        if who.overindulged:
            yield Notice(f"{who} has overindulged", True, prompts.choose_excess(who))
        if who.trauma > len(who.traumas):
            yield Notice(f"{who} has a trauma to name", action=prompts.name_trauma(who))
    sheets: list[Playsheet] = [*outlaws(campaign), *campaign.all(ScumShip)]
    for each in sheets:
        if tracks := [track for track, earned in each.advances.items() if earned]:
            text = f"{each} has an advance to take: {listed(tracks)}"
            yield Notice(text, action=prompts.take_advance(each))
        if (surplus := each.money - each.most_cred()) > 0:
            action = form("", "share it out", call("pay", each))
            if isinstance(each, Outlaw):
                action = form("", "stash it", call("stash", each, str(surplus)))
            yield Notice(f"{each} has {surplus} cred too many to hold", action=action)
