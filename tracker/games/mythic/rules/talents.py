"""What a Talent does once it works."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.mythic.rules import fights, harm, hazards, held, pain, status
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.harm import Hit
from tracker.games.mythic.rules.roll_records import TalentRoll
from tracker.games.mythic.rules.tables import TALENTS, step_of

LADDER = (2, 3, 4, 6, 8, 10, 12, 20)
HELD = ("concentration", "scene")
DRAINS = ("leech-life", "transfer-life")


class Use(NamedTuple):
    """A Talent, and how it is used. `gaining` is who gets the life that is drained."""

    user: Being
    talent: str
    intensity: int
    targets: Sequence[Being] = ()
    locations: Sequence[str] = ()
    gaining: Being | None = None
    thrown: bool = False

    def record(self) -> TalentRoll:
        return TalentRoll(
            talent=self.talent,
            intensity=self.intensity,
            targets=[each.id for each in self.targets],
            answers=[0 for _ in self.targets],
            locations=list(self.locations),
            gaining=self.gaining.id if self.gaining else None,
            thrown=self.thrown,
        )

    @classmethod
    def recalled(cls, campaign: Campaign, user: Being, kept: TalentRoll) -> "Use":
        targets = [campaign.get(each, Being) for each in kept.targets]
        gaining = campaign.get(kept.gaining, Being) if kept.gaining else None
        return cls(user, kept.talent, kept.intensity, targets, kept.locations, gaining, kept.thrown)

    @property
    def others(self) -> list[Being]:
        """The targets but for the user, each once."""
        return list({each.id: each for each in self.targets if each is not self.user}.values())

    @property
    def most_others(self) -> int | None:
        limits = {"targets": self.intensity, "user and others": self.intensity - 1}
        return limits.get(TALENTS[self.talent].get("reaches", ""))

    @property
    def discipline(self) -> str:
        return str(TALENTS[self.talent]["discipline"])

    @property
    def skill(self) -> int:
        return self.user.skills().get(self.discipline, self.user.base(self.discipline))


def ranges(use: Use) -> dict[str, int]:
    power = use.user.total("pow")
    return {"short": divided_up(use.skill, 10), "medium": 2 * power, "long": 5 * power}


def _doubling(first: Sequence[int], intensity: int) -> int:
    """A scale that doubles with each Intensity past its `first` steps."""
    return step_of(first, intensity) << max(0, intensity - len(first))


def pounds(use: Use) -> int:
    return _doubling(
        [divided_up(use.skill, 10), divided_up(use.skill, 3), use.skill], use.intensity
    )


def scale(use: Use) -> str:
    """What it does at this Intensity and how far it reaches, in the user's own numbers."""
    talent, i, power = TALENTS[use.talent], use.intensity, use.user.total("pow")
    numbers = {f"k{part}": divided_up(use.skill, part) for part in (2, 3, 5, 10, 20)} | ranges(use)
    numbers |= {
        "i": i,
        "i2": 2 * i,
        "block": held.resisted_damage(i, len(use.others)),
        "words": 2 << i,
        "pounds": pounds(use),
    }
    numbers |= {"k": use.skill, "pow": power, "pow5": 5 * power}
    steps = talent.get("scale", [""])
    reach = talent.get("range", "")
    reach = f"within {numbers[reach]} m" if reach in numbers else reach
    return ", ".join(filter(None, [step_of(steps, i).format(**numbers), reach]))


def _life(campaign: Campaign, use: Use, patient: Being, step: int) -> list[tuple[str, int]]:
    """A die of the ladder for one location, or the die below it for each of two."""
    places = [harm.locate(campaign, patient, at) for at in use.locations]
    places = places or patient.worst_first()[:1]
    most = 2 if use.intensity > 1 else 1
    campaign.require(len(places) <= most, "Intensity", f"It reaches {count(most, 'location')}.")
    sides = step_of(LADDER, step - 1 if len(places) > 1 else step)
    return [(at, campaign.dice.die(sides)) for at in places]


def _heal(campaign: Campaign, use: Use) -> Events:
    patient = use.targets[0] if use.targets else use.user
    for at, points in _life(campaign, use, patient, use.intensity):
        yield from harm.restore(patient, at, points)


def _drain(campaign: Campaign, use: Use) -> Events:
    patient, drained = use.gaining or use.user, 0
    if not use.targets:
        return
    if fights.fight_of(campaign, use.user):
        use.user.drained.append(use.talent)
    for at, points in _life(campaign, use, patient, use.intensity + 1):
        drained += min(points, patient.most_hp(at) - patient.hp(at))
        yield from harm.restore(patient, at, points)
    if share := divided_up(drained, len(use.targets)):
        for victim in use.targets:
            yield from harm.harm(campaign, victim, Hit(share, harm.locate(campaign, victim)))


def _hibernate(campaign: Campaign, use: Use) -> Events:
    power = use.user.total("pow")
    days = _doubling([1, divided_up(use.skill, 20), power, 5 * power], use.intensity)
    yield Event(f"{use.user} can hibernate for {count(days, 'day')}", use.user)


def _freeze(campaign: Campaign, use: Use) -> Events:
    for target in use.targets:
        yield from hazards.freeze(campaign, target, use.intensity)


def _burn(campaign: Campaign, use: Use) -> Events:
    for target in use.targets:
        yield from hazards.burn(campaign, target, use.intensity)


def _pain(campaign: Campaign, use: Use) -> Events:
    for target in use.others:
        yield from pain.inflict(campaign, use.user, target)


def _push(campaign: Campaign, use: Use) -> Events:
    if use.thrown:
        return
    for target in use.targets:
        if (excess := pounds(use) - 3 * target.total("siz")) > 0:
            yield Event(f"{target} is pushed back {divided_up(excess, 5)} m", target)
        if pounds(use) > 5 * target.total("siz"):
            yield from status.suffer(target, "prone")


# The Talents that change someone's numbers at once. Others do so while they are held.
WORKINGS: dict[str, Callable[[Campaign, Use], Events]] = {
    "heal": _heal,
    "leech-life": _drain,
    "transfer-life": _drain,
    "hibernation": _hibernate,
    "cryokinesis": _freeze,
    "pyrokinesis": _burn,
    "mental-pain": _pain,
    "push": _push,
}
