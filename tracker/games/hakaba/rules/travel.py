"""The week: supplies, misfortune, an encounter, rest, the tally and arrival."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tracker.core import calendar
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.hakaba.rules import discoveries, harm, markets, misfortune, pace, settings
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.convoy import Convoy, Week, face_the_way, put
from tracker.games.hakaba.rules.questions import SpendBa
from tracker.games.hakaba.rules.roads import Route
from tracker.rules import upkeep


class Luck(NamedTuple):
    """The ba spent on a misfortune: `points` to raise it, and one to `reroll` it first."""

    points: int = 0
    reroll: bool = False


NO_LUCK = Luck()


def play(campaign: Campaign, convoy: Convoy, week: Week, luck: Luck, *, ask: bool) -> Events:
    """If `ask`, a bad roll by someone with ba leaves the week waiting for `resume`."""
    if convoy.waiting:
        raise Refusal("Last week's misfortune is not settled. `caravan resume` settles it.")
    if week.moving:
        _set_out(campaign, convoy, week)
    until = calendar.date(campaign.now + calendar.WEEK)
    yield Event(
        f"{convoy} {_doing(campaign, convoy, week)}, until {until}",
        convoy,
        None if week.lost or not week.moving else convoy.bound,
    )
    yield from _live_through(campaign, convoy, week)
    roller = _next_roller(campaign, convoy)
    table, modifier = misfortune.own_table(campaign, convoy, "misfortunes"), bonus(campaign, week)
    week.roll, week.text = misfortune.draw(campaign, table, modifier)
    bad = "harmless" not in misfortune.effects(table, week.roll + modifier)
    yield from _tell(campaign, convoy, week, luck)
    if ask and bad and roller and roller.stat("ba") and luck == NO_LUCK:
        convoy.waiting = week
        yield Event(
            f"{roller} has {roller.stat('ba')} ba; the week waits", roller, question=SpendBa()
        )
    else:
        yield from _finish(campaign, convoy, week, luck, ask=ask)


def resume(campaign: Campaign, convoy: Convoy, luck: Luck, *, ask: bool) -> Events:
    if not (week := convoy.waiting):
        raise Refusal("No misfortune is waiting. `caravan travel --ask` stops at a bad one.")
    convoy.waiting = None
    if luck == NO_LUCK:
        yield Event("The misfortune stands", convoy)
    else:
        yield from _tell(campaign, convoy, week, luck)
    yield from _finish(campaign, convoy, week, luck, ask=ask)


def bonus(campaign: Campaign, week: Week, luck: Luck = NO_LUCK) -> int:
    caution = week.cautious * settings.CAUTION_BONUS.of(campaign)
    return week.modifier + caution + luck.points * settings.BA_BONUS.of(campaign)


def odds(campaign: Campaign, convoy: Convoy, week: Week, luck: Luck) -> dict[str, float]:
    if week.moving:
        _set_out(campaign, convoy, week)
    table = misfortune.own_table(campaign, convoy, "misfortunes")
    return misfortune.odds(campaign, table, bonus(campaign, week, luck))


def _set_out(campaign: Campaign, convoy: Convoy, week: Week) -> None:
    for carrier in convoy.carriers(campaign):
        campaign.require(carrier.slow < pace.IMMOBILE, "undead", f"{carrier} can no longer move.")
    route = face_the_way(campaign, convoy)
    convoy.leg = route.id if route else None


def _doing(campaign: Campaign, convoy: Convoy, week: Week) -> str:
    if week.lost:
        return f"loses a week to the tally ({convoy.tally} left on it)"
    if not week.moving:
        return "stops"
    toward = "" if convoy.bound is None else f" toward {campaign[convoy.bound]}"
    return f"travels{' cautiously' if week.cautious else ''}{toward}"


def _live_through(campaign: Campaign, convoy: Convoy, week: Week) -> Events:
    """Time passes, and its upkeep does the eating. Rest that was not chosen is taken first."""
    route = None if convoy.leg is None else campaign.get(convoy.leg, Route)
    usual, end = convoy.terrain, campaign.now + calendar.WEEK
    convoy.terrain = week.terrain or (route.terrain if route else usual)
    with _own_dice(campaign):
        for hero in [] if week.lost else convoy.heroes(campaign):
            while hero.rests and harm.needs(hero):
                yield from harm.rest(campaign, hero)
            hero.rests = 0
        passed = list(upkeep.pass_time(campaign, calendar.WEEK))
    convoy.terrain = usual
    campaign.require(campaign.now == end, "time stops short of a death", f"{passed[-1].text}.")
    yield from passed[1:]


@contextmanager
def _own_dice(campaign: Campaign) -> Iterator[None]:
    """Keep the table's faces for the misfortune, whatever is rolled before it."""
    faces, campaign.dice.faces = campaign.dice.faces, []
    yield
    campaign.dice.faces = faces


