"""The party's ship: its hull, its fuel, its food and what it owes the dock."""

from collections.abc import Iterator
from functools import partial

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Flag, Number
from tracker.core.words import count
from tracker.games.synthicide.rules import purses, rolls
from tracker.games.synthicide.rules.rolls import Check
from tracker.games.synthicide.rules.settings import DOCK_FEE
from tracker.games.synthicide.rules.tables import GEAR, LURANS
from tracker.rules import money
from tracker.rules.money import Money, Party, Team
from tracker.rules.ships import Ship

# The DIFF of hacking the clamp from each of two places, and of hacking the gate.
HACKS = {"office": 9, "terminal": 12, "gate": 15}


class Starship(Ship):
    """Its type gives it its numbers, each of which can then be changed. A crate is a sack."""

    game = "synthicide"
    creation_fields = ("type", "docked", "food", "modules")
    set_first = ("type",)

    type: str = "clipper"
    hp: int = 0
    most_hp: int = 0
    threshold: int = 0
    velocity: int = 0
    people: int = 0
    fuel: int = 0
    tank: int = 0
    fuel_price: int = 0
    price: int = 0
    food: int = 0
    docked: bool = False
    # The part of its debt that is fees owed to the dock where it lies.
    fees: int = 0
    clamp_hacked: bool = False

    def build(self, kind: str) -> Events:
        self.type = kind
        for key, value in GEAR["ships"][kind].items():
            setattr(self, key, value)
        self.hp, self.fuel = self.most_hp, self.tank
        yield Event(f"{self} is a {kind}: {self.hp:,} HP, {count(self.fuel, 'unit')} of fuel", self)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield _Meter(self, "hp", self.most_hp)
        yield _Meter(self, "fuel", self.tank)
        yield Number(self, "food", group="Condition", about="Days of food for one.")
        about = "Each day in dock costs a fee."
        berth = partial(_set_docked, campaign, self)
        yield Flag(self, "docked", group="Condition", about=about, rule=berth)
        owed = LURANS.show(self.fees)
        yield Derived("unpaid-fees", self.fees, owed, group="Condition", quiet=not self.fees)
        yield Flag(self, "clamp_hacked", group="Condition", quiet=not self.clamp_hacked)
        yield Choice(self, "type", GEAR["ships"], group="Build", rule=self.build)
        yield Number(self, "most_hp", name="hp.max", firm=True, quiet=True)
        for key in ("threshold", "velocity", "people", "tank"):
            yield Number(self, key, firm=True, group="Build")
        yield Number(self, "hold", name="crates", firm=True, group="Build")
        yield Number(self, "hold", firm=True, quiet=True)
        yield Number(self, "fuel_price", firm=True, group="Build")
        yield Money(self, "price", LURANS, "Build")

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        for field in super().common_fields(campaign):
            yield _Debt(self, campaign) if field.key == "debt" and field.home is self else field

    def cast_off(self) -> None:
        """Leave the dock. Fees that are still unpaid become ordinary debt."""
        self.docked, self.fees, self.clamp_hacked = False, 0, False


class _Debt(Money):
    """Lowering the debt below the unpaid fees lowers them too."""

    def __init__(self, ship: Starship, campaign: Campaign) -> None:
        super().__init__(ship, "debt", ship.currency(campaign))
        self.ship = ship

    def store(self, value: int) -> None:
        self.ship.debt, self.ship.fees = value, max(0, min(self.ship.fees, value))


class _Meter(Number):
    """A number drawn as a meter. It may pass its maximum, so `ship add` takes both in any order."""

    def __init__(self, ship: Starship, key: str, most: int) -> None:
        super().__init__(ship, key, group="Condition")
        self.most = most

    def cells(self) -> list[Cell]:
        return [Gauge(self.value, self.most, "meter")]


def hit(ship: Starship, damage: int) -> Events:
    """A hit at or under the threshold does nothing. A bigger one counts in full."""
    if damage <= ship.threshold:
        yield Event(
            f"A hit for {damage} does not pass {ship}'s threshold of {ship.threshold}", ship
        )
    else:
        yield from _set_hp(ship, ship.hp - damage)


