"""The files of a vault, found without leaving its folder."""

import os
import re
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tracker.core.errors import Refusal
from tracker.core.words import printable
from tracker.exchange.input_file import DELIMITED, JSON, MARKDOWN, YAML

MOST_FILES = 50_000
MOST_NOTES = 10_000
MOST_BYTES = 100 * 10**6
DEEPEST = 32
OTHER_TEXTS = (*DELIMITED, *JSON, *YAML, ".txt")
_TEMPLATES = re.compile(r"(?i)(?:[\W\d_]|z+[\W_])*templat(?:es?|er)")


class File(NamedTuple):
    """`path` is from the top of the vault."""

    path: PurePosixPath
    on_disk: Path

    def read(self) -> str:
        try:
            return self.on_disk.read_text("utf-8-sig")
        except UnicodeError:
            raise Refusal("it is not UTF-8 text") from None
        except OSError as error:
            raise Refusal(f"it cannot be read: {error.strerror}") from None


class Folder:
    """Nothing is read until all is counted, so that a vault past the limits is refused quickly."""

    def __init__(self, top: Path) -> None:
        self.top = top
        self.notes: list[File] = []
        self.others: list[File] = []
        # The paths of what is not read, under the reason.
        self.left_out: dict[str, list[str]] = {}
        self._seen = self._bytes = 0
        for file in self._walk(top, PurePosixPath()):
            (self.notes if file.path.suffix.lower() in MARKDOWN else self.others).append(file)
            if len(self.notes) + len(self.others) > MOST_NOTES or self._bytes > MOST_BYTES:
                raise _too_large()

    def leave_out(self, path: PurePosixPath, why: str) -> None:
        self.left_out.setdefault(why, []).append(str(path))

    def _walk(self, folder: Path, above: PurePosixPath) -> Iterator[File]:
        for entry in self._entries(folder, above):
            path = above / printable(entry.name.encode(errors="replace").decode())
            if entry.is_symlink():
                self.leave_out(path, "it is a link to elsewhere")
            elif entry.is_dir() and _TEMPLATES.fullmatch(entry.name):
                self.leave_out(path, "it holds templates")
            elif entry.is_dir():
                yield from self._walk(Path(entry), path)
            elif entry.is_file() and path.suffix.lower() in (*MARKDOWN, *OTHER_TEXTS):
                self._bytes += entry.stat().st_size
                yield File(path, Path(entry))
            else:
                self.leave_out(path, "it is a picture or other attachment")

    def _entries(self, folder: Path, path: PurePosixPath) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(folder) as found:
                entries = [entry for entry in found if not entry.name.startswith(".")]
        except OSError as error:
            self.leave_out(path, f"it cannot be read: {error.strerror}")
            return []
        self._seen += len(entries)
        if self._seen > MOST_FILES or len(path.parts) > DEEPEST:
            raise _too_large()
        return sorted(entries, key=lambda entry: (entry.is_dir(follow_symlinks=False), entry.name))


def digest(value: object) -> str:
    return blake2b(str(value).encode(), digest_size=6).hexdigest()


def _too_large() -> Refusal:
    return Refusal(
        f"It is too large: {MOST_NOTES:,} notes and {MOST_BYTES // 10**6} MB of text at most, "
        f"among {MOST_FILES:,} files, {DEEPEST} folders deep. Import it in parts."
    )
