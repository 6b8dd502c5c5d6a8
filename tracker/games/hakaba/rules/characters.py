"""A hero's sheet: ha, ka and ba, and the two kinds of slot that they give."""

from collections.abc import Container, Iterator
from functools import partial

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Number, Reference, Text, Words
from tracker.core.things import Link, Model
from tracker.core.words import count
from tracker.games.hakaba.rules import pets, settings, tables
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.questions import MakePick
from tracker.rules.bulk import SACK, SOAP, STONE
from tracker.rules.sheets import Character, Person, active_crew

STATS = ("ha", "ka", "ba")
BEST_STAT = 5
BASE_SLOTS = 7
CAT_SLOTS = 2
CASH_A_SOAP = 25
RANKS = ("skilled", "expert", "master")
# What a hero owes, is owed or has gone without, by the field that counts it.
COUNTS = {
    "picks": "Level picks",
    "rests": "Rests owed",
    "hunger": "Weeks unfed",
    "thirst": "Days dry",
    "unpaid_spells": "Spells to pay for",
    "stats_to_lower": "Stats to lower",
}


class Implant(Model):
    """`saves` are the stats on one of whose saves it gives advantage each day."""

    tags: list[str] = []
    saves: list[str] = []


class Hero(Character):
    """`conditions` fill physical slots and `afflictions` metaphysical ones."""

    game = "hakaba"
    creation_fields = ("player", *STATS, "background", "skills", "spells", "mutations", "pets")
    set_first = (*(f"{stat}.max" for stat in STATS), "level")
    stepped = "injuries"

    stats: dict[str, int] = {}
    maxima: dict[str, int] = {}
    injuries: int = 0
    level: int = 1
    xp: int = 0
    picks: int = 0
    background: str = ""
    ties: list[str] = []
    # The game time at which they were made.
    joined: int = 0
    skills: list[str] = []
    ranks: dict[str, str] = {}
    # The sources studied so far, by skill.
    studies: dict[str, list[str]] = {}
    spells: list[str] = []
    spellbooks: list[str] = []
    mutations: list[str] = []
    powers: list[str] = []
    corruption: list[str] = []
    unpaid_spells: int = 0
    # The points that harmful corruption has yet to take off a maximum.
    stats_to_lower: int = 0
    implants: list[str] = []
    # Those that are not in the catalogue, by name.
    own_implants: dict[str, Implant] = {}
    sacrifice: Link = None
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

    def conceal_names(self, hidden: Container[str]) -> None:
        self.suppressed = [trait for trait in self.suppressed if trait not in hidden]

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

    def implant(self, name: str) -> Implant:
        listed = tables.table("heroes", "implants").get(name, {})
        usual = Implant(tags=listed.get("tags", []), saves=listed.get("saves", []))
        return self.own_implants.get(name, usual)

    def implants_that_are(self, tag: str) -> list[str]:
        return [name for name in self.implants if tag in self.implant(name).tags]

    def has_working(self, tag: str) -> bool:
        """Whether they have an implant with a tag that is not suppressed."""
        return any(name not in self.suppressed for name in self.implants_that_are(tag))

    def pets(self, campaign: Campaign, slot: str = "") -> list[Creature]:
        return [pet for pet in pets.of(campaign, self) if slot in ("", pet.slot)]

    @property
    def appetite(self) -> int:
        """The bulk of supplies that they eat in a week."""
        if self.lodged:
            return 0
        return SACK // 2 if self.has_working("frugal") else SACK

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
        """Their traits that take metaphysical slots, suppressed ones included."""
        own = [pet.name for pet in self.pets(campaign, "metaphysical")]
        return [*self.skills, *self.spells, *self.mutations, *self.powers, *self.implants, *own]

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
            yield Number(
                self.stats,
                stat,
                0,
                most,
                shape="track",
                label=stat.title(),
                group="Stats",
                about=about,
            )
            limit = partial(set_maximum, self, stat)
            name = f"{stat}.max"
            yield Number(
                self.maxima,
                stat,
                0,
                BEST_STAT,
                name=name,
                label=f"Maximum {stat}",
                quiet=True,
                rule=limit,
            )
        most = max(self.injuries, self.life + settings.SPARE_INJURIES.of(campaign))
        yield Number(self, "injuries", 0, most, shape="track", tone="bad", group="Stats")
        yield Number(self, "level", 0, len(tables.table("heroes", "xp")) - 1, group="Stats")
        yield Number(self, "xp", firm=True, group="Stats", rule=partial(set_xp, self))
        for name, label in COUNTS.items():
            unused = not getattr(self, name)
            yield Number(self, name, firm=True, label=label, group="Stats", implied=0, quiet=unused)
        yield Derived("life", self.life, quiet=True)
        yield Derived("out", self.out_of_action(campaign), quiet=True)
        yield Derived("conditions", len(self.conditions + self.afflictions), quiet=True)
        yield Derived("physical-slots", self.capacity(campaign) // STONE, quiet=True)
        yield Derived("metaphysical-slots", self.mind_slots(campaign), quiet=True)
        yield from self._trait_fields(campaign)
        yield Text(self, "background", about="Roll a d50 in the book, or choose.")
        yield Words(self, "ties", quiet=not self.ties, about="Places that they have a tie to.")
        yield Text(self, "action", label="This week", quiet=not self.action)

    def _trait_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield _Skills(self)
        for skill in self.skills:
            name = f"rank.{skill}"
            yield Choice(self.ranks, skill, RANKS, name=name, default=RANKS[0], quiet=True)
        gift = "A new hero has one spell, pet or mutation."
        for key in ("spells", "mutations", "spellbooks", "powers", "corruption", "suppressed"):
            yield Words(self, key, group="Traits", quiet=not getattr(self, key), about=gift)
        yield pets.Pets(campaign, self, gift)
        known = [*tables.table("heroes", "implants"), *self.own_implants]
        yield Words(self, "implants", known, group="Traits", quiet=not self.implants)
        about = "Who takes the injury when a vampiric implant demands one."
        unused = self.sacrifice is None and not self.implants_that_are("vampiric")
        yield _Victim(
            campaign, self, "sacrifice", Person, group="Traits", about=about, quiet=unused
        )
        for key, name in (("conditions", "physical"), ("afflictions", "metaphysical")):
            label, unused = f"{name.title()} conditions", not getattr(self, key)
            yield Words(self, key, name=name, label=label, group="Conditions", quiet=unused)


class _Skills(Words):
    def __init__(self, hero: Hero) -> None:
        super().__init__(hero, "skills", group="Traits", about="A new hero has two, with a comma.")
        self.hero = hero

    def cells(self) -> list[Cell]:
        ranked = (f"{s} ({self.hero.rank(s)})".removesuffix(" (skilled)") for s in self.value)
        return [", ".join(ranked)] if self.value else super().cells()


class _Victim(Reference):
    def parse(self, campaign: Campaign, typed: str) -> int | None:
        id_: int | None = super().parse(campaign, typed)
        if id_ is not None and not isinstance(campaign[id_], Hero | Creature):
            raise Refusal(f"{campaign[id_]} takes no injuries. Name a hero or a creature.")
        return id_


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
