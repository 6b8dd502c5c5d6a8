"""Who is looking at a campaign, and at what."""

from typing import NamedTuple, TypeVar

from tracker.rules.campaign import Campaign
from tracker.rules.players import players_copy
from tracker.rules.things import Thing
from tracker.store.book import Book

T = TypeVar("T", bound=Thing)


class Filter(NamedTuple):
    text: str = ""
    only: str = ""  # "prose", "mechanics" or neither
    undone: bool = False  # whether undone entries, and the undos themselves, are shown


class View:
    """`campaign` is all that the viewer may see. `selected` is the thing under the cursor."""

    def __init__(self, book: Book, *, players: bool = False, selected: int | None = None) -> None:
        self.book = book
        self.players = players
        self.selected = selected
        # Which journal entries are wanted, and how many.
        self.filter = Filter()
        self.depth = 50
        self.campaign: Campaign = players_copy(book.campaign) if players else book.campaign

    def chosen(self, among: list[T]) -> T | None:
        """The selected thing, or else the first."""
        return next((thing for thing in among if thing.id == self.selected), None) or next(
            iter(among), None
        )
