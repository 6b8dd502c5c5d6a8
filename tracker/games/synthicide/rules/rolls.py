"""Checks: a d10 and an attribute against a DIFF, or against someone else's roll."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.synthicide.rules import resolve
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.records import WILL
from tracker.games.synthicide.rules.tables import DIE, TRAITS
from tracker.rules import rolls
from tracker.rules.rolls import last_roll

LADDER = {"easy": 3, "standard": 6, "difficult": 9, "challenging": 12, "fantastic": 15}
LADDER |= {"epic": 21, "legendary": 27}
USUAL = LADDER["standard"]
QUALITIES = {"perfect": 30, "masterful": 20, "superb": 10, "excellent": 5, "standard": 0}
FACES = range(1, DIE + 1)
OBSERVANT_LEAST = 4


class Effort(NamedTuple):
    """What a player declares before the die is rolled."""

    modifier: int = 0
    resolve: bool = False
    will: bool = False
    using: Sequence[str] = ()


class Check:
    """One roll, made ready. `die` and `total` hold its result once it has been rolled."""

    def __init__(
        self,
        campaign: Campaign,
        who: Combatant,
        attribute: str,
        effort: Effort | None = None,
        against: Combatant | None = None,
    ) -> None:
        self.campaign, self.who, self.attribute = campaign, who, attribute
        self.effort = effort or Effort()
        self.dice = 2 if attribute == "awareness" and who.has("super senses") else 1
        self.least = OBSERVANT_LEAST if attribute == "awareness" and who.has("observant") else 1
        self.modifiers = who.penalties() | {"modifier": self.effort.modifier}
        rated = self._apply_traits()
        self.rating = who.now(campaign, rated, willing=self.effort.will)
        if against:
            self.modifiers |= modifiers_against(against, attribute)
        self.faces: list[int] = []
        self.die = 0

    def _apply_traits(self) -> str:
        """Add what the traits in use give. Returns the attribute that is rolled after them."""
        rated = self.attribute
        for name in self.effort.using:
            entry = TRAITS[name]
            self.campaign.require(self.who.has(name), "traits", f"{self.who} lacks {name}.")
            if entry.get("swaps") == self.attribute:
                rated = self.who.best_attribute(self.campaign)
            elif self.attribute in entry.get("helps", {}):
                self.modifiers[name] = entry["helps"][self.attribute]
            else:
                raise Refusal(f"{name} does nothing for a roll of {self.attribute}.")
        return rated

    @property
    def bonus(self) -> int:
        return self.rating + sum(self.modifiers.values())

    @property
    def total(self) -> int:
        return self.die + self.bonus

    def totals(self) -> list[int]:
        """The total of each equally likely way for the dice to fall."""
        throws = [(DIE,)] if self.effort.resolve else product(FACES, repeat=self.dice)
        return [max(self.least, *faces) + self.bonus for faces in throws]

    def roll(self) -> Events:
        require_standing(self.campaign, self.who)
        if self.effort.will:
            yield from use_up(self.campaign, self.who, WILL)
        if self.effort.resolve:
            yield from resolve.spend(self.campaign, self.who)
        self.faces = [DIE] if self.effort.resolve else self.campaign.dice.pool(self.dice, DIE)
        self.die = max(self.least, *self.faces)

    def __str__(self) -> str:
        return f"{self.die}{self.rating:+}{itemised(self.modifiers)} = {self.total}"


def modifiers_against(target: Combatant, attribute: str) -> dict[str, int]:
    """What a target's state and abilities add to a roll against them."""
    frightens = target.has("frightening") and attribute in ("influence", "nerve", "awareness")
    return {"foe overpowered": int(target.overpowered), "frightened": -2 if frightens else 0}


def itemised(modifiers: dict[str, int]) -> str:
    return "".join(f" {value:+} {name}" for name, value in modifiers.items() if value)


def require_standing(campaign: Campaign, who: Combatant) -> None:
    state = "dead" if who.dead else "down"
    campaign.require(who.standing(campaign), "out of action", f"{who} is {state}.")


def use_up(campaign: Campaign, who: Combatant, power: str) -> Events:
    """Spend one of today's uses of a power."""
    if not isinstance(who, Sharper) or power not in who.daily_uses(campaign):
        raise Refusal(f"{who} does not have {power}.")
    spent = f"{who} has no uses of {power} left today."
    campaign.require(who.uses_left(campaign, power), "daily uses", spent)
    who.today[power] = who.today.get(power, 0) + 1
    yield Event(f"{who} uses {power}; {who.uses_left(campaign, power)} left today", who)


def quality(total: int, difficulty: int) -> str:
    return next(
        (name for name, least in QUALITIES.items() if total - difficulty >= least), "failure"
    )


def attempt(check: Check, difficulty: int, what: str = "") -> Events:
    yield from check.roll()
    outcome = quality(check.total, difficulty)
    rolls.remember(check.campaign, check.faces, total=check.total, outcome=outcome)
    verdict = "failure" if outcome == "failure" else f"{outcome} success"
    yield Event(
        f"{check.who} rolls {what or check.attribute}, DIFF {difficulty}: {check}, {verdict}",
        check.who,
        fact=last_roll(check.campaign, f"{check.who} rolls {what or check.attribute}"),
    )


def contest(ours: Check, theirs: Check) -> Events:
    """The higher total wins. A tie changes nothing."""
    if ours.who is theirs.who:
        raise Refusal(f"{ours.who} needs someone else to roll against.")
    yield from ours.roll()
    yield from theirs.roll()
    outcome = _compared(ours.total, theirs.total)
    rolls.remember(ours.campaign, ours.faces + theirs.faces, total=ours.total, outcome=outcome)
    verdict = "a tie" if outcome == "tie" else f"{(ours if outcome == 'win' else theirs).who} wins"
    sides = (f"{side.who} rolls {side.attribute}: {side}" for side in (ours, theirs))
    yield Event(
        f"{'; '.join(sides)}; {verdict}",
        ours.who,
        theirs.who,
        fact=last_roll(ours.campaign, f"{ours.who} rolls {ours.attribute}"),
    )


def _compared(ours: int, theirs: int) -> str:
    return "win" if ours > theirs else "tie" if ours == theirs else "loss"


def chances(outcomes: Iterable[str]) -> dict[str, float]:
    """Each outcome's share of some that are equally likely."""
    tally = Counter(outcomes)
    return {outcome: times / tally.total() for outcome, times in tally.items()}


def odds(check: Check, difficulty: int) -> dict[str, float]:
    return chances(quality(total, difficulty) for total in sorted(check.totals()))


def contest_odds(ours: Check, theirs: Check) -> dict[str, float]:
    found = chances(_compared(*totals) for totals in product(ours.totals(), theirs.totals()))
    return {outcome: found.get(outcome, 0) for outcome in ("win", "tie", "loss")}
