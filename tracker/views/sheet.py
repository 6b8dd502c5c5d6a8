"""Any thing as a sheet: its game's design, then whatever that leaves out, then its texts."""

from collections.abc import Iterable, Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.fields import Document
from tracker.core.registry import key_of
from tracker.core.things import Thing
from tracker.core.words import sentence
from tracker.rules import bulk, inventory
from tracker.rules.favours import Favour
from tracker.rules.inventory import Holder, Item
from tracker.rules.lookup import has_books
from tracker.rules.sheets import Character, Npc, Sheet
from tracker.rules.ships import Ship
from tracker.views import reading
from tracker.views.actions import EDIT, READ, WRITE, Action, call
from tracker.views.game import views_in, views_of
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Panel, Paragraph, Row, TextBlock
from tracker.views.sheet_builder import SheetBuilder, visible_fields
from tracker.views.summaries import summary
from tracker.views.view import View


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
    """Every field under its group, with no design. The exports lay these out in their own way."""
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


def sheet(view: View, thing: Thing, *, under_page: bool = False) -> Panel:
    """A page has given its texts and favours already."""
    campaign = view.campaign
    built = build(campaign, thing, favours=not under_page)
    rows = built.rows
    if not under_page and (blocks := reading.text_blocks(view, thing)):
        rows += [Heading("")] if rows else []
        rows += text_rows(thing, blocks)
    title = " · ".join([name_cell(thing, sentence(thing.title(campaign))).text, *built.subtitles])
    empty = "Nothing is on this sheet yet. Press a to add a detail."
    return Panel(
        "sheet", title, rows, "right", _additions(built), empty, grows=True, corner=built.corner
    )


def build(campaign: Campaign, thing: Thing, *, favours: bool = True) -> SheetBuilder:
    built, own = SheetBuilder(campaign, thing), views_of(thing.game)
    built.skip("notes", "gm-note", "player")
    built.corner = thing.player if isinstance(thing, Character) else ""
    built.drawn.update(name for name in ("notes", "gm-note", "player") if _is_filled(built, name))
    if not (designed := own.design(built, thing)):
        _free_form(built, thing)
    groups = built.passed_over()
    particulars = groups.pop("", [])
    for group, rows in groups.items():
        built.heading(group)
        built.rows += rows
    if campaign.ids_of("asset") and isinstance(thing, Sheet):
        # Most campaigns have none, and their models are slow to import.
        from tracker.views import assets

        # Their meters change in play, so they stand before all but the sheet's first group.
        titles = [n for n, row in enumerate(built.rows) if isinstance(row, Heading) and row.text]
        place = titles[1] if len(titles) > 1 else len(built.rows)
        built.rows[place:place] = assets.overview(campaign, thing)
        built.listed(assets.abilities(campaign, thing))
    built.heading()
    built.lines(*particulars, *(_favours(campaign, thing) if favours else ()))
    for game in views_in(campaign):
        built.listed(() if designed and game is own else game.details(campaign, thing))
    if isinstance(thing, Holder) and (items := list(item_rows(campaign, thing))):
        load = load_cell(thing.load(campaign), thing.capacity(campaign))
        placed = {row.thing for row in built.rows if isinstance(row, Row)}
        built.listed((row for row in items if row.thing not in placed), f"Carrying {load.text}")
    while built.rows and isinstance(built.rows[-1], Heading):
        built.rows.pop()
    return built


def _is_filled(built: SheetBuilder, name: str) -> bool:
    return name in built.fields and not built.fields[name].is_empty


def _free_form(built: SheetBuilder, thing: Thing) -> None:
    """Tracks and conditions come first, since they change most, and then the ratings."""
    if isinstance(thing, Npc):
        built.subtitle("role")
    if thing.kind == "table":
        built.lines(*(built.field(n) for n, f in built.fields.items() if f.group == "Rows"))
    if isinstance(thing, Ship) and not thing.game:
        built.spread(map(built.field, thing.systems), 2)
    if isinstance(thing, Sheet):
        built.spread(map(built.field, thing.tracks), 2)
        built.lines(built.field("conditions"))
        built.heading()
        built.spread(map(built.field, thing.ratings))


def _favours(campaign: Campaign, thing: Thing) -> Iterator[Row]:
    for label, side, other in (("Owes", "debtor", "creditor"), ("Owed by", "creditor", "debtor")):
        favours = (campaign.get(id_, Favour) for id_ in campaign.having("favour", side, thing.id))
        owed = (each for each in favours if each.state == "open")
        if said := [f"{campaign.name_of(getattr(f, other))}, a {f.tier} favour" for f in owed]:
            yield Row([Label(label, "dim"), "; ".join(said)], thing.id)


def text_rows(thing: Thing, blocks: Iterable[TextBlock]) -> list[Row]:
    """A row for each paragraph, which Enter opens in the reader."""
    rows: list[Row] = []
    for block in blocks:
        if isinstance(block, Paragraph) and not block.runs and rows:
            rows[-1] = rows[-1]._replace(below=[*rows[-1].below, block])
        else:
            read = [Action("e", "read", call(READ, thing, block.line))]
            rows.append(Row([], thing.id, actions=read, below=[block]))
    return rows


def _additions(built: SheetBuilder) -> list[Action]:
    """The fields that are not drawn, and one of the user's own."""
    thing, actions = built.thing, []
    if isinstance(thing, Character) and has_books(built.campaign):
        actions.append(Action("a", "add an asset", call("asset add", thing)))
    if isinstance(thing, Sheet):
        actions.append(Action("a", "add a field of your own", call("set", thing, new=True)))
    for name, field in built.fields.items():
        wanted = field.is_empty and not (field.quiet and field.whole) and "." not in name
        if field.writable and wanted and name not in built.drawn:
            opens = (
                call(WRITE, thing, name) if isinstance(field, Document) else call(EDIT, thing, name)
            )
            actions.append(Action("a", f"add {field.label}", opens))
    return actions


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
