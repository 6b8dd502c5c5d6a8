"""What is kept of a character or an NPC. `being` works out the rest."""

from tracker.core.things import Link, Model
from tracker.games.mythic.rules.d100 import UNANSWERED, Roll
from tracker.rules.sheets import Person


class Wound(Model):
    damage: int = 0
    since: int = 0
    mending: int = 0  # minutes towards the next hit points
    treated: list[str] = []
    useless: bool = False
    untested: int = 0  # the damage of a blow whose Endurance roll is still to come


class Ordeal(Model):
    """The wound that an Endurance roll was for, and how they were before failing it."""

    at: str
    wound: Wound
    out: int
    dying: int | None
    held: dict[str, int]


class LastRoll(Model):
    """Kept for a retry or a Luck Point."""

    skill: str
    roll: Roll
    retried: bool = False
    lucky: list[int] = []  # who has spent Luck on it
    against: Roll | None = None  # the other side of a contest
    differential: bool = False
    ordeal: Ordeal | None = None


class Blow(Model):
    """An attack whose damage is not dealt: a hit that waits for it, or a miss."""

    weapon: str
    manner: str
    roll: Roll
    answer: Roll = UNANSWERED
    defence: str = ""  # "evade", or the size of what parries
    lucky: list[int] = []  # who has spent Luck on it
    turn_passed: bool = False
    chosen: list[str] = []  # its Special Effects
    at: str | None = None
    damage: int | None = None  # once rolled

    @property
    def lands(self) -> bool:
        return lands(self.roll, self.answer, self.defence)

    @property
    def effects(self) -> int:
        return self.roll.effects_over(self.answer)

    @property
    def parried_by(self) -> str:
        return self.defence if self.defence != "evade" and self.answer.succeeded else ""


def lands(attack: Roll, answer: Roll, defence: str) -> bool:
    return attack.succeeded and not (defence == "evade" and answer.beats(attack))


class Course(Model):
    """Training under way."""

    subjects: list[str]
    ends: int
    points: int = 0


class Affliction(Model):
    name: str
    begins: int
    ends: int


class Record(Person):
    species: str = "human"
    characteristics: dict[str, int] = {}
    gifts: list[str] = []
    regeneration: int = 0
    homeworld: str = ""
    technology: str = ""
    society: str = ""
    picks: list[str] = []
    language: str = ""
    career: str = ""
    locomotion: str = "walking"
    accessories: list[str] = []
    accessory_slots: int = 0
    best: list[str] = []  # where a droid's highest rolls go
    blocks: dict[str, list[str]] = {}  # the pyramid: skills by the size of their block
    points: dict[str, int] = {}  # on top of base, origin and pyramid
    style_traits: list[str] = []
    passions: dict[str, int] = {}

    weapons: list[str] = []
    worn: str = ""
    armour: dict[str, int] = {}
    wounds: dict[str, Wound] = {}
    maimed: dict[str, int] = {}
    fatigue: list[str] = []  # the cause of each level, which sets how fast it clears
    rested: int = 0
    strain: int = 0
    bacta: bool = False
    stasis: int = 0  # minutes
    out: int = 0  # minutes
    dying: int | None = None  # seconds
    afflictions: list[Affliction] = []

    ap_spent: int = 0
    ap_owed: int = 0
    luck_spent: int = 0
    reeling: int = 0  # turns without an attack
    frenzy: int = 0  # rounds
    aiming: bool = False
    last: LastRoll | None = None
    rival: Link = None  # in their last contest
    swing: Blow | None = None
    struck: Link = None

    mp_spent: int = 0
    talents: list[str] = []
    held: dict[str, int] = {}  # Talents in use, with their Intensity
    path: str = "light"
    balance: int = 0
    resting: bool = False

    xr: int = 0
    fumbled: list[str] = []
    improved: list[str] = []
    course: Course | None = None
    rank: str = "none"
    ranked_at: int = 0

    @classmethod
    def records_roll(cls, key: str = "") -> bool:
        return key in ("last", "rival", "swing", "struck")

    @property
    def blow(self) -> Blow | None:
        """A hit whose damage is still to be dealt."""
        return self.swing if self.swing and self.swing.lands else None

    def forget(self, gone: set[int]) -> bool:
        if self.struck in gone:
            self.swing = None
        return super().forget(gone)
