"""Scene: its text, who is in it, its grid and the latest results; or those that are prepared."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.rules import grid, scenes
from tracker.rules.jobs import Job
from tracker.rules.scenes import Scene
from tracker.rules.settings import tension_of
from tracker.rules.sheets import Person
from tracker.views import cast, grid_panel, reading, story
from tracker.views.actions import Action, call
from tracker.views.panels import Heading, Panel, Row, Rows
from tracker.views.screens.world import world_row
from tracker.views.sheet import sheet, text_rows
from tracker.views.view import View

LATEST = 12


def panels(view: View) -> Iterator[Panel]:
    scene = scenes.running(view.campaign)
    return _running(view, scene) if scene else _between_scenes(view)


def start_scene(campaign: Campaign) -> Action:
    return Action("s", "start scene", call("scene start", test=bool(tension_of(campaign))))


def _between_scenes(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    rows = list(_waiting(campaign))
    actions = [Action("a", "prepare", call("scene add")), start_scene(campaign)]
    empty = (
        "The scene in progress, with its notes and enemies. Press s to start one, or a to prepare "
        "one in secret."
    )
    yield Panel("cast", "Scene", rows, "left", actions, empty, leads=True)
    if not (chosen := view.chosen(_things(campaign, rows))):
        return
    if isinstance(chosen, Scene) and (board := grid.of_scene(campaign, chosen)):
        yield grid_panel.panel(view, chosen, board, None)._replace(place="right")
    yield sheet(view, chosen)


def cast_panel(campaign: Campaign, scene: Scene) -> Panel:
    rows = [*cast.sides(campaign, scene), *cast.scene_rows(campaign, scene), *_waiting(campaign)]
    actions = [
        Action("a", "add enemy", call("npc add", enemy=True)),
        Action("o", "next round", call("scene round")),
        Action("s", "end scene", call("scene end")),
        Action("", "prepare a scene", call("scene add")),
    ]
    title = f"Round {scene.round}" if scene.round else "Who is here"
    return Panel("cast", title, rows, cast.place(campaign), actions, leads=True)


def _running(view: View, scene: Scene) -> Iterator[Panel]:
    campaign, board = view.campaign, grid.of_scene(view.campaign, scene)
    yield (people := cast_panel(campaign, scene))
    rows, actions = people.rows, people.actions
    if board:
        turn = cast.has_the_turn(scene)
        yield grid_panel.panel(view, scene, board, campaign.get(turn, Person) if turn else None)
    if (text := text_rows(scene, reading.text_blocks(view, scene))) and _fits(view, board):
        title = "Text" if board else scene.name
        yield Panel("text", title, text, "left" if board else "right", actions, grows=bool(board))
    results = [
        story.row(view, each) for each in story.latest(view, LATEST) if each.entry.scene == scene.id
    ]
    empty = "What happens in the scene is told here."
    yield Panel("results", "Lately", results, "right", actions, empty, from_end=True, grows=True)
    if view.wide and (chosen := view.chosen(_things(campaign, rows))):
        yield sheet(view, chosen, under_page=chosen is scene)._replace(place="far")


def _fits(view: View, board: grid.BattleGrid | None) -> bool:
    """A tall grid needs all of its column. The reader has the text."""
    return board is None or board.rows + grid_panel.CHROME + 3 <= view.height


def _things(campaign: Campaign, rows: Rows) -> list[Thing]:
    return [campaign[row.thing] for row in rows if isinstance(row, Row) and row.thing]


def _waiting(campaign: Campaign) -> Iterator[Row | Heading]:
    if jobs := [job for job in campaign.all(Job) if job.in_play]:
        yield Heading("Job")
        yield from (world_row(campaign, job) for job in jobs)
    if prepared := [each for each in campaign.all(Scene) if each.state == "prepared"]:
        yield Heading("Prepared")
        yield from (world_row(campaign, each) for each in prepared)
