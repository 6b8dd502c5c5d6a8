"""What is kept of a roll, so that a retry, a Luck Point or a later choice can still change it."""

from collections.abc import Iterator
from typing import Any

from tracker.core.things import Model
from tracker.games.mythic.rules.d100 import UNANSWERED, Roll


class Wound(Model):
    damage: int = 0
    since: int = 0
    mending: int = 0  # minutes towards the next hit points
    treated: list[str] = []
    useless: bool = False
    untested: int = 0  # the damage of a blow whose Endurance roll is still to come


class WoundRoll(Model):
    """The wound that an Endurance roll was for, and their state before the roll."""

    at: str
    wound: Wound
    out: int
    dying: int | None
    held: dict[str, int]
    prone: bool = True


class BeforeMajorWound(Model):
    """What a Major Wound took from them, which comes back if Luck softens it."""

    at: str
    prone: bool
    held: dict[str, int]


class TalentRoll(Model):
    """A use of a Talent that has had no effect: it failed, or all its targets resisted."""

    talent: str
    intensity: int
    targets: list[int] = []
    answers: list[int] = []  # the d100 with which each target resisted, or 0
    locations: list[str] = []
    gaining: int | None = None
    thrown: bool = False
    resist: str | None = None
    press: bool = False
    again: bool = False
    price: int = 0
    paid: int = 0


class TreatmentRoll(Model):
    """A treatment that its healer failed to give."""

    patient: int
    what: str
    at: str | None = None


class LastRoll(Model):
    skill: str
    roll: Roll
    retried: bool = False
    lucky: list[int] = []  # who has spent Luck on it
    against: Roll | None = None  # the other side of a contest
    differential: bool = False
    ordeal: WoundRoll | None = None
    talent: TalentRoll | None = None
    treatment: TreatmentRoll | None = None

    @property
    def won(self) -> bool:
        return self.roll.beats(self.against or UNANSWERED)

    def referred(self) -> Iterator[int]:
        if self.talent:
            yield from self.talent.targets
            yield from filter(None, [self.talent.gaining])
        if self.treatment:
            yield self.treatment.patient


class Setback(LastRoll):
    """A lost roll to resist something, with the values that losing it changed."""

    name: str
    before: dict[str, Any] = {}
    after: dict[str, Any] = {}
    source: int | None = None  # whose Talent it was
    first: bool = False  # whether the Talent took hold by this roll

    def referred(self) -> Iterator[int]:
        return filter(None, [self.source])


class Blow(Model):
    """An attack whose damage is not dealt: a hit that waits for it, or a miss."""

    weapon: str
    manner: str
    roll: Roll
    skill: str = ""
    answer: Roll = UNANSWERED
    answer_skill: str = ""
    defence: str = ""  # "evade", or the size of what parries
    dived: bool = False  # whether evading it left the target prone
    lucky: list[int] = []  # who has spent Luck on it
    turn_passed: bool = False
    chosen: list[str] = []  # its Special Effects
    theirs: list[str] = []  # and the defender's
    at: str | None = None
    damage: int | None = None  # once rolled

    @property
    def lands(self) -> bool:
        return lands(self.roll, self.answer, self.defence)

    @property
    def charge_steps(self) -> int:
        """A charge puts the Damage Modifier and the weapon's size one step up."""
        return 1 if self.manner == "charge" else 0

    @property
    def effects(self) -> int:
        return self.roll.effects_over(self.answer)

    @property
    def their_effects(self) -> int:
        return self.answer.effects_over(self.roll)

    @property
    def parried_by(self) -> str:
        return self.defence if self.defence != "evade" and self.answer.succeeded else ""


def lands(attack: Roll, answer: Roll, defence: str) -> bool:
    return attack.succeeded and not (defence == "evade" and answer.beats(attack))


class EarnedEffects(Model):
    """The Special Effects that a defence has earned, until they are chosen."""

    attacker: int
    roll: Roll
    count: int
