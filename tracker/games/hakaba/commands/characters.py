"""Harm, rest and growth."""

import click

from tracker.core import names, notation, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.hakaba.commands.values import (
    HERO_OR_CREW,
    Offering,
    of_hero,
    one_or_all,
    several,
    who,
)
from tracker.games.hakaba.rules import advancement, gear, harm, implants, npcs, tables
from tracker.games.hakaba.rules import recovery as resting
from tracker.games.hakaba.rules.characters import STATS, Hero, Implant
from tracker.games.hakaba.rules.npcs import SLOT_KINDS, Creature
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Named, Pick, Value, between
from tracker.rules import conditions as free_form
from tracker.rules.sheets import Person

HARMS = {"1": "an injury", "ha": "bodily harm", "ka": "spiritual harm", "ba": "ill luck"}
HARMS |= dict.fromkeys(SLOT_KINDS, "a condition")
INJURIES = between(1, 100)
CONDITION = of_hero(lambda campaign, hero: hero.conditions + hero.afflictions)
XP = between(1, 1_000_000)


def _harm(typed: str) -> int | str:
    """An amount, a stat or a kind of slot. Dice count as 1, and the book's stats are converted."""
    conversions = tables.table("heroes", "conversions") | {"life": 1, "injury": 1}
    if words.is_number(typed):
        return int(INJURIES.read(typed))
    if notation.looks_like_dice(typed):
        return 1
    if not names.matches(typed, known := [*STATS, *SLOT_KINDS, *conversions]):
        raise Refusal(f"'{words.brief(typed)}' is no harm. Try {words.listed(HARMS, 'or')}.")
    named = names.pick(typed, known, "kind of harm")
    found: int | str = conversions.get(named, named)
    return found


def _loss(what: int | str, words_after: str) -> tuple[str, int, str]:
    """What is lost, how much of it, and the words that are left.

    After an amount, a stat's whole name says what is lost. One of the book's stats costs a point.
    """
    if isinstance(what, str):
        return what, 1, words_after
    first, _, rest = words.one_line(words_after).partition(" ")
    if (stat := names.fold(first).rstrip(",:;")) in STATS:
        return stat, what, rest
    if converted := tables.table("heroes", "conversions").get(stat):
        return converted, 1, rest
    return "injury", what, words.one_line(words_after)


@change("harm", "harm Tam ha twisted ankle")
@argument("who", Named(Person))
@argument("what", Value(_harm, "harm", lambda campaign, given: HARMS))
@text("condition")
@flag("--armour", "Armour cancels what injuries it can.")
@flag("--lasting", "Lower the stat's maximum.")
def harm_(
    campaign: Campaign, who: Person, what: int | str, condition: str, armour: bool, lasting: bool
) -> Events:
    """Deal injuries, or take a point of ha, ka or ba. A stat at 0 gives the condition instead.

    `2 ka` takes two points, and `1d4 endurance` one. `physical` or `metaphysical` gives a
    condition outright.
    """
    lost, amount, condition = _loss(what, condition)
    if isinstance(who, Creature):
        return npcs.afflict(who, condition) if lost in SLOT_KINDS else npcs.wound(who, amount)
    hero = campaign.get(who.id, Hero)
    if lost == "injury":
        hurt = gear.take_hits if armour else harm.injure
        return hurt(campaign, hero, amount, condition)
    if lost in STATS and lasting:
        return harm.lower(campaign, hero, lost, amount)
    if lost in STATS:
        return harm.lose(campaign, hero, lost, condition, amount)
    if not condition:
        raise click.UsageError(f"Name the condition, as in: harm {hero} {lost} fatigue")
    return harm.afflict(campaign, hero, lost, condition)


@change("treat", "treat Oda limp")
@argument("who", Named(Person))
@text("what", of_hero(lambda campaign, hero: harm.hurts(hero)))
def treat(campaign: Campaign, who: Person, what: str) -> Events:
    """Record a treatment that worked: a condition goes, or one injury, or a point comes back."""
    if isinstance(who, Hero):
        return harm.treat(campaign, who, what)
    if isinstance(who, Creature) and who.injuries and not what:
        return npcs.wound(who, -1)
    return free_form.treat(who, what)


