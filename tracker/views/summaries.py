"""What each kind of thing shows after its name in a list."""

from collections.abc import Mapping

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label, Tone
from tracker.core.things import Thing
from tracker.core.words import as_label
from tracker.rules.calendars.events import CalendarEvent, how_soon
from tracker.rules.caravan import Carrier
from tracker.rules.clocks import Clock
from tracker.rules.jobs import Job
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.progress_tracks import BOXES, TICKS_IN_A_BOX, ProgressTrack
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Npc, Sheet
from tracker.rules.ships import Ship
from tracker.rules.world import Faction, Place, StandingField, Thread
from tracker.views.game import Summary, views_of

# A longer track is drawn as a bar, so that those of unlike lengths line up.
MOST_BOXES = 12


def carrier_summary(campaign: Campaign, carrier: Carrier) -> list[Cell]:
    if carrier.pulls is not None:
        return [Label(f"pulls {campaign.name_of(carrier.pulls)}", "dim")]
    return [Label(carrier.type, "dim")]


def clock_summary(campaign: Campaign, clock: Clock) -> list[Cell]:
    if clock.veiled and campaign.for_players:
        return [Label("?", "dim")]
    tone: Tone = "bad" if clock.full else "warn" if clock.filled == clock.size - 1 else "accent"
    return [Gauge(clock.filled, clock.size, "clock", tone)]


def event_summary(campaign: Campaign, event: CalendarEvent) -> list[Cell]:
    coming = event.coming(campaign)
    return [Label("past" if coming is None else how_soon(campaign, coming), "dim")]


def job_summary(campaign: Campaign, job: Job) -> list[Cell]:
    return [Label(job.state, "good" if job.in_play else "dim")]


def pack_summary(campaign: Campaign, pack: Pack) -> list[Cell]:
    return [Label(pack.contents, "dim") if pack.file else Label("lost", "bad")]


def progress_summary(campaign: Campaign, track: ProgressTrack) -> list[Cell]:
    begun = bool(track.ticks % TICKS_IN_A_BOX)
    return [Gauge(track.score, BOXES, bare=True, partly=begun), Label(track.rank, "dim")]


def own_table_summary(campaign: Campaign, table: OwnTable) -> list[Cell]:
    return [Label(table.table.size, "dim")]


def scene_summary(campaign: Campaign, scene: Scene) -> list[Cell]:
    return [Label(scene.state, "good" if scene.in_play else "dim")]


def sheet_summary(campaign: Campaign, thing: Sheet) -> list[Cell]:
    tracks = list(thing.tracks.items())[:3]
    return [
        Gauge(
            t.value, t.maximum, "bar" if t.maximum > MOST_BOXES else "track", label=as_label(name)
        )
        for name, t in tracks
    ]


def npc_summary(campaign: Campaign, npc: Npc) -> list[Cell]:
    return sheet_summary(campaign, npc) or [Label(npc.role, "dim")]


def ship_summary(campaign: Campaign, ship: Ship) -> list[Cell]:
    damage = sum(system.damage for system in ship.systems.values())
    state = Label(f"{damage} damage", "bad") if damage else Label("sound", "good")
    money = ship.currency(campaign)
    owing = f", owes {money.show(ship.debt)}" if ship.debt else ""
    return [state, Label(f"holds {money.show(ship.money)}{owing}", "dim")]


def faction_summary(campaign: Campaign, faction: Faction) -> list[Cell]:
    return StandingField(faction).cells()


def place_summary(campaign: Campaign, place: Place) -> list[Cell]:
    if place.within is None:
        return sheet_summary(campaign, place)
    return [Label(f"in {campaign.name_of(place.within)}", "dim")]


def thread_summary(campaign: Campaign, thread: Thread) -> list[Cell]:
    return [Label(thread.status, "accent" if thread.status == "open" else "dim")]


SUMMARIES: dict[type[Thing], Summary] = {
    CalendarEvent: event_summary,
    Carrier: carrier_summary,
    Clock: clock_summary,
    Job: job_summary,
    Pack: pack_summary,
    ProgressTrack: progress_summary,
    OwnTable: own_table_summary,
    Scene: scene_summary,
    Sheet: sheet_summary,
    Npc: npc_summary,
    Ship: ship_summary,
    Faction: faction_summary,
    Place: place_summary,
    Thread: thread_summary,
}


def summary(campaign: Campaign, thing: Thing) -> list[Cell]:
    """The summary of its own model, or else of the nearest model that it derives from."""
    return _by_model(campaign, thing, views_of(thing.game).summaries)


def core_summary(campaign: Campaign, thing: Thing) -> list[Cell]:
    """What it would show in a campaign of no game."""
    return _by_model(campaign, thing, {})


def _by_model(campaign: Campaign, thing: Thing, own: Mapping[type[Thing], Summary]) -> list[Cell]:
    for model in type(thing).__mro__:
        if summarise := own.get(model) or SUMMARIES.get(model):
            return summarise(campaign, thing)
    return []
