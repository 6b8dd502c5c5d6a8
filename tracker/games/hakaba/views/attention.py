"""What the game asks the GM to look at."""

from collections.abc import Iterator

from tracker.core.calendar import WEEK, spelled
from tracker.core.campaign import Campaign
from tracker.core.words import count
from tracker.games.hakaba.rules import (
    finance,
    harm,
    hunger,
    months,
    pace,
    planning,
    recovery,
    settings,
)
from tracker.games.hakaba.rules.characters import Hero, heroes
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.settings import CASH
from tracker.games.hakaba.rules.ventures import Venture
from tracker.views.actions import Action, Call, call, form
from tracker.views.panels import Notice

DEBT_LOOMS = 8 * WEEK


def notices(campaign: Campaign) -> Iterator[Notice]:
    for hero in heroes(campaign):
        yield from _of_hero(campaign, hero)
    for convoy in campaign.all(Convoy):
        yield from _of_convoy(campaign, convoy)
    for venture in campaign.all(Venture):
        if venture.back(campaign):
            collect = form("", "collect", call("trade collect", venture))
            yield Notice(f"Returns are in from {venture.title(campaign)}", action=collect)


def _of_hero(campaign: Campaign, hero: Hero) -> Iterator[Notice]:
    if hero.out_of_action(campaign):
        yield Notice(f"{hero} is out of action", True, form("", "rest", call("rest", hero)))
    for want, (unit, _) in hunger.WANTS.items():
        if so_far := getattr(hero, want):
            dying = ", and is dying" if so_far >= settings.DYING_AFTER.of(campaign) else ""
            yield Notice(f"{hero} has had {count(so_far, unit)} of {want}{dying}", True)
    if hero.mind_room(campaign) < 0:
        suppress = Action("", "suppress a trait", call("suppress", hero))
        yield Notice(harm.overloaded_mind(campaign, hero), True, suppress)
    if hero.unpaid_spells:
        pay = Action("", "pay", call("spell pay", hero))
        yield Notice(f"{hero} owes a spell's price", True, pay)
    if hero.stats_to_lower:
        lower = Action("", "choose the stat", call("harm", hero, lasting=True))
        yield Notice(f"{hero} must lower a stat for corruption", True, lower)
    if hero.picks:
        pick = Action("", "pick", call("advance", hero))
        yield Notice(f"{hero} has {count(hero.picks, 'level pick')} to make", action=pick)
    if hero.rests and recovery.needs(hero):
        yield Notice(f"{hero} may rest", action=form("", "rest", call("rest", hero)))


def _of_convoy(campaign: Campaign, convoy: Convoy) -> Iterator[Notice]:
    def on_it(label: str, wanted: Call) -> Action | None:
        return form("", label, wanted) if convoy.active else None

    if convoy.waiting:
        yield Notice(
            f"{convoy}'s misfortune waits",
            True,
            on_it("settle it", call("caravan resume", 1, ask=True)),
        )
    if convoy.bound is not None and (plan := planning.ahead(campaign, convoy)):
        away = f"{campaign[convoy.bound]} is {count(plan.weeks, 'week')} away"
        for need in plan.needs:
            if need.runs_out:
                text = f"{away}; {need.name} will run short in week {need.runs_out}"
                yield Notice(text, True, on_it("buy", call("caravan buy")))
    if convoy.tally >= pace.DAYS_IN_A_WEEK:
        yield Notice(f"{convoy}'s tally is {convoy.tally}: the next week played costs another")
    if convoy.arrears:
        yield Notice(f"{convoy} owes {CASH.show(convoy.arrears)} in wages", True)
    if convoy.debt and (left := months.until_new_year(campaign)) <= DEBT_LOOMS:
        owed = f"{convoy} will owe {CASH.show(finance.due(campaign, convoy))} in {spelled(left)}"
        yield Notice(owed, left <= WEEK, on_it("repay", call("caravan repay")))
