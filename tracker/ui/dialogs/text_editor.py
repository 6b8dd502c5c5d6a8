"""The editors of what is written already: a thing's text, and an entry of the journal."""

from tracker.core.things import Thing
from tracker.core.words import document
from tracker.language import drafts
from tracker.language.lines import Word
from tracker.rules import pages
from tracker.ui.dialogs.editor import Editor
from tracker.views.glyphs import Line


class TextEditor(Editor):
    def __init__(self, thing: Thing, *, gm: bool) -> None:
        heading = f"{thing}: the GM's note" if gm else str(thing)
        super().__init__(heading, "[[link]] · %%secret%% · ^O $EDITOR · ^C discard · Esc done")
        self.draft.placeholder = "Write in Markdown."
        self.thing, self.gm = thing, gm
        self._closing_after = False

    def on_mount(self) -> None:
        present = pages.text_of(self.tracker.view.campaign, self.thing, gm=self.gm)
        self.take_up(drafts.name_of_text(self.thing.id, self.gm), present)

    def story_lines(self) -> list[Line]:
        return []

    async def enter(self, *, closing: bool) -> None:
        self._closing_after = closing
        if document(self.draft.text) == self.was:
            await self.succeeded()
            return
        texts = ["--text", Word(self.draft.text), "--was", Word(self.was)]
        words = ["edit", Word(f"#{self.thing.id}"), *texts, *(["--gm"] if self.gm else [])]
        await self.tracker.perform([words], asked_by=self)

    async def succeeded(self) -> None:
        self.was = document(self.draft.text)
        if self._closing_after:
            await self.give_up()


class Correction(Editor):
    def __init__(self, number: int, wording: str) -> None:
        super().__init__(f"Correct entry {number}", "^O $EDITOR · ^C leave it as it was · Esc done")
        self.number, self.follows, self.was = number, number - 1, wording

    def on_mount(self) -> None:
        self.take_up(f"entry {self.number}", self.was)

    async def enter(self, *, closing: bool) -> None:
        if self.draft.text.strip() == self.was:
            await self.give_up()
        else:
            words = ["entry", "correct", str(self.number), Word(self.draft.text)]
            words += ["--was", Word(self.was)]
            await self.tracker.perform([words], asked_by=self)

    async def succeeded(self) -> None:
        await self.give_up()
