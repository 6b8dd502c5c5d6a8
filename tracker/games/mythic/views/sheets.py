"""The sheets of a character or an NPC, and of a vessel."""

from collections.abc import Iterator

from tracker.core.cells import Gauge, Label
from tracker.core.fields import Field
from tracker.core.things import Thing
from tracker.core.words import as_label
from tracker.games.mythic.rules.characters import BeingSheet
from tracker.games.mythic.rules.ships import Starship
from tracker.games.mythic.rules.tables import CHARACTERISTICS
from tracker.games.mythic.views import panels
from tracker.views.panels import Row
from tracker.views.sheet_builder import SheetBuilder


def design(sheet: SheetBuilder, thing: Thing) -> bool:
    if isinstance(thing, BeingSheet):
        _being(sheet, thing)
    elif isinstance(thing, Starship):
        _vessel(sheet, thing)
    return isinstance(thing, BeingSheet | Starship)


def _being(sheet: SheetBuilder, being: BeingSheet) -> None:
    campaign = sheet.campaign
    sheet.subtitle("species", "career", "role")
    sheet.columns(panels.figure(being), _pools(sheet, being))
    sheet.listed(panels.wounds(campaign, being))
    sheet.skip("conditions", "weapons", "talents")
    sheet.listed(panels.kit(campaign, being))
    sheet.listed(panels.talents(campaign, being))
    for group in ("Force", "Skills", "Passions"):
        named = [f for f in sheet.fields.values() if f.group == group and not f.quiet]
        rated = sorted((f for f in named if isinstance(f.value, int)), key=lambda f: -f.value)
        if rated and group != "Force":
            sheet.heading(group)
        sheet.spread(_rated(sheet, each) for each in rated)
    if being.disciplines():
        sheet.lines(sheet.field("path"))
    sheet.heading("Characteristics")
    sheet.spread((sheet.field(each, each.upper()) for each in CHARACTERISTICS), 4)
    derived = ("damage-modifier", "initiative", "healing-rate", "move", "ion-armour")
    sheet.spread(
        [
            *(sheet.field(each) for each in derived),
            sheet.field("enc", "Encumbrance"),
            sheet.field("xr", "Experience Rolls"),
        ],
        2,
    )


def _rated(sheet: SheetBuilder, field: Field) -> Row | None:
    """Balance stands among the Force's skills, but is not rolled."""
    row = sheet.field if field.name == "balance" else sheet.skill
    return row(field.name, Label(field.label))


def _pools(sheet: SheetBuilder, being: BeingSheet) -> Iterator[Row | None]:
    campaign = sheet.campaign
    points = Gauge(being.ap(campaign), being.most_ap(campaign), "dots", bare=True)
    yield sheet.field("ap", "Actions", points, always=True)
    luck = Gauge(being.luck, being.most_luck, "dots", bare=True)
    yield sheet.field("luck", "", luck, always=True)
    force = f"{being.mp}/{being.total('pow')}"
    sheet.skip("mp", "fatigue")
    if being.disciplines():
        yield sheet.field("mp", "Force", force, always=True)
    yield sheet.field("armour")
    if being.fatigue:
        yield sheet.field("fatigue")


def _vessel(sheet: SheetBuilder, ship: Starship) -> None:
    sheet.subtitle("size", "craft")
    sheet.skip("max-structure", "max-shields", "handling")
    shields = Gauge(ship.shields, ship.max_shields, "bar")
    structure = Gauge(ship.structure, ship.max_structure, "bar")
    sheet.columns(
        [
            sheet.field("shields", "", shields, always=True),
            sheet.field("hull", always=True),
            sheet.field("structure", "", structure, always=True),
        ],
        map(sheet.field, ("speed", "piloting" if ship.hits("controls") else "handling")),
    )
    sheet.lines(sheet.field("guns"), sheet.field("traits"))
    sheet.heading("Hits to systems")
    sheet.spread(_system(sheet, ship, name) for name in ship.systems)


def _system(sheet: SheetBuilder, ship: Starship, name: str) -> Row | None:
    most = ship.systems[name].rating
    hits = Gauge(min(ship.hits(name), most), most, tone="bad", bare=True)
    return sheet.field(name, as_label(name), hits, always=True)
