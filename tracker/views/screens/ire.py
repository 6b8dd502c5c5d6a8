"""Ire: the meter and the Archon's stage, the open sources, and Ire over time."""

from collections.abc import Iterator

from tracker.core.calendar import date
from tracker.core.campaign import Campaign
from tracker.core.cells import Gauge, Label, Tone
from tracker.rules import ire
from tracker.rules.ire import STAGES, Archon, Conduit, Target
from tracker.rules.settings import ARCHON_WAKES
from tracker.views.actions import Action, call
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Panel, Plot, Row
from tracker.views.view import View

ACTIONS = [
    Action("a", "add source", call("ire add")),
    Action("s", "next stage", call("ire next")),
    Action("o", "Conduit", call("ire conduit")),
    Action("g", "target", call("ire target")),
]


def meter(campaign: Campaign) -> Gauge:
    level, wakes = ire.level(campaign), ARCHON_WAKES.of(campaign)
    tone: Tone = "bad" if level >= wakes else "warn" if level * 10 >= wakes * 7 else "accent"
    return Gauge(level, wakes, "meter", tone)


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    archon = campaign.only(Archon)
    stages = " › ".join(f"[{s.upper()}]" if s == archon.stage else s for s in STAGES)
    tone: Tone = "dim" if archon.stage == "dormant" else "warn"
    level = Row([Label("Ire", "strong"), meter(campaign)], archon.id, "level")
    yield Panel(
        "archon", "The Archon", [level._replace(below=[Label(stages, tone)])], "top", ACTIONS
    )
    empty = "Nothing angers the Archon yet. Press a to add a source of Ire."
    rows = [*_sources(campaign), *_messages(campaign)]
    yield Panel("sources", "Open sources", rows, "left", ACTIONS, empty, grows=True)
    points = [(date(campaign, at), level) for at, level in ire.history(campaign)]
    if points:
        plot = Row([], below=[Plot(points, ARCHON_WAKES.of(campaign))])
        yield Panel("plot", "Ire over time", [plot], "right", ACTIONS)


def _sources(campaign: Campaign) -> Iterator[Row]:
    for source in ire.open_sources(campaign):
        calm = Action("c", "calm", call("ire calm", source))
        note = [Label(f"   {source.note}", "dim")] if source.note else []
        cells = [Label(f"+{source.left}", "warn"), name_cell(source)]
        yield Row(cells, source.id, actions=[calm], below=note)


def _messages(campaign: Campaign) -> Iterator[Row | Heading]:
    if conduits := campaign.all(Conduit):
        yield Heading("Conduits")
    for conduit in conduits:
        said = [Label(f"   “{conduit.message}”", "dim")] if conduit.message else []
        yield Row([name_cell(conduit, f"{conduit}, {conduit.stage}")], conduit.id, below=said)
    if targets := campaign.all(Target):
        yield Heading("Named targets")
    for target in targets:
        fate = (
            "at large"
            if target.shard is None
            else f"{campaign.name_of(target.shard)} has the shard"
        )
        shard = Action("p", "pay shard", call("ire shard", target))
        yield Row([name_cell(target, f"{target}: {fate}")], target.id, actions=[shard])
