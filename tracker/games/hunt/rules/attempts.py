"""The record of a roll: how it is told, and how a failed one is kept for a second chance."""

from typing import Annotated, TypeVar

from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.editable import Nameless
from tracker.core.events import Event
from tracker.core.things import Link, Links, Names, Needs, Thing
from tracker.core.words import count
from tracker.games.hunt.rules.pools import Pool
from tracker.games.hunt.rules.settings import PRESS_LUCK
from tracker.games.hunt.rules.skills import Motivated
from tracker.games.hunt.rules.stakes import Stakes
from tracker.rules import rolls

T = TypeVar("T", bound=Thing)


class Attempt(Nameless):
    """A roll. The campaign keeps the last one only if it failed, so that luck can be pressed."""

    kind = "attempt"
    game = "hunt"
    noun = "failed roll"

    who: Needs
    target: Link = None
    pool: Pool
    stakes: Stakes
    faces: list[int] = []
    # The dice that succeeded, among those whose result was called out and which have no faces.
    called: int = 0
    # What it was for, if it was no ordinary task, and the thing concerned.
    purpose: str = ""
    subject: Annotated[int | None, "needs"] = None
    tier: str = ""
    # The ids from this one up to the attempt's own are of the things that it caused.
    first_caused: int = 0
    # How much injury the defender's gear resisted. Empty until the attack has hit.
    resisted: int | None = None
    # What the hit cost besides injury: uses of gear, gear switched off, and a round's turn.
    counted_down: Links = []
    switched_off: Links = []
    lost_round: int | None = None

    @classmethod
    def records_roll(cls, key: str = "") -> bool:
        return True

    @property
    def successes(self) -> int:
        return self.pool.successes(self.faces) + self.called

    @property
    def left(self) -> int:
        return self.stakes.left(self.successes)

    @property
    def succeeded(self) -> bool:
        return self.stakes.met_by(self.left)

    def caused(self, thing: Thing) -> bool:
        return self.first_caused <= thing.id < self.id

    def concerns(self, campaign: Campaign, model: type[T]) -> T:
        assert self.subject is not None
        return campaign.get(self.subject, model)

    def title(self, campaign: Names) -> str:
        return f"{campaign.name_of(self.who)}'s failed roll"


def keep(campaign: Campaign, attempt: Attempt) -> None:
    """Save a failed roll. Call this last, since all that was added before counts as its result."""
    if not attempt.succeeded:
        campaign.add(attempt)


def failed(campaign: Campaign) -> Attempt | None:
    return next(iter(campaign.all(Attempt)), None)


def may_press(campaign: Campaign, attempt: Attempt) -> bool:
    who = campaign[attempt.who]
    able = isinstance(who, Motivated) and who.md > 0 and attempt.pool.has_room
    return able and bool(PRESS_LUCK.of(campaign))


def forget(campaign: Campaign) -> None:
    for attempt in campaign.all(Attempt):
        campaign.discard(attempt)


def tell(campaign: Campaign, attempt: Attempt, does: str = "") -> Event:
    """Remember the roll for `get roll`, and describe it. `does` replaces `rolls SKILL`."""
    pool, successes = attempt.pool, attempt.successes
    outcome = "success" if attempt.succeeded else "failure"
    rolls.remember(
        campaign, attempt.faces, total=successes, outcome=outcome, successes=attempt.left
    )
    action = f"{campaign.name_of(attempt.who)} {does or _action(campaign, attempt)}"
    how = ", ".join([pool.rank, *pool.remarks])
    result = _result(attempt.stakes, successes, outcome)
    shown = f"{spaced(attempt.faces)} gives " if attempt.faces else ""
    earlier = f"{attempt.called} called out and " if attempt.called and shown else ""
    return Event(
        f"{action} ({how}): {earlier}{shown}{result}",
        attempt.who,
        attempt.target,
        attempt.subject,
        fact=rolls.last_roll(campaign, action),
    )


def _action(campaign: Campaign, attempt: Attempt) -> str:
    skill, stakes = attempt.pool.skill, attempt.stakes
    if stakes.defence:
        return f"defends with {skill}"
    if attempt.target is None:
        return f"rolls {skill}"
    against = f"rolls {skill} against {campaign.name_of(attempt.target)}"
    return f"{against}'s {stakes.opposed}" if stakes.opposed else against


def _result(stakes: Stakes, successes: int, outcome: str) -> str:
    result = count(successes, "success", "successes")
    if stakes.threshold:
        result += f", less Threshold {stakes.threshold}"
    if stakes.multiplier > 1:
        result += f" times {stakes.multiplier}"
    if stakes.threshold or stakes.multiplier > 1:
        result += f" leaves {stakes.left(successes)}"
    if stakes.difficulty:
        figure = "Severity" if stakes.defence else "Difficulty"
        result += f" against {figure} {stakes.difficulty}, a {outcome}"
    return result
