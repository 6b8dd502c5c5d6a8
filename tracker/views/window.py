"""The few entries around one place in the journal, however long the journal is."""

from itertools import islice

from tracker.views import story
from tracker.views.story import VisibleEntry
from tracker.views.view import Filter, View


class Window:
    """It slides as the reader moves, and reads only what it has not got."""

    def __init__(self, view: View, wanted: Filter) -> None:
        self.view = view
        self.wanted = wanted
        self.visible_entries: list[VisibleEntry] = []
        self.at_start = self.at_end = False

    def open_at(self, number: int, reach: int) -> int:
        """Returns the place of that entry, or else of the nearest that is wanted."""
        before = self._read(number, reach + 1, forwards=False)
        after = self._read(number + 1, reach + 1, forwards=True)
        self.visible_entries = before + after
        self.at_start, self.at_end = len(before) <= reach, len(after) <= reach
        return max(0, len(before) - 1)

    def covers(self, place: int, reach: int) -> bool:
        """Whether it has all the entries within reach of one."""
        return (self.at_start or place >= reach) and (
            self.at_end or place + reach < len(self.visible_entries)
        )

    def slide_to(self, place: int, reach: int) -> int:
        """Hold as many entries on either side of one. Returns the new place of that one."""
        held = self.visible_entries
        before, after = held[:place], held[place + 1 :]
        if not self.at_start and (short := reach - len(before)) > 0:
            more = self._read(held[0].entry.number - 1, short, forwards=False)
            before, self.at_start = more + before, len(more) < short
        if not self.at_end and (short := reach - len(after)) > 0:
            more = self._read(held[-1].entry.number + 1, short, forwards=True)
            after, self.at_end = after + more, len(more) < short
        self.at_start &= len(before) <= reach
        self.at_end &= len(after) <= reach
        self.visible_entries = [*before[-reach:], held[place], *after[:reach]]
        return min(len(before), reach)

    def _read(self, start: int, most: int, *, forwards: bool) -> list[VisibleEntry]:
        found = list(
            islice(story.visible_entries(self.view, self.wanted, start, forwards=forwards), most)
        )
        return found if forwards else found[::-1]
