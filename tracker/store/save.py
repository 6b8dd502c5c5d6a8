"""One campaign's folder: its lock, its head, and the backups of earlier heads."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tracker.core.errors import Moved, Refusal
from tracker.store import backups
from tracker.store.state import CampaignState
from tracker.store.storage import HEAD, replace, saving, sync_folder, write_tables

LOCK_TIMEOUT = 10.0
GITIGNORE = (
    b"# What belongs to one machine, and would only conflict.\nbackups/\n.users/\n.lock\n.*.tmp\n"
)


class Save:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.head = folder / HEAD
        self.backups = folder / "backups"
        self.last_good = self.backups / "last-good.json"
        # The head as it was last saved from here, so that an app does not parse its own writing.
        self._saved: tuple[bytes, CampaignState] | None = None

    def exists(self) -> bool:
        return self.head.exists() or self.backups.is_dir()

    def read(self) -> CampaignState:
        """Reading needs no lock: the head is only ever replaced whole."""
        with suppress(OSError):
            if self._saved and self._saved[0] == self.head.read_bytes():
                return self._saved[1].reopened()
        self._check_that_it_is_there()
        return CampaignState.read(self.head, self.folder)

    def _check_that_it_is_there(self) -> None:
        if not self.folder.is_dir():
            raise Moved(self.folder)

    def conflict_copies(self) -> list[Path]:
        """The second heads that a sync tool has left. Each tool adds its own words to the name."""
        return sorted(self.folder.glob("campaign?*.json"))

    def fingerprint(self) -> tuple[int, ...]:
        """The head's inode, time and size, which change whenever it does."""
        try:
            status = self.head.stat()
        except OSError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_size

    @contextmanager
    def locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        # FileLock would make the folder again.
        self._check_that_it_is_there()
        lock = FileLock(self.folder / ".lock")
        with saving(self.folder):
            try:
                lock.acquire(timeout=LOCK_TIMEOUT, poll_interval=0.004)
            except Timeout:
                raise Refusal(
                    f"Another tracker has held this campaign for {LOCK_TIMEOUT:g} seconds. "
                    "Nothing has changed; try again."
                ) from None
        try:
            yield
        finally:
            lock.release()

    def create(self, state: CampaignState) -> None:
        with saving(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            sync_folder(self.folder.parent)
        with self.locked():
            self.check_free(state.name)
            self.commit(state)

    def check_free(self, name: str) -> None:
        if self.exists():
            raise Refusal(f"There is a campaign called {name} already. `use` turns to it.")

    def commit(self, state: CampaignState) -> None:
        """Save a state that was read under the lock. Renaming the head is the commit."""
        length = state.journal.length
        self._check_that_it_is_there()
        with saving(self.folder):
            edited = self._back_up_before_outside_edit(length - len(state.written))
            state.texts.write()
            if overflow := state.journal.overflow():
                # The backup holds all that the volumes do, so a lost volume can be made again.
                write_tables(self.backups / f"{length:07}-seal.json", state.tables())
                for batch in overflow:
                    state.journal.seal(batch)
            self._replace_head(state)
        # The change is saved. A backup that cannot be written now is no reason to say otherwise.
        with suppress(OSError):
            content = self.head.read_bytes()
            self._saved = content, state.reopened()
            replace(self.last_good, content, durable=False)
            if not (ignored := self.folder / ".gitignore").exists():
                replace(ignored, GITIGNORE, durable=False)
            if session := any(entry.command == "session start" for entry in state.written):
                replace(self.backups / f"{length:07}-session.json", content)
            if session or overflow or edited:
                backups.thin_out(self.backups)

    def _replace_head(self, state: CampaignState) -> None:
        before = self.fingerprint()
        try:
            write_tables(self.head, state.tables())
        except OSError as error:
            if self.fingerprint() == before:
                raise
            raise Refusal(
                f"The change was written, but the disk did not confirm it: {error.strerror}. "
                "It may not outlast a power cut."
            ) from None

    def _back_up_before_outside_edit(self, length: int) -> bool:
        """Keep our last head if another program has changed it since, and say whether one has.

        The changed head may be unsound in a part that this command never read.
        """
        if self.last_good.exists() and self.head.exists():
            ours = self.last_good.read_bytes()
            if ours != self.head.read_bytes():
                replace(self.backups / f"{length:07}-before-edit.json", ours)
                return True
        return False
