"""Any thing as a row in a list, and as a full sheet."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.fields import Field
from tracker.core.registry import key_of
from tracker.core.things import Thing
from tracker.rules import bulk, inventory
from tracker.rules.inventory import Holder, Item
from tracker.rules.lookup import fields_of
from tracker.views.actions import Action, call
from tracker.views.game import views_in
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Panel, Row
from tracker.views.summaries import summary


def visible_fields(campaign: Campaign, thing: Thing) -> list[Field]:
    return [f for f in fields_of(campaign, thing) if not (f.secret and campaign.for_players)]


def field_rows(campaign: Campaign, thing: Thing) -> list[Row | Heading]:
    groups: dict[str, list[Row]] = {"": []}
    for field in visible_fields(campaign, thing):
        if not field.quiet:
            row = Row([Label(field.name, "dim"), *field.cells()], thing.id, field.name)
            groups.setdefault(field.group, []).append(row)
    # What is played with comes first, then the particulars, and the notes last.
    particulars, notes = groups.pop(""), groups.pop("Notes", [])
    rows: list[Row | Heading] = []
    for group, members in groups.items():
        rows += [Heading(group), *members]
    if rows and particulars + notes:
        rows.append(Heading("Details"))
    return [*rows, *particulars, *notes]


def load_cell(load: int, capacity: int) -> Label:
    unit, short = (bulk.SACK, "sk") if capacity >= 2 * bulk.SACK else (bulk.STONE, "st")
    text = f"{bulk.measured(load, unit)}/{bulk.measured(capacity, unit)} {short}"
    return Label(f"{text} over!", "bad") if load > capacity else Label(text, "dim")


def item_rows(campaign: Campaign, holder: Holder) -> Iterator[Row]:
    add = Action("a", "add item", call("item add", to=holder))
    for item in holder.items(campaign):
        cells: list[Cell] = [name_cell(item, inventory.some(item.name, item.count))]
        cells += [Label(bulk.show(item.bulk), "dim"), *summary(campaign, item)]
        yield Row(cells, item.id, actions=[add, *_item_actions(item)])


def _item_actions(item: Item) -> list[Action]:
    return [
        Action("m", "move", call("item move", item)),
        Action("x", "use", call("item use", item)),
    ]


def sheet_rows(campaign: Campaign, thing: Thing) -> list[Row | Heading]:
    rows = field_rows(campaign, thing)
    for game in views_in(campaign):
        place = len(rows)
        for row in game.details(campaign, thing):
            if isinstance(row, Heading) and row in rows:
                place = _end_of_group(rows, row)
            else:
                place = len(rows) if isinstance(row, Heading) else place
                rows.insert(place, row)
                place += 1
    if isinstance(thing, Holder) and (items := list(item_rows(campaign, thing))):
        load = load_cell(thing.load(campaign), thing.capacity(campaign))
        rows += [Heading(f"Carrying {load.text}"), *items]
    return rows


def _end_of_group(rows: list[Row | Heading], heading: Heading) -> int:
    later = range(rows.index(heading) + 1, len(rows))
    return next((place for place in later if isinstance(rows[place], Heading)), len(rows))


def sheet(campaign: Campaign, thing: Thing) -> Panel:
    title = name_cell(thing, thing.title(campaign)).text
    add = Action("a", "add field", call("set", thing, new=True))
    return Panel("sheet", title, sheet_rows(campaign, thing), "right", [add], grows=True)


def data(campaign: Campaign, thing: Thing) -> dict[str, object]:
    """A thing for `--json`: every field that `get` knows."""
    fields = {field.name: field.data() for field in visible_fields(campaign, thing)}
    about: dict[str, object] = {
        "id": thing.id,
        "kind": thing.kind,
        "game": key_of(thing.game) or None,
    }
    about |= {"name": thing.title(campaign) if not thing.name else thing.name, "fields": fields}
    if isinstance(thing, Holder):
        about["items"] = [data(campaign, item) for item in thing.items(campaign)]
    return about
