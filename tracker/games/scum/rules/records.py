"""What is kept of a character, and the numbers that follow from it."""

from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer

from tracker.core.campaign import Campaign
from tracker.core.things import Link, Model
from tracker.games.scum.rules import settings
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.ships import ScumShip, ship_of
from tracker.games.scum.rules.tables import ATTRIBUTES, bonus, table
from tracker.games.scum.rules.world import at_war
from tracker.rules.settings import ACTIVITIES
from tracker.rules.sheets import Character

LOADS = {"light": 3, "normal": 5, "heavy": 8}


class Effort(Model):
    """A downtime roll, kept so that cred can still raise it."""

    activity: str
    band: int
    what: str = ""
    bonus: int = 0


class Injury(Model):
    """A harm as it was dealt, kept so that resisting can reduce or remove it."""

    what: str
    level: int
    # The level that it is marked at, which is higher if it rolled up.
    marked: int = 0
    # What the character had before it.
    healing: int = 0
    status: str = "active"
    fate: str = ""
    # Whether it was dealt since their last action roll, job and downtime.
    fresh: bool = True
    rolled_against: bool = False
    # What a resistance that is already paid for may still do to it: reduce, avoid.
    offers: list[str] = []


class Complication(Model):
    """The ticks that an action roll put on a danger clock, kept so that they can be resisted."""

    ticks: int
    # Those that the clock had room for.
    marked: int
    # How many clocks further along its chain it ticked by filling.
    passed_on: int
    rolled_against: bool = False


def _as_list(saved: object) -> object:
    return [line for line in saved.split("\n") if line] if isinstance(saved, str) else saved


# Saved and exported as text, a line each, because scripts read them as text.
ListAsText = Annotated[
    list[str], BeforeValidator(_as_list), PlainSerializer(lambda each: "\n".join(each))
]


class OutlawRecord(Character, Playsheet):
    game = "scum"

    playbook: str = ""
    skills: dict[str, int] = {}
    skill_cap: int = 3
    attribute_cap: int = 3
    heritage: str = ""
    background: str = ""
    vices: list[str] = []
    friend: ListAsText = []
    rival: ListAsText = []
    alias: str = ""
    look: str = ""
    ship: Link = None

    stress: int = 0
    trauma: int = 0
    traumas: list[str] = []
    harm_1: list[str] = []
    harm_2: list[str] = []
    harm_3: list[str] = []
    harm_4: list[str] = []
    healing: int = 0
    losses: list[str] = []
    fate: str = ""
    injuries: list[Injury] = []
    complication: Complication | None = None
    complication_on: Link = None

    loadout: str = ""
    gear: dict[str, int] = {}
    special_armor: str = ""
    # What a crewmate's setup improves on their next action: its effect or its position.
    opening: str = ""
    stash: int = 0
    assets: dict[str, int] = {}
    designs: list[str] = []
    crafted: dict[str, int] = {}

    # Whether their vice is met for the coming downtime, and what they have used up in it.
    sated: bool = False
    overindulged: bool = False
    used: list[str] = []
    effort: Effort | None = None
    effort_on: Link = None

    species: str = ""
    xeno: bool = False
    feats: dict[str, int] = {}
    weaknesses: list[str] = []

    calling: str = ""
    devotion: int = 0
    won_convert: bool = False
    rank: str = "rookie"
    medals: list[str] = []
    commendations: list[str] = []
    mission: Link = None

    @classmethod
    def records_roll(cls, key: str = "") -> bool:
        return key in ("injuries", "complication", "complication_on")

    def conceal(self) -> None:
        super().conceal()
        self.injuries, self.complication, self.complication_on = [], None, None

    def move_on(self) -> None:
        """Play has gone past the last consequences, so a resistance is no longer taken for them."""
        self.complication = self.complication_on = None
        for injury in self.injuries:
            injury.fresh = False

    def dots(self, skill: str) -> int:
        return self.skills.get(skill, 0)

    def attribute(self, campaign: Campaign, name: str) -> int:
        trained = sum(self.dots(skill) > 0 for skill in ATTRIBUTES[name])
        return (
            trained if settings.RULES.of(campaign) == "base" else min(trained, self.attribute_cap)
        )

    @property
    def has_feats(self) -> bool:
        return self.xeno or bool(self.feats)

    @property
    def is_xeno(self) -> bool:
        return bool(self.has_feats or self.species or self.weaknesses or self.heritage == "xeno")

    @property
    def starting_ability(self) -> str:
        """The playbook's, unless a xeno has swapped it for feats."""
        if self.has_feats or not self.playbook:
            return ""
        return str(table("playbooks")[self.playbook]["ability"])

    @property
    def trigger(self) -> str:
        return str(table("playbooks").get(self.playbook, {}).get("trigger", "their own means"))

    @property
    def wounds(self) -> list[tuple[int, str]]:
        """Each harm with its level, the worst first."""
        return [(level, what) for level in (4, 3, 2, 1) for what in self.harm_at(level)]

    def harm_at(self, level: int) -> list[str]:
        return [self.harm_1, self.harm_2, self.harm_3, self.harm_4][level - 1]

    def check_in_play(self, campaign: Campaign) -> None:
        campaign.require(self.active, "out of play", f"{self} is {self.status}.")

    def all_abilities(self) -> list[str]:
        return [*filter(None, [self.starting_ability]), *self.abilities]

    def aboard(self, campaign: Campaign) -> ScumShip | None:
        return ship_of(campaign, self.ship)

    def perks(self, campaign: Campaign) -> list[str]:
        ship = self.aboard(campaign)
        return [*self.all_abilities(), *(ship.perks if ship else ())]

    def bonus(self, campaign: Campaign, number: str) -> int:
        return bonus(self.perks(campaign), number)

    def most_stress(self, campaign: Campaign) -> int:
        return 9 + bool(self.bonus(campaign, "stress"))

    def most_trauma(self, campaign: Campaign) -> int:
        return 4 + bool(self.bonus(campaign, "trauma"))

    def most_load(self, campaign: Campaign) -> int:
        return LOADS[self.loadout or "normal"] + self.bonus(campaign, "load")

    def xp_needed(self, campaign: Campaign, track: str) -> int:
        return 8 if track == "playbook" else 6

    def activities_due(self, campaign: Campaign) -> int:
        return max(0, ACTIVITIES.of(campaign) - at_war(campaign))
