"""No move, split or repack creates or loses goods."""

from collections import Counter
from contextlib import suppress
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.gear import Gear
from tracker.rules import caravan, inventory, packing
from tracker.rules.bulk import SACK
from tracker.rules.caravan import Carrier
from tracker.rules.inventory import Holder, Item

SIZES = {"bead": 1, "dagger": 5, "chain": 30, "tent": 60, "loom": 70, "supplies": 100, "idol": 150}
names, picks = st.sampled_from(list(SIZES)), st.integers(0, 99)
sacks = st.lists(st.integers(1, 3), min_size=2, max_size=3)


def pick(things, number):
    return things[number % len(things)]


def outfitted(capacities):
    campaign = Campaign.begin("hakaba")
    convoy = caravan.active_caravan(campaign)
    for number, capacity in enumerate(capacities):
        campaign.add(Carrier(name=f"Mule {number}", sacks=capacity, caravan=convoy.id))
    return campaign, convoy


def totals(campaign):
    found = Counter()
    for item in campaign.all(Item):
        found[item.name] += item.bulk
    return found


@settings(deadline=None)
@given(
    sacks,
    st.lists(st.tuples(names, st.integers(1, 4), picks, picks), min_size=1, max_size=6),
    st.lists(st.tuples(st.sampled_from(["move", "pack", "repack"]), picks, picks, picks)),
)
def test_no_move_split_or_repack_creates_or_loses_goods(capacities, stacks, moves):
    campaign, convoy = outfitted(capacities)
    campaign.add(Hero(name="Tam"))
    holders = campaign.all(Holder)
    for name, count, used, holder in stacks:
        item = pick([Item, Gear], used)(name=name, size=SIZES[name], count=count)
        item.used = used % item.size
        inventory.stow(campaign, item, pick(holders, holder))
    before = totals(campaign)
    for move, which, to, count in moves:
        item = pick(campaign.all(Item), which)
        to = convoy if move == "pack" else pick(holders, to)
        moving = caravan.hand_over(campaign, item, to, count % item.count + 1)
        with suppress(Refusal):
            list(packing.repack(campaign, convoy) if move == "repack" else moving)
        assert totals(campaign) == before


@settings(deadline=None, max_examples=300)
@given(sacks, st.lists(st.tuples(names, picks), min_size=2, max_size=7))
def test_a_repack_ends_overload_whenever_any_packing_could(capacities, pieces):
    campaign, convoy = outfitted(capacities)
    carriers = convoy.carriers(campaign)
    for name, holder in pieces:
        inventory.stow(campaign, Item(name=name, size=SIZES[name]), pick(carriers, holder))

    def fits(layout):
        loads = Counter()
        for (name, _), carrier in zip(pieces, layout, strict=True):
            loads[carrier] += SIZES[name]
        return all(load <= capacities[carrier] * SACK for carrier, load in loads.items())

    possible = any(map(fits, product(range(len(carriers)), repeat=len(pieces))))
    with suppress(Refusal):
        list(packing.repack(campaign, convoy))
    assert all(carrier.room(campaign) >= 0 for carrier in carriers) == possible


def test_a_repack_swaps_cargo_where_moving_alone_would_not_do(tam):
    tam.do("carrier add Mule sacks=1", "carrier add Pony sacks=1")
    tam.do(
        "item add tent --to Mule --size 6st --count 2",
        "item add pot --to Pony --size 4st --count 2",
    )
    tam.do("caravan repack")
    assert tam.get("Mule load", "Pony load") == ["10", "10"]


def test_a_repack_relieves_a_hero_of_the_least_that_will_do(road):
    road.do("item add plate --to Tam", "item add chain --to Tam", "item add axe --to Tam --count 3")
    assert "xe moves from Tam to Ox" in road.do("caravan repack")
    assert "Nobody" in road.refused("caravan repack")
