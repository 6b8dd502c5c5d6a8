"""Archon Ire."""

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.language.declarations import argument, change, hidden, option, text
from tracker.language.values import NUMBER, Given, Named, Value, anyone
from tracker.rules import ire
from tracker.rules.ire import Target
from tracker.rules.money import Party


def _causes(campaign: Campaign, given: Given) -> dict[str, str]:
    return {key: f"+{row['ire']} {row['about']}" for key, row in ire.table().items()}


def _open(campaign: Campaign, given: Given) -> dict[str, str]:
    return {s.note or s.name: f"+{s.left} {s.name}" for s in ire.open_sources(campaign)}


OPEN_SOURCE = Value(name="source", suggest=_open)


@change("ire add", "ire add terror the reservoir bombing")
@argument("source", Value(name="source", suggest=_causes))
@text("note")
@hidden
def add(campaign: Campaign, source: str, note: str, hidden: bool) -> Events:
    """Raise Ire by a source from the table, or by a number. A hidden one counts once revealed."""
    return ire.provoke(campaign, source, note, hidden=hidden)


@change("ire calm", "ire calm skirmish", title="Calm Ire")
@text("source", OPEN_SOURCE, required=True)
@option("--by", NUMBER, "Take off only this much.")
def calm(campaign: Campaign, source: str, by: int | None) -> Events:
    """Close a source, found by its key or its note, and take off what it added."""
    return ire.calm(campaign, ire.find_source(campaign, source), by)


@change("ire next", "ire next", title="The next stage")
@option("--destroyed", OPEN_SOURCE, "A source that the Archon destroyed; may repeat.", many=True)
def next_(campaign: Campaign, destroyed: tuple[str, ...]) -> Events:
    """Move the Archon to its next stage. This also wakes it early."""
    return ire.next_stage(campaign, [ire.find_source(campaign, each) for each in destroyed])


@change(
    "ire conduit", "ire conduit Anselm Put out the fires or I will", title="Name a conduit of Ire"
)
@argument("name", anyone(Party))
@text("message")
@hidden
def conduit(campaign: Campaign, name: str, message: str, hidden: bool) -> Events:
    """Record whom the Archon spoke through, and what it said."""
    return ire.speak(campaign, name, message, hidden=hidden)


@change("ire target", 'ire target "The Salt Baron"', title="Name a target of Ire")
@argument("name", anyone(Party), spaced=True)
@hidden
def target(campaign: Campaign, name: str, hidden: bool) -> Events:
    """Record someone whom the Archon has named."""
    return ire.name_target(campaign, name, hidden=hidden)


@change("ire shard", "ire shard Vane Ilse", title="Pay a shard")
@argument("target", Named(Target))
@argument("holder", Named(Party))
def shard(campaign: Campaign, target: Target, holder: Party) -> Events:
    """Record who holds the shard that was paid for delivering a target."""
    return ire.pay_shard(target, holder)
