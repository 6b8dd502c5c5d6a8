"""The lines around every screen: the heading, the tabs and the keys."""

from collections.abc import Iterable

from tracker.core.cells import Label
from tracker.views import glyphs
from tracker.views.glyphs import Line, clipped, width_of
from tracker.views.printout import caption
from tracker.views.screens import SCREENS
from tracker.views.screens.ire import meter
from tracker.views.view import View


def heading(view: View, width: int) -> Line:
    when = caption(view).removeprefix(view.state.name).removesuffix(" · PREP")
    left = [Label(f" {view.state.name}", "strong"), Label(when, "dim")]
    gauge = meter(view.campaign)
    right = [Label(" Ire "), *glyphs.gauge(gauge, 10), Label(" ")] if gauge.value else []
    if view.campaign.single("session", "prep"):
        right = [Label(" PREP: hidden ", "cursor"), Label(" "), *right]
    return [*clipped(left, width - width_of(right), pad=True), *right]


def tabs(current: str, width: int) -> Line:
    """One label a screen, in order. Where the names do not all fit, the others are cut short."""
    for letters in (None, 3, 0):
        line: Line = []
        for digit, name in enumerate(SCREENS):
            if name == current:
                line += [Label(f"{digit} {name.title()}", "cursor"), Label(" ")]
            else:
                line += [
                    Label(str(digit), "accent"),
                    Label(f" {name.title()[:letters]}".rstrip() + " "),
                ]
        line[-1] = Label(line[-1].text.rstrip())
        if width_of(line) <= width:
            break
    return line


def tab_at(line: Line, x: int) -> str:
    for place, name in enumerate(SCREENS):
        if x < width_of(line[: 2 * place + 2]):
            return name
    return SCREENS[-1]


def keys(wanted: Iterable[tuple[str, str]], last: Iterable[tuple[str, str]], width: int) -> Line:
    """As many of the wanted keys as fit before the last ones."""
    ending = [label for key, does in last for label in _key(key, does)]
    line: Line = []
    for key, does in wanted:
        if width_of([*line, *_key(key, does), *ending]) <= width + 1:
            line += _key(key, does)
    return [*line, *ending]


def _key(key: str, does: str) -> Line:
    return [Label(f" {key}", "accent"), Label(f" {does} ")]
