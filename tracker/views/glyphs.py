"""Gauges and plots as characters. Shape carries the meaning, and colour only repeats it."""

import re

from rich.cells import cell_len, set_cell_size

from tracker.core.arithmetic import divided_up
from tracker.core.cells import Gauge, Label
from tracker.core.words import brief, printable
from tracker.views.panels import Plot

Line = list[Label]

MOST_PIPS = 24
PLOT_HEIGHT = 10

_COMPOSED = re.compile(
    "(.)(?:\ufe0f\u20e3?|[\U0001f3fb-\U0001f3ff]|\u200d[\u2190-\u2bff\U0001f000-\U0001faff])+"
)
_PIPS = {"track": ("■", "□"), "clock": ("●", "○"), "meter": ("█", "░"), "dots": ("●", "○")}
_PLAIN = {"#": "■█", ".": "□░╌", "*": "●★•", "o": "○", ">": "▸▶→›»", "<": "‹◀", "~": "…", "x": "✗×"}
_PLAIN |= {"v": "✓▼↓", "^": "▲↑", '"': "“”", "+": "╭╮╰╯┌┐└┘┤├┬", "-": "·─┄–—−", "|": "│¶┃║"}
_PLAIN |= {"E": "€", "$": "§", "=": "═", ":": "╍", "/": "◧"}
ASCII = {ord(glyph): plain for plain, glyphs in _PLAIN.items() for glyph in glyphs}


def steady(text: str) -> str:
    """Terminals disagree on the width of a composed emoji, so only its first part is drawn."""
    if text.isascii():
        return printable(text)
    return _COMPOSED.sub(lambda emoji: set_cell_size(emoji[1], cell_len(emoji[0])), printable(text))


def width_of(line: Line) -> int:
    return sum(cell_len(label.text) for label in line)


def clipped(line: Line, width: int, *, pad: bool = False) -> Line:
    """A line cut to a width, with an ellipsis if it lost anything."""
    if (spare := width - width_of(line)) >= 0:
        return [*line, Label(" " * spare)] if pad and spare else line
    kept, room = [], width - 1
    for label in line:
        if room > 0:
            size = min(room, cell_len(label.text))
            kept.append(Label(set_cell_size(label.text, size), label.tone))
            room -= size
    return [*kept, Label("…", "dim")] if width > 0 else []


def more_marks(above: bool, below: bool) -> str:
    """Arrows for the ways in which something scrolls."""
    return ("▲" if above else "") + ("▼" if below else "")


def gauge(part: Gauge, most_pips: int = MOST_PIPS) -> Line:
    if part.label:
        label = Label(f"{brief(part.label, 12)} ", "dim")
        return [label, *gauge(part._replace(label=""), most_pips)]
    figures = Label(str(part.value) if part.shape == "dots" else f"{part.value}/{part.maximum}")
    pips, filled = part.maximum, max(0, min(part.value, part.maximum))
    if pips > most_pips or (part.shape == "bar" and pips > 0):
        if most_pips < 10:
            return [figures]
        # Too many to draw one by one, so it becomes a bar that is empty or full only when it is.
        filled, pips = min(divided_up(filled * 10, pips), 10 if filled == pips else 9), 10
    own = pips == part.maximum or part.shape == "meter"
    full, empty = _PIPS.get(part.shape if own else "", _PIPS["track"])
    begun = "◧" if part.partly and filled < pips else ""
    left = pips - filled - len(begun)
    line = [Label(full * filled + begun, part.tone), Label(empty * left, "dim")]
    exact = (filled, pips) == (part.value, part.maximum)
    return line if part.bare and exact else [*line, Label(" "), figures]


def plot(part: Plot, width: int) -> list[Line]:
    """A column for each of the latest points."""
    top = max(part.mark, *(value for _, value in part.points))
    step = divided_up(top, PLOT_HEIGHT)
    axis = len(str(top + step))
    room = max(1, width - axis - 1)
    points = part.points[-room:]
    wide = min(4, room // len(points))
    lines = []
    for level in range(divided_up(top, step) * step, 0, -step):
        marked = level - step < part.mark <= level
        blank = "┄" if marked else " "
        bars = "".join(("█" if value > level - step else blank) * wide for _, value in points)
        bar = Label(bars.ljust(room, blank), "bad" if level >= part.mark else "accent")
        lines.append([Label(f"{level:>{axis}}┤", "dim"), bar])
    captions = " to ".join(dict.fromkeys((points[0][0], points[-1][0])))
    return [*lines, [Label(f"{'':>{axis}}└{captions}", "dim")]]
