"""The cursor on a battle grid: moving someone, or marking the ground."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.rules.grid import MOST_COVER, BattleGrid
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Person
from tracker.rules.squares import Square
from tracker.ui.host import Host
from tracker.ui.page import DIRECTIONS
from tracker.views import cast
from tracker.views.actions import Action, Call, call, form
from tracker.views.game import views_of
from tracker.views.view import GridCursor

_GROUNDS = {"w": "wall", "c": "cover", "r": "rough", "x": "clear"}


class GridMode:
    def __init__(self, grid: BattleGrid, at: Square) -> None:
        self.grid, self.cursor = grid.id, GridCursor(at)
        self.is_over = False

    @property
    def keys(self) -> list[tuple[str, str]]:
        raise NotImplementedError

    def goes_on(self, campaign: Campaign, shown: BattleGrid | None) -> bool:
        """Someone else may have ended the scene, shrunk the grid or removed whoever is moving."""
        at, mover, anchor = self.cursor
        if self.is_over or not shown or shown.id != self.grid:
            return False
        return (
            shown.has(at) and shown.has(anchor or at) and (not mover or mover in campaign.records)
        )

    def _board(self, campaign: Campaign) -> BattleGrid:
        return campaign.get(self.grid, BattleGrid)

    async def press(self, app: Host, key: str) -> None:
        board = self._board(app.view.campaign)
        if key in DIRECTIONS:
            if board.has(to := self.cursor.at.moved(*DIRECTIONS[key])):
                self.cursor = self.cursor._replace(at=to)
        elif key in ("escape", "q", "ctrl+c"):
            self.is_over = True
        elif key == "u":
            await app.do(call("undo"))
        else:
            await self.act(app, key, app.view.campaign.get(board.scene, Scene))

    async def act(self, app: Host, key: str, scene: Scene) -> None:
        raise NotImplementedError


class Moving(GridMode):
    """It starts on whoever has the turn, or else is selected, and ends with their move."""

    def __init__(
        self, campaign: Campaign, grid: BattleGrid, selected: int | None, seat: int | None
    ) -> None:
        super().__init__(grid, Square(0, 0))
        scene = campaign.get(grid.scene, Scene)
        if not (people := cast.everyone(campaign, scene)):
            raise Refusal("Nobody is in this scene yet. Press a to add an enemy.")
        wanted = (each for each in (seat, cast.has_the_turn(scene), selected) if each in people)
        self._take_up(campaign, next(wanted, None) or people[0])

    @property
    def keys(self) -> list[tuple[str, str]]:
        return [
            ("arrows", "choose"),
            ("Enter", "move"),
            *self._ways,
            ("Tab", "someone else"),
            ("p", "put, at no cost"),
            ("d", "take off"),
        ]

    def _take_up(self, campaign: Campaign, who: int) -> None:
        at = self._board(campaign).square_of(campaign[who])
        self.cursor = GridCursor(at or self.cursor.at, who)
        self._ways = [(way.key, way.label) for way in self._other_ways(campaign)]

    def _other_ways(self, campaign: Campaign) -> list[Action]:
        who = campaign.get(self.cursor.mover or 0, Person)
        return list(views_of(who.game).ways_to(campaign, who, self.cursor.at))

    async def act(self, app: Host, key: str, scene: Scene) -> None:
        campaign = app.view.campaign
        who, at = campaign[self.cursor.mover or 0], str(self.cursor.at)
        stands = self._board(campaign).square_of(who)
        if step := {"tab": 1, "shift+tab": -1}.get(key):
            people = cast.everyone(campaign, scene)
            place = people.index(who.id) if who.id in people else 0
            self._take_up(campaign, people[(place + step) % len(people)])
        elif key == "e" and stands == self.cursor.at:
            self.is_over = True
        elif key == "e" and stands and scene.in_play:
            self.is_over = await _changes(app, call("grid move", who, at))
        elif key in ("e", "p") and await _changes(app, call("grid put", who, at, scene=scene)):
            self._go_on_placing(app.view.campaign, scene, placed=not stands)
        elif key == "d":
            self.is_over = await _changes(app, call("grid lift", who, scene=scene))
        elif way := next((each for each in self._other_ways(campaign) if each.key == key), None):
            self.is_over = True
            await app.take(way)

    def _go_on_placing(self, campaign: Campaign, scene: Scene, *, placed: bool) -> None:
        """Setting out a fight goes from one who is not on the grid to the next."""
        standing = {token.who for token in self._board(campaign).tokens}
        waiting = [id_ for id_ in cast.everyone(campaign, scene) if id_ not in standing]
        if placed and waiting:
            self._take_up(campaign, waiting[0])
        else:
            self.is_over = True


class Marking(GridMode):
    def __init__(self, grid: BattleGrid) -> None:
        super().__init__(grid, Square(0, 0))

    @property
    def keys(self) -> list[tuple[str, str]]:
        rest = [("Space", "block"), ("s", "size"), (f"1-{MOST_COVER}", "rated cover")]
        return [*_GROUNDS.items(), *rest, ("u", "undo")]

    async def act(self, app: Host, key: str, scene: Scene) -> None:
        at, _, anchor = self.cursor
        rating = key if key in map(str, range(1, MOST_COVER + 1)) else None
        if key == " ":
            self.cursor = GridCursor(at, anchor=None if anchor else at)
        elif key == "s":
            await app.take(form("", "", call("grid add", scene=scene)))
        elif ground := "cover" if rating else _GROUNDS.get(key):
            where, self.cursor = f"{anchor or at}-{at}", GridCursor(at)
            await _changes(app, call("grid mark", where, ground, rating=rating, scene=scene))


async def _changes(app: Host, change: Call) -> bool:
    """Run a call. False if it was refused, or waits on a question."""
    before = app.view
    await app.do(change)
    return app.view is not before
