"""Rolls that belong to no game, and the memory of the last roll of any kind."""

from collections.abc import Iterator

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.editable import Single
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import RollResult
from tracker.core.fields import Derived, Field
from tracker.core.things import Thing
from tracker.rules.lookup import field_of
from tracker.rules.settings import SKILL_ROLL, skill_roll


class LastRoll(Single):
    kind = "roll"
    name: str = "the last roll"
    total: int | None = None
    outcome: str = ""
    successes: int | None = None
    result: str = ""
    faces: list[int] = []

    @classmethod
    def records_roll(cls, key: str = "") -> bool:
        return True

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        for key in ("total", "outcome", "successes", "result"):
            yield Derived(key, getattr(self, key))
        yield Derived("dice", ",".join(map(str, self.faces)))


def remember(
    campaign: Campaign,
    faces: list[int],
    *,
    total: int | None = None,
    outcome: str = "",
    successes: int | None = None,
    result: str = "",
) -> None:
    """Keep a roll for `get roll`."""
    last = campaign.only(LastRoll)
    last.faces, last.total, last.successes = list(faces), total, successes
    last.outcome = outcome
    last.result = result or outcome or ("" if total is None else str(total))


def roll(
    campaign: Campaign, formula: notation.Formula, roller: Thing | None = None, skill: str = ""
) -> Events:
    rolled = formula.roll(campaign.dice)
    remember(campaign, rolled.faces, total=rolled.total)
    attempt = f"{roller} rolls {skill}".rstrip() if roller else ""
    opening = f"{attempt}," if skill else attempt or "Rolled"
    yield Event(
        f"{opening} {formula.text}: {rolled}",
        roller,
        fact=last_roll(campaign, attempt, formula.text),
    )


def skill_formula(campaign: Campaign, roller: Thing, skill: str) -> tuple[str, notation.Formula]:
    """A field that holds dice is rolled as it is. A number is the N of the campaign's roll."""
    field = field_of(campaign, roller, skill)
    if notation.looks_like_dice(field.text()):
        return field.name, notation.parse(field.text())
    if type(field.value) is not int:
        raise Refusal(f"{roller}'s {field.name} is neither a number nor dice.")
    return field.name, skill_roll(SKILL_ROLL.of(campaign), field.value)


def last_roll(campaign: Campaign, attempt: str, dice: str = "") -> RollResult:
    """The roll that was just remembered, as a fact for its event."""
    kept = campaign.only(LastRoll)
    fitting = (
        pool for pool in reversed(campaign.dice.pools) if pool.startswith(f"{len(kept.faces)}d")
    )
    outcome = kept.outcome or ("" if kept.result == str(kept.total) else kept.result)
    return RollResult(
        attempt=attempt,
        dice=dice or next(fitting, ""),
        faces=kept.faces,
        total=kept.total,
        outcome=outcome,
    )
