"""The editor of a thing's notes or GM's note."""

from tracker.core.things import Thing
from tracker.core.words import document
from tracker.language.drafts import TextDraft
from tracker.language.lines import Word
from tracker.rules import pages
from tracker.store.user_state import UserState
from tracker.ui import foot
from tracker.ui.dialogs.editor import Editor
from tracker.views.glyphs import Line


class TextEditor(Editor):
    def __init__(self, user_state: UserState, thing: Thing, *, gm: bool) -> None:
        heading = f"{thing}: the GM's note" if gm else str(thing)
        super().__init__(heading, "[[link]] · %%secret%% · ^O $EDITOR · ^C discard · Esc done")
        self.draft.placeholder = "Write in Markdown."
        self.thing, self.gm = thing, gm
        self.kept = TextDraft(user_state, thing.id, gm)
        self.was = ""
        self._closing_after = False

    def on_mount(self) -> None:
        present = pages.text_of(self.tracker.view.campaign, self.thing, gm=self.gm)
        self.was, text = self.kept.recall(present)
        self.draft.styles.padding = (0, 1)
        self.draft.put(text)
        if text != self.was:
            self.tracker.say(["Kept from last time, and not yet saved."], "warn")

    def story_lines(self) -> list[Line]:
        return []

    def remark(self) -> list[Line]:
        return foot.reply(self.tracker.said, self.inside, 1) or [[]]

    def remember(self) -> None:
        self.kept.keep(self.was, self.draft.text)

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

    async def give_up(self) -> None:
        self.draft.put(self.was)
        await self.close()
