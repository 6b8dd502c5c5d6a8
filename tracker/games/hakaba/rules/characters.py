"""A hero's sheet: ha, ka and ba, and the two kinds of slot that they give."""

from collections.abc import Iterator
from functools import partial

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Number, Text, Words
from tracker.core.words import count
from tracker.games.hakaba.rules import settings, tables
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.questions import MakePick
from tracker.rules.bulk import SACK, SOAP, STONE
from tracker.rules.sheets import Character, active_crew

STATS = ("ha", "ka", "ba")
BEST_STAT = 5
BASE_SLOTS = 7
CAT_SLOTS = 2
CASH_A_SOAP = 25
RANKS = ("skilled", "expert", "master")


class Hero(Character):
    """`conditions` fill physical slots and `afflictions` metaphysical ones."""

    game = "hakaba"
    creation_fields = ("player", *STATS, "background", "skills", "spells", "mutations")
    set_first = (*(f"{stat}.max" for stat in STATS), "level")
    stepped = "injuries"

    stats: dict[str, int] = {}
    maxima: dict[str, int] = {}
    injuries: int = 0
    level: int = 1
    xp: int = 0
    picks: int = 0
    background: str = ""
    skills: list[str] = []
    ranks: dict[str, str] = {}
    # The sources studied so far, by skill.
    studies: dict[str, list[str]] = {}
    spells: list[str] = []
    spellbooks: list[str] = []
    mutations: list[str] = []
    powers: list[str] = []
    corruption: list[str] = []
    implants: list[str] = []
    used_today: list[str] = []
    afflictions: list[str] = []
    suppressed: list[str] = []
    hunger: int = 0
    thirst: int = 0
    rests: int = 0
    # What they do with this week, and what is done for them.
    action: str = ""
    cared_for: bool = False
    lodged: bool = False

    @property
    def life(self) -> int:
        return self.level + 1

    def stat(self, name: str) -> int:
        return self.stats.get(name, 0)

    def maximum(self, name: str) -> int:
        return self.maxima.get(name, 0)

    def rank(self, skill: str) -> str:
        return self.ranks.get(skill, RANKS[0])

    def out_of_action(self, campaign: Campaign) -> bool:
        return self.injuries >= self.life + settings.SPARE_INJURIES.of(campaign)

    def conditions_of(self, kind: str) -> list[str]:
        return self.conditions if kind == "physical" else self.afflictions

    def implants_that_are(self, tag: str) -> list[str]:
        known = tables.table("heroes", "implants")
        return [name for name in self.implants if tag in known.get(name, {}).get("tags", ())]

    def pets(self, campaign: Campaign, slot: str = "") -> list[Creature]:
        return [c for c in campaign.all(Creature) if c.owner == self.id and slot in ("", c.slot)]

    @property
    def appetite(self) -> int:
        """The bulk of supplies that they eat in a week."""
        return 0 if self.lodged else SACK // 2 if self.implants_that_are("frugal") else SACK

    # Slots

    def _slots_from(self, campaign: Campaign, stat: str) -> int:
        current = settings.SLOTS_FROM.of(campaign) == "current"
        return self.stat(stat) if current else self.maximum(stat)

    def capacity(self, campaign: Campaign) -> int:
        """One packed sack may be carried in place of all else."""
        slots = (self.slots + self._slots_from(campaign, "ha")) * STONE
        packed = [(item.size, item.count) for item in self.items(campaign)] == [(SACK, 1)]
        return max(slots, SACK) if packed and self.slots > CAT_SLOTS else slots

    def burdens(self, campaign: Campaign) -> Iterator[tuple[str, int]]:
        yield from super().burdens(campaign)
        yield from ((each, STONE) for each in self.spellbooks)
        yield from ((pet.name, STONE) for pet in self.pets(campaign, "physical"))
        if settings.COIN_HAS_BULK.of(campaign) and self.money >= CASH_A_SOAP:
            yield "cash", self.money // CASH_A_SOAP * SOAP

    def traits(self, campaign: Campaign) -> list[str]:
        """All that is good in their metaphysical slots, or would be were it not suppressed."""
        pets = [pet.name for pet in self.pets(campaign, "metaphysical")]
        return [*self.skills, *self.spells, *self.mutations, *self.powers, *self.implants, *pets]

    def mind(self, campaign: Campaign) -> list[str]:
        """What fills their metaphysical slots."""
        traits = [trait for trait in self.traits(campaign) if trait not in self.suppressed]
        return [*traits, *self.afflictions]

    def mind_slots(self, campaign: Campaign) -> int:
        return BASE_SLOTS + self._slots_from(campaign, "ka")

    def mind_room(self, campaign: Campaign) -> int:
        return self.mind_slots(campaign) - len(self.mind(campaign))

    def burdened(self, campaign: Campaign) -> bool:
        return self.room(campaign) < 0 or self.mind_room(campaign) < 0

    # The sheet

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        for stat in STATS:
            about = "Share 4 points among ha (body), ka (soul) and ba (luck)."
            most = self.maximum(stat)
            yield Number(self.stats, stat, 0, most, shape="track", group="Stats", about=about)
            limit = partial(set_maximum, self, stat)
            name = f"{stat}.max"
            yield Number(self.maxima, stat, 0, BEST_STAT, name=name, quiet=True, rule=limit)
        most = max(self.injuries, self.life + settings.SPARE_INJURIES.of(campaign))
        yield Number(self, "injuries", 0, most, shape="track", tone="bad", group="Stats")
        yield Number(self, "level", 0, len(tables.table("heroes", "xp")) - 1, group="Stats")
        yield Number(self, "xp", firm=True, group="Stats", rule=partial(set_xp, self))
        for name in ("picks", "rests", "hunger", "thirst"):
            yield Number(self, name, firm=True, group="Stats", quiet=not getattr(self, name))
        yield Derived("life", self.life, quiet=True)
        yield Derived("out", self.out_of_action(campaign), quiet=True)
        yield Derived("conditions", len(self.conditions + self.afflictions), quiet=True)
        yield Derived("physical-slots", self.capacity(campaign) // STONE, quiet=True)
        yield Derived("metaphysical-slots", self.mind_slots(campaign), quiet=True)
        yield from self._trait_fields()
        yield Text(self, "background", about="Roll a d50 in the book, or choose.")
        yield Text(self, "action", quiet=not self.action)

    def _trait_fields(self) -> Iterator[Field]:
        yield _Skills(self)
        for skill in self.skills:
            name = f"rank.{skill}"
            yield Choice(self.ranks, skill, RANKS, name=name, default=RANKS[0], quiet=True)
        gift = "A new hero has one spell, pet or mutation."
        for key in ("spells", "mutations", "spellbooks", "powers", "corruption", "suppressed"):
            yield Words(self, key, group="Traits", quiet=not getattr(self, key), about=gift)
        known = tables.table("heroes", "implants")
        yield Words(self, "implants", known, group="Traits", quiet=not self.implants)
        for key, name in (("conditions", "physical"), ("afflictions", "metaphysical")):
            yield Words(self, key, name=name, group="Conditions", quiet=not getattr(self, key))


class _Skills(Words):
    def __init__(self, hero: Hero) -> None:
        super().__init__(hero, "skills", group="Traits", about="A new hero has two, with a comma.")
        self.hero = hero

    def cells(self) -> list[Cell]:
        ranked = (f"{s} ({self.hero.rank(s)})".removesuffix(" (skilled)") for s in self.value)
        return [", ".join(ranked)] if self.value else super().cells()


def heroes(campaign: Campaign) -> list[Hero]:
    return [each for each in active_crew(campaign) if isinstance(each, Hero)]


def set_maximum(hero: Hero, stat: str, maximum: int) -> Events:
    """A stat rises with its maximum, and never stays above it."""
    before, hero.maxima[stat] = hero.maximum(stat), maximum
    hero.stats[stat] = min(maximum, hero.stat(stat) + max(0, maximum - before))
    yield Event(f"{hero} maximum {stat} {before} → {maximum}", hero)


def level_at(xp: int) -> int:
    return sum(xp >= needed for needed in tables.table("heroes", "xp")[1:])


def set_xp(hero: Hero, xp: int) -> Events:
    """Each level gained brings a pick. A level once gained is kept."""
    before, hero.xp = hero.xp, xp
    yield Event(f"{hero} xp {before:,} → {xp:,}", hero)
    if (gained := level_at(xp) - hero.level) > 0:
        hero.level, hero.picks = hero.level + gained, hero.picks + gained
        told = f"{hero} reaches level {hero.level}: Life {hero.life}, {count(hero.picks, 'pick')}"
        yield Event(told, hero, question=MakePick(hero))


def take_action(campaign: Campaign, hero: Hero, action: str) -> None:
    busy = f"{hero} has spent this week already: {hero.action}."
    campaign.require(not hero.action, "one action a week", busy)
    hero.action = action
