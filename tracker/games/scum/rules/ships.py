"""The crew's ship, which is also the crew's own sheet."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Number, Reference, Text, Words
from tracker.core.words import listed
from tracker.games.scum.rules import modules, reminders
from tracker.games.scum.rules.fields import Rated, Suggested, creation_step
from tracker.games.scum.rules.ship_records import RATINGS, ShipRecord
from tracker.games.scum.rules.tables import SYSTEMS, choices, table
from tracker.rules import ships
from tracker.rules.money import Money
from tracker.rules.ships import System, SystemField
from tracker.rules.world import Place

GAMBIT_BOXES = 8
MOST_DEBT = 8
CRED_FOR_A_STARTING_CREW = 2
STARTING_RAISES = 2
STARTING_UPGRADES = 2


class ScumShip(ShipRecord):
    """A ship, with the fields of its sheet."""

    knock_ons = ("gambits",)
    creation_fields = ("type", "raises", "upgrades", "abilities", "reputation", "contacts")

    set_first = ("type",)

    stepped = "gambits"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        for name in SYSTEMS:
            yield SystemField(name, self.systems[name], self.limit(name))
        yield from self._crew_fields(campaign)
        yield from self._fittings(campaign)
        yield from self.ability_fields(campaign)
        yield Choice(self, "type", table("ships"))
        yield Choice(self, "size", choices("sizes"))
        yield Suggested(self, "reputation", choices("reputations"))
        yield Words(self, "contacts", aliases=["contact"])
        yield Reference(campaign, self, "location", Place, aliases=["at"])
        yield Derived("trigger", self.trigger)
        for name in RATINGS:
            yield Number(
                self.limits, name, name=f"{name}.max", default=self.limit(name), quiet=True
            )
        about = "Two ratings to raise by 1, as in engines,comms."
        yield creation_step("raises", RATINGS, partial(self._start_higher, campaign), about)
        about = "Two more modules or upgrades, with commas."
        yield modules.Upgrades(self, about, partial(self._start_with, campaign))

    def _crew_fields(self, campaign: Campaign) -> Iterator[Field]:
        most, aliases = self.limit("crew"), ["crew", "quality"]
        yield Number(self, "crew_quality", 0, most, shape="dots", aliases=aliases, group="Crew")
        yield Number(self, "gambits", group="Crew")
        yield Number(self, "gambits_per_job", quiet=True)
        yield from self.xp_fields(campaign, "crew", "xp", "Crew")
        yield Money(self, "money", self.currency(campaign), "Crew")
        yield Derived("upkeep", self.upkeep(campaign), group="Crew")
        yield Number(self, "debt", 0, MOST_DEBT, shape="track", tone="warn", group="Crew")
        yield Number(self, "unpaid", group="Crew", quiet=not self.unpaid, firm=True)

    def _fittings(self, campaign: Campaign) -> Iterator[Field]:
        yield modules.Modules(self, group="Fittings", rule=partial(modules.refit, campaign, self))
        for name in self.modules:
            if self.ability_notes.get(name) and name not in self.abilities:
                yield Text(self.ability_notes, name, group="Fittings")
        yield Rated("boxes", self.boxes, group="Fittings", quiet=not self.boxes)
        among = {"disabled": self.modules, "patched": [*self.systems], "armor_spent": self.modules}
        for key, known in among.items():
            yield Words(self, key, known, group="Fittings", quiet=not getattr(self, key))
        yield Number(self, "faults", group="Fittings", quiet=not self.faults)

    def own_fields(self) -> dict[str, dict[str, Any]]:
        return {name: home for name, home in super().own_fields().items() if name not in SYSTEMS}

    def after_damage(self, system: str, points: int) -> Events:
        if points < 0:
            # A patch goes with the damage that it covered.
            for _ in range(self.patched.count(system) - self.systems[system].damage):
                self.patched.remove(system)
            if system == self.hit_system:
                self.hit_points = max(0, self.hit_points + points)
            return
        self.hit_system, self.hit_points = system, points
        if fitted := [name for name in self.perks if modules.groups().get(name) == system]:
            yield reminders.reminder(self, listed(fitted, "or"), "the damage may disable it")
        yield from reminders.at("damage", self)

    def redirect_damage(self, typed: str) -> Events:
        """Move the newest damage to another system."""
        system, points = self.newest_damage()
        yield from ships.damage(self, system, -points)
        yield from ships.damage(self, typed, points)

    def _start_higher(self, campaign: Campaign, raised: list[str]) -> Events:
        for name in raised:
            yield from self.raise_rating(campaign, name)
            if name == "crew":
                self.money = max(0, self.money - CRED_FOR_A_STARTING_CREW)
                yield Event(
                    f"That costs {self} {CRED_FOR_A_STARTING_CREW} cred, and a favour owed", self
                )
        if len(raised) > STARTING_RAISES:
            yield Event(
                f"{self} has {len(raised)} raises, where a new ship has {STARTING_RAISES}", self
            )

    def _start_with(self, campaign: Campaign, upgrades: list[str]) -> Events:
        for name in upgrades:
            yield from modules.fit(campaign, self, name)
        if len(upgrades) > STARTING_UPGRADES:
            yield Event(
                f"{self} has {len(upgrades)} upgrades, where a new ship has {STARTING_UPGRADES}",
                self,
            )


def start_as_its_type(ship: ScumShip) -> None:
    """Give a new ship what its type starts with."""
    design = ship.design
    ship.systems = {name: System(rating=design["ratings"][name][0]) for name in SYSTEMS}
    ship.crew_quality = design["ratings"]["crew"][0]
    ship.modules, ship.size, ship.money = list(design["modules"]), design["size"], design["cred"]
    ship.gambits = ship.gambits_per_job = design["gambits"]


def ship_of(campaign: Campaign, chosen: int | None = None) -> ScumShip | None:
    """The ship that was chosen, or else the crew's first."""
    fleet = campaign.all(ScumShip)
    return next((s for s in fleet if (not s.hidden if chosen is None else s.id == chosen)), None)


def require_ship(ship: ScumShip | None) -> ScumShip:
    if ship is None:
        raise Refusal("The crew has no ship. `ship add NAME --game scum` adds one.")
    return ship