def _next_roller(campaign: Campaign, convoy: Convoy) -> Hero | None:
    heroes = convoy.heroes(campaign)
    later = [hero for hero in heroes if hero.id > (convoy.roller or 0)]
    roller = next(iter(later or heroes), None)
    convoy.roller = roller.id if roller else None
    return roller


def _roller(campaign: Campaign, convoy: Convoy) -> Hero | None:
    return None if convoy.roller is None else campaign.get(convoy.roller, Hero)


def _tell(campaign: Campaign, convoy: Convoy, week: Week, luck: Luck) -> Events:
    """The misfortune, once any ba has been spent on it."""
    roller = _roller(campaign, convoy)
    if luck != NO_LUCK:
        yield from _spend_ba(campaign, convoy, roller, week, luck)
    yield misfortune.told(campaign, convoy, roller, week, bonus(campaign, week, luck))


def _finish(campaign: Campaign, convoy: Convoy, week: Week, luck: Luck, *, ask: bool) -> Events:
    roller = _roller(campaign, convoy)
    drift, tags = pace.drift(campaign, convoy), pace.described(campaign, convoy)
    yield from misfortune.befall(campaign, convoy, roller, week, bonus(campaign, week, luck))
    yield from misfortune.encounter(campaign, convoy)
    if not week.lost:
        yield from _earn_rest(campaign, convoy)
    if week.moving and not week.lost:
        yield from misfortune.strain(campaign, convoy)
        yield from pace.delay(convoy, pace.WEEK * week.cautious, "caution")
        yield from pace.delay(convoy, drift, tags)
        convoy.progress += convoy.leg is not None
    if convoy.tally >= pace.WEEK:
        convoy.tally = pace.after_lost_week(campaign, convoy.tally)
        lost = week.model_copy(update={"lost": True, "moving": False})
        yield from play(campaign, convoy, lost, NO_LUCK, ask=ask)
    else:
        yield from _arrive(campaign, convoy)


def _spend_ba(
    campaign: Campaign, convoy: Convoy, roller: Hero | None, week: Week, luck: Luck
) -> Events:
    if roller is None:
        raise Refusal(f"{convoy} has no hero to spend ba.")
    yield from harm.spend(campaign, roller, "ba", luck.points + luck.reroll)
    table, raised = (
        misfortune.own_table(campaign, convoy, "misfortunes"),
        bonus(campaign, week, luck),
    )
    if luck.reroll:
        week.roll, week.text = misfortune.draw(campaign, table, raised)
    else:
        week.text = misfortune.reading(campaign, table, week.roll + raised)


def _earn_rest(campaign: Campaign, convoy: Convoy) -> Events:
    """Rest waits to be chosen, since whoever fights the encounter gets none."""
    if weary := [hero for hero in convoy.heroes(campaign) if harm.needs(hero)]:
        for hero in weary:
            hero.rests += 1
        poorly = ", poorly on basic supplies" if convoy.cargo(campaign, "basic supplies") else ""
        yield Event(f"{listed(weary)} may rest{poorly}", *weary)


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
    yield from discoveries.look_around(campaign, place)
    yield from markets.revisit(campaign, place)
