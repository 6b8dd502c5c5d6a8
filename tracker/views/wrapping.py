"""Rendered text, wrapped to a width with its tones and links kept."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tracker.core.cells import Label
from tracker.core.words import printable
from tracker.views.panels import Run, TextBlock, TextTable

COLUMN_GAP = 2
NARROWEST_COLUMN = 6
_CONSOLE = Console()

Runs = Sequence[Run]


def wrap(block: TextBlock, width: int) -> list[list[Run]]:
    room = max(4, width - _width(block.hang))
    if isinstance(block, TextTable):
        return [[*block.hang, *line] for line in _table(block, room)]
    lines = _wrapped(block.runs, room)
    return [[*(block.hang if place else block.lead), *line] for place, line in enumerate(lines)]


def labels(block: TextBlock, width: int) -> list[list[Label]]:
    return [[Label(run.text, run.tone) for run in line] for line in wrap(block, width)]


def _width(runs: Runs) -> int:
    return sum(cell_len(run.text) for run in runs)


@lru_cache(maxsize=4096)
def _wrapped(runs: tuple[Run, ...], width: int) -> list[list[Run]]:
    """Rich does the wrapping. Each run's number stands as its style, to be found again after."""
    text = Text()
    for number, run in enumerate(runs):
        text.append(printable(run.text), str(number))
    lines = []
    for line in text.wrap(_CONSOLE, width):
        plain = line.plain.rstrip()
        parts = ((runs[int(str(span.style))], plain[span.start : span.end]) for span in line.spans)
        lines.append([run._replace(text=words) for run, words in parts if words])
    return lines or [[]]


def _table(table: TextTable, width: int) -> Iterator[list[Run]]:
    """The widest column gives way first. Too many to stand side by side go one under another."""
    widths = [max(map(_width, column)) for column in zip(*table.rows, strict=True)]
    room = width - COLUMN_GAP * (len(widths) - 1)
    if room < sum(min(each, NARROWEST_COLUMN) for each in widths):
        for row in table.rows:
            yield from (line for cell in row if cell for line in _wrapped(cell, width))
            yield []
        return
    widths = [min(each, room) for each in widths]
    while sum(widths) > room:
        widths[widths.index(max(widths))] -= 1
    for row in table.rows:
        cells = [_wrapped(cell, max(1, wide)) for cell, wide in zip(row, widths, strict=True)]
        for parts in zip_longest(*cells, fillvalue=[]):
            padded = zip(parts, widths, strict=True)
            yield [run for part, wide in padded for run in _padded(part, wide + COLUMN_GAP)][:-1]


def _padded(runs: Runs, width: int) -> list[Run]:
    return [*runs, Run(" " * (width - _width(runs)))]
