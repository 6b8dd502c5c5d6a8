"""Caravans and their carriers: who pulls what, who rides, and where there is room."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Flag, Number, Reference, References, Text
from tracker.core.things import Link, Links, Needs
from tracker.core.words import count, listed
from tracker.rules import bulk, data, editing, inventory
from tracker.rules.bulk import SACK, STONE, Bulk
from tracker.rules.inventory import Holder, Item
from tracker.rules.lookup import model_in
from tracker.rules.money import Money, Party
from tracker.rules.sheets import Character, Person, Sheet, active_crew

MOST_DAYS_LOST = 365
SORTS = ("animal", "person", "vehicle", "undead")
# Whether grazers find their own fodder there.
TERRAINS = {"grassland": True, "wasteland": False, "desert": False, "drought": False}


class Caravan(Sheet, Party):
    """People on foot add nothing to a caravan's capacity, but what they carry can be eaten."""

    kind = "caravan"
    noun = "caravan"

    active: bool = False
    terrain: str = "grassland"
    tally: int = 0

    @property
    def in_play(self) -> bool:
        return self.active

    @property
    def on_now_screen(self) -> bool:
        """A free-form one has no news but its supplies, which are among the notices."""
        return self.active and bool(self.game)

    def carriers(self, campaign: Campaign) -> list["Carrier"]:
        return [carrier for carrier in campaign.all(Carrier) if carrier.caravan == self.id]

    def members(self, campaign: Campaign) -> list[Character]:
        """Those who eat from it. Whoever has chosen no caravan goes with the oldest."""
        oldest = next(iter(campaign.ids_of("caravan")), None)
        crew = active_crew(campaign)
        return [each for each in crew if each.travels and (each.caravan or oldest) == self.id]

    def goods(self, campaign: Campaign) -> list[Item]:
        """All that its carriers and its people hold."""
        holders: list[Holder] = [*self.carriers(campaign), *self.members(campaign)]
        return [item for holder in holders for item in holder.items(campaign)]

    def stock(self, campaign: Campaign, name: str) -> list[Item]:
        return [item for item in self.goods(campaign) if name in names.fold(item.name).split()[-1:]]

    def stocked(self, campaign: Campaign, name: str) -> int:
        return sum(item.bulk for item in self.stock(campaign, name))

    def load(self, campaign: Campaign) -> int:
        return sum(carrier.load(campaign) for carrier in self.carriers(campaign))

    def capacity(self, campaign: Campaign) -> int:
        return sum(carrier.capacity(campaign) for carrier in self.carriers(campaign))

    def ground(self, campaign: Campaign) -> str:
        """The terrain that it is on now."""
        return self.terrain

    def weekly_needs(self, campaign: Campaign, terrain: str = "") -> dict[str, int]:
        """The bulk of supplies and of fuel that a week takes. Each member eats a sack."""
        return self._needs(campaign, SACK * len(self.members(campaign)), terrain)

    def counts_supplies(self, campaign: Campaign) -> bool:
        """Whether its weeks use supplies and fuel at all."""
        return bool(self.carriers(campaign))

    def _needs(self, campaign: Campaign, rations: int, terrain: str) -> dict[str, int]:
        """A week's needs, given what the people eat."""
        if not self.counts_supplies(campaign):
            return {}
        carriers = self.carriers(campaign)
        fodder = TERRAINS[terrain or self.terrain]
        food = rations + sum(each.eats for each in carriers if not (each.grazes and fodder))
        needs = {"supplies": food, "fuel": sum(each.fuel for each in carriers)}
        return {name: need for name, need in needs.items() if need}

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        for name in ("supplies", "fuel"):
            stocked = self.stocked(campaign, name)
            yield Derived(name, bulk.measured(stocked, SACK), bulk.show(stocked))
        for name, soaps in (("load", self.load(campaign)), ("capacity", self.capacity(campaign))):
            yield Derived(name, bulk.measured(soaps, STONE), bulk.show(soaps))
        yield Choice(self, "terrain", TERRAINS, implied="grassland")
        lost = "Days lost on the road."
        yield Number(self, "tally", 0, MOST_DAYS_LOST, firm=True, quiet=not self.tally, about=lost)
        purse = Money(self, "money", self.currency(campaign))
        purse.aliases = ["money", "cash"]
        yield purse
        yield from super().common_fields(campaign)


