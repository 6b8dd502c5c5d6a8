"""The campaign as it stood at an earlier entry, found by winding back every change since."""

from tracker.core.campaign import Campaign
from tracker.core.changes import put_back
from tracker.core.errors import Damaged, Refusal
from tracker.store.state import CampaignState


def campaign_at(state: CampaignState, number: int, *, keep_secrets: bool = False) -> Campaign:
    """Just after an entry, or at the start for 0. If `discreet`, what is hidden now stays so."""
    if number:
        state.journal.check_number(number)
    present = state.campaign.records
    records = dict(present)
    for later in range(state.journal.length, number, -1):
        try:
            put_back(records, state.journal.record(later).get("changes", []))
        except (KeyError, TypeError):
            raise Damaged(f"entry {later} does not fit the campaign") from None
        except Damaged:
            raise Refusal(
                f"Entry {later} cannot be read, so nothing before it can be shown."
            ) from None
    for id_ in records.keys() & present.keys() if keep_secrets else ():
        secrecy = {key: True for key in ("hidden", "veiled") if present[id_].get(key)}
        records[id_] = records[id_] | secrecy
    return state.campaign.with_records(dict(sorted(records.items())))
