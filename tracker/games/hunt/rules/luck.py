"""A second chance at a failed roll: pressing your luck, or a faction's reroll."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.hunt.rules import (
    attempts,
    chases,
    disabling,
    gear,
    harm,
    motivation,
    pools,
    rolls,
    special_rolls,
)
from tracker.games.hunt.rules.attempts import Attempt
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.pools import Pool
from tracker.games.hunt.rules.settings import PRESS_LUCK
from tracker.games.hunt.rules.skills import Skilled
from tracker.games.hunt.rules.tables import MILDEST_SEVERITY
from tracker.rules.favours import Favour, Grudge


def _last_failure(campaign: Campaign, who: Skilled) -> Attempt:
    attempt = attempts.failed(campaign)
    if attempt and attempt.who == who.id:
        return attempt
    raise Refusal(f"The last roll was no failure of {who}'s that could still be changed.")


def _pressed(campaign: Campaign, who: Skilled, md: int, on_quarry: bool) -> tuple[Attempt, Pool]:
    """The failed roll with MD added to its pool but not yet rolled, and a pool of those alone."""
    campaign.require(PRESS_LUCK.of(campaign), "press-your-luck", "This campaign does not allow it.")
    attempt = _last_failure(campaign, who).model_copy(deep=True)
    if not (added := attempt.pool.add_md(campaign, md)):
        raise Refusal(f"That roll has {pools.MOST_ROLLED} dice already.")
    motivation.check_spending(campaign, who, added, on_quarry=on_quarry or attempt.stakes.on_quarry)
    return attempt, attempt.pool.model_copy(update={"plain": 0, "automatic": 0, "md": added})


def press(campaign: Campaign, who: Skilled, md: int, *, on_quarry: bool) -> Events:
    """Add MD to the failed roll. It becomes a plain success, or has a worse consequence."""
    attempt, added = _pressed(campaign, who, md, on_quarry)
    faces, called, returned = added.throw(campaign.dice)
    attempt.faces += faces
    attempt.called += called
    attempt.pool.remarks = [f"{added.md} more MD"]
    yield attempts.tell(campaign, attempt, "presses their luck")
    yield from motivation.spend(who, added.md, returned)
    yield from _judge_again(campaign, who, attempt, worse=1)


def reroll(campaign: Campaign, who: Skilled) -> Events:
    """Roll the whole pool again. If that fails too, luck may still be pressed on it."""
    attempt = _last_failure(campaign, who).model_copy(deep=True)
    attempt.faces, attempt.called, _ = attempt.pool.throw(campaign.dice)
    yield attempts.tell(campaign, attempt, f"rolls {attempt.pool.skill} again")
    first_caused = campaign.next_id
    yield from _judge_again(campaign, who, attempt, worse=0)
    if not attempt.purpose:
        attempt.first_caused = first_caused
        attempts.keep(campaign, attempt)


def _judge_again(campaign: Campaign, who: Skilled, attempt: Attempt, worse: int) -> Events:
    """Take back what the failed roll cost, and apply its new result."""
    gained = attempt.left - _last_failure(campaign, who).left
    attempts.forget(campaign)
    for each in who.fallout(campaign):
        if attempt.caused(each):
            yield from harm.clear(campaign, each, "is taken back")
    if attempt.purpose in ("mend", "endure"):
        yield from special_rolls.judge_care(campaign, who, attempt, worse)
    elif attempt.purpose == "chase":
        yield from _judge_leg_again(campaign, who, attempt, gained, worse)
    elif attempt.purpose:
        yield from _correct_ledger(campaign, who, attempt, gained, worse)
    else:
        yield from rolls.progress(campaign, attempt, gained)
        if attempt.succeeded:
            yield from _take_back_hit(campaign, who, attempt)
        else:
            yield from rolls.fail(campaign, who, attempt, worse)


def _take_back_hit(campaign: Campaign, who: Skilled, attempt: Attempt) -> Events:
    yield from disabling.take_back(campaign, who, attempt)
    for id_ in attempt.counted_down:
        yield from gear.restore_use(campaign, campaign.get(id_, Gear))


def _judge_leg_again(
    campaign: Campaign, who: Skilled, attempt: Attempt, gained: int, worse: int
) -> Events:
    last_to_roll = not chases.waiting(campaign, chases.current(campaign))
    yield from chases.pool(campaign, gained)
    if not attempt.left:
        yield from rolls.fail(campaign, who, attempt, worse)
    elif worse and last_to_roll and not attempt.succeeded:
        yield from harm.suffer(campaign, who, worse)
    if last_to_roll:
        yield from chases.settle_leg(campaign, None)


def _correct_ledger(
    campaign: Campaign, who: Skilled, attempt: Attempt, gained: int, worse: int
) -> Events:
    """Judge a roll for a favour or a softening again."""
    if attempt.purpose == "favour" and gained:
        yield from _remove_caused(campaign, attempt, Favour)
        yield from _remove_caused(campaign, attempt, Grudge)
        yield from special_rolls.judge_favour(campaign, attempt)
    elif attempt.purpose == "soften" and attempt.succeeded:
        yield from special_rolls.soften_after_all(campaign, attempt.concerns(campaign, Favour))
        yield from _remove_caused(campaign, attempt, Grudge)
    if attempt.purpose == "soften" and not attempt.left:
        yield from harm.suffer(campaign, who, MILDEST_SEVERITY + worse)
    elif worse and not attempt.succeeded:
        yield from harm.suffer(campaign, who, worse)


def _remove_caused(campaign: Campaign, attempt: Attempt, model: type[Favour | Grudge]) -> Events:
    """Remove the favours or grudges that the failed roll put in the ledger."""
    for entry in filter(attempt.caused, campaign.all(model)):
        yield Event(f"Taken back: {entry.title(campaign)}", entry)
        campaign.remove(entry)


def odds(campaign: Campaign, who: Skilled, md: int, *, on_quarry: bool) -> dict[str, float]:
    _, added = _pressed(campaign, who, md, on_quarry)
    failed = _last_failure(campaign, who)
    added.automatic, stakes = failed.successes, failed.stakes
    good = sum(p for total, p in added.chances().items() if stakes.met_by(stakes.left(total)))
    return {"success": good, "failure": max(0.0, 1 - good)}
