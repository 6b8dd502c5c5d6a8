"""World: NPCs, factions, places, jobs, threads and prepared scenes."""

from collections.abc import Iterator

from tracker.rules.campaign import Campaign
from tracker.rules.jobs import Job
from tracker.rules.parts import Heading, Offer, Panel, Row
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Npc
from tracker.rules.things import Thing
from tracker.rules.world import Faction, Place, Thread
from tracker.views.sheet import listing, sheet
from tracker.views.view import View

SECTIONS: dict[str, type[Thing]] = {
    "NPCs": Npc,
    "Factions": Faction,
    "Places": Place,
    "Jobs": Job,
    "Threads": Thread,
    "Scenes": Scene,
}


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    sections = dict(SECTIONS)
    for game in campaign.games():
        sections |= game.world
    rows: list[Row | Heading] = []
    things: list[Thing] = []
    for title, model in sections.items():
        if members := campaign.all(model):
            rows += [Heading(title), *(world_row(campaign, each) for each in members)]
            things += members
    offers = [Offer("a", f"add {m.noun}", [f"{m.kind} add"]) for m in sections.values()]
    empty = "NPCs, factions, places, jobs, open threads and prepared scenes. Press a to add one."
    yield Panel("world", "World", rows, "left", offers, empty, leads=True, share=0.52)
    if chosen := view.chosen(things):
        yield sheet(campaign, chosen)


def world_row(campaign: Campaign, thing: Thing) -> Row:
    offers = []
    if isinstance(thing, Scene | Job):
        moment = "end" if thing.in_play else "start"
        named = [] if thing.in_play and isinstance(thing, Scene) else [thing.ref]
        words = [f"{thing.kind} {moment}", *named]
        offers.append(Offer("s", moment, words, form=isinstance(thing, Job) and thing.in_play))
    if isinstance(thing, Npc):
        offers.append(Offer("", "copy", ["npc add", "--like", thing.ref]))
    return listing(campaign, thing, offers)
