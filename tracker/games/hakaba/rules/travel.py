"""The week: supplies, misfortune, an encounter, rest, the tally and arrival."""

from typing import NamedTuple

from tracker.core import calendar
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import brief
from tracker.games.hakaba.rules import (
    discoveries,
    harm,
    markets,
    misfortune,
    pace,
    recovery,
    settings,
    tables,
)
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.convoy import Convoy, Week, next_route, put
from tracker.games.hakaba.rules.questions import AbandonAnimal, SpendBa
from tracker.games.hakaba.rules.roads import Route
from tracker.rules import caravan, upkeep


class BaSpent(NamedTuple):
    """The ba spent on a misfortune: `points` to raise it, and one to `reroll` it first."""

    points: int = 0
    reroll: bool = False


NO_BA = BaSpent()


def play(campaign: Campaign, convoy: Convoy, week: Week, spent: BaSpent, *, ask: bool) -> Events:
    """If `ask`, a bad roll by someone with ba leaves the week waiting for `resume`."""
    if convoy.waiting:
        raise Refusal("Last week's misfortune is not settled. `caravan resume` settles it.")
    if week.moving:
        _set_out(campaign, convoy, week)
    until = calendar.date(campaign, campaign.now + calendar.WEEK)
    yield Event(
        f"{convoy} {_doing(campaign, convoy, week)}, until {until}",
        convoy,
        None if week.lost or not week.moving else convoy.bound,
    )
    convoy.strayed = False
    actions = {hero.action for hero in convoy.heroes(campaign)}
    week.guards = [how for how in tables.table("road", "guards") if how in actions]
    week.fine_fuel = pace.burns_fine_fuel(campaign, convoy)
    for cart in convoy.carriers(campaign) if week.moving else ():
        if unpulled := caravan.short_of_pullers(campaign, cart):
            yield Event(unpulled, cart)
    yield from _pass_the_week(campaign, convoy, week)
    roller = next_roller(campaign, convoy)
    convoy.roller = roller.id if roller else None
    table, modifier = misfortune.own_table(campaign, convoy, "misfortunes"), bonus(campaign, week)
    week.roll, week.text = misfortune.draw(campaign, table, modifier)
    bad = "harmless" not in misfortune.effects(table, week.roll + modifier)
    yield from _report_misfortune(campaign, convoy, week, spent)
    if ask and bad and roller and roller.stat("ba") and spent == NO_BA:
        convoy.waiting = week
        yield Event(
            f"{roller} has {roller.stat('ba')} ba; the week waits", roller, question=SpendBa()
        )
    else:
        yield from _finish(campaign, convoy, week, spent, ask=ask)


def resume(campaign: Campaign, convoy: Convoy, spent: BaSpent, *, ask: bool) -> Events:
    week, convoy.waiting = _waiting(convoy), None
    if spent == NO_BA:
        yield Event("The misfortune stands", convoy)
    else:
        yield from _report_misfortune(campaign, convoy, week, spent)
    yield from _finish(campaign, convoy, week, spent, ask=ask)


def bonus(campaign: Campaign, week: Week, spent: BaSpent = NO_BA) -> int:
    caution = settings.CAUTION_BONUS.of(campaign) if week.cautious else 0
    return week.modifier + caution + spent.points * settings.BA_BONUS.of(campaign)


def odds(campaign: Campaign, convoy: Convoy, week: Week, spent: BaSpent) -> dict[str, float]:
    if week.moving:
        _set_out(campaign, convoy, week)
    table = misfortune.own_table(campaign, convoy, "misfortunes")
    return misfortune.odds(campaign, table, bonus(campaign, week, spent))


def harmless_chance(campaign: Campaign, convoy: Convoy, raised: int) -> float | None:
    """The chance that a misfortune does no harm, or None if it is on a table of the user's."""
    ahead = convoy.road(campaign), *(convoy.weeks_to(campaign, convoy.bound) or ())
    route = next(filter(None, ahead), None)
    if convoy.misfortunes or (route and route.misfortunes):
        return None
    return sum("harmless" in misfortune.effects("", face + raised) for face in range(1, 21)) / 20


def resume_odds(campaign: Campaign, convoy: Convoy, spent: BaSpent) -> dict[str, float]:
    """What the waiting misfortune would come to. Without a reroll that is certain."""
    week, roller = _waiting(convoy), roller_of(campaign, convoy)
    table = misfortune.own_table(campaign, convoy, "misfortunes")
    raised = bonus(campaign, week, spent)
    if spent.reroll:
        return misfortune.odds(campaign, table, raised)
    held = f"{roller} has {roller.stat('ba')} ba; " if roller else ""
    return {held + brief(misfortune.reading(campaign, table, week.roll + raised), 24): 1}


def _waiting(convoy: Convoy) -> Week:
    if not convoy.waiting:
        raise Refusal("No misfortune is waiting. `caravan travel --ask` stops at a bad one.")
    return convoy.waiting


