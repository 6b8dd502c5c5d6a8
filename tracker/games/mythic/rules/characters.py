"""The sheet of a character or an NPC."""

from collections.abc import Iterator
from functools import partial

from tracker.core.campaign import Campaign
from tracker.core.fields import Choice, Derived, Field, Flag, Number, OpenChoice, Text, Words
from tracker.games.mythic.rules import advancement, creation, fields, gifts, harm, skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.fields import Computed, Skill, pool
from tracker.games.mythic.rules.gear import SkillList, careers
from tracker.games.mythic.rules.settings import BALANCE
from tracker.games.mythic.rules.tables import CHARACTERISTICS, ORIGINS, TRAITS
from tracker.rules.sheets import Character, Npc

BLOCKS = {f"plus{size}": size for size in ORIGINS["pyramids"]["srd"]}
ORIGIN = ("homeworld", "technology", "society", "society-skills", "picks")


class BeingSheet(Being):
    set_first = (
        *("species", *CHARACTERISTICS, "gifts", *ORIGIN, "mother-tongue", "accessories"),
        *("best", "path", "career", "rating", *BLOCKS),
    )

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from _condition(campaign, self)
        yield from _force(self)
        yield from _skills(self)
        yield from _characteristics(campaign, self)
        yield from _locations(self)
        yield from _origins(campaign, self)
        yield from _progress(campaign, self)

    def new_field(self, campaign: Campaign, name: str, typed: str) -> Field:
        if special := skills.specialisation(name):
            return Skill(self, special, 0)
        return super().new_field(campaign, name, typed)


class Hero(BeingSheet, Character):
    noun = "character"
    creation_fields = (
        *("species", "best", *CHARACTERISTICS, "gifts", *ORIGIN),
        *("career", "locomotion", "accessories"),
        *("plus40", "plus30", "plus20", "plus10", "talents", "passions", "weapons", "armour"),
    )

    def needs_asking(self, name: str) -> bool:
        if name in ("best", "locomotion", "accessories"):
            return self.droid
        if name == "society-skills":
            return bool(self.society) and "skills" not in ORIGINS["societies"].get(self.society, {})
        return not (self.droid and name in ("gifts", "talents", *ORIGIN))

    @property
    def dead(self) -> bool:
        return self.status == "dead"

    def mark_dead(self, dead: bool) -> None:
        if dead != self.dead:
            self.status = "dead" if dead else "active"


class Extra(BeingSheet, Npc):
    noun = "NPC"
    knock_ons = (
        *("wounds", "conditions", "ap_spent", "ap_owed", "reeling", "out", "dying", "slain"),
        *("before_major", "fumbled"),
    )
    creation_fields = ("role", "species", "rating", "combat-style", "weapons", "armour", "gm-note")

    slain: bool = False

    @property
    def dead(self) -> bool:
        return self.slain

    def mark_dead(self, dead: bool) -> None:
        self.slain = dead

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Flag(
            self, "slain", name="dead", quiet=not self.slain, group="Body" if self.slain else ""
        )
        about = "Sets eight fighting skills: 40 is green, 60 seasoned, 80 veteran and 100 elite."
        yield Computed("rating", self.rating, partial(creation.rate, self), quiet=True, about=about)
        yield from super().fields(campaign)


def _condition(campaign: Campaign, being: Being) -> Iterator[Field]:
    yield pool(being, "ap_spent", "ap", being.most_ap(campaign), group="Body")
    yield pool(being, "luck_spent", "luck", being.most_luck, group="Body")
    yield pool(being, "mp_spent", "mp", being.total("pow"), group="Body")
    yield fields.Armour(campaign, being, "Body")
    yield Number(being, "xr", group="Body", quiet=being.kind == "npc")
    yield fields.Fatigue(being, "Body")
    yield Derived("state", being.helpless or "able", quiet=True)
    yield Flag(being, "bacta", quiet=True)
    yield fields.MinutesOut(being, "out", "minutes-out")
    yield fields.MinutesOut(being, "stasis", "minutes-in-stasis")
    yield Number(being, "reeling", quiet=True, firm=True)


def _characteristics(campaign: Campaign, being: Being) -> Iterator[Field]:
    group = "Characteristics"
    for each in CHARACTERISTICS:
        about = "Left blank, it is rolled with the species' dice."
        yield Number(
            being.characteristics, each, 0, 999, firm=True, default=None, about=about, group=group
        )
    yield Derived("move", being.move(campaign), group=group)
    yield Derived("enc", being.encumbrance(campaign), group=group, aliases=["encumbrance"])
    group = "Derived"
    yield Derived("damage-modifier", being.damage_modifier() or "none", group=group)
    yield Derived("experience-modifier", being.experience_modifier, quiet=True)
    yield Derived("initiative", being.initiative, group=group)
    yield Derived("healing-rate", being.healing_rate, group=group)
    yield Derived("ion-armour", being.ion_armour, group=group, quiet=not being.droid)
    yield Derived("run", 3 * being.move(campaign), quiet=True)
    yield Derived("sprint", 5 * being.move(campaign), quiet=True)
    yield Derived("breath", being.skills()["endurance"], quiet=True)
    yield Number(being, "regeneration", quiet=True, firm=True)


