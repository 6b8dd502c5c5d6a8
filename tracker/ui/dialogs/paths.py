"""Choosing a file to read, or a place to write one, by browsing or by typing its path."""

import os
import shlex
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from textual import events

from tracker.core import names
from tracker.core.cells import Label
from tracker.core.words import printable
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.dialogs.prompt import Confirm
from tracker.views.glyphs import Line, clipped
from tracker.views.lines import wrapped

MOST_LISTED = 500

Then = Callable[[Path, "PathPicker"], Awaitable[object]]


class Listed(NamedTuple):
    name: str
    is_folder: bool


class PathPicker(Picker):
    """It lists one folder. What is typed narrows the list, or is a path from that folder.

    `then` closes it, once what was to be done with the path has been accepted.
    """

    def __init__(self, heading: str, then: Then) -> None:
        super().__init__(heading, [])
        self.hint("↑↓ choose · Enter ok · Tab complete · Esc back")
        self.then = then
        self.folder = Path.cwd()
        self.error = ""
        self._listed: dict[Path, list[Listed]] = {}

    def on_mount(self) -> None:
        user_state = self.tracker.user_state
        if user_state and (last := user_state.recall("folder", "")) and _is_folder(Path(last)):
            self.folder = Path(last)
        self.draw()

    @property
    def place(self) -> tuple[Path, str]:
        """The folder that what is typed leads to, and the name, or start of one, within it."""
        typed = self.entry.value.strip()
        # A terminal quotes or escapes the path of a file that is dropped on it.
        with suppress(ValueError):
            if typed.startswith(("'", '"')) or "\\ " in typed:
                (typed,) = shlex.split(typed)
        above, name = os.path.split(f"{typed}/" if typed in ("~", "..") else typed)
        with suppress(RuntimeError):
            above = str(Path(above).expanduser())
        return Path(os.path.normpath(self.folder / above)), name

    def _in(self, folder: Path) -> list[Listed]:
        if folder not in self._listed:
            try:
                with os.scandir(folder) as entries:
                    found = [Listed(each.name, _is_folder(each)) for each in entries]
            except OSError:
                found = []
            self._listed[folder] = sorted(found, key=lambda e: (not e.is_folder, e.name.casefold()))
        return self._listed[folder]

    def _fitting(self, folder: Path, typed: str) -> list[Listed]:
        """The very name first, and then those that start so."""
        wanted = names.fold(typed)
        seen = (each for each in self._in(folder) if each.name[0] != "." or typed[:1] == ".")
        found = [each for each in seen if wanted in names.fold(each.name)]
        found.sort(key=lambda e: (e.name != typed, not names.fold(e.name).startswith(wanted)))
        return found[:MOST_LISTED]

    def _rows(self, folder: Path, listed: list[Listed], *, parent: bool) -> list[Option]:
        rows = [Option("../", partial(self._enter, folder.parent), "up")] if parent else []
        for name, is_folder in listed:
            then = partial(self._enter if is_folder else self._pick, folder / name)
            rows.append(Option(printable(name) + ("/" if is_folder else ""), then))
        return rows

    async def _enter(self, folder: Path) -> None:
        self.folder, self.cursor = folder, 0
        self.entry.put("")

    async def _pick(self, path: Path) -> None:
        if user_state := self.tracker.user_state:
            user_state.keep("folder", printable(str(path.parent)))
        await self.then(path, self)

    def above_entry(self) -> list[Line]:
        folder = self.place[0]
        where = spelled(folder)
        where = where if len(where) < self.inside - 3 else f"…{where[4 - self.inside :]}"
        error = self.error
        if not error and not os.access(folder, os.R_OK | os.X_OK):
            error = "That folder is not there, or cannot be read."
        return [
            clipped([Label("In ", "dim"), Label(where, "accent")], self.inside),
            *(wrapped(Label(error, "bad"), self.inside)[:4] if error else []),
        ]

    async def typed(self, name: str, key: events.Key) -> None:
        self.error, found = "", self.matching
        if name == "enter" and found:
            await found[self.cursor].then()
        elif name == "backspace" and not self.entry.value:
            await self._enter(self.folder.parent)
        elif name == "tab":
            self._complete()
        else:
            await super().typed(name, key)

    def _complete(self) -> None:
        """To the name under the cursor, or else the first that fits."""
        folder, typed = self.place
        labels = [
            each.name + ("/" if each.is_folder else "") for each in self._fitting(folder, typed)
        ]
        if labels:
            pointed = self.matching[self.cursor].label
            self.folder, self.cursor = folder, 0
            self.entry.put(pointed if pointed in labels else labels[0])

    def refused(self, why: str) -> None:
        self.error = why
        self.draw()


class FilePicker(PathPicker):
    """`whole_folder` says what it would mean to take the folder itself, if it may be taken."""

    def __init__(self, heading: str, then: Then, whole_folder: str = "") -> None:
        super().__init__(heading, then)
        self.entry.placeholder = "type to narrow the list, or a path"
        self.whole_folder = whole_folder

    @property
    def matching(self) -> list[Option]:
        folder, typed = self.place
        self.options = self._rows(folder, self._fitting(folder, typed), parent=not typed)
        if self.whole_folder and not typed:
            self.options.insert(0, Option("./", partial(self._pick, folder), self.whole_folder))
        return self.options


class SavePicker(PathPicker):
    """It offers a name, which stays as folders are entered. One with no suffix is a folder's."""

    def __init__(self, heading: str, then: Then, name: str) -> None:
        super().__init__(heading, then)
        self.offered = self.entry.placeholder = name
        self.suffix = Path(name).suffix

    @property
    def matching(self) -> list[Option]:
        folder, typed = self.place
        name = typed or self.offered
        if self.suffix and Listed(name, True) in self._in(folder):
            folder, typed, name = folder / name, "", self.offered
        path = folder / (name if Path(name).suffix else name + self.suffix)
        there = any(each.name == path.name for each in self._in(folder))
        does = ("Replace" if there else "Write") if self.suffix else "Write into"
        listed = [
            each
            for each in self._fitting(folder, typed)
            if each.is_folder or (self.suffix and each.name.endswith(self.suffix))
        ]
        others = [each for each in listed if each.name != path.name]
        self.options = [Option(f"{does} {printable(path.name)}", partial(self._pick, path))]
        self.options += self._rows(folder, others, parent=not typed)
        return self.options

    async def _pick(self, path: Path) -> None:
        write = partial(super()._pick, path)
        if Listed(path.name, False) in self._in(path.parent) and self.suffix:
            question = f"{path.name} is there already. Replace it?"
            await self.tracker.open(Confirm("Replace a file", question, write))
        else:
            await write()


def spelled(path: Path) -> str:
    """With `~` for the home folder."""
    home = Path.home()
    return printable(str("~" / path.relative_to(home) if path.is_relative_to(home) else path))


def _is_folder(path: Path | os.DirEntry[str]) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
