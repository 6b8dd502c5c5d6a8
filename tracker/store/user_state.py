"""What the app remembers for one user: drafts, command history and the cursor's place."""

import re
from contextlib import suppress
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from tracker.core.errors import Refusal
from tracker.store.save import Save
from tracker.store.storage import read_tables, write_tables

LONGEST_WAIT = 1
# How many windows of one user can each have a draft of the same thing.
MOST_WINDOWS = 9


class UserState:
    """One user may have several apps open, so each change goes into the file as it then is."""

    def __init__(self, save: Save, user: str) -> None:
        self.path = save.folder / ".users" / f"{_plain(user)[:60]}.json"
        # What could not be written, and why not. It lasts only as long as this process.
        self.unwritten: dict[str, Any] = {}
        self.trouble = ""
        self._values: dict[str, Any] = {}
        self.refresh()

    def refresh(self) -> None:
        with suppress(Refusal):
            self._values = read_tables(self.path, "memory")[0].get(1, {})
        self._values |= self.unwritten

    def recall(self, key: str, default: Any) -> Any:
        value = self._values.get(key)
        return value if type(value) is type(default) else default

    def keep(self, key: str, value: object) -> None:
        if (self._values.get(key) or None) == (value or None):
            return
        self._values[key] = self.unwritten[key] = value
        try:
            with self.lock("").acquire(LONGEST_WAIT):
                self.refresh()
                kept = {name: each for name, each in self._values.items() if each}
                write_tables(self.path, {"memory": {1: kept}})
        except OSError as error:
            self.trouble = error.strerror or "Another window is stuck"
        else:
            self.unwritten, self.trouble = {}, ""

    def lock(self, name: str) -> BaseFileLock:
        # FileLock would make every folder on the way, even that of a campaign which has moved.
        self.path.parent.mkdir(exist_ok=True)
        return FileLock(self.path.with_name(f"{self.path.stem}.{_plain(name)}.lock"))


class KeptDraft:
    """Unsaved words, and the text that they began from.

    An editor holds its draft while it is open. The same editor in another window gets a second,
    and each that is left behind is offered in turn.
    """

    def __init__(self, state: UserState, name: str) -> None:
        self.state, self.key = state, name
        self._lock: BaseFileLock | None = None
        state.refresh()
        keys = [name, *(f"{name} ({number})" for number in range(2, MOST_WINDOWS + 1))]
        with suppress(OSError):
            # The first that no other window holds, trying those with a draft in them first.
            for key in sorted(keys, key=lambda key: not _texts(state, key)):
                self.key = key
                with suppress(Timeout):
                    self._lock = state.lock(key).acquire(0).lock
                    break

    def recall(self, present: str = "") -> tuple[str, str]:
        """What it began from and what it has come to. With no draft, both are the present text."""
        return _texts(self.state, self.key) or (present, present)

    def keep(self, text: str, was: str = "") -> None:
        if text == was:
            self.state.keep(self.key, "")
        else:
            self.state.keep(self.key, [was, text] if was else text)

    @property
    def trouble(self) -> str:
        """Why the words are not on the disk, if they are not."""
        return self.state.trouble if self.state.unwritten.get(self.key) else ""

    @property
    def unkept(self) -> str:
        return self.recall()[1] if self.trouble else ""

    def close(self) -> None:
        if self._lock:
            self._lock.release()


def _texts(state: UserState, key: str) -> tuple[str, str] | None:
    match state.recall(key, []) or ["", state.recall(key, "")]:
        case [str(was), str(text)] if text != was:
            return was, text
    return None


def _plain(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9-]", "_", name)
