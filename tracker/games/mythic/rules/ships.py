"""Starships and ground craft: shields, hull, structure and system hits."""

from collections.abc import Collection, Iterator

from tracker.core import names, notation
from tracker.core.arithmetic import divided_up
from tracker.core.calendar import HOUR, LONGEST_SPAN, spelled
from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Number, Words
from tracker.core.words import count
from tracker.games.mythic import data
from tracker.games.mythic.rules import reminders, settings
from tracker.games.mythic.rules.d100 import GRADES
from tracker.games.mythic.rules.fields import pool
from tracker.rules import ships, upkeep
from tracker.rules.ships import Ship, System

VESSELS = read_toml(data, "vessels")
GUNS: dict[str, str] = VESSELS["guns"]


class Starship(Ship):
    """A starship or ground craft. Its defaults are those of a light freighter."""

    game = "mythic"
    creation_fields = (
        *("craft", "max-structure", "hull", "max-shields"),
        *("speed", "handling", "guns", "traits"),
    )
    set_first = ("craft", "max-structure", "max-shields", "structure", "shields")

    craft: str = "starship"
    max_structure: int = 80
    structure_lost: int = 0
    hull: int = 10
    max_shields: int = 8
    shields_lost: int = 0
    speed: str = "rapid"
    handling: str = "standard"
    guns: list[str] = []
    traits: list[str] = []

    @property
    def structure(self) -> int:
        return max(0, self.max_structure - self.structure_lost)

    @property
    def shields(self) -> int:
        return max(0, self.max_shields - self.shields_lost)

    @property
    def scale(self) -> int:
        """From 1 for small to 6 for colossal: the hits that a system takes, and the traits."""
        *smaller, _ = VESSELS["sizes"][self.craft].values()
        return 1 + sum(self.max_structure > most for most in smaller)

    @property
    def size(self) -> str:
        return str(list(VESSELS["sizes"][self.craft])[self.scale - 1])

    def hits(self, system: str) -> int:
        return self.systems.get(system, System()).damage

    def destroyed(self, system: str) -> bool:
        return system in self.systems and self.hits(system) >= self.systems[system].rating

    @property
    def piloting(self) -> str:
        """The grade of its handling, a step worse for each hit to the controls."""
        step = GRADES.index(self.handling) + self.hits("controls")
        return "hopeless" if self.destroyed("controls") else GRADES[min(step, len(GRADES) - 1)]

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        group = "Defences"
        shields = pool(self, "shields_lost", "shields", self.max_shields, group=group)
        structure = pool(self, "structure_lost", "structure", self.max_structure, group=group)
        if not self.systems:  # it is still being made, and these may set their own maximum
            shields.high = structure.high = None
        yield shields
        yield Number(self, "hull", firm=True, group=group, about="Its armour.")
        yield structure
        yield Derived("size", self.size)
        yield Choice(self, "craft", VESSELS["sizes"])
        yield Choice(self, "speed", VESSELS["speeds"])
        yield Choice(self, "handling", GRADES[1:-1])
        yield Derived("piloting", self.piloting, quiet=not self.hits("controls"))
        yield Number(self, "max_structure", 1, firm=True, about="It sets the size.")
        yield Number(self, "max_shields", firm=True)
        yield Words(self, "guns", about=f"With commas: {', '.join(GUNS)}, or dice.")
        yield Words(self, "traits")


def launch(ship: Starship, given: Collection[str]) -> None:
    """Fit a new ship's systems. `structure` and `shields` alone set their maximums too."""
    if "max-structure" not in given:
        ship.max_structure, ship.structure_lost = max(1, ship.structure), 0
    if "max-shields" not in given:
        ship.max_shields, ship.shields_lost = ship.shields, 0
    ship.systems = {name: System(rating=ship.scale) for name in VESSELS["systems"]}


def review(ship: Starship) -> Events:
    low, high = VESSELS["hulls"][ship.size]
    if ship.craft == "starship" and not low <= ship.hull <= high:
        yield Event(f"Remark: a {ship.size} ship's hull is {low} to {high}", ship)
    if len(ship.guns) > (mounts := divided_up(ship.max_structure, 10)):
        yield Event(f"Remark: {ship} has room for {count(mounts, 'gun')}", ship)
    if len(ship.traits) > ship.scale:
        yield Event(f"Remark: a {ship.size} craft has {count(ship.scale, 'trait')}", ship)


