"""NPCs, whose numbers stand as the GM types them."""

import re
from collections.abc import Iterator
from math import ceil

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.fields import Field, Flag, Number, OpenChoice, Words
from tracker.games.synthicide.rules import fields, gear
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.fields import Traits
from tracker.games.synthicide.rules.gear import REACTIONS, WEAPONS, Gear
from tracker.rules.sheets import Npc

USUAL_HP = 24
TOXIC_SPIT = "toxic spit +3/+3"

_BONUS = r"[+-]?[0-9]{1,4}"
_TERM = r"range [0-9]{1,4}|reach [1-9][0-9]{0,3}|against (?:armor|nerve|toughness)|guard|counter"
_ATTACK = re.compile(rf"(.+?) ({_BONUS}) ?/ ?({_BONUS})((?: (?:{_TERM}))*)", re.IGNORECASE)


class Foe(Combatant, Npc):
    knock_ons = (
        "lost_hp",
        "slain",
        "conditions",
        "may_counter",
        "may_guard",
        "overpowered",
        "unseen_by",
    )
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
        attacks = {each.name: each for each in (_read(campaign, line) for line in self.strikes)}
        if self.has("toxic spit"):
            attacks.setdefault("toxic spit", _read(campaign, TOXIC_SPIT))
        attacks |= {n: a for n, a in super().attacks(campaign).items() if n not in attacks}
        if deadly := attacks.get(self.killer):
            deadly.att += ceil(self.level / 2)
            deadly.dmg += ceil(self.level / 2)
        return attacks

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from fields.condition(campaign, self)
        yield from fields.numbers(campaign, self)
        yield Number(self, "level", firm=True)
        about = "Each as in: rifle +2/+5 range 6, flame +2/+2 reach 3, hook +1/+2 counter."
        yield _Attacks(self, "strikes", name="attacks", about=about)
        about = "The attack that gains half their level."
        yield _Killer(self, "killer", self.attacks(campaign), label="Killer with", about=about)
        yield Traits(self, "abilities", "ability", "mutation", "skill", quiet=False)
        yield Flag(self, "slain", name="dead", quiet=not self.slain)


class _Killer(OpenChoice):
    def parse(self, campaign: Campaign, typed: str) -> str:
        return super().parse(campaign, gear.spelling(typed, self.among))


class _Attacks(Words):
    def one(self, campaign: Campaign, typed: str) -> str:
        _read(campaign, line := names.proper(typed))
        return line


def _read(campaign: Campaign, line: str) -> Gear:
    """Parse a typed attack. Its name gives the defaults, and the terms after ATT/DMG beat them."""
    if not (match := _ATTACK.fullmatch(line)):
        raise Refusal(
            f"'{words.brief(line)}' is no attack. Give a name and ATT/DMG, as in knife +3/+4. "
            "After that may come range 6, reach 3, against nerve, guard or counter."
        )
    name, att, dmg, rest = match.groups()
    terms = dict(term.partition(" ")[::2] for term in re.findall(_TERM, rest.lower()))
    attack = gear.listed_as(campaign, name)
    attack.att, attack.dmg = int(att), int(dmg)
    attack.increment = int(terms.get("range", attack.increment))
    attack.reach = int(terms.get("reach", 0))
    attack.against = terms.get("against", attack.against)
    if attack.sort not in WEAPONS:
        attack.sort = "natural" if "range" in terms or attack.reach > 1 else "striking"
    if stated := [reaction for reaction in REACTIONS if reaction in terms]:
        attack.properties = [*stated, *(p for p in attack.properties if p not in REACTIONS)]
    return attack
