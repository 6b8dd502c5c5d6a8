"""Hakaba's caravan: its place on the map, its people, its debt and its accounts."""

from collections.abc import Iterator
from functools import partial

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Field, Flag, Reference, References, Words
from tracker.core.things import Link, Links, Model
from tracker.core.words import count
from tracker.games.hakaba.rules import months, reminders, roads, settings, tables
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.roads import Route
from tracker.rules import caravan
from tracker.rules.bulk import SACK
from tracker.rules.caravan import Caravan
from tracker.rules.clocks import Clock
from tracker.rules.inventory import Item
from tracker.rules.money import Money
from tracker.rules.sheets import Npc
from tracker.rules.world import Place

WAGES_A_LEVEL = 6


class Account(Model):
    """The trade in one good. `cost` is what was paid for the `sacks` not yet sold."""

    price: int = 0
    sacks: int = 0
    cost: int = 0
    profit: int = 0


class Week(Model):
    """How a week is played. `roll` is its misfortune die before any bonus, and `text` its row."""

    moving: bool = True
    # Whether it is lost to the tally, and so covers no ground and gives no rest.
    lost: bool = False
    cautious: bool = False
    terrain: str = ""
    modifier: int = 0
    roll: int = 0
    text: str = ""
    # As they were at its start, since passing the time clears actions and burns fuel.
    guards: list[str] = []
    fine_fuel: bool = False


class Convoy(Caravan):
    """On the road, it is `progress` weeks along `leg` from the place that it was last `at`."""

    game = "hakaba"

    at: Link = None
    bound: Link = None
    leg: Link = None
    progress: int = 0
    roller: Link = None
    # A week that waits to hear whether the roller spends ba.
    waiting: Week | None = None
    # Whether this week's strayed animal can still be given up for the day that it cost.
    strayed: bool = False
    # Whether it has eaten from what its people carry, and so counts supplies with no carrier.
    fed_on_foot: bool = False
    slow: list[str] = []
    fast: list[str] = []
    necromancer: bool = False
    dry: bool = False
    fasting: Links = []
    misfortunes: str = ""
    encounters: str = ""
    debt: int = 0
    arrears: int = 0
    financier: Link = None
    quest: Link = None
    interests: list[str] = []
    accounts: dict[str, Account] = {}

    def heroes(self, campaign: Campaign) -> list[Hero]:
        return [each for each in self.members(campaign) if isinstance(each, Hero)]

    def hirelings(self, campaign: Campaign) -> list[Creature]:
        return [each for each in campaign.all(Creature) if each.hired == self.id]

    def wages(self, campaign: Campaign) -> int:
        hired = sum(WAGES_A_LEVEL * each.life for each in self.hirelings(campaign))
        return hired + sum(carrier.wages for carrier in self.carriers(campaign))

    def weekly_needs(self, campaign: Campaign, terrain: str = "") -> dict[str, int]:
        """Hirelings eat too, and a hero may need less than a sack."""
        eaters = [*self.members(campaign), *self.hirelings(campaign)]
        rations = sum(each.appetite if isinstance(each, Hero) else SACK for each in eaters)
        return self._needs(campaign, rations, terrain)

    def counts_supplies(self, campaign: Campaign) -> bool:
        """A party with no carrier does too, from when it first carries supplies."""
        return bool(self.carriers(campaign) or self.fed_on_foot or self.stock(campaign, "supplies"))

    def conceal(self) -> None:
        super().conceal()
        if self.waiting:
            self.waiting.text = ""
        self.misfortunes = self.encounters = ""

    def stock(self, campaign: Campaign, name: str) -> list[Item]:
        """Radiothermal fuel is for selling, not for burning, and what is broken is of no use."""
        goods = tables.table("trade", "goods")
        stock = [item for item in super().stock(campaign, name) if item.name not in goods]
        return [item for item in stock if not (isinstance(item, Gear) and item.broken)]

    def cargo(self, campaign: Campaign, name: str) -> list[Item]:
        return [item for item in self.goods(campaign) if names.fold(item.name) == names.fold(name)]

    # Where it is

    def road(self, campaign: Campaign) -> Route | None:
        """The route that it is partway along."""
        route = None if self.leg is None else campaign.get(self.leg, Route)
        return route if route and self.progress and route.joins(self.at) else None

    def ground(self, campaign: Campaign) -> str:
        return road.terrain if (road := self.road(campaign)) else self.terrain

    def place(self, campaign: Campaign) -> Place | None:
        """Where it stands, unless that is on the road."""
        return None if self.at is None or self.road(campaign) else campaign.get(self.at, Place)

    def landmark(self, campaign: Campaign) -> int | None:
        """The place that `whereabouts` names: where it is, or where its road leads."""
        return road.beyond(self.at) if (road := self.road(campaign)) else self.at

    def whereabouts(self, campaign: Campaign) -> str:
        if road := self.road(campaign):
            ahead = campaign.name_of(road.beyond(self.at))
            return f"{count(self.weeks_to_go(road), 'week')} from {ahead}"
        return f"at {place}" if (place := self.place(campaign)) else "off the map"

    def weeks_to_go(self, road: Route) -> int:
        return max(1, road.weeks - self.progress)

    def ways(self, campaign: Campaign) -> dict[int, list[Route]]:
        """The route for each week of the quickest way to each place that it can reach."""
        starts: list[tuple[list[Route], int]] = [] if self.at is None else [([], self.at)]
        if road := self.road(campaign):
            ahead = road.beyond(self.at)
            starts = [([road] * self.weeks_to_go(road), ahead)]
            starts += [([road] * self.progress, road.beyond(ahead))]
        ways: dict[int, list[Route]] = {}
        for first, start in starts:
            for place, rest in roads.ways_from(campaign, start).items():
                weeks = first + roads.by_week(rest)
                ways[place] = min(ways.get(place, weeks), weeks, key=len)
        return ways

    def weeks_to(self, campaign: Campaign, end: int | None) -> list[Route] | None:
        """The route for each week of the way to a place, or None if no way leads there."""
        return None if end is None else self.ways(campaign).get(end)

    def turns_back(self, campaign: Campaign) -> bool:
        """Whether the quickest way to its destination is back along the road that it is on."""
        road, weeks = self.road(campaign), self.weeks_to(campaign, self.bound)
        if not (road and weeks and self.bound is not None):
            return False
        onward = roads.way(campaign, road.beyond(self.at), self.bound)
        return onward is None or self.weeks_to_go(road) + roads.length(onward) > len(weeks)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Reference(
            campaign, self, "at", Place, group="Road", rule=partial(put, campaign, self)
        )
        head_for = partial(head, campaign, self)
        yield Reference(
            campaign, self, "bound", Place, label="Bound for", group="Road", rule=head_for
        )
        yield Words(
            self,
            "slow",
            label="Slowed by",
            group="Road",
            about="Each tag loses a day a week: heavy, damaged.",
        )
        yield Words(
            self,
            "fast",
            label="Sped by",
            group="Road",
            about="Each tag wins a day back: great guide.",
        )
        yield References(campaign, self, "fasting", Hero, group="Road", about="Who starves first.")
        yield Flag(
            self, "dry", label="Out of water", group="Road", about="Whether the water has run out."
        )
        living = all(carrier.sort != "undead" for carrier in self.carriers(campaign))
        yield Flag(self, "necromancer", group="Road", quiet=living)
        yield Reference(campaign, self, "roller", Hero, quiet=True)
        yield from roads.table_fields(self, "Road")
        yield Money(self, "debt", settings.CASH, "Books")
        if self.arrears:
            yield Money(self, "arrears", settings.CASH, "Books")
        yield Reference(campaign, self, "financier", Npc, group="Books")
        yield Reference(campaign, self, "quest", Clock, group="Books")
        yield Words(self, "interests", group="Books", about="The trade goods that it is after.")


