"""Factions: the GM's have a Difficulty for each skill, and the players' roll like hunters."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Field, Flag, Number, Text
from tracker.games.hunt.rules.skills import Motivated
from tracker.games.hunt.rules.tables import SKILLS
from tracker.rules.world import Faction

ORDINARY = 2


class HuntFaction(Faction, Motivated):
    game = "hunt"
    noun = "faction"
    creation_fields = ("player", "scale", "approach", "standing", "notes", "gm-note")
    set_first = ("player",)
    maneuver_tables = ("maneuvers", "faction-maneuvers")

    player: bool = False
    scale: int = 2
    approach: str = ""
    difficulties: dict[str, int] = {}

    @property
    def rolls(self) -> bool:
        return self.player

    def difficulty(self, skill: str) -> int:
        return self.difficulties.get(skill, ORDINARY)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        if self.player:
            yield from self.pool_fields()
            yield Number(self, "quarries", name="hunts", group="Condition")
            yield from self.motive_fields()
        else:
            for skill in SKILLS:
                yield Number(self.difficulties, skill, 0, 5, default=ORDINARY, group="Difficulty")
        yield from (f for f in self.skill_fields() if self.player or f.name == "talents")
        yield Number(self, "scale", 2, 5)
        yield Text(self, "approach")
        yield Flag(self, "player", about="The players run it, and it rolls like a hunter.")


def opposed(faction: HuntFaction) -> HuntFaction:
    if faction.player:
        raise Refusal(f"{faction} is the players' faction, and has ranks instead of Difficulties.")
    return faction


def hit(campaign: Campaign, faction: HuntFaction, skill: str) -> Events:
    """Each successful mission against a skill lowers it by 1."""
    if not (before := opposed(faction).difficulty(skill)) > 0:
        raise Refusal(f"{faction} has no {skill} left to lose.")
    campaign.require(before > 1, "a faction's skills are 1 to 5", f"{faction}'s {skill} is 1.")
    faction.difficulties[skill] = before - 1
    yield Event(f"{faction} {skill} {before} → {before - 1}", faction)
