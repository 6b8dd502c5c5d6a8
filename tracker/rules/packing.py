"""Repacking a caravan so that nobody is overloaded, moving as little as will do."""

from collections import Counter
from typing import NamedTuple

from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.rules import inventory
from tracker.rules.bulk import SACK, SOAP
from tracker.rules.caravan import Caravan, Carrier
from tracker.rules.inventory import Holder, Item

# Packing has no quick exact answer, so the search is bounded.
MOST_PIECES = 400
MOST_LAYOUTS = 200


class Piece(NamedTuple):
    """One of a stack. The one that is open is smaller than the rest."""

    bulk: int
    stack: Item


def repack(campaign: Campaign, caravan: Caravan) -> Events:
    """People on foot hand over what they cannot carry, and are given nothing."""
    carriers = [each for each in caravan.carriers(campaign) if not each.hidden]
    holders: list[Holder] = [*carriers, *caravan.members(campaign)]
    if all(holder.room(campaign) >= 0 for holder in holders):
        raise Refusal(f"Nobody in {caravan} is overloaded.")
    yield Event(f"{caravan} is repacked", caravan)
    yield from _reseat(campaign, carriers)
    for carrier in carriers:
        yield from _shed(campaign, carrier, carriers)
    if any(carrier.room(campaign) < 0 for carrier in carriers):
        yield from _start_afresh(campaign, carriers)
    for holder in holders:
        yield from _shed(campaign, holder, carriers)
    for holder in holders:
        yield from inventory.warn_of_overload(campaign, holder)


def _reseat(campaign: Campaign, carriers: list[Carrier]) -> Events:
    """A rider moves only from a carrier that could not take them even with no cargo."""

    def seats(carrier: Carrier) -> int:
        return carrier.capacity(campaign) // SACK - len(carrier.riders)

    for carrier in carriers:
        while seats(carrier) < 0 < seats(other := max(carriers, key=seats)):
            other.riders.append(carrier.riders.pop())
            yield Event(
                f"{campaign.name_of(other.riders[-1])} moves from {carrier} to {other}",
                other.riders[-1],
                carrier,
                other,
            )


def _shed(campaign: Campaign, holder: Holder, carriers: list[Carrier]) -> Events:
    """Hand over the smallest thing that ends the overload, or else the largest that fits."""
    while carriers and (excess := -holder.room(campaign)) > 0:
        taker = max(carriers, key=lambda carrier: carrier.room(campaign))
        room = taker.room(campaign)
        tops = [Piece(min(item.size, item.bulk), item) for item in holder.items(campaign)]
        fitting = sorted((top for top in tops if 0 < top.bulk <= room), key=lambda top: top.bulk)
        if not fitting:
            return
        size, stack = next((top for top in fitting if top.bulk >= excess), fitting[-1])
        count = min(stack.count, room // size, divided_up(excess, size))
        yield from inventory.move(campaign, stack, taker, count)


def _start_afresh(campaign: Campaign, carriers: list[Carrier]) -> Events:
    """Unload and load again, if there is a way. Single soaps fit any gap, so they can wait."""
    stacks = [item for each in carriers for item in each.items(campaign) if item.size > SOAP]
    if sum(c.room(campaign) for c in carriers) < 0 or sum(s.count for s in stacks) > MOST_PIECES:
        return
    pieces = [Piece(s.size - s.used * (n == 0), s) for s in stacks for n in range(s.count)]
    pieces.sort(key=lambda piece: -piece.bulk)
    rooms = {each.id: each.capacity(campaign) - SACK * len(each.riders) for each in carriers}
    if (layout := _layout(pieces, rooms)) is None:
        return
    placed = list(zip(pieces, layout, strict=True))
    moved = Counter((p.stack.id, to) for p, to in placed if to != p.stack.holder)
    opened = {id_: stack for stack in stacks for id_, _ in moved if stack.id == id_}
    for stack in opened.values():
        campaign.discard(stack)
    for (size, stack), to in placed:
        if stack.id in opened:
            one = stack.model_copy(deep=True, update={"count": 1, "used": stack.size - size})
            inventory.stow(campaign, one, campaign.get(to, Carrier))
    for (id_, to), count in moved.items():
        what, giver = inventory.some(opened[id_].name, count), campaign[opened[id_].holder]
        yield Event(f"{what} moves from {giver} to {campaign[to]}", opened[id_], giver, to)


def _layout(pieces: list[Piece], rooms: dict[int, int]) -> tuple[int, ...] | None:
    """A carrier for each piece. Of layouts that leave the same gaps, one is as good as another."""
    layouts: list[tuple[dict[int, int], tuple[int, ...]]] = [(rooms, ())]
    for size, stack in pieces:
        found: dict[tuple[int, ...], tuple[dict[int, int], tuple[int, ...]]] = {}
        home_first = sorted(rooms, key=lambda carrier: carrier != stack.holder)
        for left, chosen in layouts:
            for carrier in home_first:
                if left[carrier] >= size and len(found) < MOST_LAYOUTS:
                    after = left | {carrier: left[carrier] - size}
                    found.setdefault(tuple(sorted(after.values())), (after, (*chosen, carrier)))
        layouts = list(found.values())
    return layouts[0][1] if layouts else None
