"""What a holder carries, as slots: a pip for each stone, or for each sack of a big load."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.core.cells import Gauge, Label, Tone
from tracker.rules import inventory
from tracker.rules.bulk import SACK, STONE
from tracker.rules.inventory import Holder
from tracker.views.listing import name_cell
from tracker.views.panels import Row
from tracker.views.sheet import item_rows

MOST_PIPS = 12


def gauge(load: int, capacity: int) -> Gauge:
    """A slot that is partly filled counts as taken. Past a dozen, a pip is several slots."""
    unit = STONE if capacity < 2 * SACK else SACK
    whole = max(load, capacity, 1)
    pips = min(divided_up(whole, unit), MOST_PIPS)
    tone: Tone = "bad" if load > capacity else "accent"
    return Gauge(divided_up(load * pips, whole), pips, tone=tone, bare=True)


def counted(names: Iterable[str]) -> list[str]:
    """Like names once, with how many there are."""
    return [inventory.some(name, count) for name, count in Counter(names).items()]


def cargo(campaign: Campaign, holder: Holder) -> list[str]:
    """All that takes up its room, by whole names."""
    stacks = [name_cell(i, inventory.some(i.name, i.count)).text for i in holder.items(campaign)]
    return [*stacks, *burdens(campaign, holder)]


def burdens(campaign: Campaign, holder: Holder) -> list[str]:
    return counted(name for name, _ in holder.burdens(campaign))


def opened(campaign: Campaign, holder: Holder) -> Iterator[Row]:
    """A row for each stack, with its pips under those that it fills in the holder's gauge."""
    load, capacity = holder.load(campaign), holder.capacity(campaign)
    pips, whole, start = gauge(load, capacity).maximum, max(load, capacity, 1), 0
    for item, row in zip(holder.items(campaign), item_rows(campaign, holder), strict=True):
        first, end = start * pips // whole, start + item.bulk
        taken = " " * first + "■" * (divided_up(end * pips, whole) - first) if item.bulk else ""
        name = name_cell(item, f"  {inventory.some(item.name, item.count)}")
        filled = Label(taken, "bad" if end > capacity else "accent")
        yield row._replace(cells=[name, filled, *row.cells[1:]])
        start = end