def ram(ship: Starship) -> Events:
    ship.cast_off()
    yield Event(f"{ship} rams the dock gate", ship)
    yield from _set_hp(ship, ship.hp // 2)


def hack(check: Check, ship: Starship, what: str) -> Events:
    """Roll to release the dock's clamp, or after that to open its gate and leave without paying."""
    if not ship.docked:
        raise Refusal(f"{ship} is not in dock.")
    if what == "gate":
        clamped = f"{ship} is still clamped. Hack that first, at the office or the terminal."
        check.campaign.require(ship.clamp_hacked, "the dock's clamp", clamped)
    elif ship.clamp_hacked:
        raise Refusal(f"{ship}'s clamp is off already. The gate is next.")
    yield from rolls.attempt(check, HACKS[what], f"to hack the {what}", [ship])
    if check.total < HACKS[what]:
        return
    if what == "gate":
        ship.cast_off()
        yield Event(f"The gate opens, and {ship} leaves dock", ship)
    else:
        ship.clamp_hacked = True
        yield Event(f"{ship}'s clamp is off; the gate is still shut", ship)


def repair(ship: Starship, points: int | None) -> Events:
    if ship.hp >= ship.most_hp:
        raise Refusal(f"{ship} has no damage.")
    return _set_hp(ship, min(ship.most_hp, ship.hp + (points or ship.most_hp)))


def _set_hp(ship: Starship, hp: int) -> Events:
    before, ship.hp = ship.hp, max(0, hp)
    told = f"{ship} hp {before} → {ship.hp} of {ship.most_hp}"
    yield Event(told if ship.hp else f"{told}, a wreck", ship)


def fly(campaign: Campaign, ship: Starship, units: int) -> Events:
    campaign.require(ship.hp, "wrecks", f"{ship} is a wreck.")
    short = f"{ship} has {count(ship.fuel, 'unit')} of fuel, not {units}."
    campaign.require(ship.fuel >= units, "fuel", short)
    yield from leave_dock(campaign, ship)
    ship.fuel = max(0, ship.fuel - units)
    yield Event(f"{ship} flies on {count(units, 'unit')} of fuel; {ship.fuel} left", ship)


def refuel(campaign: Campaign, ship: Starship, units: int | None, payer: Party | None) -> Events:
    if (room := ship.tank - ship.fuel) <= 0:
        raise Refusal(f"{ship}'s tank is full.")
    units = units or room
    campaign.require(units <= room, "fuel", f"{ship} has room for {count(room, 'unit')}.")
    cost = units * ship.fuel_price
    payer = payer or (ship if ship.money >= cost else campaign.only(Team))
    yield from money.pay(campaign, payer, "the dock", cost, f"fuel for {ship}", about=ship)
    ship.fuel += units
    yield Event(f"{ship} has {ship.fuel} of {count(ship.tank, 'unit')} of fuel", ship)


def pay_dock(campaign: Campaign, ship: Starship) -> Events:
    """Pay a day's fee. One that nobody can pay becomes debt, and holds the ship in dock."""
    if not (ship.docked and (fee := DOCK_FEE.of(campaign))):
        return
    if payer := purses.able_to_pay(campaign, ship, fee):
        yield from money.pay(
            campaign, payer, "the dock", fee, f"a day's berth for {ship}", about=ship
        )
    else:
        ship.debt += fee
        ship.fees += fee
        yield Event(f"{ship}'s dock fee goes unpaid; it owes {LURANS.show(ship.debt)}", ship)


def leave_dock(campaign: Campaign, ship: Starship) -> Events:
    """Pay the unpaid fees, without which the dock does not let the ship go."""
    if fees := ship.fees:
        payer = purses.able_to_pay(campaign, ship, fees)
        clamped = f"{ship} is clamped until {LURANS.show(fees)} of dock fees are paid."
        campaign.require(
            payer, "dock fees", f"{clamped} Neither its purse nor the crew's has that."
        )
        if payer:
            yield from money.pay(campaign, payer, "the dock", fees, f"{ship}'s fees", about=ship)
            ship.debt -= fees
    ship.cast_off()


def _set_docked(campaign: Campaign, ship: Starship, docked: bool) -> Events:
    before = ship.docked
    if not docked:
        yield from leave_dock(campaign, ship)
    ship.docked = docked
    if docked == before:
        yield Event(f"{ship} is {'in dock' if docked else 'under way'} already", ship)
    else:
        yield Event(f"{ship} {'docks' if docked else 'leaves dock'}", ship)
