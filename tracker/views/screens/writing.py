"""What stands beside the draft: a character's sheet, and the vows, threads and clocks."""

from collections.abc import Iterator

from tracker.core.cells import Label
from tracker.rules import scenes
from tracker.rules.sheets import active_crew
from tracker.rules.world import Thread
from tracker.views.actions import Action, call
from tracker.views.lines import drawn
from tracker.views.listing import name_cell
from tracker.views.panels import Drawing, Panel, Row
from tracker.views.progress import progress_rows
from tracker.views.screens.clocks import clock_rows
from tracker.views.screens.scene import start_scene
from tracker.views.sheet import sheet
from tracker.views.view import View

ADDITIONS = [
    Action("a", "add a thread", call("thread add")),
    Action("a", "add a vow", call("progress add", type="vow")),
    Action("a", "add a journey", call("progress add", type="journey")),
    Action("a", "add a fight", call("progress add", type="fight")),
    Action("a", "add a clock", call("clock add")),
    Action("a", "add an NPC", call("npc add")),
    Action("a", "add a character", call("crew add")),
]


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    scene = (
        Action("s", "end scene", call("scene end"))
        if scenes.running(campaign)
        else start_scene(campaign)
    )
    if hero := view.chosen(active_crew(campaign)):
        own = sheet(view, hero, under_page=True)
        yield own._replace(title=name_cell(hero).text, corner="", actions=[*own.actions, scene])
    rows = progress_rows(campaign)
    for thread in campaign.all(Thread):
        if thread.is_loose_end:
            close = Action("c", "close", call("set", thread, "status", "closed"))
            rows.append(Row([name_cell(thread)], thread.id, actions=[close]))
    rows += clock_rows(view)
    empty = "Vows, threads and clocks. Ctrl+N, then a, adds one."
    yield Panel(
        "threads", "Open", list(map(_on_two_lines, rows)), "right", [*ADDITIONS, scene], empty
    )


def _on_two_lines(row: Row) -> Row:
    """The column is narrow, so a name is whole and its gauge goes under it."""
    name, *rest = row.cells
    line = [label for cell in rest for label in (Label(" "), *drawn(cell))]
    return row._replace(cells=[name], below=[Drawing(lambda _: [line], 0)] if rest else [])