def _force(being: Being) -> Iterator[Field]:
    values, limits = being.skills(), being.disciplines()
    for each in skills.DISCIPLINES:
        yield Skill(being, each, values.get(each, 0), group="Force", quiet=each not in limits)
        yield Derived(f"intensity.{each}", limits.get(each, 0), quiet=True)
    yield Choice(being, "path", BALANCE, group="Force", quiet=not limits)
    yield Number(being, "balance", 0, 100, shape="meter", group="Force", quiet=not limits)
    yield fields.Talents(being)
    yield Derived("active", list(being.held), quiet=True)


def _skills(being: Being) -> Iterator[Field]:
    values = being.skills()
    for each in dict.fromkeys([*values, *skills.BASES]):
        if each not in skills.DISCIPLINES:
            plain = being.kind == "npc" and values.get(each) == being.base(each)
            quiet = each not in values or (plain and each != "combat-style")
            yield Skill(being, each, values.get(each, 0), group="Skills", quiet=quiet)
    yield fields.Passions(being)
    for each in being.passions:
        yield Number(being.passions, each, group="Passions")


def _locations(being: Being) -> Iterator[Field]:
    def maim(at: str, most: int) -> None:
        being.maimed[at] = being.maimed.get(at, 0) + being.most_hp(at) - most

    for at in being.locations:
        most, heal = being.most_hp(at), partial(harm.set_hp, being, at)
        yield Computed(f"hp.{at}", being.hp(at), heal, None, most, quiet=True)
        yield Computed(f"max.{at}", most, partial(maim, at), 1, quiet=True)
        yield Derived(f"wound.{at}", being.severity(at).name.lower(), quiet=True)
        yield Number(being.armour, at, name=f"worn.{at}", quiet=True, firm=True)


def _origins(campaign: Campaign, being: Being) -> Iterator[Field]:
    droid = being.droid
    yield fields.Weapons(campaign, being)
    for style in dict.fromkeys([*being.combat_styles(), "force-combat-style"]):
        yield fields.StyleWeapons(campaign, being, style)
    yield Words(being, "style_traits", TRAITS["style-traits"], quiet=not being.style_traits)
    yield fields.Species(being)
    yield Derived("abilities", held := being.species_data.get("abilities", []), quiet=not held)
    about, change = "Up to three, with commas.", partial(gifts.change, campaign, being)
    yield Words(being, "gifts", TRAITS["gifts"], quiet=droid, about=about, rule=change)
    yield Choice(being, "locomotion", ORIGINS["droid"]["locomotion"], quiet=not droid)
    about = "A droid has 1d3+3. Left blank, their number is rolled for you to choose later."
    yield Words(being, "accessories", TRAITS["accessories"], quiet=not droid, about=about)
    yield Number(being, "accessory_slots", quiet=True, firm=True)
    about = "Where a new droid's highest rolls go, in order, with commas."
    yield Words(being, "best", CHARACTERISTICS, quiet=True, about=about)
    quiet = droid or being.kind == "npc"
    yield OpenChoice(being, "homeworld", ORIGINS["homeworlds"], quiet=quiet)
    yield OpenChoice(being, "technology", ORIGINS["technologies"], quiet=quiet)
    yield fields.Society(being, quiet=quiet)
    about = "For a society whose skills the book lacks: those that gain 20, with commas."
    yield SkillList(being, "society_skills", quiet=True, about=about)
    about = "Where an origin has a choice of skills, yours, with commas. Else it gives its first."
    yield Words(being, "picks", _pickable(), quiet=True, about=about)
    yield Text(being, "language", name="mother-tongue", quiet=not being.language)
    yield fields.Suggested(being, "career", careers(campaign), "It only suggests skills.")
    for name, size in BLOCKS.items():
        blocks = ORIGINS["pyramids"]["supplement"].get(size, 1)
        about = f"The pyramid: {blocks} skills that gain {size}, with commas."
        yield SkillList(being.blocks, size, name=name, default=[], quiet=True, about=about)


def _pickable() -> list[str]:
    origins = [ORIGINS["droid"]]
    origins += [o for k in ("homeworlds", "technologies", "societies") for o in ORIGINS[k].values()]
    return sorted({skill for origin in origins for skill in origin.get("among", ())})


def _progress(campaign: Campaign, being: Being) -> Iterator[Field]:
    def backdate(years: int) -> None:
        being.ranked_at = campaign.now - years * advancement.YEAR

    outsider, years = being.rank == "none", (campaign.now - being.ranked_at) // advancement.YEAR
    yield Choice(being, "rank", advancement.RANKS, quiet=outsider)
    yield Computed("years-in-rank", years, backdate, quiet=outsider)
    yield Derived("training", being.course.subjects if being.course else [], quiet=True)
