"""Undo and redo, read off the journal. No rule has any undo code of its own."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.changes import Change, overlap
from tracker.core.errors import Damaged, Refusal
from tracker.core.events import Event
from tracker.core.things import Thing
from tracker.core.words import brief, count, listed
from tracker.store.entries import Cursor, Entry
from tracker.store.reader import JournalReader
from tracker.store.state import CampaignState, Signature


def undo(state: CampaignState, signature: Signature) -> None:
    """Take back the last command that stands, or the whole script that it was part of."""
    if state.cursor.undo is None:
        raise Refusal("There is nothing to undo.")
    last = state.journal[state.cursor.undo]
    step = [state.journal[number] for number in range(last.step or last.number, last.number + 1)]
    entry = _cancel(state, step, f"Undid {_describe(step, signature.author)}", signature)
    state.cursor = Cursor(undo=step[0].cursor.undo, redo=entry.number)


def redo(state: CampaignState, signature: Signature) -> None:
    if state.cursor.redo is None:
        raise Refusal("There is nothing to redo.")
    undoing = state.journal[state.cursor.redo]
    _cancel(state, [undoing], undoing.summary.replace("Undid", "Redid", 1), signature)
    state.cursor = undoing.cursor


def take_back(state: CampaignState, number: int, signature: Signature) -> None:
    """Undo one earlier entry and keep all since. This is a new change, which can be undone too."""
    reader = JournalReader(state.journal)
    target = reader.entry(number)
    if target.undoes:
        way = f"`undo --to {number - 1}` goes back before it"
        raise Refusal(f"Entry {number} is itself an undo or a redo. {way}.")
    if not reader.stands(number):
        raise Refusal(f"Entry {number} is undone already.")
    lasting = _lasting(state, target)
    for later in reader.standing(after=number) if target.changes else ():
        if any(overlap(mine, theirs) for mine in lasting for theirs in later.changes):
            raise Refusal(
                f"Entry {later.number} ({brief(later.summary)}) changed the same thing since. "
                "Undo that first."
            )
        if len(_lasting(state, later)) < len(later.changes):
            target.changes = lasting
    if any(gap.stop > number for gap in reader.gaps) and target.changes:
        raise Refusal("Some later entries cannot be read, and may depend on that one.")
    _cancel(state, [target], f"Undid {_describe([target], signature.author)}", signature)
    _check_that_it_holds_together(state.campaign)


def go_back_to(state: CampaignState, number: int, signature: Signature) -> None:
    """Cancel every entry after one, undos included, so that nothing is ever beyond recall."""
    state.journal.check_number(number)
    later = [state.journal[each] for each in range(number + 1, state.journal.length + 1)]
    if not later:
        raise Refusal(f"Entry {number} is the latest.")
    others = sorted({entry.author for entry in later} - {signature.author})
    whose = f", with changes by {listed(others)}" * bool(others)
    text = f"Undid all after entry {number}{whose}: {brief(state.journal[number].summary, 80)}"
    _cancel(state, later, text, signature)


def last_move(state: CampaignState) -> int:
    """The latest entry that is not someone's own writing."""
    for entry in JournalReader(state.journal).standing():
        if entry.changes or not entry.prose:
            return entry.number
    raise Refusal("There is nothing to undo but prose.")


def _lasting(state: CampaignState, entry: Entry) -> list[Change]:
    """Its changes apart from the memory of the last roll, which any later roll replaces."""
    return [
        change for change in entry.changes if change["thing"] not in state.campaign.ids_of("roll")
    ]


def _check_that_it_holds_together(campaign: Campaign) -> None:
    for thing, _ in campaign.dangling():
        raise Refusal(f"That would leave the {thing.noun} #{thing.id} with nothing to refer to.")
    named: dict[str, Thing] = {}
    for thing in campaign.all(Thing):
        if thing.unique and named.setdefault(names.fold(thing.name), thing) is not thing:
            raise Refusal(f"That would leave two things called {thing}. Rename the other first.")


def _cancel(state: CampaignState, entries: list[Entry], text: str, signature: Signature) -> Entry:
    try:
        state.campaign.revert(c for entry in reversed(entries) for c in reversed(entry.changes))
    except (KeyError, TypeError):
        raise Damaged(f"entry {entries[-1].number} does not fit the campaign") from None
    # It repeats words that may have been secret, and players never see undone entries anyway.
    return state.record(
        [Event(text, secret=True)], signature, (entries[0].number, entries[-1].number)
    )


def _describe(step: list[Entry], asker: str) -> str:
    whose = "" if step[0].author == asker else f"{step[0].author}'s "
    if len(step) > 1:
        return f"{whose}{count(len(step), 'command')}, from: {brief(step[0].summary, 80)}"
    return f"{whose}entry {step[0].number}: {brief(step[0].summary, 80)}"
