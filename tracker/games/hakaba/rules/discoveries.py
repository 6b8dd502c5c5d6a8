"""Discoveries: sites some days out from a destination."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Field, Flag, Number
from tracker.core.things import Names, Needs
from tracker.core.words import count
from tracker.games.hakaba.rules import advancement, pace, tables
from tracker.games.hakaba.rules.characters import Hero, take_action
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.rules import money

MOST_AT_A_PLACE = 5
SEARCH_FEE_A_PIP = 10


class Discovery(Editable):
    kind = "discovery"
    game = "hakaba"
    noun = "discovery"
    unique = False
    creation_fields = ("days", "xp")

    place: Needs = 0
    days: int = 0
    xp: int = 0
    visited: bool = False

    def title(self, campaign: Names) -> str:
        return f"{self.name} near {campaign.name_of(self.place)}"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Number(self, "days", 0, 100, firm=True, label="Days out", about="How far out it is.")
        yield Number(self, "xp", firm=True, about="What a day there earns each hero.")
        yield Flag(self, "visited")


def near(campaign: Campaign, place: int) -> list[Discovery]:
    return [each for each in campaign.all(Discovery) if each.place == place]


def roll_discoveries(campaign: Campaign, place: int) -> Events:
    room = MOST_AT_A_PLACE - len(near(campaign, place))
    if room <= 0:
        return
    face = campaign.dice.die(20)
    found = min(room, tables.row("road", "discoveries", face)["found"])
    yield Event(f"Discoveries near {campaign[place]}: {face}, {found or 'none'} found", place)
    for _ in range(found):
        days = tables.row("road", "distance", campaign.dice.die(20))["days"]
        site = campaign.add(Discovery(name=_next_name(campaign), place=place, days=days))
        yield Event(f"{site} is {count(days, 'day')} out", site, campaign[place])


def _next_name(campaign: Campaign) -> str:
    """Only sites that the players know of count, so that the number tells them of no other."""
    sites = campaign.all(Discovery)
    known = [site.name for site in sites if not (site.hidden or campaign[site.place].hidden)]
    number = len(known) + 1
    while f"Site {number}" in known:
        number += 1
    return f"Site {number}"


def search(campaign: Campaign, convoy: Convoy, hero: Hero) -> Events:
    """Past the free roll on arrival, a search is paid for, and there is one a week."""
    if not (place := convoy.place(campaign)):
        raise Refusal(f"{convoy} is {convoy.whereabouts(campaign)}. Explore from a place.")
    if len(near(campaign, place.id)) >= MOST_AT_A_PLACE:
        raise Refusal(f"{place} has its {MOST_AT_A_PLACE} discoveries, and there are no more.")
    first = all(each.action != "explore" for each in convoy.heroes(campaign))
    campaign.require(first, "one search a week", "This week's search has been made.")
    take_action(campaign, hero, "explore")
    fee = campaign.dice.die() * SEARCH_FEE_A_PIP
    yield from money.pay(campaign, convoy, "guides", fee, f"{hero} explores", about=hero)
    yield from roll_discoveries(campaign, place.id)


def visit(campaign: Campaign, convoy: Convoy, site: Discovery) -> Events:
    """The way there and back, and a day at it, go on the tally. Its xp is earned once."""
    here = convoy.place(campaign) is campaign[site.place]
    campaign.require(here, "discoveries", f"{convoy} is not at {campaign[site.place]}.")
    yield Event(f"{convoy} visits {site.title(campaign)}", site, convoy)
    yield from pace.delay(convoy, 2 * site.days + 1)
    if site.xp and not site.visited and (heroes := convoy.heroes(campaign)):
        yield from advancement.award(campaign, heroes, site.xp)
    site.visited = True
