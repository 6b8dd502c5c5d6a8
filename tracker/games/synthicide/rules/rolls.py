"""Checks: a d10 and an attribute against a DIFF, or against someone else's roll."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events, among
from tracker.core.things import Thing
from tracker.core.words import count
from tracker.games.synthicide.rules import party_bonuses, positions, reminders, resolve
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import WILL_BONUS, Combatant
from tracker.games.synthicide.rules.records import WILL
from tracker.games.synthicide.rules.settings import WILL_TURNS
from tracker.games.synthicide.rules.tables import BOOK_TRAITS, DIE, PARTY_BONUSES, TRAITS
from tracker.rules import rolls, turns
from tracker.rules.rolls import last_roll

LADDER = {
    "easy": 3,
    "standard": 6,
    "difficult": 9,
    "challenging": 12,
    "fantastic": 15,
    "epic": 21,
    "legendary": 27,
}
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
    """A roll and all that modifies it. `die` and `total` hold its result once it is rolled."""

    def __init__(
        self,
        campaign: Campaign,
        who: Combatant,
        attribute: str,
        effort: Effort | None = None,
        against: Combatant | None = None,
    ) -> None:
        self.campaign, self.who, self.attribute, self.against = campaign, who, attribute, against
        self.effort = effort or Effort()
        # The attribute whose value is added, which a Natural Talent may change.
        self.rated = attribute
        self.dice = 2 if self._has_second_die() else 1
        self.least = OBSERVANT_LEAST if attribute == "awareness" and who.has("observant") else 1
        self.modifiers = who.penalties() | {"modifier": self.effort.modifier}
        for name in self.effort.using:
            self._apply(name)
        self.rating = who.now(campaign, self.rated, willing=self.effort.will)
        if against:
            self.modifiers |= modifiers_against(against, attribute)
        self.faces: list[int] = []
        self.die = 0

    def _has_second_die(self) -> bool:
        """Every Influence roll counts as social, and so does Awareness against someone."""
        socialite = self.who.has_ability("socialite")
        if self.attribute == "awareness":
            return self.who.has("super senses") or (socialite and self.against is not None)
        return socialite and self.attribute == "influence"

    def _apply(self, name: str) -> None:
        """Apply a trait or a party bonus that is said to bear on the roll."""
        campaign, who, entry = self.campaign, self.who, TRAITS[name]
        if "party" in entry:
            earned = isinstance(who, Sharper) and party_bonuses.is_earned(
                campaign, name, self.against
            )
            campaign.require(earned, "party bonuses", f"{who} has no bonus from {name} here.")
        else:
            campaign.require(
                who.has(name) or who.has_ability(name), "traits", f"{who} lacks {name}."
            )
        if "area" in entry and self.against:
            positions.require_in_area(campaign, name, who, self.against)
        helps = entry.get("helps") or entry.get("party", {})
        if entry.get("swaps") == self.attribute:
            self.rated = who.best_attribute(campaign)
        elif self.attribute in helps:
            self.modifiers[name] = helps[self.attribute]
        elif "social" in entry and self.attribute in ("influence", "awareness"):
            self.dice = 2
        else:
            raise Refusal(f"{name} does nothing for a roll of {self.attribute}.")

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
            yield from use_will(self.campaign, self.who, self.rated)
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


def could_help(
    campaign: Campaign, who: Combatant, attribute: str, against: Combatant | None
) -> Iterator[str]:
    """The traits and party bonuses that may be said to bear on a roll."""
    held = [name for name in who.traits if who.has(name) and name in BOOK_TRAITS]
    bonuses = party_bonuses.at_hand(campaign, against) if isinstance(who, Sharper) else []
    for name in (*(name for name in held if name not in PARTY_BONUSES), *bonuses):
        entry = TRAITS[name]
        helps = attribute in (entry.get("swaps"), *entry.get("helps", ()), *entry.get("party", ()))
        far = "area" in entry and against and not positions.is_in_area(campaign, name, who, against)
        if helps and not far:
            yield name
    if attribute == "awareness" and who.has_ability("socialite") and not against:
        yield "socialite"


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


def use_will(campaign: Campaign, who: Combatant, attribute: str) -> Events:
    """Spend Techless Will on a roll. In a fight it lasts on, unless another use is running."""
    if who.willed == attribute:
        return
    yield from use_up(campaign, who, WILL)
    fight = turns.under_way(campaign, turns.Fight)
    if fight and fight.includes(who) and not who.willed:
        yield hold_will(campaign, who, attribute)


def hold_will(campaign: Campaign, who: Combatant, attribute: str) -> Event:
    """Keep Techless Will on an attribute for its rounds of battle."""
    who.willed, who.will_turns = attribute, WILL_TURNS.of(campaign)
    return Event(f"{who} has {attribute} +{WILL_BONUS} for {count(who.will_turns, 'round')}", who)


def quality(total: int, difficulty: int) -> str:
    return next(
        (name for name, least in QUALITIES.items() if total - difficulty >= least), "failure"
    )


def attempt(check: Check, difficulty: int, what: str = "", about: Iterable[Thing] = ()) -> Events:
    """Roll against a DIFF. `about` is anyone else whose numbers the roll gives away."""
    yield from check.roll()
    outcome = quality(check.total, difficulty)
    rolls.remember(check.campaign, check.faces, total=check.total, outcome=outcome)
    verdict = "failure" if outcome == "failure" else f"{outcome} success"
    rolled = f"{check.who} rolls {what or check.attribute}"
    yield Event(
        f"{rolled}, DIFF {difficulty}: {check}, {verdict}",
        check.who,
        check.against,
        *about,
        fact=last_roll(check.campaign, rolled),
    )


def unclaimed(check: Check) -> Events:
    """Reminders of what might have helped a roll, and was not named for it."""
    who, attribute = check.who, check.attribute
    if check.dice == 1:
        yield from reminders.due(who, f"{attribute} roll")
    bonuses = (
        party_bonuses.at_hand(check.campaign, check.against) if isinstance(who, Sharper) else []
    )
    unused = [n for n in bonuses if attribute in TRAITS[n]["party"] and n not in check.effort.using]
    yield from reminders.due(who, "unclaimed bonus", unused, among(check.against))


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
    """The chance of each outcome, given a list of equally likely ones."""
    tally = Counter(outcomes)
    return {outcome: times / tally.total() for outcome, times in tally.items()}


def odds(check: Check, difficulty: int) -> dict[str, float]:
    return chances(quality(total, difficulty) for total in sorted(check.totals()))


def contest_odds(ours: Check, theirs: Check) -> dict[str, float]:
    found = chances(_compared(*totals) for totals in product(ours.totals(), theirs.totals()))
    return {outcome: found.get(outcome, 0) for outcome in ("win", "tie", "loss")}