class Carrier(Sheet, Holder):
    kind = "carrier"
    noun = "carrier"

    caravan: Needs = 0
    type: str = ""
    sort: str = "animal"
    sacks: int = 2
    slow: int = 0
    eats: int = 0
    grazes: bool = False
    fuel: int = 0
    wages: int = 0
    price: int = 0
    pullers: int = 0
    pulled_by: list[str] = ["animal"]
    pulls: Link = None
    riders: Links = []

    def capacity(self, campaign: Campaign) -> int:
        return 0 if self.pulls is not None else self.sacks * SACK

    def burdens(self, campaign: Campaign) -> Iterator[tuple[str, int]]:
        return ((campaign.name_of(rider), SACK) for rider in self.riders)

    def team(self, campaign: Campaign) -> list["Carrier"]:
        return [other for other in campaign.all(Carrier) if other.pulls == self.id]

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Text(self, "type", aliases=["kind"])
        yield Number(self, "sacks", 0, 10_000, firm=True)
        yield References(campaign, self, "riders", Person, rule=partial(mount, campaign, self))
        hitch_to = partial(hitch, campaign, self)
        yield Reference(campaign, self, "pulls", Carrier, rule=hitch_to, on_creation=True)
        yield _Belongs(campaign, self, "caravan", Caravan)
        yield Choice(self, "sort", SORTS, group="Needs")
        yield Number(self, "pullers", 0, 100, firm=True, group="Needs", implied=0)
        yield Bulk(self, "eats", firm=True, label="Eats a week", group="Needs", implied=0)
        yield Flag(self, "grazes", group="Needs")
        yield Bulk(self, "fuel", firm=True, label="Fuel a week", group="Needs", implied=0)
        yield Number(self, "wages", firm=True, label="Wages a week", group="Needs", implied=0)
        yield Number(self, "slow", -1, 4, label="Days lost a week", group="Needs", implied=0)
        yield Number(self, "price", quiet=True)
        yield from super().common_fields(campaign)


class _Belongs(Reference):
    def parse(self, campaign: Campaign, typed: str) -> int:
        return campaign.find(typed, Caravan).id


def carrier_kinds() -> dict[str, Any]:
    return read_toml(data, "carriers")


def active_caravan(campaign: Campaign) -> Caravan:
    """The caravan that commands mean. The first is made when it is first needed."""
    caravans = campaign.all(Caravan)
    if not caravans:
        model = model_in(campaign, "caravan", None)
        caravans = [campaign.get(campaign.add(model(name="the caravan")).id, Caravan)]
    chosen = next((each for each in caravans if each.active), caravans[0])
    chosen.active = True
    return chosen


def choose(campaign: Campaign, chosen: Caravan) -> Events:
    for caravan in campaign.all(Caravan):
        caravan.active = caravan is chosen
    yield Event(f"The active caravan is {chosen}", chosen)


def add_carrier(campaign: Campaign, carrier: Carrier, kind: str, pairs: editing.Pairs) -> Events:
    """Without a kind, a carrier named for one is of it. A cart takes free animals to pull it."""
    kinds = carrier_kinds()
    if not kind:
        plain = names.fold(carrier.name).rstrip("0123456789 ")
        kind = plain if plain in kinds else ""
    elif names.matches(kind, kinds) or "sacks" not in pairs:
        kind = names.pick(kind, kinds, "kind of carrier (sacks=N makes one of your own)")
    for key, value in kinds.get(kind, {}).items():
        setattr(carrier, key, bulk.parse(value) if key in ("eats", "fuel") else value)
    carrier.type = kind and names.proper(kind)
    carrier.caravan = active_caravan(campaign).id
    created = list(editing.create(campaign, carrier, pairs))
    created[0].text += f", {kind + ', ' if kind else ''}{count(carrier.sacks, 'sack')}"
    yield from created
    yield from _find_pullers(campaign, campaign.get(carrier.caravan, Caravan))
    if unpulled := short_of_pullers(campaign, carrier):
        yield Event(unpulled, carrier)


