"""The journal's editor: the latest entries, with the draft below them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from textual import events
from textual.app import SuspendNotSupported
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.core.errors import Refusal
from tracker.language import drafts, index
from tracker.language.lines import Word, split
from tracker.language.shell import error_line
from tracker.language.suggestions import Suggestions, suggest
from tracker.ui import foot
from tracker.ui.dialogs.dialog import Dialog
from tracker.ui.journal_pane import WIDEST_PROSE, JournalPane
from tracker.ui.widgets.draft import Draft
from tracker.ui.widgets.lines import Lines
from tracker.views import layout, story
from tracker.views.glyphs import Line, clipped
from tracker.views.lines import wrapped
from tracker.views.view import Filter, View

FOLLOW_EVERY = 0.4
LEAST_DRAFT = 4
TAGS_FROM = 200


class Editor(Dialog):
    """What every editor shares. Esc enters the draft, unless it was just refused."""

    AUTO_FOCUS = "Draft"
    # The entry that the story above the draft runs up to, if not the newest.
    follows: int | None = None

    def __init__(self, heading: str, hints: str) -> None:
        super().__init__(heading, hints)
        self.story, self.draft, self.notes = Lines(), Draft(), Lines()
        self.error = ""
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
        if self._told and self._told[0] is not self.tracker.view:
            self.draw()

    async def enter(self, *, closing: bool) -> None:
        """Save the draft."""
        raise NotImplementedError

    async def give_up(self) -> None:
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
        room = self.app.size.height - 3 - len(notes)
        room -= max(LEAST_DRAFT, self.draft.wrapped_document.height + 1)
        self.story.fit(told[len(told) - max(0, min(room, len(told))) :])
        self.notes.fit(notes)

    def story_lines(self) -> list[Line]:
        view, width = self.tracker.view, self.inside
        if not self._told or self._told[:2] != (view, width):
            found = list(islice(story.visible_entries(view, None, self.follows), TAGS_FROM))
            pane = JournalPane(view, found[: self.app.size.height][::-1], Filter())
            self._told = view, width, layout.compose(pane.laid_out(width)) if found else []
            self._tags = [tag for tag, _ in story.tags(found).most_common()]
            self.draft.styles.padding = (0, 0, 0, pane.margin + 1)
            self.draft.styles.max_width = WIDEST_PROSE + pane.margin
        return self._told[2]

    def _notes(self) -> list[Line]:
        if self.error:
            way_out = [Label(" Mend it, or press Esc to leave it for now.", "dim")]
            return [*wrapped(Label(f" {self.error}", "bad"), self.inside)[:4], way_out]
        found, chosen = self.round or (self._suggestions(), -1)
        line: Line = []
        for place, text in list(enumerate(found.texts))[max(0, chosen - 2) :][:30]:
            line += [Label("  "), Label(text.strip(), "cursor" if place == chosen else "dim")]
        return [clipped([Label(" Tab", "accent"), *line], self.inside)] if line else self.remark()

    def remark(self) -> list[Line]:
        return [[]]


class Writing(Editor):
    def __init__(self) -> None:
        super().__init__("Write", ":command · @name · #tag · ^S keep · ^O $EDITOR · Esc done")
        self.draft.placeholder = "What happens? Start a line with : to roll, ask or keep the books."
        # The part of the draft that is being run, which goes once that has succeeded.
        self._being_run = range(0)

    def on_mount(self) -> None:
        if user_state := self.tracker.user_state:
            self.draft.put(user_state.recall(drafts.DRAFT, ""))
        if self.draft.text.strip():
            self.tracker.say(["Kept from last time, and not yet in the journal."], "warn")

    def remember(self) -> None:
        if user_state := self.tracker.user_state:
            user_state.keep(drafts.DRAFT, self.draft.text)

    async def typed(self, name: str, key: events.Key) -> None:
        above = self.draft.through_this_line
        if name != "enter" or not (command := drafts.COMMAND.match(above.rpartition("\n")[2])):
            await self.draft.press(key)
            return
        words, below = list(split(command[1])), self.draft.text[len(above) :]
        if index.spelled(words[0]) in ("undo", "redo"):
            # The prose above stays a draft, or it would be the very thing undone.
            await self._run(words, len(above) - len(command[0]), len(above) + 1)
        else:
            await self._run_all(leaving=len(below))

    async def enter(self, *, closing: bool) -> None:
        if await self._run_all() and closing:
            self.draft.put("")
            await self.close()

    async def _run_all(self, leaving: int = 0) -> bool:
        """Each piece is a step of its own to undo. False if one is refused or opens a dialog."""
        while piece := next(drafts.pieces((text := self.draft.text)[: len(text) - leaving]), None):
            await self._run(piece.words, 0, piece.end)
            if self.draft.text == text or self.app.screen is not self:
                return False
            if len(self.draft.text) <= leaving:
                break
        return True

    async def _run(self, words: Sequence[str], start: int, end: int) -> None:
        self._being_run = range(start, min(end, len(self.draft.text)))
        await self.tracker.perform([words], asked_by=self)

    async def succeeded(self) -> None:
        text = self.draft.text
        self.draft.put(text[: self._being_run.start] + text[self._being_run.stop :])
        self.remember()
        self.call_later(self.draw)

    def remark(self) -> list[Line]:
        """What a command said, if that is not the entry which has just landed on the page."""
        said, page = self.tracker.said, self.story.text.replace("\n", " ")
        return [[]] if not said or said[0].text[:20] in page else foot.reply(said, self.inside, 3)


class Correction(Editor):
    def __init__(self, number: int, wording: str) -> None:
        super().__init__(f"Correct entry {number}", "^O $EDITOR · ^C leave it as it was · Esc done")
        self.number, self.follows, self.wording = number, number - 1, wording

    def on_mount(self) -> None:
        kept = self.tracker.user_state.recall("correction", {}) if self.tracker.user_state else {}
        self.draft.put(str(kept.get(str(self.number), self.wording)))

    def remember(self) -> None:
        if user_state := self.tracker.user_state:
            changed = self.draft.text != self.wording
            user_state.keep("correction", {str(self.number): self.draft.text} if changed else {})

    async def enter(self, *, closing: bool) -> None:
        if self.draft.text.strip() == self.wording:
            await self.close()
        else:
            words = ["entry", "correct", str(self.number), Word(self.draft.text)]
            await self.tracker.perform([words], asked_by=self)

    async def close(self) -> None:
        self.draft.put(self.wording)
        await super().close()
