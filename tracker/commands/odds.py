"""Odds."""

import click

from tracker.language import index, lines
from tracker.language.declarations import query, text
from tracker.language.runner import Desk
from tracker.language.values import anyone
from tracker.rules.sheets import Person
from tracker.views.chances import chart


@query("odds", "odds 2d6+1", relays=True)
@text("words", anyone(Person), required=True)
def odds(desk: Desk, words: list[str]) -> str:
    """Chart the exact chances of a roll, without making it.

    It takes what `roll` takes, or the whole of another command that rolls, as in:
    odds oracle --odds likely
    """
    if len(words) == 1 and not desk.campaign.candidates(words[0], Person):
        words = list(lines.split(words[0]))
    if not words:
        raise click.UsageError("`odds` needs a roll, as in: odds 2d6+1")
    return chart(desk.chances(words if _is_command(desk, words) else ["roll", *words]))


def _is_command(desk: Desk, words: list[str]) -> bool:
    """After `odds` a name comes first, as it does after `roll`, so Chase can have odds too."""
    known = any(index.spelled(" ".join(words[:size])) in index.homes() for size in (1, 2))
    return known and not desk.campaign.candidates(words[0], Person, whole=True)
