"""Caravan: every carrier's slots as a grid, and what the one selected carries."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.things import Thing
from tracker.rules import bulk, supplies
from tracker.rules.caravan import Caravan
from tracker.rules.inventory import Holder
from tracker.rules.sheets import Character, active_crew
from tracker.rules.ships import Ship
from tracker.views.actions import Action, call
from tracker.views.attention import supply_outlook
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Panel, Row
from tracker.views.sheet import field_rows, item_rows, load_cell, sheet
from tracker.views.slots import slot_grid
from tracker.views.summaries import summary
from tracker.views.view import View

ADD_CARRIER = Action("a", "add carrier", call("carrier add"))
REPACK = Action("P", "repack", call("caravan repack"))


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
    actions = [ADD_CARRIER, Action("", "add another caravan", call("caravan add"))]
    actions += [REPACK] if caravans else []
    yield Panel("carriers", "Carriers", rows, "left", actions, empty, leads=True, share=0.55)
    listed = [campaign[row.thing] for row in rows if isinstance(row, Row) and row.thing]
    if chosen := view.chosen(listed):
        yield _load(view, chosen)


def _summary(campaign: Campaign, caravan: Caravan, *, several: bool) -> Row:
    name = "Caravan" if caravan.name == "the caravan" else caravan.name
    cells: list[Cell] = [
        name_cell(caravan, name + (" *" if several and caravan.active else ""), "strong")
    ]
    cells.append(load_cell(caravan.load(campaign), caravan.capacity(campaign)))
    below = []
    for what, weeks in supplies.weeks_left(campaign, caravan).items():
        stock = bulk.measured(caravan.stocked(campaign, what), bulk.SACK)
        text = f"{supply_outlook(campaign, caravan, what, weeks).capitalize()} ({stock}sk)"
        below.append(Label(text, "good" if weeks > supplies.WEEKS_THAT_WORRY else "warn"))
    actions = [Action("i", "add item", call("item add", to=caravan))]
    if not caravan.active:
        actions.append(Action("s", "make active", call("caravan use", caravan)))
    return Row(cells, caravan.id, actions=actions, below=below)


def _holder(campaign: Campaign, holder: Holder) -> Row:
    contents, capacity = holder.contents(campaign), holder.capacity(campaign)
    cells: list[Cell] = [name_cell(holder)]
    if capacity or contents:
        cells.append(load_cell(holder.load(campaign), capacity))
    if not isinstance(holder, Character | Ship):
        cells += summary(campaign, holder)
    return Row(cells, holder.id, below=[slot_grid(contents, capacity)])


def _load(view: View, thing: Thing) -> Panel:
    """The sheet with the items first, since they are what this screen is for."""
    campaign, panel = view.campaign, sheet(view, thing)
    if isinstance(thing, Caravan):
        goods = list(_goods(campaign, thing))
        parting = [Heading("In all")] if goods and isinstance(panel.rows[0], Row) else []
        return panel._replace(rows=[*goods, *parting, *panel.rows])
    if not isinstance(thing, Holder):
        return panel
    rows: list[Row | Heading] = list(item_rows(campaign, thing))
    if thing.kind == "carrier":
        rows += field_rows(campaign, thing)
    add = Action("a", "add item", call("item add", to=thing))
    return panel._replace(
        rows=rows, actions=[add], empty="Nothing carried. Press i to add an item."
    )


def _goods(campaign: Campaign, caravan: Caravan) -> Iterator[Row]:
    """All that its carriers hold, each with who has it."""
    for carrier in caravan.carriers(campaign):
        for row in item_rows(campaign, carrier):
            yield row._replace(cells=[row.cells[0], Label(carrier.name, "dim"), *row.cells[2:]])
