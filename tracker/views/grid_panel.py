"""The battle grid as a panel: the board, scrolled to what matters, and a line on what it shows."""

import re
from collections.abc import Mapping
from functools import partial
from string import ascii_lowercase, ascii_uppercase, digits

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.cells import Label, Tone
from tracker.core.words import because, count
from tracker.rules.grid import BattleGrid
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Person
from tracker.rules.squares import Square, block
from tracker.views.actions import Action, call
from tracker.views.game import views_of
from tracker.views.glyphs import Line
from tracker.views.listing import name_cell
from tracker.views.panels import Drawing, Panel, Row
from tracker.views.view import GridCursor, View

GROUND = {"wall": Label("█", "dim"), "cover": Label("░", "warn"), "rough": Label("~", "dim")}
MARGIN = 3
# The borders, the line of letters, and the caption under the board.
CHROME = 5
NARROWEST = 30


def tokens(campaign: Campaign, grid: BattleGrid) -> dict[int, str]:
    """A character for each who stands on it: the number that ends their name, or an initial."""
    found: dict[int, str] = {}
    for token in grid.tokens:
        name = names.fold(campaign.name_of(token.who)).upper()
        own = [*re.findall(r"\b[0-9]$", name), *re.findall(r"\b[A-Z]", name), *name]
        wanted = (c for c in (*own, *ascii_uppercase, *digits) if c in ascii_uppercase + digits)
        found[token.who] = next((each for each in wanted if each not in found.values()), "*")
    return found


def panel(view: View, scene: Scene, grid: BattleGrid, actor: Person | None) -> Panel:
    """`actor` has the turn. The distance to whoever is selected is measured from them."""
    campaign, cursor = view.campaign, view.grid_cursor
    mover = campaign.get(cursor.mover, Person) if cursor and cursor.mover else None
    reach = reach_of(campaign, grid, mover) if mover else {}
    cells = _cells(view, scene, grid, reach if mover and _has_costs(reach) else {})
    selected = next((p for p, _ in grid.people(campaign) if p.id == view.selected), actor)
    middle = cursor.at if cursor else selected and grid.square_of(selected)
    draw = partial(_board, grid, cells, middle or Square(0, 0), view.height - CHROME)
    caption = (
        _of_cursor(campaign, grid, cursor, reach)
        if cursor
        else _of_aim(campaign, grid, actor, selected)
    )
    board = Drawing(draw, max(NARROWEST, MARGIN + 2 * grid.columns))
    rows = [Row([], below=[board, caption])]
    shown = call("reveal", grid) if grid.hidden else call("hide", grid)
    actions = [
        Action("v", f"{shown.command} the grid", shown),
        Action("d", "remove the grid", call("remove", grid)),
    ]
    title = scene.name + (f" · round {scene.round}" if scene.round else "")
    return Panel(
        "grid", name_cell(grid, title).text, rows, "left", actions, share=0.6, snug=True, whole=True
    )


def reach_of(campaign: Campaign, grid: BattleGrid, mover: Person) -> Mapping[Square, Label]:
    start = grid.square_of(mover)
    if start is None or campaign.get(grid.scene, Scene).state != "running":
        return {}
    reach = views_of(mover.game).reach(campaign, mover)
    return dict.fromkeys(grid.paths(start), Label("")) if reach is None else reach


def _has_costs(reach: Mapping[Square, Label]) -> bool:
    """Where moving is free, all the floor is in reach, and marking it would say nothing."""
    return any(cost.text for cost in reach.values())


def _cells(
    view: View, scene: Scene, grid: BattleGrid, reach: Mapping[Square, Label]
) -> dict[Square, Label]:
    cells = {}
    for at in block(Square(0, 0), Square(grid.columns - 1, grid.rows - 1)):
        ground = GROUND.get(grid.ground.get(str(at), ""), Label("·", "dim"))
        cells[at] = Label(ground.text.replace("·", "•"), reach[at].tone) if at in reach else ground
    letters, cursor = tokens(view.campaign, grid), view.grid_cursor
    for person, at in grid.people(view.campaign):
        side: Tone = "warn" if person.hidden else "bad" if person.id in scene.enemies else "accent"
        chosen = person.id == view.selected and not cursor
        cells[at] = Label(letters[person.id], "cursor" if chosen else side)
    for at in block(cursor.anchor or cursor.at, cursor.at) if cursor else ():
        cells[at] = Label(cells[at].text.replace("█", "#"), "cursor")
    return cells


def _board(
    grid: BattleGrid, cells: Mapping[Square, Label], middle: Square, height: int, width: int
) -> list[Line]:
    """An arrow in the margin shows each way that there is more."""
    columns = _window(grid.columns, middle.column, (width - MARGIN) // 2)
    rows = _window(grid.rows, middle.row, height)
    more = ("▲" if rows.start else " ") + ("▼" if rows.stop < grid.rows else " ")
    letters = " ".join(ascii_lowercase[column] for column in columns)
    ends = "‹" if columns.start else " ", "›" if columns.stop < grid.columns else ""
    lines = [[Label(f"{more}{ends[0]}{letters}{ends[1]}", "dim")]]
    for row in rows:
        squares = (label for c in columns for label in (Label(" "), cells[Square(c, row)]))
        lines.append([Label(f"{row + 1:>2}", "dim"), *squares])
    return lines


def _window(length: int, middle: int, room: int) -> range:
    """It moves half a window at a time, so that most steps redraw only two squares."""
    room = max(2, room)
    jump = max(1, room // 2)
    start = max(0, min((middle - jump // 2) // jump * jump, length - room))
    return range(start, min(length, start + room))


def _of_cursor(
    campaign: Campaign, grid: BattleGrid, cursor: GridCursor, reach: Mapping[Square, Label]
) -> Label:
    at = cursor.at
    there = [person.name for person, theirs in grid.people(campaign) if theirs == at]
    ground = f"{grid.ground.get(str(at), '')} {grid.cover.get(str(at), '')}".strip()
    what = ", ".join(filter(None, [*there, ground]))
    start = cursor.mover and grid.square_of(campaign[cursor.mover])
    if not cursor.mover or start == at:
        return Label(f"{at}{because(what)}", "accent")
    name = campaign.name_of(cursor.mover)
    if not start:
        return Label(f"Put {name} on {at}{because(what)}", "accent")
    if at not in reach or there:
        return Label(f"{at}: {what or 'out of reach'}", "warn")
    cost = reach[at].text or count(start.distance(at), "square")
    return Label(f"{name} to {at}: {cost}", "accent")


def _of_aim(
    campaign: Campaign, grid: BattleGrid, actor: Person | None, target: Person | None
) -> Label:
    here, there = (each and grid.square_of(each) for each in (actor, target))
    if not (actor and target and here and there) or actor is target:
        return Label(f"{target} is on {there}" if there else "", "dim")
    cover = grid.cover_against(here, there)
    usual = "out of sight" if not grid.is_in_sight(here, there) else "cover" if cover else ""
    said = views_of(actor.game).aim(campaign, actor, target) or usual
    facts = ", ".join(filter(None, (count(here.distance(there), "square"), said)))
    return Label(f"{actor} to {target}: {facts}", "dim")
