"""Undo and redo, read off the journal. No rule has any undo code of its own."""

from collections.abc import Iterable

from tracker.core.campaign import Campaign
from tracker.core.changes import Change, overlap
from tracker.core.errors import Damaged, Refusal
from tracker.core.events import Event
from tracker.core.models import model_for
from tracker.core.registry import is_installed
from tracker.core.words import brief, count, listed
from tracker.store.entries import Cursor, Draft, Entry
from tracker.store.reader import JournalReader
from tracker.store.state import CampaignState


class Conflict(Refusal):
    """An entry cannot be taken back alone, because a later one changed the same value."""

    def __init__(self, later: Entry) -> None:
        super().__init__(
            f"Entry {later.number} ({brief(later.summary)}) changed the same thing since. "
            "Undo that first."
        )


def undo(state: CampaignState, asker: str) -> Draft:
    """Take back the last command that stands, or the whole script that it was part of."""
    if state.cursor.undo is None:
        raise Refusal("There is nothing to undo.")
    last = state.journal[state.cursor.undo]
    step = [state.journal[number] for number in range(last.step or last.number, last.number + 1)]
    cursor = Cursor(undo=step[0].cursor.undo, redo=state.journal.length + 1)
    return _cancel(state, step, f"Undid {_describe(step, asker)}")._replace(cursor=cursor)


def redo(state: CampaignState) -> Draft:
    if state.cursor.redo is None:
        raise Refusal("There is nothing to redo.")
    undoing = state.journal[state.cursor.redo]
    text = undoing.summary.replace("Undid", "Redid", 1)
    return _cancel(state, [undoing], text)._replace(cursor=undoing.cursor)


def take_back(state: CampaignState, number: int, asker: str) -> Draft:
    """Undo one earlier entry and keep all since. This is a new change, which can be undone too."""
    reader = JournalReader(state.journal)
    target = reader.entry(number)
    if target.undoes:
        way = f"`undo --to {number - 1}` goes back before it"
        raise Refusal(f"Entry {number} is itself an undo or a redo. {way}.")
    if not reader.stands(number):
        raise Refusal(f"Entry {number} is undone already.")
    if target.changes:
        target.changes = _revertible(state.campaign, target, reader.standing(after=number))
        if any(gap.stop > number for gap in reader.gaps):
            raise Refusal("Some later entries cannot be read, and may depend on that one.")
    draft = _cancel(state, [target], f"Undid {_describe([target], asker)}")
    for thing, gone in list(state.campaign.dangling()):
        if not thing.records_roll():
            raise Refusal(
                f"That would leave the {thing.noun} #{thing.id} with nothing to refer to."
            )
        if thing.id in state.campaign.records and not thing.forget({gone}):
            state.campaign.discard(thing)
    return draft._replace(rewinds=False)


def go_back_to(state: CampaignState, number: int, asker: str) -> Draft:
    """Cancel every entry after one, undos included, so that nothing is ever beyond recall."""
    state.journal.check_number(number)
    later = [state.journal[each] for each in range(number + 1, state.journal.length + 1)]
    if not later:
        raise Refusal(f"Entry {number} is the latest.")
    others = sorted({entry.author for entry in later} - {asker})
    whose = f", with changes by {listed(others)}" if others else ""
    text = f"Undid all after entry {number}{whose}: {brief(state.journal[number].summary, 80)}"
    return _cancel(state, later, text)


def _revertible(campaign: Campaign, target: Entry, later: Iterable[Entry]) -> list[Change]:
    """The changes of an entry to put back. The record of a roll blocks nothing.

    Where a later roll has replaced that record, the later one's stays.
    """
    lasting = [change for change in target.changes if not _records_roll(campaign, change)]
    rolled_since: set[int] = set()
    for entry in later:
        for theirs in entry.changes:
            if _records_roll(campaign, theirs):
                rolled_since.add(theirs["thing"])
            elif any(overlap(mine, theirs) for mine in lasting):
                raise Conflict(entry)

    def superseded(change: Change) -> bool:
        discarded = not change["path"] and change["after"] is None
        if discarded:
            return bool(rolled_since)
        return change["thing"] not in campaign.records or change["thing"] in rolled_since

    return [change for change in target.changes if change in lasting or not superseded(change)]


def _records_roll(campaign: Campaign, change: Change) -> bool:
    path = change["path"]
    record = campaign.records.get(change["thing"]) if path else change["before"] or change["after"]
    if not record or not is_installed(record["game"]):
        return False
    return model_for(record["kind"], record["game"]).records_roll(*path[:1])


def _cancel(state: CampaignState, entries: list[Entry], text: str) -> Draft:
    try:
        state.campaign.revert(c for entry in reversed(entries) for c in reversed(entry.changes))
    except (KeyError, TypeError):
        raise Damaged(f"entry {entries[-1].number} does not fit the campaign") from None
    # It repeats words that may have been secret, and players never see undone entries anyway.
    told = Event(text, secret=True)
    return Draft([told], undoes=(entries[0].number, entries[-1].number), rewinds=True)


def last_move(state: CampaignState) -> int:
    """The latest entry that is not someone's own writing."""
    for entry in JournalReader(state.journal).standing():
        if entry.changes or not entry.prose:
            return entry.number
    raise Refusal("There is nothing to undo but prose.")


def _describe(step: list[Entry], asker: str) -> str:
    whose = "" if step[0].author == asker else f"{step[0].author}'s "
    if len(step) > 1:
        return f"{whose}{count(len(step), 'command')}, from: {brief(step[0].summary, 80)}"
    return f"{whose}entry {step[0].number}: {brief(step[0].summary, 80)}"