def active(campaign: Campaign) -> Convoy:
    return campaign.adopt(caravan.active_caravan(campaign), Convoy)


def within_reach(campaign: Campaign, hero: Hero) -> list[Item]:
    """All that a hero's caravan holds, or their own items if they are with none."""
    own = next((each for each in campaign.all(Caravan) if hero in each.members(campaign)), None)
    return own.goods(campaign) if own else hero.items(campaign)


def adopt_those_with_heroes(campaign: Campaign) -> None:
    for each in campaign.all(Caravan):
        if not each.game and any(isinstance(member, Hero) for member in each.members(campaign)):
            campaign.adopt(each, Convoy)


def put(campaign: Campaign, convoy: Convoy, place: int | None) -> Events:
    convoy.at, convoy.leg, convoy.progress = place, None, 0
    convoy.bound = None if convoy.bound == place else convoy.bound
    yield Event(f"{convoy} is {convoy.whereabouts(campaign)}", convoy, convoy.landmark(campaign))


def way_to(campaign: Campaign, convoy: Convoy, end: int) -> list[Route]:
    if convoy.at is None:
        raise Refusal(f"{convoy} is off the map. Say which place it starts from (--from).")
    weeks = convoy.weeks_to(campaign, end)
    if weeks == []:
        raise Refusal(f"{convoy} is {convoy.whereabouts(campaign)} already.")
    return weeks or roads.known_way(campaign, convoy.at, end)


def head(campaign: Campaign, convoy: Convoy, end: int | None) -> Events:
    convoy.bound = end
    if end is None:
        yield Event(f"{convoy} is bound for nowhere", convoy)
        return
    weeks = len(way_to(campaign, convoy, end))
    yield Event(f"{convoy} is bound for {campaign[end]}, {count(weeks, 'week')} away", convoy, end)
    yield from _remind_on_setting_out(campaign, convoy)


def _remind_on_setting_out(campaign: Campaign, convoy: Convoy) -> Events:
    yield from reminders.of_gear("setting out", convoy, convoy.goods(campaign))
    for carrier in convoy.carriers(campaign):
        entry = tables.table("road", "carriers").get(carrier.type, {})
        yield from reminders.remind("setting out", carrier, carrier.type, entry)
    season = tables.table("road", "season")
    if not season["first"] <= months.number(campaign) <= season["last"]:
        yield from reminders.remind("setting out", convoy, "travel season", season)


def next_route(campaign: Campaign, convoy: Convoy) -> Route | None:
    """The route of the coming week. It turns back along a road if that is quicker."""
    road, weeks = convoy.road(campaign), convoy.weeks_to(campaign, convoy.bound)
    if not road:
        convoy.progress = 0
        return weeks[0] if weeks else None
    if convoy.turns_back(campaign):
        convoy.at, convoy.progress = road.beyond(convoy.at), convoy.weeks_to_go(road)
    return road
