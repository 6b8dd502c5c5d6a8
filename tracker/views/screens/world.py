"""World: NPCs, factions, places, jobs, threads, prepared scenes and tables."""

from collections.abc import Iterator
from itertools import groupby

from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.things import Thing
from tracker.core.words import listed, plural
from tracker.rules.jobs import Job
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.oracles.rows import Table
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Npc
from tracker.rules.world import Faction, Place, Thread
from tracker.views.actions import Action, Call, call, form
from tracker.views.game import views_in
from tracker.views.listing import listing
from tracker.views.panels import Heading, Panel, Row
from tracker.views.sheet import sheet
from tracker.views.view import View

SECTIONS: dict[str, type[Thing]] = {
    "NPCs": Npc,
    "Factions": Faction,
    "Places": Place,
    "Jobs": Job,
    "Threads": Thread,
    "Scenes": Scene,
    "Tables": OwnTable,
}


def sections(campaign: Campaign) -> dict[str, type[Thing]]:
    return SECTIONS | {title: m for game in views_in(campaign) for title, m in game.world.items()}


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    kinds = sections(campaign)
    rows: list[Row | Heading] = []
    things: list[Thing] = []
    for title, model in (kinds | {"Imported tables": Pack}).items():
        if members := campaign.all(model):
            rows += [Heading(title), *(world_row(campaign, each) for each in members)]
            things += members
    actions = [Action("a", f"add {m.noun}", Call(f"{m.kind} add", ())) for m in kinds.values()]
    actions.append(Action("c", "complication", call("complication")))
    empty = f"{listed(plural(model.noun) for model in kinds.values())}. Press a to add one."
    yield Panel("world", "World", rows, "left", actions, empty, leads=True, share=0.52)
    if chosen := view.chosen(things):
        yield _sheet(campaign, chosen)


def _sheet(campaign: Campaign, thing: Thing) -> Panel:
    panel = sheet(campaign, thing)
    if isinstance(thing, OwnTable):
        add = Action("a", "add row", call("table row", thing.table.path))
        return panel._replace(actions=[add, _roll(thing.table)])
    if isinstance(thing, Pack):
        return panel._replace(rows=[*panel.rows, *_pack_rows(campaign, thing)], actions=[])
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
