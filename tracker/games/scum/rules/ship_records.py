"""What is kept of a ship, and the numbers that follow from it."""

from math import ceil
from typing import Any

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.things import Link
from tracker.games.scum.rules import settings
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.tables import SYSTEMS, bonus, table
from tracker.rules.ships import Ship, System

RATINGS = (*SYSTEMS, "crew")


class ShipRecord(Ship, Playsheet):
    game = "scum"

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
    # The newest damage, kept so that armour can take it back.
    hit_system: str = ""
    hit_points: int = 0

    @classmethod
    def records_roll(cls, key: str = "") -> bool:
        return key in ("hit_system", "hit_points")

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

    def in_use(self) -> list[str]:
        return self.perks

    def takes_notes(self) -> list[str]:
        return [*self.abilities, *self.modules]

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
        return ceil(total / 4) if settings.UPKEEP_UP.of(campaign) else total // 4

    def most_cred(self) -> int:
        return super().most_cred() + bonus(self.perks, "cred")

    def xp_needed(self, campaign: Campaign, track: str) -> int:
        return settings.CREW_XP.of(campaign)

    def raise_rating(self, campaign: Campaign, name: str) -> Events:
        before, most = self.rating(name), self.limit(name)
        campaign.require(before < most, "a ship's limits", f"{self}'s {name} stops at {most}.")
        if name == "crew":
            self.crew_quality += 1
        else:
            self.systems[name].rating += 1
        yield Event(f"{self} {name.replace('crew', 'crew quality')} {before} → {before + 1}", self)

    def patch(self, typed: str) -> Events:
        name = names.pick(typed, self.systems, f"system of {self}")
        if self.patched.count(name) >= self.systems[name].damage:
            raise Refusal(f"{self}'s {name} has no damage to patch.")
        self.patched.append(name)
        yield Event(f"{self}'s {name} is patched, and rolls {self.pool(name)}d for this job", self)

    def newest_damage(self) -> tuple[str, int]:
        """The system that was damaged last, and the points of that damage which remain."""
        system = self.systems.get(self.hit_system)
        if not (system and system.damage and self.hit_points):
            raise Refusal(f"{self} has no new damage.")
        return self.hit_system, min(self.hit_points, system.damage)

    def gain_gambit(self, why: str) -> Events:
        self.gambits += 1
        yield Event(f"{self} gambits {self.gambits - 1} → {self.gambits}: {why}", self)
