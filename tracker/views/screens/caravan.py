"""Caravan: every carrier's slots as a grid, and what the one selected carries."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.parts import Cell, Heading, Label, Offer, Panel, Row
from tracker.core.things import Thing
from tracker.rules import bulk, supplies
from tracker.rules.caravan import Caravan
from tracker.rules.inventory import Holder, slot_grid
from tracker.rules.listing import name_cell
from tracker.rules.sheets import Character, active_crew
from tracker.rules.ships import Ship
from tracker.views.sheet import field_rows, item_rows, load_cell, sheet
from tracker.views.view import View

ADD_CARRIER = Offer("a", "add carrier", ["carrier add"])
REPACK = Offer("P", "repack", ["caravan repack"])


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    caravans = campaign.all(Caravan)
    rows: list[Row | Heading] = []
    for caravan in caravans:
        rows.append(_summary(campaign, caravan, several=len(caravans) > 1))
        rows += [_holder(campaign, carrier) for carrier in caravan.carriers(campaign)]
    ships = [ship for ship in campaign.all(Ship) if ship.items(campaign)]
    for title, holders in (("Packs", active_crew(campaign)), ("Holds", ships)):
        if holders:
            rows += [Heading(title), *(_holder(campaign, holder) for holder in holders)]
    empty = (
        "Porters, animals and vehicles, what each carries, and how long the supplies will last. "
        "Press a to add a carrier."
    )
    offers = [ADD_CARRIER, Offer("", "add another caravan", ["caravan add"])]
    offers += [REPACK] if caravans else []
    yield Panel("carriers", "Carriers", rows, "left", offers, empty, leads=True, share=0.55)
    listed = [campaign[row.thing] for row in rows if isinstance(row, Row) and row.thing]
    if chosen := view.chosen(listed):
        yield _load(campaign, chosen)


def _summary(campaign: Campaign, caravan: Caravan, *, several: bool) -> Row:
    name = "Caravan" if caravan.name == "the caravan" else caravan.name
    cells: list[Cell] = [name_cell(caravan, name + " *" * (several and caravan.active), "strong")]
    cells.append(load_cell(caravan.load(campaign), caravan.capacity(campaign)))
    below = []
    for what, weeks in supplies.weeks_left(campaign, caravan).items():
        stock = bulk.measured(caravan.stocked(campaign, what), bulk.SACK)
        text = f"{supplies.outlook(campaign, caravan, what, weeks).capitalize()} ({stock}sk)"
        below.append(Label(text, "good" if weeks > supplies.WEEKS_THAT_WORRY else "warn"))
    offers = [Offer("i", "add item", ["item add", "--to", caravan.ref])]
    if not caravan.active:
        offers.append(Offer("s", "make active", ["caravan use", caravan.ref]))
    return Row(cells, caravan.id, offers=offers, below=below)


def _holder(campaign: Campaign, holder: Holder) -> Row:
    contents, capacity = holder.contents(campaign), holder.capacity(campaign)
    cells: list[Cell] = [name_cell(holder)]
    if capacity or contents:
        cells.append(load_cell(holder.load(campaign), capacity))
    if not isinstance(holder, Character | Ship):
        cells += holder.glance(campaign)
    return Row(cells, holder.id, below=[slot_grid(contents, capacity)])


def _load(campaign: Campaign, thing: Thing) -> Panel:
    """The sheet with the items first, since they are what this screen is for."""
    panel = sheet(campaign, thing)
    if isinstance(thing, Caravan):
        goods = list(_goods(campaign, thing))
        parting = [Heading("In all")] if goods and isinstance(panel.rows[0], Row) else []
        return panel._replace(rows=[*goods, *parting, *panel.rows])
    if not isinstance(thing, Holder):
        return panel
    rows: list[Row | Heading] = list(item_rows(campaign, thing))
    if thing.kind == "carrier":
        rows += field_rows(campaign, thing)
    add = Offer("a", "add item", ["item add", "--to", thing.ref])
    return panel._replace(rows=rows, offers=[add], empty="Nothing carried. Press i to add an item.")


def _goods(campaign: Campaign, caravan: Caravan) -> Iterator[Row]:
    """All that its carriers hold, each with who has it."""
    for carrier in caravan.carriers(campaign):
        for row in item_rows(campaign, carrier):
            yield row._replace(cells=[row.cells[0], Label(carrier.name, "dim"), *row.cells[2:]])
