"""A character or an NPC, with every number that is worked out from their record."""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from math import ceil
from typing import Any

from tracker.core import names
from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.games.mythic.rules import settings, skills
from tracker.games.mythic.rules.records import Record
from tracker.games.mythic.rules.roll_records import Wound
from tracker.games.mythic.rules.tables import COMBAT, FATIGUE, ORIGINS, SPECIES, TALENTS
from tracker.rules.bulk import STONE

VITAL = ("head", "chest", "abdomen")
FORCE_POW = 14
_HP_ADDED = {"chest": 2, "abdomen": 1, "right-arm": -1, "left-arm": -1}


class Severity(IntEnum):
    NONE = 0
    MINOR = 1
    SERIOUS = 2
    MAJOR = 3

    def __str__(self) -> str:
        return f"{self.name.title()} Wound"


def is_leg(location: str) -> bool:
    return location.endswith("leg") or location == "tail"


class Being(Record):
    game = "mythic"
    noun = "character or NPC"

    def total(self, formula: str) -> int:
        """The sum of some characteristics, as in `total("str siz")`."""
        return skills.base(self.characteristics, formula)

    @property
    def species_data(self) -> dict[str, Any]:
        return dict(SPECIES[self.species])

    @property
    def droid(self) -> bool:
        return self.species == "droid"

    def has_trait(self, ability: str) -> bool:
        return ability in self.gifts or ability in self.species_data.get("abilities", ())

    def intensity(self, talent: str) -> int:
        """How strongly a Talent is in use, which is 0 if it is not."""
        return self.held.get(talent, 0)

    @property
    def concentrating_on(self) -> list[str]:
        return [talent for talent in self.held if TALENTS[talent]["lasts"] == "concentration"]

    # Skills

    def native_skills(self) -> list[str]:
        home = ORIGINS["homeworlds"].get(self.homeworld)
        return ["customs", "native-tongue", *(["homeworld-lore", *home["native"]] if home else [])]

    def _starting_points(self) -> Counter[str]:
        points, picks = Counter(dict.fromkeys(self.native_skills(), 40)), list(self.picks)
        for origin, worth in (
            (ORIGINS["homeworlds"].get(self.homeworld, {}), 30),
            (ORIGINS["technologies"].get(self.technology, {}), 20),
            (ORIGINS["societies"].get(self.society, {}), 20),
            (ORIGINS["droid"] if self.droid else {}, 20),
        ):
            chosen = skills.picked(origin, picks)
            points.update(dict.fromkeys([*origin.get("skills", ()), *chosen], worth))
            # A later origin takes the picks that are still unused first.
            picks.sort(key=chosen.__contains__)
        points.update(dict.fromkeys(self.society_skills, 20))
        if self.language and "basic" not in names.fold(self.language):
            points["language-basic"] += 20
        for size, placed in self.blocks.items():
            points.update(dict.fromkeys(placed, int(size)))
        return points

    def base(self, skill: str) -> int:
        return self.total(skills.BASES[skills.root(skill)])

    def skills(self) -> dict[str, int]:
        """The value of each standard skill, and of each other one that is learned."""
        start = self._starting_points()
        known = sorted({*skills.STANDARD, *start, *self.points})
        return {s: self.base(s) + start[s] + self.points.get(s, 0) for s in known}

    def gain(self, skill: str, points: int) -> None:
        self.points[skill] = self.points.get(skill, 0) + points

    def set_skill(self, skill: str, value: int) -> None:
        self.gain(skill, 0)
        self.gain(skill, value - self.skills()[skill])

    def combat_styles(self) -> list[str]:
        styles = ("combat-style", "force-combat-style")
        return [skill for skill in self.skills() if skills.root(skill) in styles]

    @property
    def barred_from_force(self) -> str:
        """Why they can never use the Force, if they cannot."""
        if self.droid or self.has_trait("null-force"):
            return f"{self} is {'a droid' if self.droid else 'Null-Force'}, and has no Force."
        return f"The Force takes POW {FORCE_POW}." if self.total("pow") < FORCE_POW else ""

    def disciplines(self) -> dict[str, int]:
        """The greatest Intensity of each Discipline that is learned."""
        return {
            s: divided_up(value, 20)
            for s, value in self.skills().items()
            if s in skills.DISCIPLINES
        }

    # Derived numbers

    @property
    def healing_rate(self) -> int:
        return 0 if self.droid else divided_up(self.total("con"), 6) + self.regeneration

    @property
    def experience_modifier(self) -> int:
        return max(1, divided_up(self.total("cha"), 6)) - 2

    @property
    def most_luck(self) -> int:
        return divided_up(self.total("pow"), 6)

    @property
    def luck(self) -> int:
        return self.most_luck - self.luck_spent

    @property
    def is_offered_luck(self) -> bool:
        """Only a player's character is asked. An NPC may still spend it."""
        return self.kind == "character" and self.luck > 0

    @property
    def mp(self) -> int:
        return self.total("pow") - self.mp_spent

    @property
    def initiative(self) -> int:
        agility = divided_up(self.skills()["athletics"], 10) if self.has_trait("agile") else 0
        return (
            divided_up(self.total("dex int"), 2)
            + agility
            + 2 * self.intensity("augment-initiative")
        )

    def damage_modifier(self, steps: int = 0) -> str:
        ladder: dict[str, str] = COMBAT["damage-modifiers"]
        step = sum(self.total("str siz") > int(most) for most in ladder)
        step += steps + self.intensity("augment-damage-modifier")
        return list(ladder.values())[min(step, len(ladder) - 1)]

    @property
    def fatigue_penalties(self) -> dict[str, Any]:
        """The penalties of as much fatigue as they feel."""
        felt = 0 if self.frenzy else len(self.fatigue) - self.intensity("augment-fatigue")
        return dict(COMBAT["fatigue"][FATIGUE[max(0, felt)]])

    def most_ap(self, campaign: Campaign) -> int:
        fixed = settings.ACTION_POINTS.of(campaign) == "two"
        points = 2 if fixed else divided_up(self.total("int dex"), 12)
        return max(0, points + int(self.fatigue_penalties["ap"]))

    def ap(self, campaign: Campaign) -> int:
        return max(0, self.most_ap(campaign) - self.ap_spent)

    def move(self, campaign: Campaign) -> int:
        metres: int = divided_up(self.total("dex"), 2) if self.droid else self.species_data["move"]
        if self.has_trait("quick"):
            metres *= 2
        metres += 2 * self.intensity("augment-movement")
        metres = (metres, metres - 2, divided_up(metres, 2))[self.burden(campaign)]
        factor, change = self.fatigue_penalties["move"]
        return max(0, int(ceil(metres * factor) + change))

    def encumbrance(self, campaign: Campaign) -> int:
        items = self.items(campaign)
        soaps = sum(divided_up(i.bulk, 2) if i.name == self.worn else i.bulk for i in items)
        return divided_up(soaps, STONE) + sum(item.count for item in items if not item.size) // 20

    def burden(self, campaign: Campaign) -> int:
        """The grades by which their load makes skills harder."""
        if not settings.ENCUMBRANCE.of(campaign):
            return 0
        return sum(self.encumbrance(campaign) > times * self.total("str") for times in (2, 3))

    def capacity(self, campaign: Campaign) -> int:
        return 4 * self.total("str") * STONE

    def burdens(self, campaign: Campaign) -> Iterator[tuple[str, int]]:
        return iter(())

    # The body

    @property
    def locations(self) -> dict[str, int]:
        return dict(COMBAT["bodies"][self.species_data.get("body", "humanoid")])

    def most_hp(self, location: str) -> int:
        build = divided_up(
            self.total("str con siz" if self.has_trait("resilient") else "con siz"), 5
        )
        most = max(1, build + _HP_ADDED.get(location, 0) - self.maimed.get(location, 0))
        return most + self.intensity("augment-hit-points")

    def hp(self, location: str) -> int:
        return self.most_hp(location) - self.wounds.get(location, Wound()).damage

    def severity(self, location: str) -> Severity:
        hp, most = self.hp(location), self.most_hp(location)
        if hp <= -most:
            return Severity.MAJOR
        if hp <= 0:
            return Severity.SERIOUS
        return Severity.MINOR if hp < most else Severity.NONE

    def worst_first(self) -> list[str]:
        return sorted(self.wounds, key=lambda at: (-self.severity(at), -self.wounds[at].damage))

    def major_wounds(self) -> list[str]:
        return [at for at in self.worst_first() if self.severity(at) is Severity.MAJOR]

    def _droid_armour(self, characteristic: str, accessory: str) -> int:
        return divided_up(self.total(characteristic), 3) + 3 * self.accessories.count(accessory)

    @property
    def natural_armour(self) -> int:
        if self.droid:
            return self._droid_armour("con", "armour")
        return int(self.species_data.get("armour", 0))

    @property
    def ion_armour(self) -> int:
        return self._droid_armour("pow", "shielding") if self.droid else 0

    def protection(self, location: str) -> int:
        return self.natural_armour + self.armour.get(location, 0)

    def ignores(self, severity: Severity) -> bool:
        """Whether Control Pain or a frenzy keeps a wound from hindering them."""
        pain = self.intensity("control-pain")
        return pain >= 3 or (severity < Severity.MAJOR and bool(pain or self.frenzy))

    @property
    def dead(self) -> bool:
        raise NotImplementedError

    def mark_dead(self, dead: bool) -> None:
        raise NotImplementedError

    def has_condition(self, condition: str) -> bool:
        """However it was capitalised when it was typed."""
        return condition in map(names.fold, self.conditions)

    @property
    def prone(self) -> bool:
        return self.has_condition("prone")

    @property
    def bleeding(self) -> bool:
        return self.has_condition("bleeding")

    @property
    def knocked_out(self) -> bool:
        by_wound = any(self.wounds[at].useless for at in self.major_wounds())
        return bool(self.out) or (by_wound and not self.ignores(Severity.MAJOR))

    @property
    def unconscious(self) -> bool:
        """By a wound, in stasis, or from fatigue."""
        return (
            self.knocked_out or bool(self.stasis) or self.fatigue_penalties["grade"] == "hopeless"
        )

    @property
    def helpless(self) -> str:
        """Why they cannot act, if they cannot."""
        reasons = {
            "dead": self.dead or not self.total("con"),
            "in stasis": self.stasis,
            "in bacta": self.bacta,
            "unconscious": self.knocked_out,
            "incapacitated": self.major_wounds() and not self.ignores(Severity.MAJOR),
            FATIGUE[len(self.fatigue)]: self.fatigue_penalties["grade"] == "hopeless",
            "immobile": not (self.total("str") and self.total("dex")),
            "mindless": not self.total("int"),
        }
        return next((reason for reason, holds in reasons.items() if holds), "")


def living(campaign: Campaign) -> list[Being]:
    return [being for being in campaign.all(Being) if not being.dead]
