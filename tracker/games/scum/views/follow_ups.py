"""What is offered on one key after a roll, a harm or an activity."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.games.scum.rules import activity_rolls, harm
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.pools import FULL, OUTCOMES
from tracker.rules.rolls import LastRoll
from tracker.views.actions import Action, call, form


def after(campaign: Campaign, command: str, who: Outlaw) -> Iterator[Action]:
    resist = form("z", f"{who} resists", call("resist", who))
    if command == "roll" and campaign.only(LastRoll).outcome in OUTCOMES[:FULL]:
        yield resist
        yield form("D", f"harm {who}", call("harm", who))
    elif command == "harm" and harm.fresh_injury(who):
        yield resist
    elif command in ("downtime", "boost") and activity_rolls.improvable(campaign, who):
        yield Action("B", "boost for 1 cred", call("boost", who))
