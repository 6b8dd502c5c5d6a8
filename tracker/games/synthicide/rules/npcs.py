"""NPCs, whose numbers stand as the GM types them."""

import re
from collections.abc import Iterator

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.fields import Field, Flag, Number, OpenChoice, Words
from tracker.games.synthicide.rules import fields, gear
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.fields import Traits
from tracker.games.synthicide.rules.gear import WEAPONS, Gear
from tracker.rules.sheets import Npc

USUAL_HP = 24
TOXIC_SPIT = "toxic spit +3/+3"

_ATTACK = re.compile(r"(.+?) ([+-]?[0-9]{1,4}) ?/ ?([+-]?[0-9]{1,4})(?: range ([0-9]{1,4}))?")


class Foe(Combatant, Npc):
    creation_fields = (
        "level",
        "hp",
        "armor-defense",
        "nerve-defense",
        "ac",
        "reflex",
        "attacks",
        "abilities",
    )
    set_first = ("hp.max", "weapons", "attacks", "abilities")

    strikes: list[str] = []
    killer: str = ""
    slain: bool = False

    @property
    def dead(self) -> bool:
        return self.slain

    def die(self) -> None:
        self.slain = True

    def number(self, campaign: Campaign, name: str) -> int:
        if name in self.typed:
            return self.typed[name]
        return USUAL_HP if name == "hp.max" else self.formula(campaign, name)

    def set_number(self, campaign: Campaign, name: str, value: int) -> None:
        self.typed[name] = value

    def attacks(self, campaign: Campaign) -> dict[str, Gear]:
        listed = [*self.strikes, *([TOXIC_SPIT] if self.has("toxic spit") else [])]
        attacks = {attack.name: attack for attack in (_read(campaign, each) for each in listed)}
        attacks |= {n: a for n, a in super().attacks(campaign).items() if n not in attacks}
        if deadly := attacks.get(self.killer):
            deadly.att += -(-self.level // 2)
            deadly.dmg += -(-self.level // 2)
        return attacks

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from fields.condition(campaign, self)
        yield from fields.numbers(campaign, self)
        yield Number(self, "level", firm=True)
        about = "Each as a name and ATT/DMG: knife +3/+4, rifle +2/+5 range 6."
        yield _Attacks(self, "strikes", name="attacks", about=about)
        about = "The attack that gains half their level."
        yield OpenChoice(self, "killer", self.attacks(campaign), about=about)
        yield Traits(self, "abilities", "ability", "mutation", "skill", quiet=False)
        yield Flag(self, "slain", name="dead", quiet=not self.slain)


class _Attacks(Words):
    def one(self, campaign: Campaign, typed: str) -> str:
        _read(campaign, line := names.proper(typed))
        return line


def _read(campaign: Campaign, line: str) -> Gear:
    """An attack's name says what class of weapon it is, and so what else it can do."""
    if not (match := _ATTACK.fullmatch(line)):
        raise Refusal(f"'{words.brief(line)}' is no attack. Give a name and ATT/DMG: knife +3/+4.")
    name, att, dmg, increment = match.groups()
    attack = gear.listed_as(campaign, name)
    if attack.sort not in WEAPONS:
        attack.sort = "natural" if increment else "striking"
    attack.att, attack.dmg = int(att), int(dmg)
    attack.increment = int(increment or attack.increment)
    return attack
