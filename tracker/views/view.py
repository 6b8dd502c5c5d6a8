"""A view of a campaign: the GM's or the players', now or at an earlier entry."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from tracker.core.campaign import Campaign
from tracker.core.changes import Record
from tracker.core.links import LinkTargets
from tracker.core.players import Censor, players_copy
from tracker.core.things import Thing
from tracker.rules.squares import Square
from tracker.store.past import campaign_at
from tracker.store.reader import JournalReader
from tracker.store.seats import seen_from
from tracker.store.state import CampaignState

T = TypeVar("T", bound=Thing)
R = TypeVar("R")
FEW_ENTRIES = 20


class Filter(NamedTuple):
    """Which journal entries are wanted. `text` is a search, as `queries.parse` reads it."""

    text: str = ""
    only: str = ""  # "prose", "mechanics", "starred" or none of them
    undone: bool = False  # whether undone entries, and the undos and amendments, are shown
    about: int | None = None  # the id of a thing


class GridCursor(NamedTuple):
    """The cursor on a battle grid: who is being moved, or where a block being drawn began."""

    at: Square
    mover: int | None = None
    anchor: Square | None = None


class View:
    """`campaign` is all that the viewer may see. `selected` is the thing under the cursor.

    A view `at` an entry is of the campaign as that entry left it.
    """

    def __init__(
        self,
        state: CampaignState,
        *,
        players: bool = False,
        selected: int | None = None,
        at: int | None = None,
    ) -> None:
        self.state = state
        self.seat = state.seat
        self.players = players = players or self.seat is not None
        self.selected = selected
        self.at = at
        self.reader = JournalReader(state.journal)
        campaign = state.campaign if at is None else campaign_at(state, at, keep_secrets=players)
        if self.seat and at is None:
            campaign = seen_from(state, self.seat)
        elif players:
            campaign = players_copy(campaign)
        self.campaign: Campaign = campaign
        # The groups of the World screen that the user has folded or unfolded.
        self.folded: dict[str, bool] = {}
        self.folds_long_lists = False
        # The room that the app has. Printed, a screen is narrow and as long as it likes.
        self.wide, self.height = False, 1000
        self.grid_cursor: GridCursor | None = None
        # What screens have worked out already. A change to the campaign brings a new view.
        self._cache: dict[object, Any] = {}
        # What has been worked out from one thing alone, which lasts until that thing changes.
        self._of_things: dict[Callable[..., Any], dict[int, Any]] = {}

    def succeed(self, earlier: "View") -> None:
        """Take over whatever the changes since an earlier view have left standing."""
        if self.players or self.state.journal.length <= earlier.state.journal.length:
            return
        before, now = earlier.campaign.records, self.campaign.records
        changed = self.campaign.reuse(earlier.campaign)
        if any(_naming(before.get(id_)) != _naming(now.get(id_)) for id_ in changed):
            return
        if targets := earlier.__dict__.get("targets"):
            self.targets, targets.campaign = targets, self.campaign
        since = range(earlier.state.journal.length + 1, self.state.journal.length + 1)
        if (told := self._told_of(since)) is None:
            return
        self._of_things, changed = earlier._of_things, changed | told
        for known in self._of_things.values():
            for id_ in changed:
                known.pop(id_, None)

    def _told_of(self, numbers: range, depth: int = 0) -> set[int] | None:
        """The things that some entries, or those that they undo, are about. None for too many."""
        if len(numbers) > FEW_ENTRIES:
            return None
        told: set[int] = set()
        for entry in map(self.state.journal.__getitem__, numbers):
            if (
                entry.amends
                or depth > FEW_ENTRIES
                or (undone := self._told_of(entry.target, depth + 1)) is None
            ):
                return None
            told |= undone.union(*(line.about for line in entry.lines))
        return told

    def cached(self, key: object, work: Callable[[], R]) -> R:
        """What `work` gives, worked out once for this view."""
        if key not in self._cache:
            self._cache[key] = work()
        found: R = self._cache[key]
        return found

    def of_each(self, work: Callable[["View", T], R], things: Iterable[T]) -> list[R]:
        """`work` may read only its thing, the entries about that, and the names of others."""
        known = self._of_things.setdefault(work, {})
        return [known.get(t.id) or known.setdefault(t.id, work(self, t)) for t in things]

    @cached_property
    def targets(self) -> LinkTargets:
        return LinkTargets(self.campaign)

    @cached_property
    def censor(self) -> Censor:
        return Censor(self.campaign)

    def chosen(self, among: list[T]) -> T | None:
        """The selected thing, or else the first."""
        selected = (thing for thing in among if thing.id == self.selected)
        return next(selected, among[0] if among else None)


def _naming(record: Record | None) -> list[object]:
    return [record.get(key) for key in ("name", "also_called", "former_names")] if record else []
