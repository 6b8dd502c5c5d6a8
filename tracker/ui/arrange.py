"""Where each panel of a screen goes."""

from collections.abc import Callable

from textual.geometry import Region

from tracker.views.panels import Panel

BORDER = 2
WIDE = 120
# What a growing journal asks for before the other panels have had their share.
GLIMPSE = 7

Column = tuple[int, int, list[Panel]]  # left edge, width, panels from the top
Height = Callable[[Panel, int], int]  # of a panel's content at a width


def arrange(panels: list[Panel], width: int, height: int, lines: Height) -> dict[str, Region]:
    def need(panel: Panel, wide: int) -> int:
        wanted = lines(panel, wide - BORDER) + BORDER
        return min(wanted, GLIMPSE) if panel.from_end else wanted

    bands = _bands(panels, width)
    needs = [max(sum(need(p, wide) for p in ps) for _, wide, ps in band) for band in bands]
    growing = [any(p.grows for _, _, column in band for p in column) for band in bands]
    wholes = ([need(p, wide) for _, wide, ps in band for p in ps if p.whole] for band in bands)
    least = [min(max(each, default=0), height * 2 // 3) for each in wholes]
    regions, top = {}, 0
    for band, tall in zip(bands, _shares(needs, height, growing, least), strict=True):
        for left, wide, column in band:
            y = top
            shares = _shares([need(p, wide) for p in column], tall, [p.grows for p in column])
            for panel, share in zip(column, shares, strict=True):
                regions[panel.key] = Region(left, y, wide, share)
                y += share
        top += tall
    return regions


def _bands(panels: list[Panel], width: int) -> list[list[Column]]:
    top, left, right, bottom = (
        [panel for panel in panels if panel.place == place]
        for place in ("top", "left", "right", "bottom")
    )
    if width >= WIDE and (story := [panel for panel in bottom if panel.grows]):
        left, right, bottom = left + right + [p for p in bottom if p not in story], story, []
        left[-1] = left[-1]._replace(grows=True)
    if left and right:
        split = int(width * left[0].share)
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
