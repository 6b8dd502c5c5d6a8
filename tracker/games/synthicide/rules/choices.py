"""The fields that hold what a player chose, and which choices the rules bar."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Unpack

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import NOTHING, Choice, Derived, Field, Number, OpenChoice, Options, Words
from tracker.core.words import capital
from tracker.games.synthicide.rules import gear
from tracker.games.synthicide.rules.fields import POWER_NUMBERS, Traits
from tracker.games.synthicide.rules.records import SharperRecord
from tracker.games.synthicide.rules.tables import ATTRIBUTES, ORIGINS, TRAITS, Entry, count_of
from tracker.rules import inventory

NOT_DEFORMED = ("nerve", "influence")
_COUNTED = {"hp": "HP", "points": "points", "mutation-tp": "TP of mutations", "resolve": "Resolve"}


def require_allowed(campaign: Campaign, sharper: SharperRecord, choice: str) -> None:
    chosen, spared = getattr(sharper, choice), sharper.origin("aspect").get("spares", ())
    if not chosen:
        return
    match choice:
        case "legacy" | "hardware":
            barred = f"A {sharper.bioclass} has no {choice} to choose."
            campaign.require(sharper.needs_asking(choice), "bioclass", barred)
        case "bonus":
            allowed = sharper.needs_asking(choice) and chosen != "toughness"
            campaign.require(allowed, "Dying Breed", "The bonus is theirs, and not for Toughness.")
        case "points":
            allowed = sharper.needs_asking(choice) and set(chosen) <= set(spared)
            barred = f"{sharper}'s aspect has no points for {' and '.join(chosen)}."
            campaign.require(allowed, "aspect points", barred)
        case "penalty":
            barred = f"A {sharper.aspect} cannot take the -1 on {chosen}."
            campaign.require(chosen not in spared, "aspect penalty", barred)
        case "deformity":
            barred = "It cannot raise Nerve or Influence."
            campaign.require(chosen not in NOT_DEFORMED, "Freakish Deformity", barred)


def origins(campaign: Campaign, sharper: SharperRecord) -> Iterator[Field]:
    def checked(choice: str, about: str, *, shown: bool = False) -> Options:
        rule = partial(_choose, campaign, sharper, choice)
        return Options(rule=rule, about=about, quiet=not (shown and sharper.needs_asking(choice)))

    yield _Origin(sharper, "bioclass")
    yield _Origin(sharper, "aspect")
    yield _Origin(sharper, "motivation")
    for choice, about in (("legacy", "Skinbags only."), ("hardware", "Hardshells only.")):
        yield _Origin(sharper, choice, **checked(choice, about, shown=True))
    for choice, about in (
        ("bonus", "Dying Breed only: +1, but not to Toughness."),
        ("penalty", "The attribute that the aspect costs 1."),
        ("deformity", "The attribute that Freakish Deformity raises."),
    ):
        yield OpenChoice(sharper, choice, ATTRIBUTES, **checked(choice, about))
    about = "Bulb Heads and Leaders only: two +1s, as in awareness,nerve."
    yield Words(sharper, "points", ATTRIBUTES, **checked("points", about))
    outfit = Options(rule=partial(_take_package, campaign, sharper), on_creation=True, quiet=True)
    yield _Origin(sharper, "package", **outfit)
    bioclass = sharper.origin("bioclass")
    for part in ("body", "brain"):
        yield Derived(part, bioclass[part], quiet=True)
        yield _Implants(sharper, f"{part}_implants", bioclass["slots"][part])


def traits(sharper: SharperRecord) -> Iterator[Field]:
    for name, kind, about in (
        ("talents", "talent", "One Natural Talent is free."),
        ("mutations", "mutation", "A Mutant Dog has 4 TP for them. Put commas between."),
        ("proficiencies", "proficiency", "A Thug has one."),
        ("skills", "skill", "Attack Skills. A Thug has one."),
        ("focuses", "focus", "Brainiac 3, Scoundrel 1, Scraphead 1. Put commas between."),
        ("general", "general", "General Traits."),
    ):
        yield Traits(sharper, name, kind, aliases=[kind], about=about)
    # A power that is in no table is taken for the kind that their aspect gives.
    kinds = sorted(("power", "psychic", "tactical"), key=sharper.picks, reverse=True)
    about = "Two for each Focus, and for a Bulb Head or Leader. Put commas between."
    powers = Traits(sharper, "powers", *kinds, about=about)
    powers.among.sort(key=lambda name: not sharper.has(TRAITS[name].get("after", "")))
    yield powers
    for name in sharper.of_kind("psychic", "tactical"):
        for key in POWER_NUMBERS:
            yield Number(sharper.traits[name], key, name=f"{name}.{key}", firm=True, quiet=True)
    mutations, about = sharper.of_kind("mutation"), "Mutations that an implant switches off."
    yield Words(sharper, "clashes", mutations, about=about, quiet=not sharper.clashes)


def _choose(
    campaign: Campaign, sharper: SharperRecord, choice: str, chosen: str | list[str]
) -> Events:
    setattr(sharper, choice, chosen)
    require_allowed(campaign, sharper, choice)
    said = chosen if isinstance(chosen, str) else ", ".join(chosen)
    yield Event(f"{sharper} {choice}: {said or 'none'}", sharper)


def _take_package(campaign: Campaign, sharper: SharperRecord, package: str) -> Events:
    campaign.require(not sharper.package, "one package", f"{sharper} has had a package already.")
    sharper.package = package
    if kit := sharper.origin("package"):
        gear.issue(campaign, sharper, [*kit["weapons"], kit["armor"], *kit["gear"]])
        sharper.weapons, sharper.armor = list(kit["weapons"]), kit["armor"]
        sharper.food += kit["food"]
        sharper.money += kit["money"]
        sharper.supplies += kit.get("supplies", 0)
    yield Event(f"{sharper} takes {f'the {package}' if package else 'no'} package", sharper)


class _Origin(Choice):
    """An entry in one of the tables of origins, offered with what it gives."""

    def __init__(self, sharper: SharperRecord, key: str, **options: Unpack[Options]) -> None:
        super().__init__(sharper, key, ORIGINS[key], **options)

    def parse(self, campaign: Campaign, typed: str) -> str:
        left_open = typed.lower() in NOTHING and self.key != "bioclass"
        return "" if left_open else super().parse(campaign, typed)

    def choices(self) -> dict[str, str]:
        return offered(self.key)


def offered(choice: str) -> dict[str, str]:
    """Each entry of a table of origins, with what it gives."""
    return {name: ", ".join(_benefits(entry)) for name, entry in ORIGINS[choice].items()}


def _benefits(entry: Entry) -> Iterator[str]:
    if "attributes" in entry:
        yield " ".join(
            f"{a[0].upper()}{n}" for a, n in zip(ATTRIBUTES, entry["attributes"], strict=True)
        )
    yield from (f"{capital(name)} {by:+}" for name, by in entry.get("raises", {}).items())
    yield from (f"{entry[key]} {what}" for key, what in _COUNTED.items() if key in entry)
    yield from (count_of(number, kind) for kind, number in entry.get("picks", {}).items())
    if "extra-attribute-at" in entry:
        yield "+1 to an attribute, and more with levels"
    if "armor" in entry:
        weapons: Counter[str] = Counter(entry["weapons"])
        yield from (inventory.some(name, number) for name, number in weapons.items())
        yield entry["armor"]


class _Implants(Words):
    def __init__(self, sharper: SharperRecord, key: str, slots: int) -> None:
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
