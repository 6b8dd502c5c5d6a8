"""What a holder carries, as a grid of slots."""

from tracker.rules.bulk import SACK, STONE
from tracker.views.panels import Grid, Slot

MOST_SLOTS_DRAWN = 60


def slot_grid(contents: list[tuple[str, int]], capacity: int, unit: int | None = None) -> Grid:
    """Contents poured into slots in order. A slot is named for what fills most of it."""
    load = sum(size for _, size in contents)
    unit = unit or (STONE if capacity < 2 * SACK else SACK)
    while max(load, capacity) > unit * MOST_SLOTS_DRAWN:
        unit *= 10
    slots = []
    for start in range(0, max(load, capacity), unit):
        inside, edge = [], 0
        for name, size in contents:
            if (share := min(edge + size, start + unit) - max(edge, start)) > 0:
                inside.append((share, name))
            edge += size
        label = max(inside)[1] + ("+" if len(inside) > 1 else "") if inside else ""
        filled = sum(share for share, _ in inside)
        slots.append(Slot(label, filled / unit, over=bool(filled) and start + filled > capacity))
    return Grid(slots)
