"""Whoever rolls: hunters, player factions and vehicles all have the eight skills and talents."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar

from pydantic import field_validator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label, Tone
from tracker.core.editable import Editable
from tracker.core.events import Events
from tracker.core.fields import Choice, Field, Number, Words
from tracker.core.words import capital
from tracker.games.hunt.rules.fallout import Consequence, Fallout, Injury
from tracker.games.hunt.rules.tables import RANKS, SKILLS, maneuver_choices, maneuvers, table

BEST_TALENT = 3
DEFEATED_AT = 5


class Skilled(Editable):
    game = "hunt"
    noun = "hunter, player faction or vehicle"

    ranks: dict[str, str] = {}
    talents: dict[str, int] = {}

    @field_validator("talents", mode="before")
    @classmethod
    def _from_enemy(cls, talents: object) -> object:
        """A hunter who is copied from an NPC has each of their talents at +1."""
        return dict.fromkeys(talents, 1) if isinstance(talents, list) else talents

    @property
    def rolls(self) -> bool:
        """Whether it makes rolls, as only the players' side does."""
        return True

    def rank(self, skill: str) -> str:
        return self.ranks.get(skill, "adequate")

    def species_bonus(self, skill: str) -> str:
        """The species that gives it a die on this skill, if any."""
        return ""

    def maneuvers_for_rolls(self) -> list[str]:
        """Those that a player names on a roll. The others apply by themselves, or are bought."""
        return []

    def injuries(self, campaign: Campaign) -> list[Injury]:
        return [each for each in campaign.all(Injury) if each.who == self.id]

    def consequences(self, campaign: Campaign) -> list[Consequence]:
        return [each for each in campaign.all(Consequence) if each.who == self.id]

    def fallout(self, campaign: Campaign) -> list[Fallout]:
        return [*self.injuries(campaign), *self.consequences(campaign)]

    def injury(self, campaign: Campaign) -> int:
        return sum(each.felt for each in self.injuries(campaign))

    def defeated(self, campaign: Campaign) -> bool:
        return self.injury(campaign) >= DEFEATED_AT

    def skill_fields(self) -> Iterator[Field]:
        for skill in SKILLS:
            yield _Rank(self.ranks, skill, RANKS, default="adequate", group="Skills")
        for rank in ("gifted", "competent", "bad"):
            yield _AtRank(self, rank)
        yield _Talents(self)


class Motivated(Skilled):
    """Hunters and player factions also have Motivation Dice, and advance."""

    noun = "hunter or player faction"
    maneuver_tables: ClassVar[tuple[str, ...]] = ("maneuvers",)

    md: int = 0
    pending: int = 0
    motivations: list[str] = []
    maneuvers: list[str] = []
    quarries: int = 0
    # Whether an advance was earned in the scene that is still running.
    just_earned: bool = False

    def allowed_maneuvers(self) -> list[str]:
        return [name for each in self.maneuver_tables for name in table(each)]

    def maneuvers_for_rolls(self) -> list[str]:
        effects = {name: maneuvers()[name]["effect"] for name in self.maneuvers}
        return [name for name, effect in effects.items() if effect not in ("assist", "spend")]

    def motives_of_maneuvers(self) -> list[str]:
        return list(dict.fromkeys(maneuvers()[name]["motivation"] for name in self.maneuvers))

    def pool_fields(self) -> Iterator[Field]:
        yield Number(
            self, "md", label="Motivation Dice", group="Condition", about="Those in the pool."
        )
        about = "Motivation Dice to bank when the scene ends."
        yield Number(self, "pending", label="To bank", implied=0, group="Condition", about=about)

    def motive_fields(self) -> Iterator[Field]:
        among = self.allowed_maneuvers()
        motives = dict.fromkeys(maneuvers()[name]["motivation"] for name in among)
        about = "Two, with a comma. Left empty, they follow from the maneuvers."
        yield Words(self, "motivations", motives, about=about)
        yield _Maneuvers(
            self, "maneuvers", among, about="Two, with a comma: one for each motivation."
        )


class _Maneuvers(Words):
    def choices(self) -> dict[str, str]:
        return maneuver_choices(self.among)


class _Rank(Choice):
    def cells(self) -> list[Cell]:
        tone: Tone = "warn" if self.value == "bad" else "good" if RANKS[self.value] < 5 else "plain"
        return [Label(capital(self.value), tone)]


class _AtRank(Words):
    """The skills at one rank, which is the short way to fill in a spread."""

    def __init__(self, who: Skilled, rank: str) -> None:
        super().__init__(who, rank, SKILLS, quiet=True, about=f"The {rank} skills, with commas.")
        self.who = who

    @property
    def value(self) -> list[str]:
        return [skill for skill in SKILLS if self.who.rank(skill) == self.key]

    def store(self, value: list[str]) -> None:
        self.who.ranks |= dict.fromkeys(self.value, "adequate") | dict.fromkeys(value, self.key)


class _Talents(Words):
    """Typed as `tracking +2, piloting`."""

    def __init__(self, who: Skilled) -> None:
        about = "Your own words, with commas: tracking +2, poker."
        super().__init__(who, "talents", group="Skills", about=about)
        self.who = who

    @property
    def value(self) -> list[str]:
        return [f"{name} +{dice}" for name, dice in self.who.talents.items()]

    def one(self, campaign: Campaign, typed: str) -> str:
        graded = re.fullmatch(r"(.+?)(?: \+?|[:+])([1-9])", typed := names.proper(typed))
        name, dice = (graded[1].strip(), int(graded[2])) if graded else (typed, 1)
        campaign.require(dice <= BEST_TALENT, "talents", f"A talent is +{BEST_TALENT} at most.")
        return f"{name} +{dice}"

    def store(self, value: list[str]) -> None:
        parts = (each.rpartition(" +") for each in value)
        self.who.talents = {name: int(dice) for name, _, dice in parts}


class TalentsInUse(Words):
    """Those of an enemy's or a faction's talents that are relevant now."""

    def __init__(
        self, owner: Editable, talents: Iterable[str], rule: Callable[[list[str]], Events]
    ) -> None:
        about = "The talents that are relevant now, with commas. Each is +1 Difficulty."
        super().__init__(owner, "using", talents, about=about, rule=rule, on_creation=True)
        self.quiet = not self.among

    def one(self, campaign: Campaign, typed: str) -> str:
        return names.pick(typed, self.among, f"talent of {self.home}")
