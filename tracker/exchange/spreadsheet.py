"""The ledger and the inventories as CSV."""

import csv
import io
import re
from collections.abc import Iterator

from tracker.core.calendar import date
from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.core.words import yes_or_no
from tracker.rules import bulk
from tracker.rules.favours import Favour, Grudge
from tracker.rules.inventory import Item
from tracker.rules.money import Party

COLUMNS = {
    "ledger": ("debtor", "creditor", "tier", "state", "date", "reason"),
    "items": ("name", "holder", "count", "size"),
}
TOTAL = re.compile(r"(sub|grand )?totals?:?", re.IGNORECASE)
FORMULA_SIGNS = ("=", "+", "-", "@")

Cells = dict[str, str | int]


def table(campaign: Campaign, parts: list[str]) -> str:
    """One row of headings whatever the parts, since that is what spreadsheets can read."""
    columns = ["kind", *(column for part in parts for column in COLUMNS[part]), "notes"]
    columns += [] if campaign.for_players else ["gm-note", "hidden"]
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for part in parts:
        for row in _ledger(campaign) if part == "ledger" else _inventories(campaign):
            writer.writerow({column: _defused(cell) for column, cell in row.items()})
    return text.getvalue().removesuffix("\n")


def _ledger(campaign: Campaign) -> Iterator[Cells]:
    for favour in campaign.all(Favour):
        yield _debt(campaign, favour, favour.debtor, favour.creditor) | {
            "tier": favour.tier,
            "state": favour.state,
            "date": date(campaign, favour.since),
        }
    for grudge in campaign.all(Grudge):
        yield _debt(campaign, grudge, grudge.against, grudge.holder)


def _debt(campaign: Campaign, debt: Favour | Grudge, debtor: int, creditor: int) -> Cells:
    sides = {"debtor": campaign.name_of(debtor), "creditor": campaign.name_of(creditor)}
    return {**_common(campaign, debt), **sides, "reason": debt.reason}


def _inventories(campaign: Campaign) -> Iterator[Cells]:
    for item in sorted(campaign.all(Item), key=lambda item: item.holder):
        yield _common(campaign, item) | {
            "name": item.name,
            "holder": campaign.name_of(item.holder),
            "count": item.count,
            "size": bulk.show(item.size),
        }
    for purse in (party for party in campaign.all(Party) if party.money):
        currency = purse.currency(campaign).name
        yield {"kind": "money", "name": currency, "holder": purse.name, "count": purse.money}


def _common(campaign: Campaign, thing: Thing) -> Cells:
    hidden = yes_or_no(thing.hidden)
    return {
        "kind": thing.kind,
        "notes": campaign.text(thing.notes),
        "gm-note": campaign.text(thing.gm_note),
        "hidden": hidden,
    }


def _defused(cell: str | int) -> str | int:
    """A spreadsheet takes a leading apostrophe to mean that what follows is text."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_SIGNS) else cell
