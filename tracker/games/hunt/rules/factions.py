"""Factions: the GM's have a Difficulty for each skill, and the players' roll like hunters."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Field, Flag, Number, Text
from tracker.core.words import listed
from tracker.games.hunt.rules.skills import Motivated, TalentsInUse
from tracker.games.hunt.rules.tables import SKILLS
from tracker.rules.world import Faction

ORDINARY = 2
HARDEST = 5


class HuntFaction(Faction, Motivated):
    game = "hunt"
    noun = "faction"
    creation_fields = ("player", "scale", "approach", "standing", "notes", "gm-note")
    set_first = ("player", "talents")
    maneuver_tables = ("maneuvers", "faction-maneuvers")

    player: bool = False
    scale: int = 2
    approach: str = ""
    difficulties: dict[str, int] = {}
    relevant: list[str] = []

    @property
    def rolls(self) -> bool:
        return self.player

    @property
    def using(self) -> list[str]:
        return [talent for talent in self.talents if talent in self.relevant]

    def base_difficulty(self, skill: str) -> int:
        return self.difficulties.get(skill, ORDINARY)

    def difficulty(self, skill: str) -> int:
        return self.base_difficulty(skill) + len(self.using)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        if self.player:
            yield from self.pool_fields()
            yield Number(self, "quarries", name="hunts", group="Condition")
            yield from self.motive_fields()
        else:
            yield from (_Difficulty(self, skill) for skill in SKILLS)
        yield from (f for f in self.skill_fields() if self.player or f.name == "talents")
        if not self.player:
            yield TalentsInUse(self, self.talents, self._use)
        yield Number(self, "scale", 2, 5)
        yield Text(self, "approach", secret=not self.player)
        yield Flag(self, "player", about="The players run it, and it rolls like a hunter.")

    def conceal(self) -> None:
        super().conceal()
        if not self.player:
            self.approach = ""

    def _use(self, talents: list[str]) -> Events:
        self.relevant = list(dict.fromkeys(talents))
        used = listed(self.using) or "no talent"
        yield Event(f"{self} is using {used}: +{len(self.using)} Difficulty", self)


class _Difficulty(Number):
    """A skill's Difficulty, shown and typed with the talents in use added."""

    def __init__(self, faction: HuntFaction, skill: str) -> None:
        self.faction, self.bonus = faction, len(faction.using)
        high = HARDEST + self.bonus
        super().__init__(faction.difficulties, skill, self.bonus, high, group="Difficulty")

    @property
    def value(self) -> int:
        return self.faction.difficulty(self.key)

    def store(self, value: int) -> None:
        super().store(value - self.bonus)


def opposed(faction: HuntFaction) -> HuntFaction:
    """The faction, provided that it is the GM's."""
    if faction.player:
        raise Refusal(f"{faction} is the players' faction, and has ranks instead of Difficulties.")
    return faction


def hit(campaign: Campaign, faction: HuntFaction, skill: str) -> Events:
    """Each successful mission against a skill lowers it by 1."""
    base, before = opposed(faction).base_difficulty(skill), faction.difficulty(skill)
    if base < 1:
        raise Refusal(f"{faction} has no {skill} left to lose.")
    campaign.require(base > 1, "a faction's skills are 1 to 5", f"{faction}'s {skill} is 1.")
    faction.difficulties[skill] = base - 1
    yield Event(f"{faction} {skill} {before} → {before - 1}", faction)
