"""The campaign as it stood at an earlier entry, found by winding back every change since."""

from collections.abc import Iterable, Iterator

from tracker.core.campaign import Campaign
from tracker.core.changes import Record, put_back
from tracker.core.errors import Damaged, Refusal
from tracker.store.state import CampaignState


def campaign_at(state: CampaignState, number: int, *, keep_secrets: bool = False) -> Campaign:
    """Just after an entry, or at the start for 0. With `keep_secrets`, what is hidden stays so."""
    if number:
        state.journal.check_number(number)
    return next(campaigns_at(state, [number], keep_secrets=keep_secrets))


def campaigns_at(
    state: CampaignState, numbers: Iterable[int], *, keep_secrets: bool = False
) -> Iterator[Campaign]:
    """The same at several entries, the latest first."""
    present = state.campaign.records
    records, reached = dict(present), state.journal.length
    for number in numbers:
        for later in range(reached, number, -1):
            _wind_back(state, records, later)
        reached, then = number, dict(sorted(records.items()))
        if keep_secrets:
            for id_ in then.keys() & present.keys():
                secrecy = {key: True for key in ("hidden", "veiled") if present[id_].get(key)}
                then[id_] = then[id_] | secrecy
        yield state.campaign.with_records(then)


def _wind_back(state: CampaignState, records: dict[int, Record], number: int) -> None:
    try:
        put_back(records, state.journal.record(number).get("changes", []))
    except (KeyError, TypeError):
        raise Damaged(f"entry {number} does not fit the campaign") from None
    except Damaged:
        raise Refusal(
            f"Entry {number} cannot be read, so nothing before it can be shown."
        ) from None
