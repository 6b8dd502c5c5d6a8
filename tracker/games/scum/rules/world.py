"""Factions and their goals, star systems and their heat, and enemies."""

from collections.abc import Iterator
from functools import partial

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events, among
from tracker.core.fields import NOTHING, Choice, Derived, Field, Flag, Number, Text
from tracker.core.things import Thing
from tracker.core.words import because
from tracker.games.scum.rules import pools, settings
from tracker.games.scum.rules.fields import Filling
from tracker.games.scum.rules.tables import choices
from tracker.rules import clocks
from tracker.rules.clocks import Clock
from tracker.rules.rolls import last_roll
from tracker.rules.sheets import Npc
from tracker.rules.world import Faction, Place, StandingField

WAR = -3
GOAL_CLOCK = 8
HEAT_PER_WANTED = 8
MOST_WANTED = 4


class ScumFaction(Faction):
    game = "scum"
    creation_fields = ("tier", "standing", "goal", "notes", "gm-note")

    tier: int = 1
    category: str = ""
    hold: str = ""
    jobs: int = 0

    def goals(self, campaign: Campaign) -> list[Clock]:
        """The clocks that it owns and has yet to fill."""
        return [c for c in clocks.open_clocks(campaign) if c.owner == self.id and not c.full]

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Number(self, "tier", 0, 6, shape="dots")
        goal = next((clock.name for clock in self.goals(campaign)), "")
        about = f"What it is after. A new name starts a clock of {GOAL_CLOCK}."
        pursue = partial(self._pursue, campaign)
        yield Text({"goal": goal}, "goal", about=about, rule=pursue, on_creation=True)
        yield Choice(self, "category", choices("categories"))
        yield Choice(self, "hold", ("weak", "strong"))
        yield Number(self, "jobs", 0, 3, shape="track")

    def _pursue(self, campaign: Campaign, goal: str) -> Events:
        if goal.lower() in NOTHING:
            for clock in self.goals(campaign):
                clock.owner = None
                yield Event(f"{self} gives up its goal: {clock}", self, clock)
            return
        clock = next(iter(campaign.candidates(goal, Clock, whole=True)), None) or campaign.add(
            Clock(name=goal, size=GOAL_CLOCK, group="Factions", hidden=self.hidden)
        )
        clock.owner, clock.closed = self.id, False
        yield Event(f"{self} has a goal: {clock}", self, clock)


def at_war(campaign: Campaign) -> bool:
    """A hidden faction does not count, since the lost activity would give it away."""
    known = (each for each in campaign.all(Faction) if not each.hidden)
    return any(each.standing <= WAR and each.game in ("", "scum") for each in known)


def shift_status(faction: Faction, by: int) -> Events:
    field = StandingField(faction)
    before, faction.standing = field.said(), max(WAR, min(-WAR, faction.standing + by))
    yield Event(f"{faction} standing {before} → {field.said()}", faction)


def pursue_goals(campaign: Campaign, faction: ScumFaction) -> Events:
    """A faction rolls its tier for each of its goals."""
    for goal in faction.goals(campaign):
        rolled = pools.roll(campaign, faction.tier)
        yield Event(
            f"{faction} works toward {goal}, {rolled}",
            faction,
            goal,
            secret=goal.veiled,
            fact=last_roll(campaign, f"{faction} works toward {goal}"),
        )
        yield from clocks.advance(campaign, goal, pools.TICKS[rolled.band])


