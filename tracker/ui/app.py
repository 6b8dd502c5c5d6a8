"""The app: one open campaign, kept in step with its save, and the commands run on it."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath
from typing import ClassVar

from click import UsageError
from rich.text import Text
from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from tracker.core.cells import Label, Tone
from tracker.core.errors import Conflicted, Damaged, NotFound, Refusal, RuleBroken
from tracker.core.words import capital
from tracker.language import drafts, index
from tracker.language.forms import command_line
from tracker.language.runner import Reply, Runner
from tracker.language.shell import Terminal, error_line
from tracker.rules.seats import NoSeat
from tracker.shipped import STYLES
from tracker.store.entries import Entry
from tracker.store.state import CampaignState
from tracker.store.user_state import KeptDraft, UserState
from tracker.ui import campaigns, keys
from tracker.ui.ascii import AsciiOnly
from tracker.ui.dialogs.choosing import dialog_for
from tracker.ui.dialogs.prompt import Confirm, Reader
from tracker.ui.host import FOLLOW_EVERY, Asker, Commands
from tracker.ui.main_screen import MainScreen
from tracker.ui.ordered_keys import OrderedKeysScreen
from tracker.views import story
from tracker.views.actions import EDIT, OPENERS, Action, Call
from tracker.views.follow_ups import follow_ups
from tracker.views.view import View


class TrackerApp(App[None]):
    TITLE = "tracker"
    CSS_PATH: ClassVar[list[str | PurePath]] = [*sorted(STYLES.glob("*.tcss"))]
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, runner: Runner, terminal: Terminal | None = None) -> None:
        self.terminal = terminal or Terminal()
        self._ascii = [AsciiOnly()] if self.terminal.ascii else []
        super().__init__(ansi_color=True)
        # The terminal's own sixteen colours suit its background, and cost the fewest bytes.
        self.theme = "ansi-light" if self.terminal.light else "ansi-dark"
        self.animation_level = "none"
        self.runner = runner
        self.main = MainScreen(keys.press, keys.footer)
        self.user_state: UserState | None = None
        self._drafts: list[KeptDraft] = []
        self._view: View | None = None
        self._seen: tuple[object, ...] = ()

    def get_default_screen(self) -> MainScreen:
        return self.main

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    @property
    def is_open(self) -> bool:
        return self._view is not None

    @property
    def view(self) -> View:
        assert self._view
        return self._view

    @property
    def said(self) -> list[Label]:
        return self.main.said

    def say(self, lines: list[str], tone: Tone = "good") -> None:
        self.main.say(lines, tone)

    def redraw(self) -> None:
        self.main.rebuild()

    async def on_mount(self) -> None:
        self.set_interval(FOLLOW_EVERY, self.look)
        if self.terminal.welcome and not self.terminal.players:
            await self.choose_campaign()
            return
        try:
            self.read()
        except Refusal as error:
            trouble = (
                "" if isinstance(error, NotFound) and not self.runner.named else error_line(error)
            )
            await self.choose_campaign(trouble, conflicted=isinstance(error, Conflicted))

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
        elif event.key == "ctrl+q":
            self.leave()
        elif event.key == "ctrl+z" and not (
            self.terminal.players or self.screen.query("DraftArea")
        ):
            self.remember()
            self.action_suspend_process()
        elif isinstance(screen := self.screen, OrderedKeysScreen) and screen.takes(event):
            try:
                await screen.press(event)
            except Exception as error:
                self.complain(error)
            if self.main.held and self.screen is self.main:
                await self._replay_held_keys()
        else:
            await super().on_event(event)

    async def _replay_held_keys(self) -> None:
        """A y or n with nothing after it was an answer that came too soon."""
        held, self.main.held = self.main.held, []
        if any(key.key not in ("y", "n", "enter") for key in held):
            for key in held:
                await self.on_event(key)

    def complain(self, error: Exception) -> None:
        # An error can name what is hidden.
        plain = self.runner.seat and isinstance(error, Refusal | UsageError)
        safe = not self.terminal.players or (plain and not isinstance(error, Damaged))
        self.say([error_line(error) if safe else "The campaign cannot be read just now."], "bad")

    # Keeping in step with the save

    def read(self, saved: tuple[CampaignState, tuple[int, ...]] | None = None) -> None:
        """Show the campaign as it is on disk, which need not be read if it was just saved."""
        save = self.runner.save
        other = self._seen[:1] != (save.folder,) or not self.is_open
        self._seen = (
            save.folder,
            saved[1] if saved else save.fingerprint(),
            save.conflict_copies(),
        )
        view = View(saved[0] if saved else self.runner.read(), players=self.terminal.players)
        if not other:
            view.succeed(self.view)
        self._view = view
        if other:
            only_watches = self.terminal.players and not self.runner.seat
            self.user_state = None if only_watches else UserState(save, self.runner.login)
            self.main.begin()
        else:
            self.main.rebuild()

    def look(self) -> None:
        """Follow changes made elsewhere. While there are none, nothing is drawn."""
        self.remember()
        if not self.is_open:
            return
        save = self.runner.save
        if self._seen != (save.folder, save.fingerprint(), save.conflict_copies()):
            before = self.view.state.journal.length
            try:
                self.read()
                if told := story.from_other_seats(self.view, before):
                    self.say(told, "accent")
            except NoSeat as ended:
                self.remember()
                self.exit(return_code=1, message=Text(error_line(ended)))
            except Exception as error:
                self.complain(error)

    def remember(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, OrderedKeysScreen) and screen.is_mounted:
                screen.remember()

    def draft(self, name: str) -> KeptDraft:
        assert self.user_state
        self._drafts.append(kept := KeptDraft(self.user_state, name))
        return kept

    def leave(self) -> None:
        """Words that could not be kept are left on the terminal."""
        self.remember()
        unkept = dict.fromkeys(kept.unkept for kept in self._drafts if kept.unkept)
        self.exit(message=Text("\n\n".join([drafts.UNKEPT, *unkept])) if unkept else None)

    def on_unmount(self) -> None:
        for kept in self._drafts:
            kept.close()

    # Running commands

    async def open(self, screen: Screen[None]) -> None:
        await self.push_screen(screen)

    async def take(self, action: Action) -> None:
        """Run an action, by way of a dialog if it needs one."""
        name = action.call.command
        if name in OPENERS:
            # The reader is not needed for the first frame.
            from tracker.ui.opening import open_for

            await open_for(self, action.call)
            return
        if dialog := dialog_for(self, action):
            await self.open(dialog)
        elif name != EDIT:
            await self.perform([command_line(action.call)])

    async def do(self, call: Call) -> None:
        """The same, for a call that is on no key."""
        await self.take(Action("", "", call))

    async def perform(
        self, commands: Commands, asked_by: Asker | None = None, *, sure: bool = False
    ) -> None:
        """Run commands as one step. Nothing is shown as changed until it is saved."""
        try:
            if await self._asks_about_a_file(commands, asked_by):
                return
            if not sure and (question := self._whose_undo(commands)):
                anyway = partial(self.perform, commands, asked_by, sure=True)
                await self.open(Confirm("Someone else's change", question, anyway))
                return
            for screen in self.screen_stack:
                if (
                    commands
                    and id(screen) != id(asked_by)
                    and isinstance(screen, OrderedKeysScreen)
                ):
                    screen.before_running(commands[0])
            self.remember()
            reply = self.runner.run(*commands) if commands else None
        except RuleBroken as broken:
            forced = [index.with_flag(list(words), "--force") for words in commands]
            question = f"{broken.reason}\nGo ahead anyway, as a ruling?"
            anyway = partial(self.perform, forced, asked_by)
            asker = self.screen if asked_by else None
            await self.open(Confirm(f"Rule: {broken.rule}", question, anyway, meant_for=asker))
        except Exception as error:
            if asked_by:
                asked_by.refused(error_line(error))
            else:
                self.complain(error)
        else:
            if asked_by:
                await asked_by.succeeded()
            if reply:
                await self.show(reply, capital(commands[0][0]))

    async def _asks_about_a_file(self, commands: Commands, asked_by: Asker | None) -> bool:
        if self.terminal.players or len(commands) != 1:
            return False
        if commands[0][0].lower() not in ("import", "export", "run", "game"):
            return False
        from tracker.ui import files

        if dialog := files.dialog_for(self, list(commands[0])):
            if asked_by:
                await asked_by.succeeded()
            await self.open(dialog)
        return dialog is not None

    def _whose_undo(self, commands: Commands) -> str | None:
        if not commands or index.spelled(commands[0][0]) != "undo":
            return None
        theirs = self.runner.others_undone_by(commands[0])
        return f"{theirs.author} made this change: {theirs.summary}\nUndo it?" if theirs else None

    async def show(self, reply: Reply, heading: str) -> None:
        self.read(reply.saved)
        self._point_at_what_is_new(reply.entries)
        if reply.opens:
            await self.do(reply.opens)
            reply = reply._replace(text="")
        below = self.screen
        if "\n" in reply.text:
            await self.open(
                Reader(heading, reply.text, below if below.query("DraftArea") else None)
            )
        remark = [reply.text] if reply.text and "\n" not in reply.text else []
        self.say([*reply.told, *remark])
        on_a_key = [action.call for action in follow_ups(self.view)] if reply.prompts else []
        for action in reversed([each for each in reply.prompts if each.call not in on_a_key]):
            question = "\n".join([*reply.told[-6:], f"{action.label}?"])
            declined = partial(self.do, action.otherwise) if action.otherwise else None
            agreed = partial(self.take, action)
            await self.open(Confirm("Your call", question, agreed, declined, meant_for=below))

    def _point_at_what_is_new(self, entries: Sequence[Entry]) -> None:
        if any(entry.command == "fight start" for entry in entries):
            self.main.turn_to("scene")
            return
        added = (entry for entry in entries if entry.command.endswith((" add", " start")))
        changes = (change for entry in added for change in entry.changes)
        made = [each["thing"] for each in changes if each["before"] is None and not each["path"]]
        for screen in self.screen_stack:
            for thing in made:
                if isinstance(screen, OrderedKeysScreen) and screen.point_at(thing):
                    break

    async def choose_campaign(self, trouble: str = "", *, conflicted: bool = False) -> None:
        if self.terminal.players:
            self.exit(return_code=1, message="There is no campaign to watch.")
            return
        if not self.is_open:
            self.say(["C lists the campaigns. To quit, close the list and press q."], "dim")
        await self.open(campaigns.picker(self, trouble, conflicted=conflicted))
