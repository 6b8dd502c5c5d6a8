"""The crew's ship, which is also the crew's own sheet."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Number, Reference, Words
from tracker.core.things import Link
from tracker.games.scum.rules import modules, settings
from tracker.games.scum.rules.fields import Rated, picks
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.tables import SYSTEMS, bonus, choices, table
from tracker.rules.money import Money
from tracker.rules.ships import Ship, System, SystemField
from tracker.rules.world import Place

GAMBIT_BOXES = 8
MOST_DEBT = 8
CRED_FOR_A_STARTING_CREW = 2
RATINGS = (*SYSTEMS, "crew")


class ScumShip(Ship, Playsheet):
    game = "scum"
    asks = ("type", "raises", "upgrades", "abilities", "reputation", "contacts")
    founding = ("type",)
    stepped = "gambits"

    type: str = "custom"
    systems: dict[str, System] = {name: System() for name in SYSTEMS}
    crew_quality: int = 0
    # Maximum ratings, where they differ from its type's.
    limits: dict[str, int] = {}
    size: str = "freighter"
    reputation: str = ""
    contacts: list[str] = []
    gambits: int = 0
    gambits_per_job: int = 0
    # Boxes marked on upgrades that are not yet whole.
    boxes: dict[str, int] = {}
    disabled: list[str] = []
    patched: list[str] = []
    faults: int = 0
    unpaid: int = 0
    location: Link = None

    @property
    def design(self) -> dict[str, Any]:
        design: dict[str, Any] = table("ships")[self.type]
        return design

    @property
    def trigger(self) -> str:
        return str(self.design["trigger"])

    @property
    def perks(self) -> list[str]:
        """Its abilities and its working modules."""
        return [*self.abilities, *(each for each in self.modules if each not in self.disabled)]

    @property
    def damaged(self) -> list[str]:
        return [name for name, system in self.systems.items() if system.damage]

    def rating(self, name: str) -> int:
        return self.crew_quality if name == "crew" else self.systems[name].rating

    def limit(self, name: str) -> int:
        return int(self.limits.get(name, self.design["ratings"][name][1]))

    def pool(self, name: str) -> int:
        """Each point of damage costs a die, unless it is patched."""
        system = self.systems[name]
        return max(0, system.rating - max(0, system.damage - self.patched.count(name)))

    def upkeep(self, campaign: Campaign) -> int:
        total = sum(map(self.rating, RATINGS))
        return -(-total // 4) if settings.UPKEEP_UP.of(campaign) else total // 4

    def most_cred(self) -> int:
        return super().most_cred() + bonus(self.perks, "cred")

    def xp_needed(self, campaign: Campaign, track: str) -> int:
        return settings.CREW_XP.of(campaign)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        for name in SYSTEMS:
            yield SystemField(name, self.systems[name], self.limit(name))
        yield from self._crew_fields(campaign)
        yield from self._fittings(campaign)
        yield from self.ability_fields(campaign)
        yield Choice(self, "type", table("ships"))
        yield Choice(self, "size", choices("sizes"))
        yield Choice(self, "reputation", choices("reputations"))
        yield Words(self, "contacts", aliases=["contact"])
        yield Reference(campaign, self, "location", Place, aliases=["at"])
        yield Derived("trigger", self.trigger)
        for name in RATINGS:
            yield Number(
                self.limits, name, name=f"{name}.max", default=self.limit(name), quiet=True
            )
        about = "Two ratings to raise by 1, as in engines,comms."
        yield picks("raises", RATINGS, partial(self._start_higher, campaign), about)
        about = "Two more modules or upgrades, with commas."
        yield picks("upgrades", modules.known(self), partial(self._start_with, campaign), about)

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
        yield modules.Modules(
            self, "modules", group="Fittings", rule=partial(modules.refit, campaign, self)
        )
        yield Rated("boxes", self.boxes, group="Fittings", quiet=not self.boxes)
        among = {"disabled": self.modules, "patched": [*self.systems], "armor_spent": self.modules}
        for key, known in among.items():
            yield Words(self, key, known, group="Fittings", quiet=not getattr(self, key))
        yield Number(self, "faults", group="Fittings", quiet=not self.faults)

    def own_fields(self) -> dict[str, dict[str, Any]]:
        return {name: home for name, home in super().own_fields().items() if name not in SYSTEMS}

    def raise_rating(self, campaign: Campaign, name: str) -> Events:
        before, most = self.rating(name), self.limit(name)
        campaign.require(before < most, "a ship's limits", f"{self}'s {name} stops at {most}.")
        if name == "crew":
            self.crew_quality += 1
        else:
            self.systems[name].rating += 1
        yield Event(f"{self} {name.replace('crew', 'crew quality')} {before} → {before + 1}")

    def _start_higher(self, campaign: Campaign, raised: list[str]) -> Events:
        for name in raised:
            yield from self.raise_rating(campaign, name)
            if name == "crew":
                self.money = max(0, self.money - CRED_FOR_A_STARTING_CREW)
                yield Event(f"That costs {self} {CRED_FOR_A_STARTING_CREW} cred, and a favour owed")
        if len(raised) > 2:
            yield Event(f"{self} has {len(raised)} raises, where a new ship has 2")

    def _start_with(self, campaign: Campaign, upgrades: list[str]) -> Events:
        for name in upgrades:
            yield from modules.fit(campaign, self, name)
        if len(upgrades) > 2:
            yield Event(f"{self} has {len(upgrades)} upgrades, where a new ship has 2")

    def patch(self, typed: str) -> Events:
        name = names.pick(typed, self.systems, f"system of {self}")
        if self.patched.count(name) >= self.systems[name].damage:
            raise Refusal(f"{self}'s {name} has no damage to patch.")
        self.patched.append(name)
        yield Event(f"{self}'s {name} is patched, and rolls {self.pool(name)}d for this job")

    def gain_gambit(self, why: str) -> Events:
        self.gambits += 1
        yield Event(f"{self} gambits {self.gambits - 1} → {self.gambits}: {why}")


def launch(ship: ScumShip) -> None:
    """Give a new ship what its type starts with."""
    design = ship.design
    ship.systems = {name: System(rating=design["ratings"][name][0]) for name in SYSTEMS}
    ship.crew_quality = design["ratings"]["crew"][0]
    ship.modules, ship.size, ship.money = list(design["modules"]), design["size"], design["cred"]
    ship.gambits = ship.gambits_per_job = design["gambits"]


def ship_of(campaign: Campaign, chosen: int | None = None) -> ScumShip | None:
    """The ship that was chosen, or else the crew's first."""
    ships = campaign.all(ScumShip)
    return next((s for s in ships if (not s.hidden if chosen is None else s.id == chosen)), None)


def needed(ship: ScumShip | None) -> ScumShip:
    if ship is None:
        raise Refusal("The crew has no ship. `ship add NAME --game scum` adds one.")
    return ship
