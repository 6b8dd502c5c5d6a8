"""Thinning out old backups, while keeping all that `restore` needs."""

from contextlib import suppress
from pathlib import Path

from tracker.core.errors import Refusal
from tracker.store.storage import read_tables, write_tables

NEWEST_KEPT = 10


def thin_out(folder: Path) -> None:
    """Keep the newest of each sort.

    Of older sessions, one stays for each doubling of the entry number. An older seal is cut down to
    its entries.
    """
    for sort in ("before-edit", "before-restore"):
        for path in _older(folder, sort):
            path.unlink()
    doublings: set[int] = set()
    for path in _older(folder, "session"):
        if (doubling := int(path.name.partition("-")[0]).bit_length()) in doublings:
            path.unlink()
        doublings.add(doubling)
    for path in _older(folder, "seal"):
        with suppress(Refusal):
            (entries,) = read_tables(path, "journal")
            write_tables(folder / "journal" / path.name, {"journal": entries})
            path.unlink()


def _older(folder: Path, sort: str) -> list[Path]:
    return sorted(folder.glob(f"{'[0-9]' * 7}-{sort}.json"))[:-NEWEST_KEPT]


def of_volumes(folder: Path) -> list[Path]:
    """The second copies of sealed entries, oldest first."""
    return sorted(folder.rglob("*-seal.json"), key=lambda path: path.name)
