"""A player's character. The sheet keeps what was chosen and works out the rest."""

from collections.abc import Iterator

from tracker.rules.campaign import Campaign
from tracker.rules.events import Event, Events
from tracker.rules.fields import Choice, Derived, Field, Flag, Number, Text, Words
from tracker.rules.games.synthicide import fields, gear
from tracker.rules.games.synthicide.combatant import Combatant
from tracker.rules.games.synthicide.fields import POWER_NUMBERS, Optional, Traits
from tracker.rules.games.synthicide.tables import (
    ATTRIBUTES,
    HP_BY_LEVEL,
    LURANS,
    ORIGINS,
    TOP_LEVEL,
    TRAITS,
    WILL_USES,
    Entry,
)
from tracker.rules.money import Money
from tracker.rules.parts import Cell, Label
from tracker.rules.sheets import Character

MOST_RESOLVE = 5
MOST_CYNICISM = 10
DAYS_WITHOUT_FOOD = 6
WILL = "techless will"

CHOICES = ("motivation", "bioclass", "legacy", "bonus", "hardware", "aspect", "points", "penalty")
_TRAITS = ("talents", "mutations", "proficiencies", "skills", "focuses", "powers")


class Sharper(Combatant, Character):
    asks = (*CHOICES, *_TRAITS, "package")
    founding = (*asks, "deformity", "clashes", "level", "armor", "weapons", *ATTRIBUTES, "hp.max")

    bioclass: str = "skinbag"
    legacy: str = ""
    bonus: str = ""
    hardware: str = ""
    aspect: str = ""
    points: list[str] = []
    penalty: str = ""
    deformity: str = ""
    motivation: str = ""
    package: str = ""
    aliases: str = ""
    contacts: str = ""
    backstory: str = ""
    body_implants: list[str] = []
    brain_implants: list[str] = []

    resolve: int = 2
    cynicism: int = 0
    awards_due: bool = False
    tp: int = 0
    lifetime_tp: int = 0

    food: int = 0
    illuminix: int = 0
    supplies: int = 0
    unfed: int = 0
    hungry: bool = False
    withdrawal: bool = False
    # Whether yesterday's meal was the caravan's.
    boarded: bool = False
    # Uses of powers, and the meal and the dose, since midnight.
    today: dict[str, int] = {}

    @property
    def dead(self) -> bool:
        return self.status == "dead"

    def die(self) -> None:
        self.status = "dead"

    def origin(self, choice: str) -> Entry:
        """The table's entry for their bioclass, legacy, hardware, aspect or package."""
        entry: Entry = ORIGINS[choice].get(getattr(self, choice), {})
        return entry

    def picks(self, kind: str) -> int:
        """How many traits of a kind their bioclass and aspect give."""
        return sum(self.origin(by).get("picks", {}).get(kind, 0) for by in ("bioclass", "aspect"))

    def needs_asking(self, name: str) -> bool:
        """Whether the choices made so far leave a step of creation anything to choose."""
        chooses = self.origin("bioclass").get("chooses")
        applies = {
            "legacy": chooses == "legacy",
            "hardware": chooses == "hardware",
            "bonus": self.legacy == "dying breed",
            "points": "points" in self.origin("aspect"),
            "penalty": self.aspect,
            "mutations": "mutation-tp" in self.origin("legacy"),
            "proficiencies": self.picks("proficiency"),
            "skills": self.picks("skill"),
            "focuses": self.picks("focus"),
            "powers": any(map(self.picks, ("focus", "psychic", "tactical"))),
        }
        return bool(applies.get(name, True))

    def number(self, campaign: Campaign, name: str) -> int:
        return self.formula(campaign, name) + self.typed.get(name, 0)

    def set_number(self, campaign: Campaign, name: str, value: int) -> None:
        """Only the difference is kept, so that the number still follows its formula."""
        self.typed[name] = value - self.formula(campaign, name)

    def formula(self, campaign: Campaign, name: str) -> int:
        bioclass = self.origin("bioclass")
        if name == "hp.max":
            growth = bioclass["hp-per-level"] * (self.level - 1) * HP_BY_LEVEL.of(campaign)
            return int(bioclass["hp"] + self.origin("aspect").get("hp", 0) + growth)
        if name not in ATTRIBUTES:
            return super().formula(campaign, name)
        sources = [self.origin(choice) for choice in ("legacy", "hardware", "aspect")]
        sources += [TRAITS.get(trait, {}) for trait in self.traits if self.has(trait)]
        raised = sum(source.get("raises", {}).get(name, 0) for source in sources)
        chosen = [*self.points, self.bonus, self.deformity * self.has("freakish deformity")]
        start: int = bioclass["attributes"][ATTRIBUTES.index(name)] + raised
        return start + chosen.count(name) - (self.penalty == name)

    def penalties(self) -> dict[str, int]:
        needs = {"unfed": self.hungry, "withdrawal": self.withdrawal}
        return super().penalties() | {name: -2 for name, holds in needs.items() if holds}

    def endures(self, campaign: Campaign) -> int:
        """The most days unfed that they live through."""
        return DAYS_WITHOUT_FOOD + self.now(campaign, "toughness")

    def daily_uses(self, campaign: Campaign) -> dict[str, int]:
        will = {WILL: WILL_USES.of(campaign)} if "techless-will" in self.origin("bioclass") else {}
        return will | {name: trait.daily for name, trait in self.traits.items() if trait.daily}

    def uses_left(self, campaign: Campaign, power: str) -> int:
        return max(0, self.daily_uses(campaign).get(power, 0) - self.today.get(power, 0))

    def glance(self, campaign: Campaign) -> list[Cell]:
        hp, state = super().glance(campaign)
        spirit = Label(f"Res {self.resolve} Cyn {self.cynicism}", "dim")
        return [hp, state if self.state(campaign) or self.conditions else spirit]

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from fields.condition(campaign, self)
        yield Number(self, "resolve", 0, MOST_RESOLVE, shape="dots", group="Condition")
        yield Number(self, "cynicism", 0, MOST_CYNICISM, group="Condition")
        yield from fields.numbers(campaign, self)
        yield from self._today(campaign)
        yield Number(self, "level", 1, TOP_LEVEL, firm=True)
        yield Number(self, "tp", about="Trait Points to spend.")
        yield Number(self, "lifetime_tp", name="tp.lifetime", quiet=True)
        yield from self._origins(campaign)
        yield from self._traits()
        for key in ("aliases", "contacts", "backstory"):
            yield Text(self, key, group="Notes")

    def _today(self, campaign: Campaign) -> Iterator[Field]:
        habit = "habit" in self.origin("aspect")
        yield Money(self, "money", LURANS, "Stores")
        yield Number(self, "food", about="Days of food.", group="Stores")
        yield Number(self, "illuminix", group="Stores", quiet=not (habit or self.illuminix))
        yield Number(
            self, "supplies", group="Stores", quiet=not self.supplies, about="Medical, in §."
        )
        yield Number(self, "unfed", group="Stores", quiet=not self.unfed, about="Days unfed.")
        for key in ("hungry", "withdrawal", "awards_due"):
            yield Flag(self, key, quiet=True)
        for power, uses in self.daily_uses(campaign).items():
            left = self.uses_left(campaign, power)
            yield Derived(power, left, f"{left}/{uses}", group="Uses today")

    def _origins(self, campaign: Campaign) -> Iterator[Field]:
        bioclass = self.origin("bioclass")
        yield Choice(self, "bioclass", ORIGINS["bioclass"])
        yield Optional(self, "aspect", ORIGINS["aspect"])
        yield Optional(self, "motivation", ORIGINS["motivation"])
        for key, about in (("legacy", "Skinbags only."), ("hardware", "Hardshells only.")):
            quiet = bioclass.get("chooses") != key
            yield Optional(self, key, ORIGINS[key], about=about, quiet=quiet)
        for key, about in (
            ("bonus", "Dying Breed only: +1, but not to Toughness."),
            ("penalty", "The attribute that the aspect costs 1."),
            ("deformity", "The attribute that Freakish Deformity raises."),
        ):
            yield Optional(self, key, ATTRIBUTES, about=about, quiet=True)
        about = "Bulb Heads and Leaders only: two +1s, as in nerve,nerve."
        yield Words(self, "points", ATTRIBUTES, about=about, quiet=True)
        yield Optional(
            self,
            "package",
            ORIGINS["package"],
            quiet=True,
            rule=lambda package: self._outfit(campaign, package),
            insists=True,
        )
        for part in ("body", "brain"):
            slots = bioclass["slots"][part]
            yield Derived(part, bioclass[part], quiet=True)
            yield _Implants(self, f"{part}_implants", slots)

    def _traits(self) -> Iterator[Field]:
        # A power that is in no table is taken for the kind that their aspect gives.
        powers = sorted(("power", "psychic", "tactical"), key=self.picks, reverse=True)
        yield Traits(self, "talents", "talent", aliases=["talent"], about="One is free.")
        yield Traits(self, "mutations", "mutation", about="A Mutant Dog has 4 TP for them.")
        yield Traits(
            self, "proficiencies", "proficiency", aliases=["proficiency"], about="A Thug has one."
        )
        yield Traits(self, "skills", "skill", about="Attack Skills. A Thug has one.")
        about = "Brainiac 3, Scoundrel 1, Scraphead 1."
        yield Traits(self, "focuses", "focus", aliases=["focus"], about=about)
        yield Traits(self, "powers", *powers, about="Two for each Focus, Bulb Head or Leader.")
        yield Traits(self, "general", "general")
        about = "Mutations that an implant has switched off."
        yield Words(self, "clashes", self.of_kind("mutation"), about=about, quiet=not self.clashes)
        for name in self.of_kind("psychic", "tactical"):
            for key in POWER_NUMBERS:
                yield Number(self.traits[name], key, name=f"{name}.{key}", firm=True, quiet=True)

    def _outfit(self, campaign: Campaign, package: str) -> Events:
        campaign.require(not self.package, "one package", f"{self} has had a package already.")
        self.package = package
        if kit := self.origin("package"):
            gear.issue(campaign, self, [*kit["weapons"], kit["armor"], *kit["gear"]])
            self.weapons, self.armor = list(kit["weapons"]), kit["armor"]
            self.food, self.money = self.food + kit["food"], self.money + kit["money"]
            self.supplies += kit.get("supplies", 0)
        yield Event(f"{self} takes {f'the {package}' if package else 'no'} package")


class _Implants(Words):
    def __init__(self, sharper: Sharper, key: str, slots: int) -> None:
        super().__init__(sharper, key, quiet=not (slots or getattr(sharper, key)))
        self.slots = slots

    def adjust(self, campaign: Campaign, typed: str) -> list[str]:
        return self._fitted(campaign, super().adjust(campaign, typed))

    def parse(self, campaign: Campaign, typed: str) -> list[str]:
        return self._fitted(campaign, super().parse(campaign, typed))

    def _fitted(self, campaign: Campaign, implants: list[str]) -> list[str]:
        full = f"{self.home} has room for {self.slots} in {self.name}."
        campaign.require(len(implants) <= self.slots, "implant slots", full)
        return implants