def _set_out(campaign: Campaign, convoy: Convoy, week: Week) -> None:
    for carrier in convoy.carriers(campaign):
        campaign.require(carrier.slow < pace.IMMOBILE, "undead", f"{carrier} can no longer move.")
    route = next_route(campaign, convoy)
    convoy.leg = route.id if route else None


def _doing(campaign: Campaign, convoy: Convoy, week: Week) -> str:
    if week.lost:
        return f"loses a week to the tally ({convoy.tally} left on it)"
    if not week.moving:
        return "stops"
    toward = "" if convoy.bound is None else f" toward {campaign[convoy.bound]}"
    return f"travels{' cautiously' if week.cautious else ''}{toward}"


def _pass_the_week(campaign: Campaign, convoy: Convoy, week: Week) -> Events:
    """Take owed rests, then pass a week of time, whose upkeep uses the supplies."""
    route = None if convoy.leg is None else campaign.get(convoy.leg, Route)
    usual, end = convoy.terrain, campaign.now + calendar.WEEK
    convoy.terrain = week.terrain or (route.terrain if route else usual)
    with campaign.dice.at_random():
        if not week.lost:
            yield from recovery.start_week(campaign, convoy, week)
        passed = list(upkeep.pass_time(campaign, calendar.WEEK))
    convoy.terrain = usual
    campaign.require(campaign.now == end, "time stops short of a death", f"{passed[-1].text}.")
    # The first event says that a week passes, which `play` has told already.
    yield from passed[1:]


def next_roller(campaign: Campaign, convoy: Convoy) -> Hero | None:
    heroes = convoy.heroes(campaign)
    later = [hero for hero in heroes if hero.id > (convoy.roller or 0)]
    return next(iter(later or heroes), None)


def roller_of(campaign: Campaign, convoy: Convoy) -> Hero | None:
    return None if convoy.roller is None else campaign.get(convoy.roller, Hero)


def _report_misfortune(campaign: Campaign, convoy: Convoy, week: Week, spent: BaSpent) -> Events:
    """Spend any ba on the misfortune, and tell what it comes to."""
    roller = roller_of(campaign, convoy)
    if spent != NO_BA:
        yield from _spend_ba(campaign, convoy, roller, week, spent)
    yield misfortune.announce(campaign, convoy, roller, week, bonus(campaign, week, spent))


def _finish(campaign: Campaign, convoy: Convoy, week: Week, spent: BaSpent, *, ask: bool) -> Events:
    roller = roller_of(campaign, convoy)
    days, tags = pace.days_lost(campaign, convoy, week), pace.described(campaign, convoy, week)
    yield from misfortune.apply(campaign, convoy, roller, week, bonus(campaign, week, spent))
    yield from misfortune.encounter(campaign, convoy, week)
    if not week.lost:
        yield from recovery.end_week(campaign, convoy, week)
    if week.moving and not week.lost:
        yield from misfortune.test_overloads(campaign, convoy)
        if week.cautious:
            yield from pace.delay(convoy, pace.DAYS_IN_A_WEEK, "caution")
        yield from pace.delay(convoy, days, tags)
        if convoy.leg is not None:
            convoy.progress += 1
    # Where the day spent on a stray is the seventh, the lost week waits for that choice.
    undecided = ask and convoy.strayed and convoy.tally == pace.DAYS_IN_A_WEEK
    if convoy.tally >= pace.DAYS_IN_A_WEEK and not undecided:
        convoy.tally = pace.after_lost_week(campaign, convoy.tally)
        lost = week.model_copy(update={"lost": True, "moving": False})
        yield from play(campaign, convoy, lost, NO_BA, ask=ask)
        return
    yield from _arrive(campaign, convoy)
    if convoy.strayed and convoy.tally:
        yield Event("The search for the stray cost a day", convoy, question=AbandonAnimal())


def _spend_ba(
    campaign: Campaign, convoy: Convoy, roller: Hero | None, week: Week, spent: BaSpent
) -> Events:
    if roller is None:
        raise Refusal(f"{convoy} has no hero to spend ba.")
    yield from harm.spend(campaign, roller, "ba", spent.points + spent.reroll)
    table = misfortune.own_table(campaign, convoy, "misfortunes")
    raised = bonus(campaign, week, spent)
    if spent.reroll:
        week.roll, week.text = misfortune.draw(campaign, table, raised)
    else:
        week.text = misfortune.reading(campaign, table, week.roll + raised)


def _arrive(campaign: Campaign, convoy: Convoy) -> Events:
    if not (road := convoy.road(campaign)):
        return
    if convoy.progress < road.weeks:
        yield Event(
            f"{convoy} is {convoy.whereabouts(campaign)}", convoy, convoy.landmark(campaign)
        )
        return
    road.crossings += 1
    place = road.beyond(convoy.at)
    campaign[place].hidden = False
    yield from put(campaign, convoy, place)
    yield from discoveries.roll_discoveries(campaign, place)
    yield from markets.revisit(campaign, place)
