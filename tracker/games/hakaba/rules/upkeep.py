"""What the days and weeks do to heroes and caravans."""

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.games.hakaba.rules import finance, hunger, implants, months, pace
from tracker.games.hakaba.rules.characters import Hero, heroes
from tracker.games.hakaba.rules.convoy import Convoy, adopt_those_with_heroes
from tracker.rules import supplies

DECAY = ("", "slow", "very slow", "crawling", "immobile")


def upkeep(campaign: Campaign, span: Span) -> Events:
    # The shared upkeep has fed any caravan that is still free-form, so it is adopted only after.
    if span.ends_week:
        for convoy in campaign.all(Convoy):
            yield from _feed(campaign, convoy)
    adopt_those_with_heroes(campaign)
    if span.ends_day:
        for hero in heroes(campaign):
            yield from _end_day(campaign, hero, ends_week=span.ends_week)
    if span.ends_week:
        for convoy in campaign.all(Convoy):
            yield from finance.pay_wages(campaign, convoy)
            if not convoy.necromancer:
                yield from _decay(campaign, convoy)
            if months.is_new_year(campaign, span.end):
                yield from finance.charge_interest(campaign, convoy)


def _end_day(campaign: Campaign, hero: Hero, *, ends_week: bool) -> Events:
    own = [each for each in campaign.all(Convoy) if hero in each.members(campaign)]
    hero.used_today = []
    if any(each.dry for each in own):
        yield from hunger.deprive(campaign, hero, "thirst")
    else:
        yield from hunger.relieve(hero, "thirst")
    if ends_week:
        hero.action, hero.cared_for, hero.lodged = "", False, False
        yield from implants.weekly_upkeep(campaign, hero, [hero, *own])


def _feed(campaign: Campaign, convoy: Convoy) -> Events:
    """If supplies run short, those who fast go without first, and then the newest heroes."""
    for name, need in convoy.weekly_needs(campaign).items():
        used, shortfall = supplies.use_up(campaign, convoy, name, need)
        yield used
        if name == "supplies":
            convoy.fed_on_foot |= not convoy.carriers(campaign)
            eaters = convoy.heroes(campaign)[::-1]
            eaters.sort(key=lambda hero: hero.id not in convoy.fasting)
            yield from hunger.go_short(campaign, eaters, shortfall)


def _decay(campaign: Campaign, convoy: Convoy) -> Events:
    for carrier in convoy.carriers(campaign):
        if carrier.sort == "undead" and carrier.slow < pace.IMMOBILE:
            carrier.slow = max(0, carrier.slow) + 1
            yield Event(f"With no necromancer, {carrier} is now {DECAY[carrier.slow]}", carrier)