def _find_pullers(campaign: Campaign, caravan: Caravan) -> Events:
    carriers = caravan.carriers(campaign)
    for cart in carriers:
        wanted = max(0, cart.pullers - len(cart.team(campaign)))
        # One of no kind may as well be a sledge as a beast.
        free = [c for c in carriers if c.type and c.sort in cart.pulled_by and c.pulls is None]
        for puller in sorted(free, key=lambda free: free.load(campaign))[:wanted]:
            yield from hitch(campaign, puller, cart.id)


def hitch(campaign: Campaign, puller: Carrier, cart_id: int | None) -> Events:
    """A puller carries nothing of its own, so its load and its riders go on the cart."""
    if cart_id is None:
        puller.pulls = None
        yield Event(f"{puller} is unhitched", puller)
        return
    cart = campaign.get(cart_id, Carrier)
    if cart is puller or cart.pulls is not None:
        raise Refusal(f"{cart} cannot be pulled while it is pulling.")
    campaign.require(cart.pullers, "draught", f"{cart} needs no pulling.")
    puller.pulls = cart.id
    yield Event(f"{puller} pulls {cart}", puller, cart)
    cart.riders, puller.riders = cart.riders + puller.riders, []
    for item in puller.items(campaign):
        yield from inventory.move(campaign, item, cart)


def mount(campaign: Campaign, carrier: Carrier, riders: list[int]) -> Events:
    """A rider is a sack of cargo, on one carrier at a time."""
    for other in campaign.all(Carrier):
        other.riders = [rider for rider in other.riders if rider not in riders]
    carrier.riders = list(dict.fromkeys(riders))
    yield Event(
        f"{carrier} carries {listed(map(campaign.name_of, carrier.riders)) or 'no rider'}",
        carrier,
        *carrier.riders,
    )
    yield from inventory.warn_of_overload(campaign, carrier)


def places_for(
    campaign: Campaign, caravan: Caravan, item: Item, wanted: int
) -> list[tuple[Carrier, int]]:
    """How many to put on each carrier. What fits nowhere overloads the biggest."""
    carriers = [each for each in caravan.carriers(campaign) if each.id != item.holder]
    if not carriers:
        raise Refusal(f"{caravan} has no carrier to take it. `carrier add NAME mule` adds one.")
    placed = {}
    for carrier in sorted(carriers, key=lambda each: each.hidden):
        fits = max(0, carrier.room(campaign)) // item.size if item.size else wanted
        placed[carrier.id] = min(wanted, fits)
        wanted -= placed[carrier.id]
    placed[max(carriers, key=lambda each: each.capacity(campaign)).id] += wanted
    return [(carrier, placed[carrier.id]) for carrier in carriers if placed[carrier.id]]


def shares(campaign: Campaign, item: Item, to: Holder | Caravan) -> list[tuple[Item, Holder]]:
    """A holder takes all of a new item, and a caravan's carriers what they have room for."""
    if isinstance(to, Holder):
        return [(item, to)]
    places = places_for(campaign, to, item, item.count)
    return [(item.model_copy(deep=True, update={"count": n}), carrier) for carrier, n in places]


def give(campaign: Campaign, item: Item, to: Holder | Caravan) -> Events:
    for part, holder in shares(campaign, item, to):
        yield from inventory.add(campaign, part, holder)


def hand_over(campaign: Campaign, item: Item, to: Holder | Caravan, wanted: int | None) -> Events:
    """Move an item to a holder, or to a caravan wherever there is room."""
    if isinstance(to, Holder):
        yield from inventory.move(campaign, item, to, wanted)
        return
    inventory.check_count(campaign, item, wanted or item.count)
    for carrier, share in places_for(campaign, to, item, wanted or item.count):
        yield from inventory.move(campaign, item, carrier, share)


def short_of_pullers(campaign: Campaign, cart: Carrier) -> str:
    """The crew can pull what people pull."""
    short = 0 if "person" in cart.pulled_by else cart.pullers - len(cart.team(campaign))
    return f"{cart} needs {count(short, 'more animal')} to pull it" if short > 0 else ""
