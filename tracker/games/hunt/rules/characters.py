"""A hunter's sheet, and what a new one should look like."""

from collections.abc import Iterator
from functools import partial

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.cells import Gauge
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Flag, Number, References, Text, Words
from tracker.core.models import model_for
from tracker.core.things import Links
from tracker.core.words import count, listed
from tracker.games.hunt.rules import gear
from tracker.games.hunt.rules.settings import ADVANCE_BY
from tracker.games.hunt.rules.skills import DEFEATED_AT, Motivated
from tracker.games.hunt.rules.tables import table, techniques
from tracker.rules.sheets import Character, active_crew

SPREAD = "{} gifted, {} competent and {} bad"
CONCEPT = {
    "who": "Who they are, in a few words.",
    "what": "What they do.",
    "background": "Where they come from.",
    "foreground": "Where they are heading.",
}


class Hunter(Character, Motivated):
    game = "hunt"
    noun = "hunter"
    stepped = "md"
    creation_fields = (
        *("who", "what", "species", "spread", "gifted", "competent", "bad", "talents"),
        *("motivations", "maneuvers", "technique", "gear", "md"),
    )

    concept: dict[str, str] = {}
    species: str = ""
    spread: str = ""
    technique: str = ""
    # The techniques paid for in this scene whose effect lasts until it ends.
    lasting_techniques: list[str] = []
    hauntings: list[str] = []
    despicable: int = 0
    obsessions: Links = []
    leads: int = 0
    rolled_for_favour: bool = False

    def needs_asking(self, name: str) -> bool:
        return self.spread != "versatile" or name not in ("gifted", "bad")

    def species_bonus(self, skill: str) -> str:
        favoured = table("species").get(self.species, {}).get("skills", ())
        return self.species if skill in favoured else ""

    def states(self, campaign: Campaign) -> list[str]:
        states = {
            "Defeated": self.defeated(campaign),
            "Haunted": self.hauntings,
            "Obsessed": self.obsessions,
        }
        return [state for state, holds in states.items() if holds]

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from self._condition(campaign)
        yield from self.skill_fields()
        yield from self.motive_fields()
        yield Choice(self, "technique", techniques(), about="It costs 1 MD and no roll.")
        yield Choice(self, "species", species_choices())
        yield _Spread(self, "spread", spread_choices(), quiet=True, about="The rest are adequate.")
        for key, about in CONCEPT.items():
            yield Text(self.concept, key, default="", about=about)
        kit = {"gear": [each.name for each in gear.carried(campaign, self)]}
        about = f"With commas. A hunter starts with Class {gear.STARTING_CLASS} or less."
        equip = partial(self._equip, campaign)
        yield _Kit(kit, "gear", quiet=True, rule=equip, on_creation=True, about=about)
        yield Flag(self, "rolled_for_favour", quiet=True)

    def _condition(self, campaign: Campaign) -> Iterator[Field]:
        group, injury = "Condition", self.injury(campaign)
        yield from self.pool_fields()
        yield Derived("injury", injury, Gauge(injury, DEFEATED_AT, tone="bad"), group=group)
        by_leads = ADVANCE_BY.of(campaign) == "leads"
        yield Number(self, "quarries", group=group, quiet=by_leads)
        yield Number(self, "leads", group=group, quiet=not by_leads)
        yield Number(self, "despicable", group=group, quiet=not self.despicable)
        yield Words(self, "hauntings", group=group, quiet=not self.hauntings)
        hunt = model_for("hunt", "hunt")
        yield References(campaign, self, "obsessions", hunt, group=group, quiet=not self.obsessions)
        haunted = {"haunted": bool(self.hauntings)}
        yield Flag(haunted, "haunted", quiet=True, rule=self._set_haunted, on_creation=True)
        yield Derived("defeated", self.defeated(campaign), quiet=True)
        yield Derived("obsessed", bool(self.obsessions), quiet=True)

    def _set_haunted(self, haunted: bool) -> Events:
        self.hauntings = (self.hauntings or ["the past"]) if haunted else []
        yield Event(f"{self} is {'' if haunted else 'not '}Haunted", self)

    def _equip(self, campaign: Campaign, wanted: list[str]) -> Events:
        """Issue the named gear that the hunter lacks. Nothing is taken away."""
        held = [each.name for each in gear.carried(campaign, self)]
        for name in wanted:
            if name not in held:
                yield from gear.issue(campaign, self, name)
                catalogue = gear.common_gear()
                if name not in catalogue and (meant := names.near_miss(name, catalogue, 0.8)):
                    yield Event(f"'{name}' is not the catalogue's {meant}: no descriptors", self)


class _Spread(Choice):
    def parse(self, campaign: Campaign, typed: str) -> str:
        return super().parse(campaign, "versatile" if typed.lower() == "broad" else typed)


class _Kit(Words):
    """The catalogue is offered, but any name will do."""

    def one(self, campaign: Campaign, typed: str) -> str:
        known = names.matches(typed, gear.common_gear())
        return known[0] if len(known) == 1 else names.proper(typed)

    def choices(self) -> dict[str, str]:
        return {name: row["is"] for name, row in gear.common_gear().items()}


def species_choices() -> dict[str, str]:
    rows = table("species").items()
    return {name: f"+1 AD on {listed(row['skills'])}; {row['trait']}" for name, row in rows}


def spread_choices() -> dict[str, str]:
    return {name: SPREAD.format(*counts) for name, counts in table("spreads").items()}


def active_hunters(campaign: Campaign) -> list[Hunter]:
    return [each for each in active_crew(campaign) if isinstance(each, Hunter)]


def standing_hunters(campaign: Campaign) -> list[Hunter]:
    """The active hunters who are not Defeated."""
    return [each for each in active_hunters(campaign) if not each.defeated(campaign)]


def starting_talents(species: str) -> int:
    return int(table("species").get(species, {}).get("talents", 1))


def review(campaign: Campaign, hunter: Hunter) -> Events:
    """Remark on whatever a starting hunter would not have."""
    remarks = [*_review_skills(hunter), *_review_motives(hunter)]
    allowed = starting_talents(hunter.species)
    if sum(hunter.talents.values()) > allowed:
        remarks.append(f"has more than the {count(allowed, 'talent')} of a starting hunter")
    kit = [each for each in gear.carried(campaign, hunter) if not each.is_chassis]
    if rich := [each for each in kit if each.rating > gear.STARTING_CLASS]:
        remarks.append(f"starts with gear above Class {gear.STARTING_CLASS}: {listed(rich)}")
    yield from (Event(f"{hunter} {remark}", hunter) for remark in remarks)


def _review_skills(hunter: Hunter) -> Iterator[str]:
    ranks = list(hunter.ranks.values())
    counts = [ranks.count(rank) for rank in ("gifted", "competent", "bad")]
    fitting = [name for name, spread in table("spreads").items() if spread == counts]
    if any(counts) and not (hunter.spread in fitting if hunter.spread else fitting):
        spread = f"the {hunter.spread}" if hunter.spread else "a starting"
        yield f"has {SPREAD.format(*counts)}: not {spread} spread"


def _review_motives(hunter: Hunter) -> Iterator[str]:
    motives = hunter.motives_of_maneuvers()
    hunter.motivations = hunter.motivations or motives
    one_each = len(motives) == len(hunter.maneuvers) and set(motives) <= set(hunter.motivations)
    if len(hunter.motivations) > 2 or not one_each:
        yield "would start with two motivations, and one maneuver from each"
