"""Indulging a vice, overdoing it, and going without."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.scum.rules import harm, pools, stress
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.pools import Chances
from tracker.games.scum.rules.questions import ChooseExcess
from tracker.games.scum.rules.ships import MOST_DEBT, require_ship
from tracker.games.scum.rules.tables import ATTRIBUTES
from tracker.games.scum.rules.world import system_around
from tracker.rules.rolls import last_roll

EXCESSES = {
    "stash": "Rash Action: 4 stash is gone",
    "debt": "Rash Action: the crew owes 2 more",
    "talk": "Big Talk: 2 heat where the ship is",
    "lost": "Lost: away for weeks, and back unhurt",
}


def pool(campaign: Campaign, who: Outlaw) -> int:
    return min(who.attribute(campaign, attribute) for attribute in ATTRIBUTES)


def chances(who: Outlaw, size: int) -> Chances:
    return pools.chances(
        size, lambda r: "overindulges" if r.kept > who.stress else f"sheds {r.kept}"
    )


def indulge(campaign: Campaign, who: Outlaw, size: int) -> Events:
    """Shedding more stress than is marked is overindulging."""
    rolled = pools.roll(campaign, size)
    too_much, who.sated = rolled.kept > who.stress, True
    yield Event(
        f"{who} rolls for their vice, {rolled}",
        who,
        fact=last_roll(campaign, f"{who} rolls for their vice"),
    )
    yield from stress.take(campaign, who, -rolled.kept)
    if too_much:
        who.overindulged = True
        yield Event(f"{who} overindulges", who, question=ChooseExcess(who))


def overindulge(campaign: Campaign, who: Outlaw, excess: str) -> Events:
    campaign.require(who.overindulged, "overindulgence", f"{who} has not overindulged.")
    who.overindulged = False
    yield Event(f"{who} pays for it. {EXCESSES[excess]}", who)
    if excess == "stash":
        campaign.require(who.stash >= 4, "stash", f"{who} has only {who.stash} stash to lose.")
        who.stash = max(0, who.stash - 4)
    elif excess == "lost":
        who.status = "away"
        harm.mend(who)
    elif excess == "debt":
        ship = require_ship(who.aboard(campaign))
        ship.debt += 2
        campaign.require(ship.debt <= MOST_DEBT, "debt", f"Nobody lends past {MOST_DEBT} cred.")
    else:
        ship = require_ship(who.aboard(campaign))
        if ship.location is None:
            raise Refusal(f"Big Talk heats the system that {ship} is in. Set its location first.")
        yield from system_around(campaign, ship.location).gain_heat(2)


def go_without(campaign: Campaign, who: Outlaw) -> Events:
    """A downtime without vice costs a stress for each trauma."""
    sated, who.sated = who.sated, False
    if not sated:
        yield from stress.take(campaign, who, who.trauma, "no vice this downtime")