def damage(campaign: Campaign, ship: Starship, typed: str, points: int) -> Events:
    """`typed` is the damage of a hit, as a number, dice or a gun, or else a system to hit."""
    if typed[:1].isdecimal() or notation.looks_like_dice(typed):
        formula = typed
    elif (name := names.pick(typed, [*ship.systems, *GUNS], "system or gun")) in ship.systems:
        yield from _hit_system(ship, name, points)
        return
    else:
        formula = GUNS[name]
    yield from hit(campaign, ship, max(0, notation.parse(formula).roll(campaign.dice).total))


def hit(campaign: Campaign, ship: Starship, amount: int) -> Events:
    """Shields stop as much as their strength and are worn down by the rest, then the Hull."""
    shields, structure = ship.shields, ship.structure
    excess = max(0, amount - shields)
    ship.shields_lost += min(excess, shields)
    through = max(0, excess - shields - ship.hull)
    ship.structure_lost += min(through, structure)
    changes = [f"shields {shields} → {ship.shields}"] if shields != ship.shields else []
    changes += [f"structure {structure} → {ship.structure}"] if through else []
    yield Event(f"{ship} is hit for {amount}: {', '.join(changes) or 'no harm'}", ship)
    if through and not ship.structure:
        yield Event(f"{ship} is wrecked", ship)
    elif through:
        face = campaign.dice.die(100)
        system = _roll_system(campaign, ship) if face <= through else ""
        yield Event(f"{through}% for a system hit: {face}, {system or 'none'}", ship)
        if system:
            yield from _hit_system(ship, system, 1)


def _roll_system(campaign: Campaign, ship: Starship) -> str:
    """The system that a d10 gives. A 9 or a 10 is none, and so is one that the ship lacks."""
    by_face = dict(enumerate(VESSELS["systems"], 1))
    system = by_face.get(campaign.dice.die(10), "")
    return system if system in ship.systems else ""


def _hit_system(ship: Starship, system: str, hits: int) -> Events:
    yield from ships.damage(ship, system, hits)
    if ship.destroyed(system):
        yield Event(f"{ship} loses its {system}", ship)
        if system == "engine":
            ship.structure_lost = ship.max_structure
            yield Event(f"{ship} explodes", ship)
    else:
        yield from reminders.remind(ship, "hit", {system: VESSELS["systems"].get(system, {})})


def repair(ship: Starship, typed: str, points: int | None) -> Events:
    """Shields and structure come back in full unless told, and a system by one hit."""
    part = names.pick(typed, ["shields", "structure", *ship.systems], f"part of {ship}")
    if part in ship.systems:
        yield from ships.damage(ship, part, -(points or 1))
        return
    before, lost = getattr(ship, part), getattr(ship, f"{part}_lost")
    if lost <= 0:
        raise Refusal(f"{ship} has lost no {part}.")
    setattr(ship, f"{part}_lost", max(0, lost - (points or lost)))
    yield Event(f"{ship} {part} {before} → {getattr(ship, part)}", ship)


def jump(campaign: Campaign, ship: Starship, parsecs: int) -> Events:
    """Each hit to the drive costs a step of speed."""
    flies = ship.craft == "starship" and ship.structure and not ship.destroyed("drive")
    campaign.require(flies, "faster than light", f"{ship} has no working hyperdrive.")
    speeds = VESSELS["speeds"]
    speed = list(speeds)[max(0, list(speeds).index(ship.speed) - ship.hits("drive"))]
    minutes = parsecs * speeds[speed] * settings.FTL_HOURS.of(campaign) * HOUR
    if minutes > LONGEST_SPAN:
        raise Refusal(f"That would take over {spelled(LONGEST_SPAN)}. Make shorter jumps.")
    yield Event(f"{ship} jumps {count(parsecs, 'parsec')} at {speed} speed", ship)
    yield from upkeep.pass_time(campaign, minutes)
