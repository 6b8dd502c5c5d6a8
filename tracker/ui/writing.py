"""The writing screen: the story runs on into the draft, with the sheet and threads beside it."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset, Size

from tracker.core.words import brief
from tracker.language import drafts, execution, index
from tracker.language.lines import split
from tracker.rules import scenes
from tracker.rules.sheets import Character, active_crew
from tracker.ui import foot, page_keys
from tracker.ui.dialogs.bar import CommandBar
from tracker.ui.dialogs.editor import Editor
from tracker.ui.dialogs.picker import Picker
from tracker.ui.ordered_keys import name_of
from tracker.ui.page import Page
from tracker.ui.widgets.lines import Lines
from tracker.ui.widgets.pane_boxes import PaneBoxes
from tracker.views.actions import TABLES, WRITE_ON, Action, call, form
from tracker.views.follow_ups import follow_ups, one_label
from tracker.views.glyphs import Line
from tracker.views.panels import Panel, Row
from tracker.views.row_actions import actions_for
from tracker.views.screens.scene import start_scene
from tracker.views.view import View

SIDE_SHARE = 0.36
WIDEST_SIDE = 60
KEYS = [("^G", "ask this"), ("^R", "roll"), ("^T", "table"), ("^N", "sheet")]
KEYS += [("^L", "scene"), (":", "command"), ("^S", "keep"), ("^O", "$EDITOR")]
_UNDOING = ("undo", "redo")


class SidePage(Page):
    """Its sheet is chosen by `[` and `]`, and not by a list."""

    def led(self) -> int | None:
        return self.selected


class Writing(Editor):
    lines_around = 4

    def __init__(self) -> None:
        super().__init__("Write", "")
        self.draft.placeholder = "What happens? Start a line with : to roll, ask or keep the books."
        self.side, self.boxes, self.foot = SidePage("writing"), PaneBoxes(), Lines(id="foot")
        self.at_side = False
        self._built: tuple[View, Size, int | None] | None = None
        # The part of the draft that is being run, which goes once that has succeeded.
        self._being_run = range(0)

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self.foot

    def on_mount(self) -> None:
        self.take_up(drafts.DRAFT)
        if user_state := self.tracker.user_state:
            self.side.selected = self.tracker.view.seat or user_state.recall("hero", 0)

    def on_screen_resume(self) -> None:
        self.call_later(self.draw)

    @property
    def side_width(self) -> int:
        return min(WIDEST_SIDE, int(self.app.size.width * SIDE_SHARE))

    @property
    def inside(self) -> int:
        return max(20, super().inside - self.side_width)

    @property
    def hero(self) -> Character | None:
        crew = active_crew(self.tracker.view.campaign)
        return next(
            (each for each in crew if each.id == self.side.selected), crew[0] if crew else None
        )

    def draw(self) -> None:
        view, (width, height) = self.tracker.view, self.app.size
        room = Size(self.side_width, max(6, height - 2))
        if self._built != (view, room, self.side.selected):
            self.side.build(view, room)
            self._built = view, room, self.side.selected
            self.box.styles.width, self.box.styles.height = width - room.width, room.height
            self.entitle(scene.name if (scene := scenes.running(view.campaign)) else "Write")
        self.boxes.show(self, self.side, Offset(width - room.width, 1), active=self.at_side)
        self.foot.fit([self._key_line(view, width)])
        super().draw()

    def point_at(self, thing: int) -> bool:
        self.draw()
        return self.side.go_to(thing)

    def _key_line(self, view: View, width: int) -> Line:
        if self.at_side:
            others = [("[ ]", "who")] if len(active_crew(view.campaign)) > 1 else []
            keys = [*others, *page_keys.named(self.side, view)]
            return foot.key_line(keys, [("?", "help"), ("Esc", "to the draft")], width)
        labels = [action.label for action in follow_ups(view) if action.key]
        keys = [("^F", brief(one_label(labels), 22)), *KEYS] if labels else KEYS
        return foot.key_line(keys, [("Esc", "done")], width)

    async def press(self, key: events.Key) -> None:
        if self.at_side and key.key in ("escape", "ctrl+c", "tab", "shift+tab"):
            self.tracker.say([])
            await self.typed(key.key if "tab" in key.key else "ctrl+n", key)
            self.draw()
        else:
            await super().press(key)

    async def typed(self, name: str, key: events.Key) -> None:
        if name == "ctrl+n":
            self.at_side = not self.at_side
            self.set_focus(None if self.at_side else self.draft)
        elif name == "ctrl+g":
            await self.tracker.take(self._question())
        elif name == "ctrl+r":
            await self.tracker.take(self._roll())
        elif name == "ctrl+t":
            await self.tracker.do(call(TABLES))
        elif name == "ctrl+l":
            await self.tracker.take(start_scene(self.tracker.view.campaign))
        elif name == "ctrl+f":
            await page_keys.choose(self.tracker, follow_ups(self.tracker.view))
        elif self.at_side:
            await self._at_side(name_of(key))
        elif name == "enter":
            await self._end_line(key)
        else:
            await self.draft.press(key)

    async def typed_ahead(self, key: events.Key) -> None:
        if not self.at_side:
            await super().typed_ahead(key)

    async def _at_side(self, key: str) -> None:
        app, key = self.tracker, page_keys.SAME_AS.get(key, key)
        crew = active_crew(app.view.campaign)
        if key in ("[", "]") and (hero := self.hero) and app.user_state:
            self.side.selected = crew[(crew.index(hero) + (1 if key == "]" else -1)) % len(crew)].id
            app.user_state.keep("hero", self.side.selected)
        elif key == ":":
            await app.open(CommandBar())
        elif key == "?":
            listed = (
                each
                for each in page_keys.actions(self.side, app.view)
                if each.call.command != WRITE_ON
            )
            await app.open(Picker("Keys", [page_keys.option(app, each) for each in listed]))
        elif key != "W" and not self.side.move(key):
            await page_keys.press(app, self.side, key)

    def _question(self) -> Action:
        """The oracle, on the sentence before the cursor. A secret one is asked in secret."""
        page = self.draft.text
        sentence = drafts.last_sentence(page[: self.draft.place])
        question = page[sentence.start : sentence.stop].replace("%%", "").strip()
        return form("", "", call("oracle", question, hidden=drafts.is_secret(page, sentence)))

    def _roll(self) -> Action:
        """Whatever `r` does on the character whose sheet is shown."""
        row = Row([], self.hero.id) if self.hero else None
        actions = actions_for(self.tracker.view.campaign, Panel("", "", []), row)
        return next((each for each in actions if each.key == "r"), form("", "", call("roll")))

    def before_running(self, words: Sequence[str]) -> None:
        """The prose so far goes in first, less a sentence that the oracle is about to repeat."""
        if index.spelled(words[0]) in _UNDOING or not execution.may_write(list(words)):
            return
        page, place = self.draft.text, self.draft.place
        asked = drafts.last_sentence(page[:place])
        if list(words[:2]) == ["oracle", page[asked.start : asked.stop]] and not drafts.is_secret(
            page, asked
        ):
            page, place = page[: asked.start] + page[place:], asked.start
        if prose := drafts.prose_through(page, place):
            self.tracker.runner.run(prose.words)
        self.draft.put(page[prose.end if prose else 0 :].lstrip("\n"))

    async def _end_line(self, key: events.Key) -> None:
        above = self.draft.through_this_line
        if not (command := drafts.COMMAND.match(above.rpartition("\n")[2])):
            await self.draft.press(key)
        elif index.spelled((words := list(split(command[1])))[0]) in _UNDOING:
            # The prose above stays a draft, or it would be the very thing undone.
            await self._run(words, len(above) - len(command[0]), len(above) + 1)
        else:
            await self._run_all(leaving=len(self.draft.text) - len(above))

    async def enter(self, *, closing: bool) -> None:
        if await self._run_all() and closing:
            self.draft.put("")
            await self.close()

    async def give_up(self) -> None:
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
