"""What the days and weeks do to heroes and caravans."""

from collections.abc import Iterator

from tracker.core.calendar import WEEK, Span, spelled
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.parts import Notice, Offer
from tracker.core.words import count
from tracker.games.hakaba.rules import finance, harm, hunger, implants, pace, planning, settings
from tracker.games.hakaba.rules.characters import Hero, heroes
from tracker.games.hakaba.rules.convoy import Convoy, adopt_those_with_heroes
from tracker.games.hakaba.rules.settings import CASH
from tracker.games.hakaba.rules.ventures import Venture

DECAY = ("", "slow", "very slow", "crawling", "immobile")
DEBT_LOOMS = 8 * WEEK


def upkeep(campaign: Campaign, span: Span) -> Events:
    adopt_those_with_heroes(campaign)
    if not span.ends_day:
        return
    convoys = campaign.all(Convoy)
    for hero in heroes(campaign):
        own = [each for each in convoys if hero in each.members(campaign)]
        hero.used_today = []
        dry = any(each.dry for each in own)
        yield from (
            hunger.deprive(campaign, hero, "thirst") if dry else hunger.relieve(hero, "thirst")
        )
        if span.ends_week:
            hero.action, hero.cared_for, hero.lodged = "", False, False
            yield from implants.feed(campaign, hero, [hero, *own])
    for convoy in convoys if span.ends_week else ():
        yield from finance.pay_wages(campaign, convoy)
        yield from _decay(campaign, convoy)
        if finance.is_new_year(campaign, span.end):
            yield from finance.charge_interest(campaign, convoy)


def _decay(campaign: Campaign, convoy: Convoy) -> Events:
    for carrier in [] if convoy.necromancer else convoy.carriers(campaign):
        if carrier.sort == "undead" and carrier.slow < pace.IMMOBILE:
            carrier.slow = max(0, carrier.slow) + 1
            yield Event(f"With no necromancer, {carrier} is now {DECAY[carrier.slow]}")


def attention(campaign: Campaign) -> Iterator[Notice]:
    for hero in heroes(campaign):
        yield from _of_hero(campaign, hero)
    for convoy in campaign.all(Convoy):
        yield from _of_convoy(campaign, convoy)
    for venture in campaign.all(Venture):
        if venture.back(campaign):
            collect = Offer("", "collect", ["trade collect", venture.ref], form=True)
            yield Notice(f"Returns are in from {venture.title(campaign)}", offer=collect)


def _of_hero(campaign: Campaign, hero: Hero) -> Iterator[Notice]:
    if hero.out_of_action(campaign):
        yield Notice(f"{hero} is out of action", True, Offer("", "rest", ["rest", hero.ref], True))
    for want, (unit, _) in hunger.WANTS.items():
        if so_far := getattr(hero, want):
            dying = ", and is dying" * (so_far >= settings.DYING_AFTER.of(campaign))
            yield Notice(f"{hero} has had {count(so_far, unit)} of {want}{dying}", True)
    if hero.mind_room(campaign) < 0:
        suppress = Offer("", "suppress a trait", ["suppress", hero.ref])
        yield Notice(harm.overloaded_mind(campaign, hero), True, suppress)
    if hero.picks:
        pick = Offer("", "pick", ["advance", hero.ref])
        yield Notice(f"{hero} has {count(hero.picks, 'level pick')} to make", offer=pick)
    if hero.rests and harm.needs(hero):
        yield Notice(f"{hero} may rest", offer=Offer("", "rest", ["rest", hero.ref], True))


def _of_convoy(campaign: Campaign, convoy: Convoy) -> Iterator[Notice]:
    def on_it(label: str, command: str) -> Offer | None:
        return Offer("", label, [command], form=True) if convoy.active else None

    if convoy.waiting:
        yield Notice(f"{convoy}'s misfortune waits", True, on_it("settle it", "caravan resume"))
    if convoy.bound is not None and (plan := planning.ahead(campaign, convoy)):
        away = f"{campaign[convoy.bound]} is {count(plan.weeks, 'week')} away"
        for need in plan.needs:
            if need.runs_out:
                text = f"{away}; {need.name} will run short in week {need.runs_out}"
                yield Notice(text, True, on_it("buy", "caravan buy"))
    if convoy.tally >= pace.WEEK:
        yield Notice(f"{convoy}'s tally is {convoy.tally}: the next week played costs another")
    if convoy.arrears:
        yield Notice(f"{convoy} owes {CASH.show(convoy.arrears)} in wages", True)
    if convoy.debt and (left := finance.until_new_year(campaign)) <= DEBT_LOOMS:
        owed = f"{convoy} will owe {CASH.show(finance.due(campaign, convoy))} in {spelled(left)}"
        yield Notice(owed, left <= WEEK, on_it("repay", "caravan repay"))
