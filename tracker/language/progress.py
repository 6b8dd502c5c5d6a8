"""A progress bar for long work."""

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

import click

from tracker.language.transaction import Transaction

T = TypeVar("T")
LONG = 200


def with_progress(transaction: Transaction, label: str, work: Sequence[T]) -> Iterator[T]:
    """The bar is on standard error, and only for someone who is there to see it."""
    unseen = len(work) < LONG or not (transaction.client.in_shell and sys.stderr.isatty())
    with click.progressbar(
        work, label=label, hidden=unseen, file=sys.stderr, update_min_steps=len(work) // 100
    ) as bar:
        yield from bar
