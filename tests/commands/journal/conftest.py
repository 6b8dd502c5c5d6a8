import pytest

from tracker.language.transaction import Transaction
from tracker.rules import sessions
from tracker.store import journal
from tracker.store.entries import Draft
from tracker.store.raw_entries import RawEntries


@pytest.fixture
def long(table, monkeypatch):
    """300 notes, `Day 1.` to `Day 300.`, in many volumes. Each later entry gets one to itself."""
    monkeypatch.setattr(journal, "SEAL_AT_BYTES", 3000)
    transaction = Transaction(table.runner)
    for day in range(1, 301):
        transaction.record("note", Draft(sessions.note(f"Day {day}.")))
    transaction.commit()
    monkeypatch.setattr(journal, "SEAL_AT_BYTES", 1)
    assert len(table.saved.journal.volumes) > 10
    return table


@pytest.fixture
def opened(monkeypatch):
    """The first numbers of the volumes from which an entry was parsed since it was cleared."""
    firsts, entry = set(), RawEntries.entry
    monkeypatch.setattr(
        RawEntries, "entry", lambda self, n: firsts.add(self.numbers[0]) or entry(self, n)
    )
    return firsts


@pytest.fixture
def editor(tmp_path, monkeypatch):
    """Makes $EDITOR a program that adds some text to the file that it is given."""

    def adding(text):
        (tmp_path / "added").write_text(text)
        (tmp_path / "editor").write_text(f'cat "{tmp_path}/added" >> "$1"')
        monkeypatch.setenv("VISUAL", f'sh "{tmp_path}/editor"')

    return adding