class ScumPlace(Place):
    game = "scum"
    creation_fields = ("wealth", "notes", "gm-note")
    stepped = "heat"

    star_system: bool = False
    heat: int = 0
    wanted: int = 0
    laid_low: int = 0
    wealth: int = 0
    crime: int = 0
    tech: int = 0
    weird: int = 0

    @property
    def on_now_screen(self) -> bool:
        return bool(self.heat or self.wanted)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        def set_heat(to: int) -> Events:
            return self.gain_heat(to - self.heat)

        def set_laid_low(to: int) -> Events:
            return self.lay_low(campaign, to - self.laid_low)

        law, size = "The law", settings.WANTED_CLOCK.of(campaign)
        yield Filling(
            self, "heat", 0, HEAT_PER_WANTED, shape="track", tone="warn", group=law, rule=set_heat
        )
        yield Number(self, "wanted", 0, MOST_WANTED, shape="dots", tone="bad", group=law)
        yield Filling(
            self,
            "laid_low",
            0,
            size,
            shape="clock",
            group=law,
            quiet=not self.wanted,
            rule=set_laid_low,
        )
        about = "It keeps its own heat, though it is within another place."
        yield Flag(self, "star_system", group=law, quiet=not self.star_system, about=about)
        for key in ("wealth", "crime", "tech", "weird"):
            yield Number(self, key, 0, 3, shape="dots", group="Local ratings")

    def gain_heat(self, heat: int, why: Thing | str = "") -> Events:
        """Each 8 heat turns into a wanted level, for as long as there is one to gain."""
        before, total = self.heat, max(0, self.heat + heat)
        levels = max(0, min(total // HEAT_PER_WANTED, MOST_WANTED - self.wanted))
        self.heat = min(HEAT_PER_WANTED, total - levels * HEAT_PER_WANTED)
        reached = f"{total}, and boils over" if levels else f"{self.heat} of {HEAT_PER_WANTED}"
        yield Event(f"{self} heat {before} → {reached}{because(why)}", self, *among(why))
        if levels:
            yield from self.gain_wanted(levels, f", which leaves {self.heat} heat")

    def gain_wanted(self, levels: int, remark: str = "") -> Events:
        before, self.wanted = self.wanted, max(0, self.wanted + levels)
        yield Event(f"{self} wanted {before} → {self.wanted}{remark}", self)

    def lay_low(self, campaign: Campaign, ticks: int) -> Events:
        """A full wanted clock sheds a level, and empties."""
        size = settings.WANTED_CLOCK.of(campaign)
        before, self.laid_low = self.laid_low, min(size, self.laid_low + ticks)
        yield Event(f"{self} wanted clock {before} → {self.laid_low} of {size}", self)
        if self.laid_low == size:
            self.laid_low = 0
            yield from self.gain_wanted(-1)


def keeps_heat(place: Place) -> bool:
    """Whether it is a star system, and not a planet or a bar within one."""
    marked = isinstance(place, ScumPlace) and (place.star_system or place.heat or place.wanted)
    return bool(marked) or place.within is None or place.name in choices("star-systems")


def star_system_choices(campaign: Campaign) -> dict[str, str]:
    """The campaign's star systems, each with its heat, and then the book's that it lacks."""
    known = {
        each.name: f"heat {each.heat}, wanted {each.wanted}"
        for each in campaign.all(ScumPlace)
        if keeps_heat(each)
    }
    return known | {name: "" for name in choices("star-systems") if name not in known}


def star_system_of(campaign: Campaign, id_: int) -> Place:
    """The star system that a place is, or is within."""
    place, passed = campaign.get(id_, Place), set()
    while place.within is not None and not keeps_heat(place) and place.id not in passed:
        passed.add(place.id)
        place = campaign.get(place.within, Place)
    return place


def system_around(campaign: Campaign, id_: int) -> ScumPlace:
    """The same, made one of this game's places so that it can take heat."""
    return campaign.adopt(star_system_of(campaign, id_), ScumPlace)


class ScumNpc(Npc):
    game = "scum"

    quality: int = 1
    threat: int = 1
    objective: str = ""
    discovered: bool = False

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        group, quiet = "Enemy", not settings.MILITARY.of(campaign)
        yield Number(self, "quality", 0, 6, shape="dots", group="Ratings")
        yield Number(self, "threat", 1, 5, shape="dots", firm=True, group=group, quiet=quiet)
        yield Derived("class", choices("threats")[self.threat - 1], group=group, quiet=quiet)
        yield Text(self, "objective", group=group, quiet=quiet, secret=not self.discovered)
        yield Flag(self, "discovered", group=group, quiet=quiet)

    def conceal(self) -> None:
        super().conceal()
        self.objective = self.objective if self.discovered else ""
