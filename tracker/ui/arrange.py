"""Where each panel of a screen goes."""

from textual.geometry import Region

from tracker.ui.pane import BORDER, Pane

WIDE = 120
# A wider terminal has room for the far column.
WIDEST_IN_TWO = 139
FAR_SHARE = 0.32
NARROWEST = 20
# What a growing journal asks for before the other panels have had their share.
GLIMPSE = 7

Column = tuple[int, int, list[Pane]]  # left edge, width, panes from the top


def arrange(panes: list[Pane], width: int, height: int) -> dict[str, Region]:
    far = [pane for pane in panes if pane.panel.place == "far"]
    near = width - int(width * FAR_SHARE) if far else width
    regions = _stacked((near, width - near, far), 0, height) if far else {}
    bands = _bands(panes, near)
    needs = [max(sum(_need(p, wide) for p in ps) for _, wide, ps in band) for band in bands]
    growing = [any(p.panel.grows for _, _, column in band for p in column) for band in bands]
    wholes = ([_need(p, w) for _, w, ps in band for p in ps if p.panel.whole] for band in bands)
    least = [min(max(each, default=0), height * 2 // 3) for each in wholes]
    top = 0
    for band, tall in zip(bands, _shares(needs, height, growing, least), strict=True):
        for column in band:
            regions |= _stacked(column, top, tall)
        top += tall
    return regions


def _need(pane: Pane, width: int) -> int:
    wanted = pane.length(width - BORDER) + BORDER
    return min(wanted, GLIMPSE) if pane.panel.from_end else wanted


def _stacked(column: Column, top: int, height: int) -> dict[str, Region]:
    """Spare height goes to the pane that grows, or else to the last."""
    left, width, panes = column
    needs = [_need(pane, width) for pane in panes]
    growing = [pane.panel.grows for pane in panes]
    most = height - (BORDER + 1) * (len(panes) - 1)
    least = [min(n, most) if p.panel.whole else 0 for p, n in zip(panes, needs, strict=True)]
    shares = _shares(needs, height, [*growing[:-1], True], least)
    regions = {}
    for pane, share in zip(panes, shares, strict=True):
        regions[pane.panel.key] = Region(left, top, width, share)
        top += share
    return regions


def _bands(panes: list[Pane], width: int) -> list[list[Column]]:
    top, left, right, bottom = (
        [pane for pane in panes if pane.panel.place == place]
        for place in ("top", "left", "right", "bottom")
    )
    if width >= WIDE and (story := [pane for pane in bottom if pane.panel.grows]):
        left, right, bottom = left + right + [p for p in bottom if p not in story], story, []
    if left and right:
        split = int(width * left[0].panel.share)
        if left[0].panel.snug:
            split = max(NARROWEST, min(split, left[0].natural_width))
        middle = [(0, split, left), (split, width - split, right)]
    else:
        middle = [(0, width, left or right)]
    bands = [[(0, width, top)], middle, [(0, width, bottom)]]
    return [band for band in bands if band[0][2]]


def _shares(
    needs: list[int], total: int, growing: list[bool], least: list[int] | None = None
) -> list[int]:
    """Small needs are met whole and large ones share what is left. Any spare goes to one."""
    shares = [0] * len(needs)
    floors = least or [0] * len(needs)
    order = sorted(range(len(needs)), key=lambda place: (-floors[place], needs[place]))
    for served, place in enumerate(order):
        fair = (total - sum(shares)) // (len(needs) - served)
        shares[place] = min(needs[place], max(fair, floors[place]))
    shares[growing.index(True) if any(growing) else 0] += total - sum(shares)
    return shares
