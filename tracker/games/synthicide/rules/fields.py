"""The fields that characters and NPCs share, and the kinds of field that they need."""

from collections.abc import Iterable, Iterator
from typing import Any, Unpack

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Derived, Field, Flag, Number, OpenChoice, Options, Words
from tracker.games.synthicide.rules import gear
from tracker.games.synthicide.rules.combatant import BEST_COVER, Combatant, Trait
from tracker.games.synthicide.rules.gear import FISTS, WEAPONS, Gear
from tracker.games.synthicide.rules.tables import (
    ATTRIBUTES,
    BOOK_TRAITS,
    DEFENSES,
    GEAR,
    KINDS,
    PARTY_BONUSES,
    TRAITS,
    Entry,
)

POWER_NUMBERS = ("daily", "ac", "overcharge")


class Calculated(Number):
    """A number with a formula, which can be typed over."""

    def __init__(
        self, campaign: Campaign, who: Combatant, key: str, **options: Unpack[Options]
    ) -> None:
        super().__init__(who, key, 1 if key == "hp.max" else None, firm=True, **options)
        self.campaign, self.who = campaign, who

    @property
    def value(self) -> int:
        return self.who.number(self.campaign, self.name)

    def store(self, value: int) -> None:
        self.who.set_number(self.campaign, self.name, value)

    def cells(self) -> list[Cell]:
        if self.name not in ATTRIBUTES:
            return super().cells()
        now = self.who.now(self.campaign, self.name)
        return [
            f"{self.value:+}" if now == self.value else Label(f"{self.value:+}→{now:+}", "warn")
        ]


class Current(Calculated):
    """An attribute's current value. Setting it leaves the base alone."""

    @property
    def value(self) -> int:
        return self.who.now(self.campaign, self.name.removesuffix(".now"))

    def store(self, value: int) -> None:
        attribute = self.name.removesuffix(".now")
        if value != self.value:
            self.who.shifts[attribute] = self.who.shifts.get(attribute, 0) + value - self.value


class HitPoints(Calculated):
    """`20/35` sets the maximum too. On a new sheet, so does a number that is above it."""

    def __init__(self, campaign: Campaign, who: Combatant) -> None:
        super().__init__(campaign, who, "hp", group="Condition", rule=self._correct)

    @property
    def value(self) -> int:
        return self.who.hp(self.campaign)

    @property
    def most(self) -> int:
        return self.who.number(self.campaign, "hp.max")

    def parse(self, campaign: Campaign, typed: str) -> Any:
        now, _, most = typed.partition("/")
        if most:
            maximum = Calculated(campaign, self.who, "hp.max")
            maximum.store(maximum.parse(campaign, most))
        return super().parse(campaign, now)

    def store(self, value: int) -> None:
        sets_maximum = self.who.kind == "npc" and "hp.max" not in self.who.typed
        if value > self.most or (sets_maximum and value > 0):
            self.who.set_number(self.campaign, "hp.max", value)
        self.who.lost_hp = self.most - value

    def _correct(self, value: int) -> Events:
        over = f"{self.who} has {self.most} HP at most."
        self.campaign.require(value <= self.most, "the range of hp", over)
        before, self.who.lost_hp = self.value, self.most - value
        yield Event(f"{self.who} hp {before} → {value} of {self.most}", self.who)

    def cells(self) -> list[Cell]:
        return [
            Gauge(self.value, self.most, "meter", "good" if self.value * 2 > self.most else "bad")
        ]


class Armor(OpenChoice):
    """What is worn. Naming armour from the catalogue hands it over too."""

    def __init__(self, campaign: Campaign, who: Combatant) -> None:
        among, quiet = _available(campaign, who, ["armor"]), who.kind == "npc" and not who.armor
        super().__init__(who, "armor", among, group="Arms", quiet=quiet, aliases=["armour"])
        self.campaign, self.who = campaign, who

    @property
    def value(self) -> str:
        return self.who.armor if self.who.worn(self.campaign) else ""

    def store(self, value: str) -> None:
        gear.issue(self.campaign, self.who, [value] if value else [])
        self.who.armor = value


