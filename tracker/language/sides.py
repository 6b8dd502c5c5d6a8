"""Settling a conflict: one side is kept, and the other's prose is carried across to it."""

from collections.abc import Iterator
from copy import copy
from datetime import datetime

from tracker.core.errors import Refusal
from tracker.core.things import TEXT_KEYS
from tracker.core.words import brief, count
from tracker.language.client import Client
from tracker.language.transaction import Transaction
from tracker.rules import pages, sessions
from tracker.store import amend, conflicts, repair
from tracker.store.conflicts import SIDES
from tracker.store.entries import Draft, Entry
from tracker.store.past import campaign_at
from tracker.store.reader import JournalReader
from tracker.store.save import Save
from tracker.store.state import CampaignState
from tracker.store.storage import replace, saving, write_tables

MOST_LISTED = 200


def keep(client: Client, save: Save, side: str | None) -> list[str]:
    """With no side named it is ours, if that can be read. Returns what was done."""
    with save.locked(), saving(save.folder):
        if not (conflict := conflicts.find(save)):
            raise Refusal("There is no conflict, so there are no sides to choose between.")
        sound = {name: each for name, each in conflict.sides.items() if repair.is_sound(each)}
        side = side or next(iter(sound), SIDES[0])
        if side not in sound:
            raise Refusal(f"The side `{side}` cannot be read. `restore --list` shows what can.")
        kept, other = sound[side], next((s for n, s in conflict.sides.items() if n != side), None)
        report = [f"Kept {side}, up to entry {kept.journal.length}."]
        stamp = f"{client.now():%Y%m%d-%H%M%S-%f}"
        save.backups.mkdir(exist_ok=True)
        found = save.backups / "replaced" / f"{stamp}.json.txt"
        replace(found, conflict.file.read_bytes())
        if other:
            aside = save.backups / f"{other.journal.length:07}-other-side-{stamp[:15]}.json"
            other.texts.write()
            write_tables(aside, other.tables())
            report += _carry_across(client, save, kept, other)
            report.append(f"The other side is kept whole: `restore {aside.stem}` turns to it.")
        else:
            report.append(f"The other side cannot be read, and is kept in {found}.")
        save.commit(kept)
        if conflict.file != save.head:
            conflict.file.unlink()
        return report


def _carry_across(
    client: Client, save: Save, kept: CampaignState, other: CampaignState
) -> list[str]:
    shared = conflicts.last_shared(kept.journal, other.journal)
    transaction = Transaction(copy(client))
    transaction.switch(save, kept)
    transaction.begin_script()
    since = reversed(
        list(JournalReader(other.journal).read(range(shared + 1, other.journal.length + 1)))
    )
    left: list[Entry] = []
    for entry in (entry for entry, stands in since if stands):
        transaction.client.author = entry.author
        if draft := _as_written(kept, entry, shared):
            at = datetime.fromisoformat(entry.at)
            transaction.record("entry correct" if draft.amends else "note", draft._replace(at=at))
        elif not (entry.target and entry.target.start > shared):
            left.append(entry)
    transaction.client.author = client.author
    for command, draft in _texts(kept, other, shared):
        transaction.record(command, draft)
    report = [f"Carried across from the other side: {count(len(kept.written), 'piece')} of prose."]
    if left:
        report.append(
            f"Its {count(len(left), 'other entry', 'other entries')}, to do again if wanted:"
        )
        report += [f"  {e.number} {e.command}: {brief(e.summary, 100)}" for e in left[:MOST_LISTED]]
        report += [f"  and {len(left) - MOST_LISTED:,} more"] if len(left) > MOST_LISTED else []
    return report


def _as_written(kept: CampaignState, entry: Entry, shared: int) -> Draft | None:
    """A note, or a correction of one that both sides have."""
    if prose := entry.prose:
        return Draft(sessions.note(prose.text, hidden=prose.secret), starred=entry.starred)
    if not (entry.amends and entry.amends.prose and entry.amends.entry <= shared):
        return None
    number, text = entry.amends.entry, entry.amends.prose.text
    try:
        was = amend.wording(kept.journal[number])
        return amend.correct(kept, amend.chosen(kept, number), text, was)
    except Refusal:
        return Draft(sessions.note(text, hidden=True))


def _texts(kept: CampaignState, other: CampaignState, shared: int) -> Iterator[tuple[str, Draft]]:
    """What it wrote on things. The text of one that this side lacks becomes a hidden note."""
    ours, theirs, base = kept.campaign, other.campaign, campaign_at(other, shared)
    for id_ in theirs.records:
        both = id_ in base.records and id_ in ours.records
        for key in TEXT_KEYS:
            was, text = (
                base.text_of(id_, key) if id_ in base.records else "",
                theirs.text_of(id_, key),
            )
            if not text or text == was or (both and text == ours.text_of(id_, key)):
                continue
            if both:
                yield (
                    "edit",
                    Draft(pages.rewrite(ours, ours[id_], text, gm=key != "notes", was=was)),
                )
            else:
                said = f"On {theirs.name_of(id_)}, from the other side:\n\n{text}"
                yield "note", Draft(sessions.note(said, hidden=True))
