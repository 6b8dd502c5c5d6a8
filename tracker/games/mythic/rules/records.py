"""What is kept of a character or an NPC. `being` works out the rest."""

from collections.abc import Container, Iterator

from tracker.core.things import Link, Links, Model
from tracker.games.mythic.rules.d100 import Roll
from tracker.games.mythic.rules.roll_records import (
    BeforeMajorWound,
    Blow,
    EarnedEffects,
    LastRoll,
    Setback,
    Wound,
)
from tracker.rules.sheets import Person


class Subjects(Model):
    """The others whom a Talent is on. It counts only while the Talent is held."""

    targets: list[int] = []
    suffering: list[int] = []  # those who have given way to Mental Pain this round
    roll: Roll | None = None  # the first Discipline roll
    pressed: bool = False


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
    perfection: dict[str, int] = {}  # what Species Perfection added
    homeworld: str = ""
    technology: str = ""
    society: str = ""
    society_skills: list[str] = []
    picks: list[str] = []
    language: str = ""
    career: str = ""
    locomotion: str = "walking"
    accessories: list[str] = []
    accessory_slots: int = 0
    best: list[str] = []  # where a droid's highest rolls go
    blocks: dict[str, list[str]] = {}  # the pyramid: skills by the size of their block
    points: dict[str, int] = {}  # on top of base, origin and pyramid
    rating: int = 0
    style_traits: list[str] = []
    style_weapons: dict[str, list[str]] = {}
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
    last_act: bool = False
    last: LastRoll | None = None
    setbacks: list[Setback] = []
    earned: EarnedEffects | None = None
    before_major: BeforeMajorWound | None = None
    rival: Link = None  # in their last contest
    swing: Blow | None = None  # their last attack, until its damage is dealt
    struck: Link = None

    mp_spent: int = 0
    talents: list[str] = []
    held: dict[str, int] = {}  # Talents in use, with their Intensity
    subjects: dict[str, Subjects] = {}
    drained: list[str] = []  # the Talents that have drained life this round
    pained: Links = []  # who has lost Action Points to their Mental Pain this round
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
        return key in ("last", "rival", "swing", "struck", "setbacks", "earned")

    @property
    def blow(self) -> Blow | None:
        """A hit whose damage is still to be dealt."""
        return self.swing if self.swing and self.swing.lands else None

    def close_rolls(self) -> None:
        """Put their earlier rolls beyond Luck. A hit that waits for its damage stays."""
        self.last, self.swing, self.setbacks, self.earned = None, self.blow, [], None

    def referred(self) -> Iterator[int]:
        for roll in filter(None, [self.last, *self.setbacks]):
            yield from roll.referred()
        for subjects in self.subjects.values():
            yield from (*subjects.targets, *subjects.suffering)
        if self.earned:
            yield self.earned.attacker
        yield from super().referred()

    def forget(self, gone: set[int]) -> bool:
        if self.last and not gone.isdisjoint(self.last.referred()):
            self.last = None
        self.setbacks = [each for each in self.setbacks if each.source not in gone]
        for subjects in self.subjects.values():
            subjects.targets = [each for each in subjects.targets if each not in gone]
            subjects.suffering = [each for each in subjects.suffering if each not in gone]
        if self.earned and self.earned.attacker in gone:
            self.earned = None
        if self.struck in gone:
            self.swing = None
        return super().forget(gone)

    def conceal_names(self, hidden: Container[str]) -> None:
        for held in (self.weapons, *self.style_weapons.values()):
            held[:] = [weapon for weapon in held if weapon not in hidden]
        self.worn = "" if self.worn in hidden else self.worn
