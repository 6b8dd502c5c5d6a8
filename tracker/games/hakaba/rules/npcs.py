"""Creatures, which have only a level and morale. A pet or a hireling is one too."""

from collections.abc import Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Number, Reference, Words
from tracker.core.things import Link
from tracker.core.words import because
from tracker.games.hakaba.rules import tables
from tracker.rules import rolls
from tracker.rules.caravan import Caravan
from tracker.rules.rolls import last_roll
from tracker.rules.sheets import Character, Npc

SLOT_KINDS = ("physical", "metaphysical")


class Creature(Npc):
    game = "hakaba"
    noun = "creature"
    knock_ons = ("injuries",)
    creation_fields = ("level", "role", "notes", "gm-note")
    stepped = "injuries"

    level: int = 1
    injuries: int = 0
    # Its `morale`, if that has been set and so does not follow from its level.
    own: dict[str, int] = {}
    immune: list[str] = []
    owner: Link = None
    slot: str = "metaphysical"
    hired: Link = None

    @property
    def life(self) -> int:
        return max(1, self.level)

    @property
    def defeated(self) -> bool:
        return self.injuries >= self.life

    @property
    def morale(self) -> int:
        return self.own.get("morale") or int(tables.row("heroes", "morale", self.level)["morale"])

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Number(self, "injuries", 0, self.life, shape="track", tone="bad", group="Fight")
        yield Number(self, "level", 0, 100, firm=True, group="Fight")
        yield Number(self.own, "morale", 2, 12, default=self.morale, group="Fight")
        yield Words(
            self,
            "immune",
            label="Immune to",
            group="Fight",
            about="Weapons or tags that cannot hurt it.",
        )
        yield Derived("life", self.life, quiet=True)
        yield Derived("defeated", self.defeated, quiet=True)
        yield Reference(
            campaign, self, "owner", Character, label="Pet of", about="Whose pet it is."
        )
        yield Choice(self, "slot", SLOT_KINDS, quiet=self.owner is None)
        yield Reference(
            campaign, self, "hired", Caravan, label="Hired by", about="The caravan that pays it."
        )


def wound(creature: Creature, injuries: int, why: str = "") -> Events:
    before, creature.injuries = creature.injuries, min(creature.life, creature.injuries + injuries)
    ending = ", defeated" if creature.defeated else ""
    told = f"{creature} injuries {before} → {creature.injuries} of {creature.life}{ending}"
    yield Event(told + because(why), creature, quotes=why)


def afflict(creature: Creature, condition: str) -> Events:
    """A condition is kept by name, and is no injury."""
    creature.conditions.append(names.proper(condition or "hindered"))
    yield Event(f"{creature} suffers a condition: {creature.conditions[-1]}", creature)


def check_morale(campaign: Campaign, creature: Creature) -> Events:
    faces = campaign.dice.pool(2)
    outcome = "flees" if sum(faces) > creature.morale else "stays"
    rolls.remember(campaign, faces, total=sum(faces), outcome=outcome)
    yield Event(
        f"{creature} rolls {spaced(faces)} against morale {creature.morale} and {outcome}",
        creature,
        fact=last_roll(campaign, f"{creature} tests morale"),
    )


def morale_odds(creature: Creature) -> dict[str, float]:
    flees = sum(a + b > creature.morale for a in range(1, 7) for b in range(1, 7)) / 36
    return {"stays": 1 - flees, "flees": flees}
