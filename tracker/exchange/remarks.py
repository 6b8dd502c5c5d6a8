"""What an import says of the lines that it left out."""

from collections.abc import Sequence
from itertools import groupby

from tracker.core.words import few

MOST_REMARKS = 30


def left_out(lines: Sequence[int], why: str) -> str:
    """`Left out lines 2 and 5-7, in no table.`"""
    numbers = sorted(set(lines))
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda e: e[1] - e[0]))
    spans = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return f"Left out {'lines' if len(numbers) > 1 else 'line'} {few(spans, 12)}, {why}."


def shortened(remarks: Sequence[str]) -> list[str]:
    distinct = list(dict.fromkeys(remarks))
    more = len(distinct) - MOST_REMARKS
    return [*distinct[:MOST_REMARKS], *([f"... and {more:,} more like these."] if more > 0 else [])]
