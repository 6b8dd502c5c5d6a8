"""What is kept of a character, and the numbers that follow from it."""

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


class OutlawRecord(Character, Playsheet):
    game = "scum"

    playbook: str = ""
    skills: dict[str, int] = {}
    skill_cap: int = 3
    attribute_cap: int = 3
    heritage: str = ""
    background: str = ""
    vices: list[str] = []
    friend: str = ""
    rival: str = ""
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

    def dots(self, skill: str) -> int:
        return self.skills.get(skill, 0)

    def attribute(self, campaign: Campaign, name: str) -> int:
        trained = sum(self.dots(skill) > 0 for skill in ATTRIBUTES[name])
        return (
            trained if settings.RULES.of(campaign) == "base" else min(trained, self.attribute_cap)
        )

    @property
    def starting_ability(self) -> str:
        """A xeno with feats has swapped it for them."""
        if self.xeno or self.feats or not self.playbook:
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
