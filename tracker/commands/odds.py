"""Odds."""

import click

from tracker.language import execution, index, lines
from tracker.language.declarations import query, text
from tracker.language.transaction import Transaction
from tracker.language.values import anyone
from tracker.rules.sheets import Person
from tracker.views.chances import chart


@query("odds", "odds 2d6+1", takes_raw_words=True)
@text("words", anyone(Person), required=True)
def odds(transaction: Transaction, words: list[str]) -> str:
    """Chart the exact chances of a roll, without making it.

    It takes what `roll` takes, or the whole of another command that rolls, as in:
    odds oracle --odds likely
    """
    if len(words) == 1 and not transaction.campaign.candidates(words[0], Person):
        words = list(lines.split(words[0]))
    if not words:
        raise click.UsageError("`odds` needs a roll, as in: odds 2d6+1")
    return chart(
        execution.chances(
            transaction, words if _is_command(transaction, words) else ["roll", *words]
        )
    )


def _is_command(transaction: Transaction, words: list[str]) -> bool:
    """After `odds` a name comes first, as it does after `roll`, so Chase can have odds too."""
    known = any(index.spelled(" ".join(words[:size])) in index.modules() for size in (1, 2))
    return known and not transaction.campaign.candidates(words[0], Person, whole=True)