@change("rest", "rest Oda physical", rolls=True)
@who
@argument("recovery", Offering(resting.RECOVERIES, "recovery", resting.needs), default=None)
@option("--first", CONDITION, "A condition to clear before the oldest.", many=True)
def rest(campaign: Campaign, who: Hero, recovery: str | None, first: tuple[str, ...]) -> Events:
    """Take a week's recovery: all injuries, one stat, or 2d6 conditions of one kind.

    Unless one is named it is the most pressing. It passes no time.
    """
    return resting.rest(campaign, who, recovery or "", first)


@change("suppress", "suppress Tam riding", title="Suppress a trait")
@who
@text("trait", of_hero(lambda campaign, hero: hero.traits(campaign)), required=True)
def suppress(campaign: Campaign, who: Hero, trait: str) -> Events:
    """Give up a trait's slot to a condition, until there is room for both."""
    return harm.suppress(campaign, who, trait)


def _earned(typed: str) -> int | str:
    if words.is_number(typed):
        return int(XP.read(typed))
    return names.pick(typed, advancement.AWARDS, "award")


@change("award", "award Tam 100 a bold plan", rolls=True, title="Award xp")
@argument("who", HERO_OR_CREW)
@argument("xp", Value(_earned, "n", lambda campaign, given: advancement.AWARDS))
@text("why")
def award(campaign: Campaign, who: str, xp: int | str, why: str) -> Events:
    """Award xp: a number, `sight` (1d6 × 10) or `quest` (1d6 × 100)."""
    return advancement.award(campaign, one_or_all(campaign, who), xp, words.one_line(why))


IMPROVABLE = of_hero(lambda campaign, hero: [*hero.skills, *map(str, hero.pets(campaign))])


@change("advance", "advance Tam skill riding", title="Make a level pick")
@who
@argument("pick", Pick([*STATS, *advancement.TRAITS], "pick"))
@text("name", IMPROVABLE)
def advance(campaign: Campaign, who: Hero, pick: str, name: str) -> Events:
    """Spend a level's pick on a stat, a new or better skill or pet, a spell or a mutation."""
    return advancement.advance(campaign, who, pick, name)


@change("learn", "learn Tam spell Glass Tongue", title="Gain a trait")
@who
@argument("trait", Pick([*advancement.TRAITS, "power"], "trait"))
@text("name", IMPROVABLE, required=True)
@option("--slot", Pick(SLOT_KINDS), "The kind of slot that a pet takes.", default="metaphysical")
def learn(campaign: Campaign, who: Hero, trait: str, name: str, slot: str) -> Events:
    """Gain a trait with no pick spent. A spellbook is a spell in a physical slot."""
    return advancement.gain(campaign, who, trait, name, slot)


IMPLANT_TAGS = {tag: each["about"] for tag, each in tables.table("heroes", "implant_tags").items()}


@change("implant", "implant Tam muscular augment", rolls=True, title="Fit an implant")
@who
@text(
    "name",
    Value(name="implant", suggest=lambda campaign, _: implants.known(campaign)),
    required=True,
)
@flag("--new", "It is an implant of your own.")
@option("--tags", several(IMPLANT_TAGS, "tag"), "With --new: its types, with commas.")
@option(
    "--saves", several(STATS, "stat"), "With --new: the stats whose saves it helps, once a day."
)
def implant(
    campaign: Campaign,
    who: Hero,
    name: str,
    new: bool,
    tags: list[str] | None,
    saves: list[str] | None,
) -> Events:
    """Fit an implant. A biomantic one costs a point of ha for good on a 1."""
    if new:
        return implants.install_new(
            campaign, who, name, Implant(tags=tags or [], saves=saves or [])
        )
    if tags or saves:
        raise click.UsageError("--tags and --saves describe an implant of your own. Add --new.")
    return implants.install_known(campaign, who, name)
