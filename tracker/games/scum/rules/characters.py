"""A player's character."""

from collections.abc import Iterator
from functools import partial

from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Flag, Number, Reference, Text, Words
from tracker.games.scum.rules import harm, reminders, settings, stress
from tracker.games.scum.rules.fields import (
    Feats,
    Filling,
    People,
    Rated,
    Suggested,
    SuggestedWords,
    Traumas,
    creation_step,
)
from tracker.games.scum.rules.records import LOADS, OutlawRecord
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.tables import (
    ATTRIBUTES,
    SKILL_WORDS,
    choices,
    skill_called,
    skill_name,
    table,
)
from tracker.rules.jobs import Job
from tracker.rules.money import Money
from tracker.rules.sheets import active_crew

ARMOR = ("armor", "heavy", "special")
MOST_STASH = 40


class Outlaw(OutlawRecord):
    """A character, with the fields of their sheet."""

    creation_fields = (
        *("playbook", "heritage", "background", "dots", "abilities"),
        *("vices", "friend", "rival", "species", "feats", "player"),
    )

    set_first = ("playbook", "skill-cap")

    stepped = "stress"

    def needs_asking(self, name: str) -> bool:
        return name not in ("species", "feats") or self.heritage == "xeno"

    def near_trauma(self, campaign: Campaign) -> bool:
        return self.stress + stress.PUSH >= self.most_stress(campaign)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from self._tracks(campaign)
        yield from self._harm()
        for attribute in ATTRIBUTES:
            yield from self._skills(campaign, attribute)
        yield Derived(
            "starting", self.starting_ability, group="Abilities", quiet=not self.starting_ability
        )
        yield from self.ability_fields(campaign)
        yield from self._xeno()
        yield from self._kit(campaign)
        yield from self._service(campaign)
        yield from self._particulars(campaign)

    def _tracks(self, campaign: Campaign) -> Iterator[Field]:
        def set_stress(to: int) -> Events:
            return stress.take(campaign, self, to - self.stress)

        group, set_traumas = "Tracks", partial(stress.rewrite_traumas, campaign, self)
        most, among = self.most_stress(campaign), choices("traumas")
        named = Words(
            self, "traumas", among, group="Harm", quiet=not self.traumas, rule=set_traumas
        )
        yield Filling(self, "stress", 0, most, shape="track", group=group, rule=set_stress)
        yield from self.xp_fields(campaign, "playbook", "xp", group)
        yield Traumas(named, self.most_trauma(campaign), group=group, rule=set_traumas)
        yield Money(self, "money", self.currency(campaign), group)
        yield Choice(self, "opening", ("effect", "position"), group=group, quiet=not self.opening)
        yield named

    def _harm(self) -> Iterator[Field]:
        def set_healing(to: int) -> Events:
            return harm.heal(self, to - self.healing)

        group = "Harm"
        wounds = ", ".join(f"{level} {what}" for level, what in self.wounds)
        about = "The commands `harm` and `treat` change it."
        yield Derived(
            "harm", wounds, Label(wounds, "bad"), group=group, quiet=not wounds, about=about
        )
        size = harm.HEALING_CLOCK
        yield Filling(
            self, "healing", 0, size, shape="clock", group=group, quiet=not wounds, rule=set_healing
        )
        yield from (Words(self, f"harm_{level}", quiet=True) for level in harm.SLOTS)
        yield Words(self, "losses", group=group, quiet=not self.losses)

    def _skills(self, campaign: Campaign, attribute: str) -> Iterator[Field]:
        group = attribute.title()
        yield Derived(attribute, self.attribute(campaign, attribute), group=group)
        yield from self.xp_fields(campaign, attribute, f"{attribute}-xp", group)
        yield from (self._skill(campaign, skill, group) for skill in ATTRIBUTES[attribute])

    def _skill(self, campaign: Campaign, skill: str, group: str) -> Field:
        spellings = ["tend", "doctor"] if skill == "tend" else [skill]
        return Number(
            self.skills,
            skill,
            0,
            self.skill_cap,
            shape="dots",
            name=skill_name(campaign, skill),
            aliases=spellings,
            group=group,
        )

    def _xeno(self) -> Iterator[Field]:
        group, quiet = "Xeno", not (self.species or self.xeno or self.feats)
        yield Text(
            self, "species", group=group, quiet=quiet, about="For a xeno. Alone, it is cosmetic."
        )
        about = "A xeno's swap for the starting ability, with stress costs: gills:0,leap:2."
        yield Feats("feats", self.feats, group=group, quiet=quiet, about=about)
        yield Words(self, "weaknesses", group=group, quiet=quiet)
        yield Flag(self, "xeno", quiet=True)

    def _kit(self, campaign: Campaign) -> Iterator[Field]:
        group = "Kit"
        yield Choice(self, "loadout", LOADS, group=group, rule=partial(self.load_up, campaign))
        yield Number(self, "stash", 0, MOST_STASH, group=group, implied=0)
        yield Derived("lifestyle", self.stash // 10, group=group)
        yield Words(self, "armor_spent", ARMOR, group=group, quiet=not self.armor_spent)
        about = "The ability that gives them special armour."
        yield Text(self, "special_armor", group=group, quiet=not self.special_armor, about=about)
        for name in ("gear", "assets", "crafted"):
            rated = getattr(self, name)
            yield Rated(name, rated, group=group, quiet=not rated)
        yield Words(self, "designs", group=group, quiet=not self.designs)

    def _service(self, campaign: Campaign) -> Iterator[Field]:
        quiet, most = not settings.ESOTERIC.of(campaign), settings.MOST_DEVOTION.of(campaign)
        yield Number(self, "devotion", 0, most, shape="track", group="Tracks", quiet=quiet)
        yield Suggested(self, "calling", choices("callings"), quiet=quiet)
        quiet = not settings.MILITARY.of(campaign)
        yield Text(self, "rank", group="Service", quiet=quiet)
        yield Reference(campaign, self, "mission", Job, group="Service", quiet=quiet)
        yield Words(self, "medals", group="Service", quiet=quiet)
        yield Words(self, "commendations", group="Service", quiet=quiet)

    def _particulars(self, campaign: Campaign) -> Iterator[Field]:
        yield Choice(self, "playbook", table("playbooks"), about="Gives three dots and an ability.")
        about = "One of these, or your own. Worth a dot, placed below."
        yield Suggested(self, "heritage", choices("heritages"), about=about)
        yield Suggested(self, "background", choices("backgrounds"), about=about)
        about = "One or two: of these, or your own."
        yield SuggestedWords(self, "vices", choices("vices"), aliases=["vice"], about=about)
        for key in ("friend", "rival"):
            yield People(self, key, aliases=[f"{key}s"], about="Any number, with commas.")
        yield from (Text(self, key) for key in ("alias", "look"))
        yield Derived("trigger", self.trigger)
        yield Text(self, "fate", quiet=not self.fate)
        yield Reference(campaign, self, "ship", ScumShip, quiet=len(campaign.all(ScumShip)) < 2)
        yield Number(self, "skill_cap", 3, 10, quiet=True, firm=True)
        yield Number(self, "attribute_cap", 3, 4, quiet=True, firm=True)
        about = "Four more dots, as in hack,scrap,sway,sway. No skill starts above 2."
        yield creation_step("dots", SKILL_WORDS, self._place_dots, about)

    def _place_dots(self, placed: list[str]) -> Events:
        for skill in map(skill_called, placed):
            self.skills[skill] = self.dots(skill) + 1
        if placed:
            rated = ", ".join(f"{skill} {dots}" for skill, dots in self.skills.items() if dots)
            yield Event(f"{self} has {rated}", self)

    def load_up(self, campaign: Campaign, loadout: str) -> Events:
        """Choosing a load starts afresh, with nothing declared and no armour spent."""
        reason = f"{self} has declared gear from a {self.loadout} load already."
        campaign.require(not (self.gear and self.loadout), "load", reason)
        self.loadout, self.gear, self.armor_spent = loadout, {}, []
        yield Event(f"{self} takes a {loadout} load, of {self.most_load(campaign)}", self)
        yield from reminders.at("load", self, self.aboard(campaign))


def outlaws(campaign: Campaign) -> list[Outlaw]:
    """Those of the active crew who play this game."""
    return [each for each in active_crew(campaign) if isinstance(each, Outlaw)]


def crewed_ships(campaign: Campaign) -> list[ScumShip]:
    return [ship for ship in campaign.all(ScumShip) if crew_of(campaign, ship)]


def crew_of(campaign: Campaign, ship: ScumShip) -> list[Outlaw]:
    return [each for each in outlaws(campaign) if each.aboard(campaign) is ship]
