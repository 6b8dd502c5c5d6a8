"""Trait Points, the traits that they buy, and levels."""

from collections.abc import Iterator
from string import capwords
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.synthicide.rules import choices
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.fields import new_trait
from tracker.games.synthicide.rules.settings import BREED_TOUGHNESS, TP_PER_LEVEL, TP_PRICES
from tracker.games.synthicide.rules.tables import KINDS, TOP_LEVEL, TRAITS

FIXED_PRICES = {"general": 2, "talent": 4, "power": 1, "mutation": 4}
TIER_LEVELS = (1, 4, 7)
POWERS_WITH_A_FOCUS = 2


def powers_of(focus: str) -> list[str]:
    return [name for name, entry in KINDS["power"].items() if entry["after"] == focus]


def gist(trait: str) -> str:
    """What a trait of the tables does, or the powers of a Focus."""
    return TRAITS[trait].get("does") or ", ".join(map(capwords, powers_of(trait)))


def _unpaid(sharper: Sharper, kind: str) -> list[str]:
    return [name for name in sharper.of_kind(kind) if not sharper.traits[name].paid]


def free_picks(sharper: Sharper, kind: str) -> int:
    """How many traits of a kind they may still take for nothing. Below 0 they have too many."""
    due = sharper.picks(kind)
    if kind == "talent":
        due += 1
    if kind == "general":
        due += sum(
            at <= sharper.level for at in sharper.origin("legacy").get("free-general-at", ())
        )
    return due - len(_unpaid(sharper, kind))


def free_powers(sharper: Sharper, focus: str) -> int:
    """How many powers of a Focus they may still take for nothing. Below 0 they have too many."""
    due = POWERS_WITH_A_FOCUS if focus in sharper.traits else 0
    return due - sum(sharper.focus_of(name) == focus for name in _unpaid(sharper, "power"))


def mutation_tp(sharper: Sharper) -> int:
    """What is left of a Mutant Dog's allowance."""
    spent = (TRAITS.get(name, {}).get("tp", 0) for name in _unpaid(sharper, "mutation"))
    return int(sharper.origin("legacy").get("mutation-tp", 0) - sum(spent))


def price(campaign: Campaign, sharper: Sharper, name: str, kind: str, focus: str = "") -> int:
    """The TP that a trait costs them. `focus` is that of a power that is in no table."""
    entry = TRAITS.get(name, {})
    usual = TP_PRICES[kind].of(campaign) if kind in TP_PRICES else FIXED_PRICES[kind]
    usual = entry.get("tp", usual)
    if kind == "mutation":
        free = usual <= mutation_tp(sharper)
    elif kind == "power":
        free = free_powers(sharper, entry.get("after", focus)) > 0
    else:
        free = free_picks(sharper, kind) > 0
    changes = (sharper.origin(by).get("prices", {}).get(kind, 0) for by in ("bioclass", "aspect"))
    return 0 if free else max(0, int(usual + sum(changes)))


def obstacles(campaign: Campaign, sharper: Sharper, name: str, kind: str) -> Iterator[str]:
    """Each reason why someone may not have a trait."""
    entry, bioclass = TRAITS.get(name, {}), sharper.origin("bioclass")
    mutant_dog = "mutation-tp" in sharper.origin("legacy")
    if kind == "mutation" and not (mutant_dog or "mutates" in bioclass):
        yield f"a {sharper.legacy or sharper.bioclass} cannot mutate"
    if kind == "psychic" and bioclass["brain"] != "organic":
        yield f"{name} needs an organic brain"
    if "organic" in entry and bioclass["body"] != "organic":
        yield f"{name} needs an organic body"
    if "after" in entry and entry["after"] not in sharper.traits:
        yield f"{name} needs {entry['after']}"
    needs = {} if kind == "mutation" and mutant_dog else entry.get("needs", {})
    for attribute, least in needs.items():
        if sharper.number(campaign, attribute) < least:
            yield f"{name} needs {attribute} {least}"


