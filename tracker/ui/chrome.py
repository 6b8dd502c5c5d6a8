"""The lines above every screen: the heading and the tabs."""

from itertools import accumulate

from tracker.core.cells import Label
from tracker.core.words import brief
from tracker.rules.sessions import in_prep
from tracker.views import glyphs
from tracker.views.glyphs import Line, clipped, width_of
from tracker.views.printout import caption
from tracker.views.screens import SCREENS, in_use
from tracker.views.screens.ire import meter
from tracker.views.view import View


def heading(view: View, width: int) -> Line:
    when = caption(view).removeprefix(view.state.name).removesuffix(" · PREP")
    left = [Label(f" {view.state.name}", "strong"), Label(when, "dim")]
    gauge = meter(view.campaign)
    right = [Label(" Ire "), *glyphs.gauge(gauge, 10), Label(" ")] if gauge.value else []
    if view.seat:
        right = [Label(f"{brief(view.campaign.name_of(view.seat), 20)}'s seat ", "accent"), *right]
    if in_prep(view.campaign):
        right = [Label(" PREP: hidden ", "cursor"), Label(" "), *right]
    return [*clipped(left, width - width_of(right), pad=True), *right]


def tabs(view: View, current: str, width: int) -> dict[str, Line]:
    """A tab for each screen in use. Where the names do not all fit, the others are cut short."""
    shown = [name for name in SCREENS if name == current or name in in_use(view)]
    for letters, gap in ((None, "  "), (None, " "), (3, " "), (0, " ")):
        found = {name: _tab(name, name == current, letters, gap) for name in shown}
        if sum(map(width_of, found.values())) - 1 <= width:
            break
    return found


def _tab(name: str, is_current: bool, letters: int | None, gap: str) -> Line:
    digit, margin = SCREENS.index(name), Label(gap[1:])
    if is_current:
        return [margin, Label(f"{digit} {name.title()}", "cursor"), Label(" ")]
    title = f" {name.title()[:letters]}".rstrip()
    return [margin, Label(str(digit), "accent"), Label(f"{title} ")]


def tab_at(drawn: dict[str, Line], x: int) -> str | None:
    ends = accumulate(map(width_of, drawn.values()))
    return next((name for name, end in zip(drawn, ends, strict=True) if x < end), None)
