"""World: NPCs, factions, places, jobs, threads, prepared scenes and tables."""

from collections.abc import Iterator
from itertools import groupby

from tracker.core.campaign import Campaign
from tracker.core.parts import Heading, Label, Offer, Panel, Row
from tracker.core.things import Thing
from tracker.core.words import listed, plural
from tracker.rules.jobs import Job
from tracker.rules.listing import listing
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.oracles.rows import Table
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Npc
from tracker.rules.world import Faction, Place, Thread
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
    return SECTIONS | {title: m for game in campaign.games() for title, m in game.world.items()}


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    kinds = sections(campaign)
    rows: list[Row | Heading] = []
    things: list[Thing] = []
    for title, model in (kinds | {"Imported tables": Pack}).items():
        if members := campaign.all(model):
            rows += [Heading(title), *(world_row(campaign, each) for each in members)]
            things += members
    offers = [Offer("a", f"add {m.noun}", [f"{m.kind} add"]) for m in kinds.values()]
    offers.append(Offer("c", "complication", ["complication"]))
    empty = f"{listed(plural(model.noun) for model in kinds.values())}. Press a to add one."
    yield Panel("world", "World", rows, "left", offers, empty, leads=True, share=0.52)
    if chosen := view.chosen(things):
        yield _sheet(campaign, chosen)


def _sheet(campaign: Campaign, thing: Thing) -> Panel:
    panel = sheet(campaign, thing)
    if isinstance(thing, OwnTable):
        add = Offer("a", "add row", ["table row", thing.table.path])
        return panel._replace(offers=[add, _roll(thing.table)])
    if isinstance(thing, Pack):
        return panel._replace(rows=[*panel.rows, *_pack_rows(campaign, thing)], offers=[])
    return panel


def _roll(table: Table) -> Offer:
    return Offer("r", "roll", ["table roll", table.path])


def _pack_rows(campaign: Campaign, pack: Pack) -> Iterator[Row | Heading]:
    for folder, tables in groupby(pack.tables(campaign), key=lambda table: table.folder):
        yield Heading(folder.removeprefix(f"{pack}/"))
        for table in tables:
            show = Offer("e", "read", ["table show", table.path])
            copy = Offer("y", "copy to edit", ["table copy", table.path])
            yield Row([table.name, Label(table.size, "dim")], offers=[_roll(table), show, copy])


def world_row(campaign: Campaign, thing: Thing) -> Row:
    offers = []
    # A game's own kind of job, such as a hunt, brings its own keys.
    if isinstance(thing, Scene) or (isinstance(thing, Job) and thing.kind == Job.kind):
        moment = "end" if thing.in_play else "start"
        named = [] if thing.in_play and isinstance(thing, Scene) else [thing.ref]
        words = [f"{thing.kind} {moment}", *named]
        offers.append(Offer("s", moment, words, form=isinstance(thing, Job) and thing.in_play))
    if isinstance(thing, Npc):
        offers.append(Offer("", "copy", ["npc add", "--like", thing.ref]))
    if isinstance(thing, OwnTable):
        offers.append(_roll(thing.table))
    return listing(campaign, thing, offers)
