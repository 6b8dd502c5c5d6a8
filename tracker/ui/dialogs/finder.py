"""Finding as one types: a thing by its name or its text, a rule, a table."""

from collections.abc import Awaitable, Callable
from functools import partial

from tracker.core.fields import described
from tracker.rules.oracles import tables
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.host import Host
from tracker.views import finding, reading, rulebook
from tracker.views.actions import call
from tracker.views.finding import Hit
from tracker.views.glyphs import Line
from tracker.views.listing import GM_MARK
from tracker.views.reading import PageSource

MOST_SHOWN = 200
MOST_TEXTS = 30
MOST_RECENT = 12
SHORTEST_IN_TEXT = 3


class Finder(Picker):
    def __init__(self, then: Callable[[Hit], Awaitable[object]]) -> None:
        super().__init__("Find", [])
        self.entry.placeholder = "a name, or words of a text"
        self.then = then
        self._typed: str | None = None

    @property
    def matching(self) -> list[Option]:
        if self._typed != (typed := self.entry.value.strip()):
            view = self.tracker.view
            hits = finding.by_name(view, typed)[:MOST_SHOWN]
            if len(typed) >= SHORTEST_IN_TEXT:
                named = {hit.thing for hit in hits}
                hits += finding.in_texts(view, typed, MOST_TEXTS - len(hits), named)
            self._typed, self.options = typed, [self._option(hit) for hit in hits]
        return self.options

    def _line(self, option: Option, chosen: bool, column: int) -> Line:
        line, words = (
            super()._line(option, chosen, column),
            finding.folded(self.entry.value).split(),
        )
        return [
            part
            for label in line
            for part in finding.marked([label], () if label.tone == "cursor" else words)
        ]

    def _option(self, hit: Hit) -> Option:
        campaign = self.tracker.view.campaign
        thing = campaign[hit.thing or 0]
        mark = GM_MARK if thing.hidden else ""
        about = thing.noun + mark if hit.where == "name" else f"{mark} {hit.line}".lstrip()
        return Option(thing.title(campaign), partial(self.then, hit), about)


class RulePicker(Picker):
    def __init__(self, then: Callable[[PageSource], Awaitable[object]]) -> None:
        super().__init__("Rules", [])
        self.entry.placeholder = "words of a rule"
        self.then = then

    @property
    def matching(self) -> list[Option]:
        self.options = [
            Option(each.title, partial(self.then, partial(reading.of_rules, each)), each.source)
            for each in rulebook.fitting(self.tracker.view.campaign, self.entry.value)
        ]
        return self.options


class TablePicker(Picker):
    """Those that this user rolled last come first, and Enter rolls."""

    def __init__(self, app: Host) -> None:
        known = described(tables.names_of(app.view.campaign))
        recent = app.user_state.recall("tables", []) if app.user_state else []
        self.recent = [name for name in map(str, recent) if name in known]
        names = dict.fromkeys([*self.recent, *known])
        options = [Option(name, partial(self._roll, app, name), known[name]) for name in names]
        super().__init__("Roll a table", options)

    async def _roll(self, app: Host, name: str) -> None:
        if app.user_state:
            app.user_state.keep("tables", list(dict.fromkeys([name, *self.recent]))[:MOST_RECENT])
        await app.do(call("table roll", name))
