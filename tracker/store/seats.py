"""The campaign as a seat sees it, and carrying a change to that copy over to the whole."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from tracker.core.campaign import Campaign
from tracker.core.changes import Change, Record
from tracker.core.errors import Damaged
from tracker.core.merging import onto
from tracker.core.models import dump, load, model_for
from tracker.core.players import players_copy
from tracker.core.things import TEXT_KEYS
from tracker.store.entries import Entry
from tracker.store.state import CampaignState

# A roll from before so many entries can no longer be followed up.
LATELY = 30


def seen_from(state: CampaignState, seat: int) -> Campaign:
    """The players' copy, with the record of a roll only if that roll was made in the open."""
    whole, seen = state.campaign, players_copy(state.campaign)
    in_the_open = _rolled_in_the_open(state)
    records: dict[int, Record] = {}
    for id_, record in seen.records.items():
        model = model_for(record["kind"], record["game"])
        if not model.records_roll() or in_the_open.get((id_, "")):
            records[id_] = record
        elif model.single:
            records[id_] = dump(model())
    own = whole.records[seat]
    rolled = records[seat] | {key: own[key] for key in own if in_the_open.get((seat, key))}
    if records.keys() >= set(load(seat, rolled).referred()):
        records[seat] = rolled
    seen = seen.with_records(records)
    seen.for_players = True
    return seen


def _rolled_in_the_open(state: CampaignState) -> dict[tuple[int, str], bool]:
    """For each record of a roll that has changed lately, whether players saw its last change.

    A record is a thing's id and one of its keys, or no key if the whole thing records a roll.
    """
    campaign, found = state.campaign, {}
    for entry in _lately(state):
        public = not any(line.secret or line.is_about_hidden(campaign) for line in entry.lines[:1])
        for change in (each for each in entry.changes if each["thing"] in campaign.records):
            record, key = campaign.records[change["thing"]], "".join(change["path"][:1])
            model = model_for(record["kind"], record["game"])
            if model.records_roll(key):
                found[change["thing"], "" if model.records_roll() else key] = public
    return found


def _lately(state: CampaignState) -> Iterator[Entry]:
    journal = state.journal
    for number in range(max(1, journal.length - LATELY), journal.length + 1):
        with suppress(Damaged):
            yield journal[number]


def carry_over(
    whole: Campaign, before: Campaign, after: Campaign, changes: Sequence[Change]
) -> None:
    """Make the same changes to the whole campaign. Raises UnseenError if that cannot be done."""
    changed = dict.fromkeys(change["thing"] for change in changes)
    sources = [id_ for id_ in changed if id_ in before.records and before[id_].kind == "item"]
    merged: dict[int, Record | None] = {}
    for id_ in changed:
        if id_ not in after.records:
            merged[id_] = None
        elif after[id_].records_roll():
            merged |= dict.fromkeys(whole.ids_of(after[id_].kind)) | {id_: after.records[id_]}
        else:
            # An item that is handed over is made anew, and takes the GM's part of it along.
            like = (each for each in sources if before.name_of(each) == after.name_of(id_))
            source = id_ if id_ in before.records else next(like, None)
            merged[id_] = (
                _merged(whole, before, after, source, id_) if source else after.records[id_]
            )
    # An item that has gone into a stack leaves the GM's note on that stack.
    for gone in (id_ for id_ in sources if merged[id_] is None and whole.peek(id_, "gm_note")):
        for stack in (r for r in merged.values() if r and r["name"] == whole.name_of(gone)):
            stack["gm_note"] = stack["gm_note"] or whole.records[gone]["gm_note"]
    whole.next_id = after.next_id
    whole.revert(
        Change(thing=i, path=[], before=record, after=None) for i, record in merged.items()
    )


def _merged(whole: Campaign, before: Campaign, after: Campaign, source: int, id_: int) -> Record:
    record, seen, changed = dump(whole[source]), dump(before[source]), dump(after[id_])
    for key in changed:
        if key in TEXT_KEYS and changed[key] != seen[key]:
            texts = whole.text_of(source, key), before.text_of(source, key), after.text_of(id_, key)
            record[key] = onto(*texts)
        elif after[id_].records_roll(key) and changed[key] != seen[key]:
            record[key] = changed[key]
        else:
            record[key] = onto(record[key], seen[key], changed[key])
    return record
