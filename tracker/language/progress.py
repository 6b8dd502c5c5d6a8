"""Showing how far long work has got."""

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

import click

from tracker.language.client import Progress
from tracker.language.transaction import Transaction

T = TypeVar("T")
LONG = 200


def with_progress(transaction: Transaction, label: str, work: Sequence[T]) -> Iterator[T]:
    """The app is told. The shell has a bar on standard error, if someone is there to see it."""
    client, step = transaction.client, len(work) // 100 or 1
    unseen = len(work) < LONG or not (client.in_shell and sys.stderr.isatty())
    with click.progressbar(length=len(work), label=label, hidden=unseen, file=sys.stderr) as bar:
        for done in range(0, len(work), step):
            yield from (part := work[done : done + step])
            bar.update(len(part))
            client.on_progress(Progress(label, done + len(part), len(work)))
