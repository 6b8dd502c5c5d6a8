"""The quick dialogs of the road: a destination, a week, and ba against its misfortune."""

from tracker.core.campaign import Campaign
from tracker.core.words import brief, count
from tracker.games.hakaba.rules import misfortune, planning, roads, travel
from tracker.games.hakaba.rules.convoy import Convoy, Week
from tracker.games.hakaba.rules.roads import Route
from tracker.games.hakaba.rules.travel import BaSpent
from tracker.rules.lookup import current
from tracker.rules.world import Place
from tracker.views.actions import Call, call
from tracker.views.listing import name_cell
from tracker.views.quick import QuickForm

MOST_MODIFIER = 8


def destination(form: QuickForm) -> Call | None:
    """A caravan that is off the map is asked where it starts, too."""
    campaign, wanted = form.campaign, form.thing("place", Place)
    convoy = caravan if isinstance(caravan := current(campaign, "caravan"), Convoy) else None
    if convoy and convoy.at is not None:
        start, ways = None, convoy.ways(campaign)
    elif start := form.one_of("From", _starting_places(campaign, wanted), key="f"):
        ways = {end: roads.by_week(way) for end, way in roads.ways_from(campaign, start.id).items()}
    else:
        return None
    nearest = sorted((end for end in ways if ways[end]), key=lambda end: len(ways[end]))
    if not nearest or (wanted and wanted.id not in nearest):
        return None
    places = [campaign.get(end, Place) for end in nearest]
    among = [(p, f"{name_cell(p).text} · {count(len(ways[p.id]), 'week')}") for p in places]
    bound = campaign[convoy.bound] if convoy and convoy.bound is not None else None
    place = form.one_of("To", among, start=wanted or bound) or places[0]
    form.title = "Set out"
    form.without_roll("sets out")
    if convoy:
        _say_plan(form, convoy, ways[place.id])
    return call("caravan head", place, from_=start)


def _starting_places(campaign: Campaign, wanted: Place | None) -> list[tuple[Place, str]]:
    """Those from which a known way leads anywhere, or to the place that is `wanted`."""
    known = [route for route in campaign.all(Route) if not route.hidden]
    ends = {end for route in known for end in (route.start, route.end)}
    if wanted:
        ends = roads.ways_from(campaign, wanted.id).keys() - {wanted.id}
    return [(each, name_cell(each).text) for each in campaign.all(Place) if each.id in ends]


def _say_plan(form: QuickForm, convoy: Convoy, way: list[Route]) -> None:
    plan = planning.plan(form.campaign, convoy, way)
    if plan.lost:
        form.say("Takes", plan.length)
    for need in plan.needs:
        form.say(need.name.capitalize(), need.outlook, "warn" if need.runs_out else "good")


def week(form: QuickForm) -> Call | None:
    campaign = form.campaign
    if not isinstance(convoy := current(campaign, "caravan"), Convoy):
        return None
    toward = "" if convoy.bound is None else f" toward {campaign[convoy.bound]}"
    form.title, form.verb, form.odds = f"A week{toward}", "travels", False
    roller = travel.next_roller(campaign, convoy)
    form.typing = "the misfortune's die"
    if roller:
        form.say("Misfortune", f"{roller} rolls, and has {roller.stat('ba')} ba")
    modifier = form.count("Preparation", "+-", "{:+} to the roll", -MOST_MODIFIER, MOST_MODIFIER)
    cautious = form.switch("Pace", "c", "Cautious: twice as long, with better luck")
    bonus = travel.bonus(campaign, Week(cautious=cautious, modifier=modifier))
    _say_chance(form, convoy, bonus)
    return call("caravan travel", modifier=modifier or None, cautious=cautious, ask=True)


def resume(form: QuickForm) -> Call | None:
    campaign = form.campaign
    convoy = current(campaign, "caravan")
    if not (isinstance(convoy, Convoy) and (waiting := convoy.waiting)):
        return None
    if not (roller := travel.roller_of(campaign, convoy)):
        return None
    held = roller.stat("ba")
    form.title, form.verb, form.odds = f"{roller} has {held} ba", "goes on", False
    form.say("Rolled", _reading(campaign, convoy, waiting.roll + travel.bonus(campaign, waiting)))
    reroll = form.switch("Reroll", "r", "For 1 ba; the new roll stands")
    points = form.count("Raise", "+-", "with {} ba", 0, held - reroll, 0 if reroll else 1)
    bonus = travel.bonus(campaign, waiting, BaSpent(points))
    form.typing = "the new die" if reroll else ""
    if reroll:
        _say_chance(form, convoy, bonus)
    else:
        form.say("Comes to", _reading(campaign, convoy, waiting.roll + bonus), "strong")
    return call("caravan resume", points, reroll=reroll, ask=True)


def _reading(campaign: Campaign, convoy: Convoy, total: int) -> str:
    table = misfortune.own_table(campaign, convoy, "misfortunes")
    return f"{total}, {brief(misfortune.reading(campaign, table, total))}"


def _say_chance(form: QuickForm, convoy: Convoy, bonus: int) -> None:
    if (chance := travel.harmless_chance(form.campaign, convoy, bonus)) is not None:
        form.say("Odds", f"No harm {chance:.0%}")
