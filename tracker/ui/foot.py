"""The foot of the screen: the latest reply and the keys, on lines of their own."""

from collections.abc import Iterable, Sequence

from tracker.core.cells import Label
from tracker.views import wrapping
from tracker.views.glyphs import Line, clipped, width_of
from tracker.views.panels import Paragraph, Run

MORE = "."
# No more of a reply than this can fit, however wide the terminal is.
MOST_SENTENCES = 40

Keys = Sequence[tuple[str, str]]


def height(rows: int) -> int:
    return 2 if rows < 30 else 3 if rows < 40 else 4


def lines(said: Sequence[Label], keys: Line, offered: Keys, width: int, height: int) -> list[Line]:
    """A long reply borrows the line of keys, but for those `offered` as what follows from it."""
    if len(told := reply(said, width, height + 1)) < height:
        return [*told, *[[]] * (height - len(told) - 1), keys]
    ending = spelled(offered)
    if len(told) > height or width_of([*told[-1], *ending]) >= width:
        ending = spelled([*offered, (MORE, "more")])
        ending = ending if width_of(ending) < width - 10 else spelled([(MORE, "more")])
    last = [*told[height - 1], *([Label(" …", "dim")] if told[height:] else [])]
    last = clipped(last, width - width_of(ending) - 1, pad=True)
    return [*told[: height - 1], [*last, Label(" "), *ending]]


def reply(said: Sequence[Label], width: int, most: int) -> list[Line]:
    """Its sentences run on, with a dot between them."""
    runs = [
        run
        for label in said[:MOST_SENTENCES]
        for run in (Run(" · ", "dim"), Run(" ".join(label.text[:1000].split()), label.tone))
    ]
    margin = (Run(" "),)
    return wrapping.labels(Paragraph(tuple(runs[1:]), margin, margin), width)[:most] if runs else []


def key_line(wanted: Keys, last: Keys, width: int) -> Line:
    """As many of the wanted keys as fit before the last ones."""
    line: Line = []
    ending = spelled(last)
    for each in wanted:
        if width_of([*line, *spelled([each]), *ending]) <= width + 1:
            line += spelled([each])
    return [*line, *ending]


def spelled(keys: Iterable[tuple[str, str]]) -> Line:
    return [
        label for key, does in keys for label in (Label(f" {key}", "accent"), Label(f" {does} "))
    ]
