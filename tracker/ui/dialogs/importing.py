"""An import: what would become of a file, the choices that change that, and its progress."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from textual import events
from textual.widget import Widget

from tracker.core.cells import Gauge, Label
from tracker.core.words import brief, yes_or_no
from tracker.language import index
from tracker.language.execution import PREVIEW
from tracker.language.lines import Word
from tracker.language.runner import Reply
from tracker.language.shell import error_line
from tracker.language.values import Value
from tracker.rules.sessions import in_prep
from tracker.ui.background import BackgroundRun
from tracker.ui.dialogs.dialog import Dialog
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.dialogs.prompt import Prompt
from tracker.ui.widgets.lines import Lines
from tracker.views import glyphs
from tracker.views.glyphs import Line, clipped, more_marks
from tracker.views.lines import wrapped

MOST_LINES = 500
BAR_WIDTH = 24
# What it means to leave a choice unmade.
UNSAID = {"--as": "what it looks like", "--to": "the caravan"}

# Each flag's value. That of a switch is None.
Flags = dict[str, str | None]


class ImportDialog(Dialog):
    """It opens on a preview, unless the import was asked for `at_once`."""

    def __init__(self, file: str, flags: Flags, *, at_once: bool = False) -> None:
        super().__init__(f"Import {brief(Path(file).name or file, 60)}", "")
        self.file, self.flags = file, flags
        self.is_folder = Path(file).is_dir()
        self.choices, self.body = Lines(), Lines()
        self.work: BackgroundRun | None = None
        self.previewing = not at_once
        self.previewed: list[str] = []
        self.error = ""
        self.top = 0

    def parts(self) -> Iterator[Widget]:
        yield from (self.choices, self.body)

    def on_mount(self) -> None:
        self._start(preview=self.previewing)

    # Running it

    def _start(self, *, preview: bool) -> None:
        if self.work:
            self.work.stopped = True
        words: list[str] = ["import", Word(self.file), *(["--preview"] if preview else [])]
        for flag, value in self.flags.items():
            words += [flag] if value is None else [flag, Word(value)]
        self.work, self.previewing, self.error = (
            BackgroundRun(self.tracker.runner, words),
            preview,
            "",
        )
        if preview:
            self.previewed, self.top = [], 0
        self.run_worker(self._follow(self.work))
        self.draw()

    async def _follow(self, work: BackgroundRun) -> None:
        outcome: Reply | Exception
        try:
            outcome = await work.run(self.draw)
        except Exception as error:
            outcome = error
        # In turn with the keys, so that none arrives halfway through closing.
        self.app.call_later(self._finished, work, outcome)

    async def _finished(self, work: BackgroundRun, outcome: Reply | Exception) -> None:
        if work is not self.work:
            return
        self.work = None
        if isinstance(outcome, Exception):
            self.error, self.top = error_line(outcome), 0
        elif self.previewing:
            self.previewed = _told(outcome)
        else:
            await self.close()
            await self._show(work, outcome)
            return
        self.draw()

    async def _show(self, work: BackgroundRun, reply: Reply) -> None:
        """What the preview has said already is not said again."""
        app = self.tracker
        if not app.is_open or work.runner.save.folder != app.runner.save.folder:
            app.runner.choose(work.runner.save)
        first, *more = _told(reply)
        first = first.removeprefix(f"[{app.view.state.name}] ") if app.is_open else first
        text = "\n".join([first, *([] if self.previewed else more)])
        await app.show(reply._replace(text=text, entries=[]), "Imported")

    # Keys

    @property
    def importing(self) -> bool:
        return bool(self.work) and not self.previewing

    @property
    def starts_hidden(self) -> bool:
        return self.is_folder or (self.tracker.is_open and in_prep(self.tracker.view.campaign))

    async def close(self) -> None:
        """An import is stopped first, and may have been saved just before it could be."""
        if self.work:
            self.work.stopped = True
        if not self.importing:
            self.work = None
            await super().close()

    async def typed(self, name: str, key: events.Key) -> None:
        page = self.height - 1
        if self.importing:
            return
        if name == "enter":
            self._start(preview=False)
        elif step := {"up": -1, "down": 1, "pageup": -page, "pagedown": page}.get(name):
            self.top += step
        elif name in ("a", "t") and name in self._choices():
            await self.tracker.open(self._picker("--as" if name == "a" else "--to"))
        elif name == "n" and name in self._choices():
            called = self.flags.get("--name") or ""
            await self.tracker.open(Prompt("Name", called, partial(self._set, "--name")))
        elif name == "h" and name in self._choices():
            flag, other = (
                ("--public", "--hidden") if self.starts_hidden else ("--hidden", "--public")
            )
            if self.flags.pop(other, "") is None and flag in self.flags:
                del self.flags[flag]
            self._switch(flag)
        elif name == "g" and name in self._choices():
            self._switch("--again")

    def _switch(self, flag: str) -> None:
        if self.flags.pop(flag, "") is not None:
            self.flags[flag] = None
        self._start(preview=True)

    async def _set(self, flag: str, value: str) -> None:
        self.flags.pop(flag, None)
        self.flags |= {flag: value} if value.strip() else {}
        self._start(preview=True)

    def _picker(self, flag: str) -> Picker:
        (sort,) = (each.type for each in index.load("import").options if flag in each.opts)
        assert isinstance(sort, Value)
        options = [Option(UNSAID[flag], partial(self._set, flag, ""))]
        for name, about in sort.choices(self.tracker.view.campaign, {}).items():
            if name != "caravan":
                options.append(Option(name, partial(self._set, flag, name), about))
        return Picker("Take it as" if flag == "--as" else "Give its items to", options)

    # Drawing

    def _choices(self) -> dict[str, tuple[str, str]]:
        """By key, each one's name and value. With no campaign open, only one can be imported."""
        flags, naming = self.flags, {"n": ("Name", self.flags.get("--name") or "its own")}
        if not self.tracker.is_open or "".join(self.previewed[:1]).startswith("A new campaign"):
            return naming
        hidden = "--hidden" in flags or (self.starts_hidden and "--public" not in flags)
        of_a_file = {
            "a": ("As", flags.get("--as") or UNSAID["--as"]),
            "t": ("Items to", flags.get("--to") or UNSAID["--to"]),
        }
        return {
            **({} if self.is_folder else of_a_file),
            "h": ("Hidden from the players", yes_or_no(hidden)),
            "g": ("Again, if it came before", yes_or_no("--again" in flags)),
            **(naming if "--name" in flags else {}),
        }

    @property
    def height(self) -> int:
        return max(3, self.app.size.height - 7 - len(self._choices()))

    def draw(self) -> None:
        choices = self._choices()
        column = max(len(name) for name, _ in choices.values()) + 2
        lines = [
            [Label(f"{key} ", "accent"), Label(name.ljust(column), "dim"), Label(value)]
            for key, (name, value) in choices.items()
        ]
        body = self._body()
        self.top = max(0, min(self.top, len(body) - self.height))
        more = more_marks(self.top > 0, self.top + self.height < len(body))
        title = "Preview " if self.previewing else ""
        rule = [Label(title, "strong"), Label(more.rjust(self.inside - len(title), "─"), "dim")]
        self.choices.fit([*(clipped(line, self.inside) for line in lines), rule])
        self.body.fit(body[self.top :][: self.height])
        scrolling = " · ↑↓ scroll" if more else ""
        self.hint("Esc stop" if self.importing else f"Enter import{scrolling} · Esc back")

    def _body(self) -> list[Line]:
        if self.work:
            return [self._progress(self.work)]
        if self.error:
            return wrapped(Label(self.error, "bad"), self.inside)
        return [line for text in self.previewed for line in wrapped(Label(text), self.inside)]

    def _progress(self, work: BackgroundRun) -> Line:
        if work.stopped or not work.progress:
            return [Label("Stopping…" if work.stopped else "Reading…", "dim")]
        label, done, total = work.progress
        if done == total and self.importing:
            return [Label("Saving…", "dim")]
        bar = glyphs.gauge(Gauge(done * BAR_WIDTH // total, BAR_WIDTH, "meter", bare=True))
        return [Label(f"{label} "), *bar, Label(f" {done:,} of {total:,}")]


def _told(reply: Reply) -> list[str]:
    lines = reply.told or reply.text.removeprefix(f"{PREVIEW}\n").split("\n")
    first, *more = (line.strip() for line in lines)
    left = len(more) - MOST_LINES
    return [
        first,
        *(f"· {line}" for line in more[:MOST_LINES]),
        *([f"… and {left:,} more lines"] if left > 0 else []),
    ]
