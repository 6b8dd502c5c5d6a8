"""What every editor shares: the latest entries, with a draft below them that is kept as typed."""

from collections.abc import Iterator
from itertools import islice

from textual import events
from textual.app import SuspendNotSupported
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.core.errors import Refusal
from tracker.language import drafts
from tracker.language.shell import error_line
from tracker.language.suggestions import Suggestions, suggest
from tracker.ui import foot
from tracker.ui.dialogs.dialog import Dialog, completions_line
from tracker.ui.host import FOLLOW_EVERY
from tracker.ui.journal_pane import JournalPane
from tracker.ui.widgets.draft import DraftArea
from tracker.ui.widgets.lines import Lines
from tracker.views import layout, story
from tracker.views.glyphs import Line
from tracker.views.lines import wrapped
from tracker.views.view import Filter, View

LEAST_DRAFT = 4
TAGS_FROM = 200


class Editor(Dialog):
    """Esc enters the draft, unless it was just refused."""

    AUTO_FOCUS = "DraftArea"
    # The entry that the story above the draft runs up to, if not the newest.
    follows: int | None = None
    lines_around = 3

    def __init__(self, heading: str, hints: str) -> None:
        super().__init__(heading, hints)
        self.story, self.draft, self.notes = Lines(), DraftArea(), Lines()
        self.error = ""
        self.was = ""  # the text that the draft began from
        # While Tab is going round some suggestions: them, and which is in.
        self.round: tuple[Suggestions, int] | None = None
        self._told: tuple[View, int, list[Line]] | None = None
        self._tags: list[str] = []

    @property
    def inside(self) -> int:
        return max(20, self.app.size.width - 2)

    def parts(self) -> Iterator[Widget]:
        yield from (self.story, self.draft, self.notes)

    def on_mount(self) -> None:
        self.set_interval(FOLLOW_EVERY, self._follow)

    def _follow(self) -> None:
        if (self._told and self._told[0] is not self.tracker.view) or self.unkept_warning():
            self.draw()

    def take_up(self, name: str, present: str = "") -> None:
        """Begin on the draft that is kept under a name, or else on the present text."""
        self.kept = self.tracker.draft(name)
        self.was, text = self.kept.recall(present)
        self.draft.put(text)
        if text != self.was:
            self.tracker.say(["Kept from last time, and not yet saved."], "warn")

    def remember(self) -> None:
        if self.kept:
            self.kept.keep(self.draft.text, self.was)

    async def enter(self, *, closing: bool) -> None:
        """Save the draft."""
        raise NotImplementedError

    async def give_up(self) -> None:
        self.draft.put(self.was)
        await self.close()

    async def press(self, key: events.Key) -> None:
        stuck = key.key == "escape" and bool(self.error)
        going_round, self.round, self.error = self.round, None, ""
        self.tracker.say([])
        try:
            if key.key in ("tab", "shift+tab"):
                self._complete(going_round, 1 if key.key == "tab" else -1)
            elif stuck:
                await self.close()
            elif key.key == "ctrl+c":
                await self.give_up()
            elif key.key in ("escape", "ctrl+s"):
                await self.enter(closing=key.key == "escape")
            elif key.key == "ctrl+o":
                self._edit_outside()
            else:
                await self.typed(key.key, key)
        except Refusal as error:
            self.error = error_line(error)
        if self.is_attached:
            self.draw()

    async def typed(self, name: str, key: events.Key) -> None:
        await self.draft.press(key)

    async def typed_ahead(self, key: events.Key) -> None:
        await self.draft.press(key)

    def on_text_area_changed(self) -> None:
        self.draw()

    def _edit_outside(self) -> None:
        if self.tracker.view.players:
            raise Refusal("A seat has no editor but this one.")
        self.remember()
        trouble = None
        try:
            with self.app.suspend():
                # An error that left this block would leave the app suspended.
                try:
                    self.draft.put(drafts.edited(self.draft.text))
                except Refusal as error:
                    trouble = error
        except SuspendNotSupported:
            trouble = Refusal("This terminal cannot be handed to another editor.")
        if trouble:
            raise trouble

    def _suggestions(self) -> Suggestions:
        return suggest(self.tracker.view.campaign, self.draft.line_so_far, self._tags)

    def _complete(self, going_round: tuple[Suggestions, int] | None, step: int) -> None:
        found, chosen = going_round or (self._suggestions(), -1)
        if found.texts:
            there = found.texts[chosen] if going_round else found.typed
            chosen = (chosen + step) % len(found.texts)
            self.draft.type(found.texts[chosen], over=len(there))
            self.round = (found, chosen) if len(found.texts) > 1 else None

    def refused(self, why: str) -> None:
        self.error = why
        self.draw()

    def draw(self) -> None:
        told, notes = self.story_lines(), self._notes()
        room = self.app.size.height - self.lines_around - len(notes)
        room -= max(LEAST_DRAFT, self.draft.wrapped_document.height + 1)
        self.story.fit(told[len(told) - max(0, min(room, len(told))) :])
        self.notes.fit(notes)

    def story_lines(self) -> list[Line]:
        view, width = self.tracker.view, self.inside
        if not self._told or self._told[:2] != (view, width):
            found = list(islice(story.visible_entries(view, None, self.follows), TAGS_FROM))
            pane = JournalPane(view, found[: self.app.size.height][::-1], Filter(), numbered=False)
            self._told = view, width, layout.compose(pane.laid_out(width)) if found else []
            self._tags = [tag for tag, _ in story.tags(found).most_common()]
        return self._told[2]

    def _notes(self) -> list[Line]:
        if self.error:
            way_out = [Label(" Mend it, or press Esc to leave it for now.", "dim")]
            return [*wrapped(Label(f" {self.error}", "bad"), self.inside)[:4], way_out]
        found, chosen = self.round or (self._suggestions(), -1)
        line = completions_line(found.texts, chosen, self.inside)
        return [line] if line else self.remark()

    def remark(self) -> list[Line]:
        """What a command said, if that is not the entry which has just landed on the page."""
        warning = self.unkept_warning()
        said = [Label(warning, "bad")] if warning else self.tracker.said
        page = "".join(label.text for line in self.story_lines()[-20:] for label in line)
        if not said or "".join(said[0].text.split())[:16] in "".join(page.split()):
            return [[]]
        return foot.reply(said, self.inside, 3)
