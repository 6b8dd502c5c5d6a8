"""What the app remembers for one user: drafts, command history and the cursor's place."""

import re
from contextlib import suppress
from typing import Any

from tracker.core.errors import Refusal
from tracker.store.save import Save
from tracker.store.storage import read_tables, write_tables


class UserState:
    """It is a convenience, so a file that cannot be read or written is passed over in silence."""

    def __init__(self, save: Save, user: str) -> None:
        self.path = save.folder / ".users" / f"{re.sub(r'[^A-Za-z0-9-]', '_', user)[:60]}.json"
        self._values: dict[str, Any] = {}
        with suppress(Refusal):
            self._values = read_tables(self.path, "memory")[0].get(1, {})

    def recall(self, key: str, default: Any) -> Any:
        value = self._values.get(key)
        return value if type(value) is type(default) else default

    def keep(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            with suppress(OSError):
                write_tables(self.path, {"memory": {1: self._values}})
