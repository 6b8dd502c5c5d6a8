"""Correcting, starring and hiding. Each is a new entry that points back, so each can be undone."""

from tracker.core.errors import Refusal
from tracker.core.events import Event
from tracker.core.words import brief, prose
from tracker.rules import pages, sessions
from tracker.store.entries import Amendment, Draft, Entry
from tracker.store.lines import line_for
from tracker.store.reader import JournalReader
from tracker.store.state import CampaignState


def chosen(state: CampaignState, number: int | None) -> Entry:
    """An entry of the story as it now reads: the one with that number, or else the latest."""
    reader = JournalReader(state.journal)
    if number is None:
        for entry in reader.standing():
            return entry
        raise Refusal("The journal is empty.")
    entry = reader.entry(number)
    if not reader.stands(number):
        raise Refusal(f"Entry {number} has been undone.")
    if entry.target:
        raise Refusal(f"Entry {number} only changes entry {entry.target.start}. Name that one.")
    return entry


def wording(entry: Entry) -> str:
    """The words of an entry that can be corrected."""
    if entry.prose is None:
        raise Refusal(
            f"Entry {entry.number} is the tracker's own record, so it cannot be reworded. "
            f"`undo --entry {entry.number}` takes it back."
        )
    return entry.prose.text


def correct(state: CampaignState, entry: Entry, text: str, was: str | None = None) -> Draft:
    """`was` is the wording that the writer began from. A correction since then is kept too."""
    before, text = wording(entry), prose(text)
    crossed = text not in ("", before) and was is not None and prose(was) != before
    text = pages.merged(prose(was or ""), before, text) if crossed else text
    (line,) = (line_for(state.campaign, event) for event in sessions.note(text))
    if line.text == before:
        raise Refusal(f"Entry {entry.number} reads so already.")
    draft = _amend("Corrected", line.text, Amendment(entry=entry.number, prose=line))
    kept = Event("Someone corrected it meanwhile, so their words are kept below", secret=True)
    return draft._replace(events=[*draft.events, kept]) if crossed else draft


def star(entry: Entry, starred: bool) -> Draft:
    if entry.starred == starred:
        raise Refusal(f"Entry {entry.number} has {'a star already' if starred else 'no star'}.")
    amendment = Amendment(entry=entry.number, starred=starred)
    return _amend("Starred" if starred else "Unstarred", entry.summary, amendment)


def hide(entry: Entry) -> Draft:
    if entry.hidden:
        raise Refusal(f"Entry {entry.number} is hidden already.")
    return _amend("Hid", entry.summary, Amendment(entry=entry.number, hidden=True))


def reveal(state: CampaignState, entry: Entry) -> Draft:
    amendment = Amendment(entry=entry.number, hidden=False)
    revealed = state.journal[entry.number]
    revealed.amend(amendment)
    if revealed.hidden:
        raise Refusal(
            f"Entry {entry.number} was done in secret, and stays so. A `note` can tell it."
        )
    if [line.secret for line in revealed.lines] == [line.secret for line in entry.lines]:
        raise Refusal(f"Entry {entry.number} is not hidden.")
    return _amend("Revealed", entry.summary, amendment)


def _amend(did: str, text: str, amendment: Amendment) -> Draft:
    told = Event(f"{did} entry {amendment.entry}: {brief(text, 60)}", secret=True)
    return Draft([told], amends=amendment)