class Weapons(Words):
    """What is held. Naming a weapon from the catalogue hands it over too."""

    def __init__(self, campaign: Campaign, who: Combatant) -> None:
        among = _available(campaign, who, WEAPONS)
        super().__init__(who, "weapons", among, aliases=["weapon"], quiet=True, label="In hand")
        self.campaign, self.who = campaign, who

    @property
    def value(self) -> list[str]:
        return [weapon.name for weapon in self.who.in_hand(self.campaign)]

    def store(self, value: list[str]) -> None:
        if len(value) > 2:
            raise Refusal("Two weapons fill both hands. `item add` gives more to carry.")
        gear.issue(self.campaign, self.who, value)
        self.who.weapons = value


def _available(campaign: Campaign, who: Combatant, sorts: Iterable[str]) -> list[str]:
    """The names of the gear of some sorts that they own or the catalogue has."""
    owned = [each.name for each in gear.carried(campaign, who) if each.sort in sorts]
    sold = [name for name, entry in GEAR["gear"].items() if entry.get("sort") in sorts]
    return list({names.fold(name): name for name in [*sold, *owned]}.values())


class Traits(Words):
    """The traits of some kinds. A name that is in no table is a new one of the first kind."""

    def __init__(self, who: Combatant, key: str, *kinds: str, **options: Unpack[Options]) -> None:
        options.setdefault("quiet", True)
        super().__init__(who, key, [each for kind in kinds for each in KINDS[kind]], **options)
        self.who, self.kinds = who, kinds

    @property
    def value(self) -> list[str]:
        return self.who.of_kind(*self.kinds)

    def choices(self) -> dict[str, str]:
        return {n: TRAITS[n].get("does") or TRAITS[n].get("after", "") for n in self.among}

    def one(self, campaign: Campaign, typed: str) -> str:
        known = {*self.among, *self.value}
        if names.matches(typed, known) or names.near_miss(typed, known, 0.8):
            return names.pick(typed, sorted(known), f"entry for {self.name}")
        if names.fold(typed) in map(names.fold, [*BOOK_TRAITS, *self.who.traits]):
            raise Refusal(f"{typed} does not belong among {self.name}.")
        return names.proper(typed)

    def store(self, value: list[str]) -> None:
        for name in set(self.value) - set(value):
            del self.who.traits[name]
        for name in value:
            self.who.traits.setdefault(name, new_trait(name, self.kinds[0]))


def new_trait(name: str, kind: str) -> Trait:
    entry: Entry = TRAITS[name] if name in BOOK_TRAITS else {"kind": kind}
    return Trait(kind=entry["kind"], **{key: entry.get(key, 0) for key in POWER_NUMBERS})


def condition(campaign: Campaign, who: Combatant) -> Iterator[Field]:
    state = ", ".join(who.state(campaign))
    yield HitPoints(campaign, who)
    yield Calculated(campaign, who, "hp.max", quiet=True, label="Maximum HP")
    yield Derived("state", state, Label(state, "warn"), group="Condition", quiet=not state)
    yield Flag(who, "overpowered", quiet=True)
    yield Number(who, "cover", 0, BEST_COVER, quiet=True)
    yield Flag(who.coming, "rallied", quiet=True, about="Last Command helps their next turn.")
    about = "The powers whose bonus the crew has against them."
    yield Words(who, "party_bonuses", PARTY_BONUSES, quiet=not who.party_bonuses, about=about)


def numbers(campaign: Campaign, who: Combatant) -> Iterator[Field]:
    for attribute in ATTRIBUTES:
        yield Calculated(campaign, who, attribute, group="Attributes")
        yield Current(campaign, who, f"{attribute}.now", quiet=True)
    battle = {f"{defense}-defense": f"{defense.title()} Defense" for defense in DEFENSES}
    for name, label in (battle | {"ac": "Action Counters", "reflex": "Battle Reflex"}).items():
        yield Calculated(campaign, who, name, group="Battle", label=label)
    yield Derived("ac-left", who.ac_left(campaign), quiet=True)
    yield Armor(campaign, who)
    yield Weapons(campaign, who)
    attacks = list(who.attacks(campaign).values())
    yield Derived("att", attacks[0].att, quiet=True)
    yield Derived("dmg", attacks[0].dmg, quiet=True)
    for attack in attacks:
        spare = attack.name == FISTS and len(attacks) > 1
        yield Derived(attack.name, described(attack), group="Arms", quiet=spare)


def described(attack: Gear) -> str:
    parts = [attack.numbers]
    if attack.increment and not (attack.reach and attack.fixed_range):
        parts.append(f"range {attack.increment}")
    if attack.reach:
        parts.append(f"reach {attack.reach}")
    return " ".join([*parts, *attack.properties])