class NewTrait(NamedTuple):
    """A trait to learn. `raised` is Freakish Deformity's attribute, and `focus` a new power's."""

    name: str
    kind: str
    tier: int = 1
    raised: str | None = None
    focus: str = ""


def learn(campaign: Campaign, sharper: Sharper, wanted: NewTrait) -> Events:
    """Take a trait, as a free pick if one is left and otherwise for TP."""
    name, kind, tier, raised, focus = wanted
    if name in sharper.traits:
        raise Refusal(f"{sharper} has {name} already.")
    for obstacle in obstacles(campaign, sharper, name, kind):
        campaign.require(False, "trait requirements", f"{sharper} cannot take it: {obstacle}.")
    level = TIER_LEVELS[tier - 1]
    campaign.require(sharper.level >= level, "trait tiers", f"Tier {tier} opens at level {level}.")
    cost = price(campaign, sharper, name, kind, focus)
    campaign.require(
        sharper.tp >= cost, "Trait Points", f"{sharper} has {sharper.tp} TP, not {cost}."
    )
    if name == "freakish deformity":
        _deform(campaign, sharper, raised)
    sharper.tp = max(0, sharper.tp - cost)
    sharper.traits[name] = new_trait(name, kind)
    sharper.traits[name].paid, sharper.traits[name].focus = cost > 0, focus
    told = f"{sharper} takes {name}"
    yield Event(f"{told} for {cost} TP; {sharper.tp} left" if cost else told, sharper)
    yield from fill_focuses(sharper)


def _deform(campaign: Campaign, sharper: Sharper, raised: str | None) -> None:
    if not raised:
        raise Refusal("Say which attribute Freakish Deformity raises, with --raise.")
    sharper.deformity = raised
    choices.require_allowed(campaign, sharper, "deformity")


def fill_focuses(sharper: Sharper) -> Events:
    """Give each Focus its remaining powers, where the free picks cover them all."""
    for focus in sharper.of_kind("focus"):
        lacking = [name for name in powers_of(focus) if name not in sharper.traits]
        if 0 < len(lacking) <= free_powers(sharper, focus):
            sharper.traits |= {name: new_trait(name, "power") for name in lacking}
            yield Event(f"With {focus}, {sharper} has {listed(lacking)}", sharper)


def has_earned_level(campaign: Campaign, sharper: Sharper) -> bool:
    step = TP_PER_LEVEL.of(campaign)
    return 0 < step * sharper.level <= sharper.lifetime_tp and sharper.level < TOP_LEVEL


def level_up(campaign: Campaign, sharper: Sharper, attribute: str, second: str | None) -> Events:
    """Each level raises an attribute. Some raise a second for the Dying Breed."""
    if sharper.level >= TOP_LEVEL:
        raise Refusal(f"{sharper} is at level {TOP_LEVEL}, the last.")
    needed = TP_PER_LEVEL.of(campaign) * sharper.level
    short = f"{sharper} has earned {sharper.lifetime_tp} TP of the {needed} for the next level."
    campaign.require(sharper.lifetime_tp >= needed, "TP per level", short)
    sharper.level += 1
    raises_two = sharper.level in sharper.origin("legacy").get("extra-attribute-at", ())
    if raises_two and not second:
        raise Refusal(f"At this level {sharper} raises a second attribute. Name it too.")
    campaign.require(
        raises_two or not second, "levels", f"{sharper} raises one attribute at this level."
    )
    allowed = second != "toughness" or BREED_TOUGHNESS.of(campaign)
    campaign.require(allowed, "Dying Breed", "The second attribute cannot be Toughness.")
    raised = [attribute, *filter(None, [second])]
    for each in raised:
        sharper.set_number(campaign, each, sharper.number(campaign, each) + 1)
    gains = (f"{each} {sharper.number(campaign, each):+}" for each in dict.fromkeys(raised))
    most = sharper.number(campaign, "hp.max")
    yield Event(
        f"{sharper} reaches level {sharper.level}, with {', '.join(gains)} and {most} HP", sharper
    )
    if free_picks(sharper, "general") > 0:
        yield Event(f"{sharper} may take a General Trait for nothing", sharper)
