"""A character's saved data, and the numbers that are worked out from it."""

from tracker.core.campaign import Campaign
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.settings import HP_BY_LEVEL, WILL_USES
from tracker.games.synthicide.rules.tables import ATTRIBUTES, ORIGINS, TRAITS, Entry
from tracker.rules.sheets import Character

WILL = "techless will"

DAYS_WITHOUT_FOOD = 6


class SharperRecord(Combatant, Character):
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
        """The table's entry for one of their choices: bioclass, aspect and so on."""
        entry: Entry = ORIGINS[choice].get(getattr(self, choice), {})
        return entry

    def picks(self, kind: str) -> int:
        """How many traits of a kind their bioclass and aspect give."""
        return sum(self.origin(by).get("picks", {}).get(kind, 0) for by in ("bioclass", "aspect"))

    def needs_asking(self, name: str) -> bool:
        """Whether a step of creation applies, given the choices made so far."""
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
            levels = self.level - 1 if HP_BY_LEVEL.of(campaign) else 0
            growth = bioclass["hp-per-level"] * levels
            return int(bioclass["hp"] + self.origin("aspect").get("hp", 0) + growth)
        if name not in ATTRIBUTES:
            return super().formula(campaign, name)
        sources = [self.origin(choice) for choice in ("legacy", "hardware", "aspect")]
        sources += [TRAITS.get(trait, {}) for trait in self.traits if self.has(trait)]
        raised = sum(source.get("raises", {}).get(name, 0) for source in sources)
        chosen = [
            *self.points,
            self.bonus,
            self.deformity if self.has("freakish deformity") else "",
        ]
        start: int = bioclass["attributes"][ATTRIBUTES.index(name)] + raised
        return start + chosen.count(name) - (self.penalty == name)

    def penalties(self) -> dict[str, int]:
        needs = {"unfed": self.hungry, "withdrawal": self.withdrawal}
        return super().penalties() | {name: -2 for name, holds in needs.items() if holds}

    def most_days_unfed(self, campaign: Campaign) -> int:
        """The most days unfed that they live through."""
        return DAYS_WITHOUT_FOOD + self.now(campaign, "toughness")

    def daily_uses(self, campaign: Campaign) -> dict[str, int]:
        will = {WILL: WILL_USES.of(campaign)} if "techless-will" in self.origin("bioclass") else {}
        return will | {name: trait.daily for name, trait in self.traits.items() if trait.daily}

    def uses_left(self, campaign: Campaign, power: str) -> int:
        return max(0, self.daily_uses(campaign).get(power, 0) - self.today.get(power, 0))
