"""Keeping what a table gave."""

from itertools import islice

from tracker.core.errors import Refusal
from tracker.language.declarations import argument, hidden, maintenance, text, yields_to_names
from tracker.language.transaction import Transaction
from tracker.language.values import Pick
from tracker.rules.oracles import keeping
from tracker.rules.sessions import in_prep
from tracker.store.entries import Draft
from tracker.store.reader import JournalReader
from tracker.views.story import is_public

FURTHEST_BACK = 500


@yields_to_names
@maintenance("keep", "keep npc")
@argument("kind", Pick(keeping.KINDS, "kind"))
@text("name")
@hidden
def keep(transaction: Transaction, kind: str, name: str, hidden: bool, public: bool) -> None:
    """Make an NPC, a place, a thread or a page of the last table result.

    The result becomes its notes. With no name, it is named by the result's first words.
    """
    result, secret = _last_result(transaction)
    hidden = hidden or (not public and (secret or in_prep(transaction.campaign)))
    kept = keeping.keep(transaction.campaign, kind, name, result, hidden=hidden)
    transaction.record("keep", Draft(kept, name))


def _last_result(transaction: Transaction) -> tuple[str, bool]:
    """Its text, and whether the players were kept from it."""
    for entry in islice(JournalReader(transaction.state.journal).standing(), FURTHEST_BACK):
        for line in reversed(entry.lines):
            if line.table:
                return line.table.text, not is_public(line, transaction.campaign)
    raise Refusal("No table has been rolled lately. `table roll NPC` rolls one.")
