"""What the keys do on a row."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.lookup import field_of, fields_called, fields_of
from tracker.core.parts import Gauge, Offer, Panel, Row
from tracker.core.things import Thing
from tracker.rules.inventory import Holder
from tracker.rules.money import Party
from tracker.rules.sheets import Person
from tracker.rules.ships import Ship

EDIT = "edit"  # not a command: the app's form of a thing's fields, each change of which is a `set`


def offers_for(campaign: Campaign, panel: Panel, row: Row | None) -> list[Offer]:
    """The most particular first, which takes its key from any later one.

    Only a panel's own offers can share a key, which then opens a menu of them.
    """
    offers = list(row.offers) if row else []
    if row and row.thing in campaign.records:
        thing = campaign[row.thing]
        if row.field:
            offers += _for_field(campaign, thing, row.field)
        for game in campaign.games():
            offers += game.offers(campaign, thing)
        offers += panel.offers
        if not row.field and (stepped := thing.stepped or _gauged(campaign, thing, row)):
            offers += _steps(thing, stepped)
        offers += _for_thing(thing, on_field=bool(row.field))
    else:
        offers += panel.offers
    owners: dict[str, Offer] = {}
    return [
        offer
        for offer in offers
        if not offer.key
        or (owner := owners.setdefault(offer.key, offer)) is offer
        or {id(owner), id(offer)} <= set(map(id, panel.offers))
    ]


def _steps(thing: Thing, field: str) -> Iterator[Offer]:
    yield Offer("+", "raise", ["set", thing.ref, field, "+1"])
    yield Offer("-", "lower", ["set", thing.ref, field, "-1"])


def _gauged(campaign: Campaign, thing: Thing, row: Row) -> str:
    """The field that the first gauge on a thing's row stands for, if it is one that steps."""
    label = next((cell.label for cell in row.cells if isinstance(cell, Gauge)), "")
    found = fields_called(fields_of(campaign, thing), label, whole=True) if label else []
    return next((field.name for field in found if field.steps), "")


def _for_field(campaign: Campaign, thing: Thing, name: str) -> Iterator[Offer]:
    field = field_of(campaign, thing, name)
    if field.steps:
        yield from _steps(thing, name)
    if field.writable:
        yield Offer("e", "edit", [EDIT, thing.ref, name])
    if name in thing.own_fields():
        yield Offer("d", "remove", ["unset", thing.ref, name])
    if isinstance(thing, Ship) and name in thing.systems:
        yield Offer("x", "damage", ["ship damage", thing.ref, name])
        yield Offer("f", "repair", ["ship repair", thing.ref, name])
    if isinstance(thing, Person) and field.group not in ("", "Notes", "Tracks"):
        yield Offer("r", "roll", ["roll", thing.ref, name], form=bool(thing.game))


def _for_thing(thing: Thing, *, on_field: bool) -> Iterator[Offer]:
    if not on_field:
        yield Offer("e", "edit", [EDIT, thing.ref])
    if isinstance(thing, Person):
        yield Offer("r", "roll", ["roll", thing.ref], form=True)
        yield Offer("x", "harm", ["harm", thing.ref], form=True)
        yield Offer("f", "treat", ["treat", thing.ref], form=True)
    if isinstance(thing, Holder):
        yield Offer("i", "add item", ["item add", "--to", thing.ref])
    if isinstance(thing, Party):
        yield Offer("p", "pay", ["pay", thing.ref])
    if not thing.single:
        if not on_field:
            yield Offer("d", "remove", ["remove", thing.ref])
        verb = "reveal" if thing.hidden else "hide"
        yield Offer("v", verb, [verb, thing.ref])
        yield Offer("H", "history", ["history", thing.ref])
    if thing.name and not thing.single:
        yield Offer("", "rename", ["rename", thing.ref])
