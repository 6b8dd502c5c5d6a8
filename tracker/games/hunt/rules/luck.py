"""A second chance at a failed roll: pressing your luck, or a faction's reroll."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.hunt.rules import chases, harm, motivation, pools, rolls, special_rolls
from tracker.games.hunt.rules.pools import Pool
from tracker.games.hunt.rules.rolls import Attempt
from tracker.games.hunt.rules.settings import PRESS_LUCK
from tracker.games.hunt.rules.skills import Skilled
from tracker.rules.favours import Favour, Grudge


def _last_failure(campaign: Campaign, who: Skilled) -> Attempt:
    attempt = rolls.failed(campaign)
    if attempt and attempt.who == who.id:
        return attempt
    raise Refusal(f"The last roll was no failure of {who}'s that could still be changed.")


def _pressed(campaign: Campaign, who: Skilled, md: int, on_quarry: bool) -> tuple[Attempt, int]:
    """The failed roll with MD added to its pool but not yet rolled, and how many."""
    campaign.require(PRESS_LUCK.of(campaign), "press-your-luck", "This campaign does not allow it.")
    attempt = _last_failure(campaign, who).model_copy(deep=True)
    if not (added := attempt.pool.add_md(campaign, md)):
        raise Refusal(f"That roll has {pools.MOST_ROLLED} dice already.")
    motivation.able_to_spend(campaign, who, added, on_quarry=on_quarry)
    return attempt, added


def press(campaign: Campaign, who: Skilled, md: int, *, on_quarry: bool) -> Events:
    """MD added after the fact make a plain success, or else a worse consequence."""
    attempt, added = _pressed(campaign, who, md, on_quarry)
    pool = attempt.pool
    faces = campaign.dice.pool(pool.size - len(attempt.faces))
    attempt.faces += faces
    pool.remarks = [f"{added} more MD"]
    yield rolls.tell(campaign, attempt, "presses their luck")
    yield from motivation.spend(who, added, pool.hits(faces) if pool.md_return else 0)
    yield from _judge_again(campaign, who, attempt, worse=1)


def reroll(campaign: Campaign, who: Skilled) -> Events:
    attempt = _last_failure(campaign, who).model_copy(deep=True)
    attempt.faces = campaign.dice.pool(attempt.pool.size)
    yield rolls.tell(campaign, attempt, f"rolls {attempt.pool.skill} again")
    yield from _judge_again(campaign, who, attempt, worse=0)


def _judge_again(campaign: Campaign, who: Skilled, attempt: Attempt, worse: int) -> Events:
    gained = max(0, attempt.left - _last_failure(campaign, who).left)
    rolls.forget(campaign)
    for each in [*who.injuries(campaign), *who.consequences(campaign)]:
        if attempt.caused(each):
            yield from harm.clear(campaign, each, "is taken back")
    if not attempt.purpose:
        yield from rolls.progress(campaign, attempt, gained)
        if not attempt.succeeded:
            yield from rolls.fail(campaign, who, attempt, worse)
    elif attempt.purpose in ("mend", "endure"):
        yield from special_rolls.judge_care(campaign, who, attempt, worse)
    else:
        yield from _amend(campaign, attempt, gained)
        # These rolls had no consequence to make worse, so they get the mildest.
        if worse and not attempt.succeeded:
            yield from harm.suffer(campaign, who, worse)


def _amend(campaign: Campaign, attempt: Attempt, gained: int) -> Events:
    """Put the chase or the ledger right."""
    if attempt.purpose == "chase":
        yield from chases.pool(campaign, gained)
        yield from chases.settle_leg(campaign, None)
    elif attempt.purpose == "favour" and gained:
        yield from _strike(campaign, attempt, Favour)
        yield from _strike(campaign, attempt, Grudge)
        yield from special_rolls.judge_favour(campaign, attempt)
    elif attempt.purpose == "soften" and attempt.succeeded:
        yield from special_rolls.soften_after_all(campaign, attempt.concerns(campaign, Favour))
        yield from _strike(campaign, attempt, Grudge)


def _strike(campaign: Campaign, attempt: Attempt, model: type[Favour | Grudge]) -> Events:
    for entry in filter(attempt.caused, campaign.all(model)):
        yield Event(f"Taken back: {entry.title(campaign)}", entry)
        campaign.remove(entry)


def odds(campaign: Campaign, who: Skilled, md: int, *, on_quarry: bool) -> dict[str, float]:
    attempt, _ = _pressed(campaign, who, md, on_quarry)
    pool, stakes = attempt.pool, attempt.stakes
    fresh = Pool(skill=pool.skill, rank=pool.rank, plain=pool.size - len(attempt.faces))
    fresh.automatic = pool.successes(attempt.faces)
    good = sum(p for total, p in fresh.chances().items() if stakes.met_by(stakes.left(total)))
    return {"success": good, "failure": max(0.0, 1 - good)}
