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
    yield from _bounties(campaign)
    if (chase := chases.running(campaign)) and chase.level:
        settle = form("", "settle", call("chase end"))
        yield Notice("The chase is level: run one more leg, or settle it", True, settle)
    scene = scenes.running(campaign)
    if isinstance(scene, HuntScene) and scene.won:
        yield Notice(f"{scene} is won", action=Action("", "end it", call("scene end")))


def _bounties(campaign: Campaign) -> Iterator[Notice]:
    on_the_board = [hunt for hunt in campaign.all(Hunt) if not hunt.finished]
    hunting = campaign.default_game == Hunt.game and active_hunters(campaign)
    if hunting and not (on_the_board or campaign.for_players):
        post = form("", "post a bounty", call("hunt add"))
        yield Notice("The bounty board is empty. In 9 World, b on an NPC posts one", action=post)
    for hunt in on_the_board:
        if hunt.due is not None and (left := hunt.due - campaign.now) <= WEEK:
            when = f"lapses in {spelled(left)}" if left > 0 else "has lapsed"
            yield Notice(f"The bounty on {hunt.wanted} {when}", left <= 0)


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
