"""Downtime activities."""

from collections.abc import Iterable

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.scum.commands.values import CLOCK, SKILL, WHO
from tracker.games.scum.rules import activities, activity_rolls, advancement, cult, vice
from tracker.games.scum.rules.activity_rolls import ChosenActivity
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.world import ScumPlace
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import NUMBER, Given, Named, Pick, Value, between


def _objects(campaign: Campaign, given: Given) -> Iterable[str]:
    """What the chosen activity can be spent on."""
    who = campaign.find(given.get("who", ""), Outlaw)
    ship = who.aboard(campaign)
    objects: dict[str, Iterable[str]] = {
        "train": advancement.TRACKS,
        "repair": ship.damaged if ship else (),
        "project": CLOCK.choices(campaign, given),
        "craft": who.designs,
        "lay-low": Named(ScumPlace).choices(campaign, given),
        "divine": cult.DEEDS,
    }
    return objects.get(activities.called(given.get("activity", "")), ())


def _as_spoken(chosen: ChosenActivity) -> ChosenActivity:
    """`lay low Rin`, typed as it is spoken, leaves its second word in `what`."""
    first, _, rest = chosen.what.partition(" ")
    return chosen._replace(what=rest) if (chosen.activity, first) == ("lay-low", "low") else chosen


def _odds(campaign: Campaign, who: Outlaw, chosen: ChosenActivity) -> dict[str, float]:
    return activities.chances(campaign, who, _as_spoken(chosen))


@change("downtime", "downtime Vex train prowess", title="Downtime activity", odds=_odds)
@argument("who", WHO)
@argument("activity", Value(activities.called, "activity", lambda c, _: activities.on_offer(c)))
@text("what", Value(suggest=_objects))
@option("--skill", SKILL, "What to roll for a project, crafting or laying low, if not their best.")
@flag("--aid", "A friend or contact helps: +1d.")
@option("--healer", WHO, "Who tends them, if not the best at hand. Their own care costs 1 stress.")
@option("--pay", between(0, 10), "Spend up to this much cred on a better result.", default=0)
@option("--size", NUMBER, "Start the project, as a new clock of this many segments.")
@option("--ticks", NUMBER, "Move a clock this far, with no roll.")
def spend(campaign: Campaign, who: Outlaw, chosen: ChosenActivity) -> Events:
    """Spend a downtime activity. Past the free ones, each costs 1 cred.

    WHAT is the clock of a project, the track to train, the system to repair, the thing to acquire
    or craft, or the star system to lay low from.
    """
    return activities.take(campaign, who, _as_spoken(chosen))


@change("boost", "boost Vex", title="Raise the result")
@argument("who", WHO, spaced=True)
def boost(campaign: Campaign, who: Outlaw) -> Events:
    """Spend 1 cred to raise a character's last downtime roll by one band."""
    return activity_rolls.boost(campaign, who)


@change("overindulge", "overindulge Vex talk")
@argument("who", WHO)
@argument("excess", Pick(vice.EXCESSES, "excess"))
def overindulge(campaign: Campaign, who: Outlaw, excess: str) -> Events:
    """Choose what comes of overindulging a vice."""
    return vice.overindulge(campaign, who, excess)
