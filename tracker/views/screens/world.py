"""World: NPCs, factions, places, jobs, threads, scenes, pages and tables, each beside its page."""

from collections.abc import Iterator
from itertools import groupby

from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.things import Thing
from tracker.core.words import listed, plural
from tracker.rules.jobs import Job
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.oracles.rows import Table
from tracker.rules.pages import Page
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Npc
from tracker.rules.world import Faction, Place, Thread
from tracker.views import reading
from tracker.views.actions import Action, Call, call, form
from tracker.views.game import views_in
from tracker.views.listing import listing, name_cell
from tracker.views.panels import Heading, Panel, Row
from tracker.views.sheet import sheet, text_rows
from tracker.views.view import View

# In the app, a kind with more things than this starts folded.
LONGEST_OPEN = 60
SECTIONS: dict[str, type[Thing]] = {
    "NPCs": Npc,
    "Factions": Faction,
    "Places": Place,
    "Jobs": Job,
    "Threads": Thread,
    "Scenes": Scene,
    "Pages": Page,
    "Tables": OwnTable,
}


def sections(campaign: Campaign) -> dict[str, type[Thing]]:
    return SECTIONS | {title: m for game in views_in(campaign) for title, m in game.world.items()}


def panels(view: View) -> Iterator[Panel]:
    """The list is kept with the view, so that a move of the cursor costs only the page."""
    panel = view.cached(("world", *sorted(view.folded.items())), lambda: _list(view))
    yield panel
    ids = [row.thing for row in panel.rows if isinstance(row, Row) and row.thing]
    if ids:
        yield _page(view, view.campaign[view.selected if view.selected in ids else ids[0]])


def groups_of(campaign: Campaign, thing: Thing) -> list[str]:
    """The groups that must be open for a thing to be listed."""
    titles = [title for title, model in _sections(campaign).items() if isinstance(thing, model)]
    return [group for title in titles for group in (title, f"{title}/{thing.folder}")]


def _sections(campaign: Campaign) -> dict[str, type[Thing]]:
    return sections(campaign) | {"Imported tables": Pack}


def _list(view: View) -> Panel:
    kinds = sections(view.campaign).values()
    rows = [
        row
        for title, model in _sections(view.campaign).items()
        for row in _section(view, title, model)
    ]
    actions = [Action("a", f"add {m.noun}", Call(f"{m.kind} add", ())) for m in kinds]
    actions.append(Action("c", "complication", call("complication")))
    empty = f"{listed(plural(model.noun) for model in kinds)}. Press a to add one."
    return Panel("world", "World", rows, "left", actions, empty, leads=True, share=0.42, snug=True)


def _section(view: View, title: str, model: type[Thing]) -> Iterator[Row | Heading]:
    """One kind of thing: those in no folder, and then each folder."""
    folders: dict[str, list[Thing]] = {"": []}
    for thing in (members := view.campaign.all(model)):
        folders.setdefault(thing.folder, []).append(thing)
    if not members:
        return
    if view.folded.get(title, view.folds_long_lists and len(folders[""]) > LONGEST_OPEN):
        yield Row([Label(f"+ {title} ({len(members):,})", "strong")], group=title)
        return
    yield Heading(title)
    for folder, things in sorted(folders.items(), key=lambda each: each[0].casefold()):
        group = f"{title}/{folder}" if folder else title
        closed = folder and view.folded.get(
            group, view.folds_long_lists and len(members) > LONGEST_OPEN
        )
        if folder:
            name = f"+ {folder} ({len(things):,})" if closed else f"- {folder}"
            yield Row([Label(name, "accent")], group=group)
        for thing in () if closed else things:
            row = world_row(view.campaign, thing)
            name_ = name_cell(thing, f"  {thing}") if folder else row.cells[0]
            yield row._replace(cells=[name_, *row.cells[1:]], group=group)


def _page(view: View, thing: Thing) -> Panel:
    """Its texts and what bears on it come first, and then the rest of its sheet."""
    panel = _sheet(view, thing)
    rows: list[Row | Heading] = [*text_rows(thing, reading.page(view, thing))]
    if rows and panel.rows and isinstance(panel.rows[0], Row):
        rows.append(Heading(""))
    return panel._replace(rows=[*rows, *panel.rows])


def _sheet(view: View, thing: Thing) -> Panel:
    panel = sheet(view, thing, under_page=True)
    if isinstance(thing, OwnTable):
        add = Action("a", "add row", call("table row", thing.table.path))
        return panel._replace(actions=[add, _roll(thing.table)])
    if isinstance(thing, Pack):
        return panel._replace(rows=[*panel.rows, *_pack_rows(view.campaign, thing)], actions=[])
    return panel


def _roll(table: Table) -> Action:
    return Action("r", "roll", call("table roll", table.path))


def _pack_rows(campaign: Campaign, pack: Pack) -> Iterator[Row | Heading]:
    for folder, tables in groupby(pack.tables(campaign), key=lambda table: table.folder):
        yield Heading(folder.removeprefix(f"{pack}/"))
        for table in tables:
            show = Action("e", "read", call("table show", table.path))
            copy = Action("y", "copy to edit", call("table copy", table.path))
            yield Row([table.name, Label(table.size, "dim")], actions=[_roll(table), show, copy])


def world_row(campaign: Campaign, thing: Thing) -> Row:
    return listing(campaign, thing, _actions(thing))


def _actions(thing: Thing) -> list[Action]:
    match thing:
        case Scene(in_play=True):
            return [Action("s", "end", call("scene end"))]
        case Scene():
            return [Action("s", "start", call("scene start", thing))]
        # A game's own kind of job brings its own keys.
        case Job(kind="job", in_play=True):
            return [form("s", "end", call("job end", thing))]
        case Job(kind="job"):
            return [Action("s", "start", call("job start", thing))]
        case Npc():
            return [Action("", "copy", call("npc add", like=thing))]
        case OwnTable():
            return [_roll(thing.table)]
    return []
