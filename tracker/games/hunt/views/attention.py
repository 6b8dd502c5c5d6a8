"""What the game asks the GM to look at."""

from collections.abc import Iterator

from tracker.core.calendar import WEEK, spelled
from tracker.core.campaign import Campaign
from tracker.games.hunt.rules import advancement, chases
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.scenes import HuntScene
from tracker.games.hunt.rules.skills import Motivated
from tracker.rules import scenes
from tracker.views.actions import Action, call, form
from tracker.views.panels import Notice


def notices(campaign: Campaign) -> Iterator[Notice]:
    for hunter in active_hunters(campaign):
        yield from _ailments(campaign, hunter)
    for who in campaign.all(Motivated):
        if who.rolls and advancement.earned(campaign, who) and not who.just_earned:
            if isinstance(who, Hunter) and who.hauntings:
                redeem = form("", "redeem", call("redeem", who))
                yield Notice(f"{who} could advance, but is Haunted", action=redeem)
            else:
                yield Notice(f"{who} can advance", action=form("", "advance", call("advance", who)))
    for hunt in campaign.all(Hunt):
        if not hunt.finished and hunt.due is not None and hunt.due - campaign.now <= WEEK:
            left = hunt.due - campaign.now
            when = f"lapses in {spelled(left)}" if left > 0 else "has lapsed"
            yield Notice(f"The bounty on {hunt.wanted(campaign)} {when}", left <= 0)
    if (chase := chases.running(campaign)) and chase.level:
        settle = form("", "settle", call("chase end"))
        yield Notice("The chase is level: run one more leg, or settle it", True, settle)
    scene = scenes.running(campaign)
    if isinstance(scene, HuntScene) and scene.full and not scene.difficulty:
        yield Notice(f"{scene} is won", action=Action("", "end it", call("scene end")))


def _ailments(campaign: Campaign, hunter: Hunter) -> Iterator[Notice]:
    if hunter.defeated(campaign):
        yield Notice(f"{hunter} is Defeated", urgent=True)
    for injury in hunter.injuries(campaign):
        title = injury.title(campaign)
        if injury.untreated:
            treat = form("", "treat", call("treat", hunter, injury))
            yield Notice(f"{title} will not heal until it is treated", True, treat)
        elif injury.heals is not None and not injury.permanent:
            yield Notice(f"{title} heals in {spelled(max(0, injury.heals - campaign.now))}")
