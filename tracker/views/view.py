"""A view of a campaign: the GM's or the players', now or at an earlier entry."""

from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from tracker.core.campaign import Campaign
from tracker.core.links import LinkTargets
from tracker.core.players import Censor, players_copy
from tracker.core.things import Thing
from tracker.rules.squares import Square
from tracker.store.past import campaign_at
from tracker.store.reader import JournalReader
from tracker.store.state import CampaignState

T = TypeVar("T", bound=Thing)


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
        self.players = players
        self.selected = selected
        self.at = at
        self.reader = JournalReader(state.journal)
        campaign = state.campaign if at is None else campaign_at(state, at, keep_secrets=players)
        self.campaign: Campaign = players_copy(campaign) if players else campaign
        # The groups of the World screen that the user has folded or unfolded.
        self.folded: dict[str, bool] = {}
        self.folds_long_lists = False
        # The room that the app has. Printed, a screen is narrow and as long as it likes.
        self.wide, self.height = False, 1000
        self.grid_cursor: GridCursor | None = None
        # What screens have worked out already. A change to the campaign brings a new view.
        self.cache: dict[object, Any] = {}

    @cached_property
    def targets(self) -> LinkTargets:
        return LinkTargets(self.campaign)

    @cached_property
    def censor(self) -> Censor:
        return Censor(self.campaign)

    def chosen(self, among: list[T]) -> T | None:
        """The selected thing, or else the first."""
        return next((thing for thing in among if thing.id == self.selected), None) or next(
            iter(among), None
        )
