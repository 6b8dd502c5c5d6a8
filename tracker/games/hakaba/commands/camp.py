"""The actions of a stopped week, and discoveries."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.hakaba.commands.values import HERO, HERO_OR_CREW, of_hero, one_or_all, who
from tracker.games.hakaba.rules import advancement, camp, convoy, discoveries
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.discoveries import Discovery
from tracker.language.declarations import argument, change, flag, hidden, option, pairs, text
from tracker.language.values import Named, Pick, between
from tracker.rules import editing
from tracker.rules.caravan import Carrier
from tracker.rules.editing import Pairs
from tracker.rules.world import Place


@change("study", "study Tam riding an old drover")
@who
@argument("skill", of_hero(lambda campaign, hero: [*hero.studies, *hero.skills]))
@text("source", required=True)
def study(campaign: Campaign, who: Hero, skill: str, source: str) -> Events:
    """Spend the week on a source. Four different ones teach a skill, or raise it."""
    return advancement.study(campaign, who, skill, source)


def _forage_odds(campaign: Campaign, risky: bool, modifier: int) -> dict[str, float]:
    return camp.forage_odds(campaign, modifier, risky=risky)


@change("forage", "forage Tam", odds=_forage_odds)
@who
@flag("--risky", "Take a misfortune's offer: an injury for a try at 1d4 sacks.")
@option("--modifier", between(-20, 20), "What is added to the d20 of the chart.", default=0)
def forage(campaign: Campaign, who: Hero, risky: bool, modifier: int) -> Events:
    """Spend the week looking for supplies."""
    return camp.forage(campaign, who, modifier, risky=risky)


@change("care", "care Tam Oda", title="Care for someone")
@who
@argument("patient", HERO, spaced=True)
def care(campaign: Campaign, who: Hero, patient: Hero) -> Events:
    """Spend the week nursing someone, who gains one more recovery."""
    return camp.care(campaign, who, patient)


@change("guard", "guard Tam hide", title="Guard the camp")
@who
@argument("how", Pick({"ambush": "lay an ambush", "hide": "hide the camp"}))
def guard(campaign: Campaign, who: Hero, how: str) -> Events:
    """Spend the week laying an ambush or hiding the camp."""
    return camp.guard(campaign, who, how)


@change("explore", "explore Tam", rolls=True)
@who
def explore(campaign: Campaign, who: Hero) -> Events:
    """Spend the week, and €1d6 × 10, on another roll for discoveries."""
    return discoveries.search(campaign, camp.convoy_of(campaign, who), who)


@change("carouse", "carouse Tam", rolls=True)
@who
def carouse(campaign: Campaign, who: Hero) -> Events:
    """Spend the week, and €100 for each pip of an exploding d6, for as much xp."""
    return camp.carouse(campaign, who)


@change("lodge", "lodge crew", rolls=True, title="Live in town")
@argument("who", HERO_OR_CREW)
def lodge(campaign: Campaign, who: str) -> Events:
    """Live in town this week for an exploding €2d4, in place of supplies. It takes no action."""
    for hero in one_or_all(campaign, who):
        yield from camp.lodge(campaign, hero)


@change("butcher", 'butcher "Mule 1"')
@argument("carrier", Named(Carrier), spaced=True)
def butcher(campaign: Campaign, carrier: Carrier) -> Events:
    """Turn an unloaded pack animal into 2 sacks of supplies."""
    return camp.butcher(campaign, carrier)


@change("discovery add", 'discovery add "Sunken dome" Lowmarket days=2 xp=150')
@argument("name")
@argument("place", Named(Place), spaced=True)
@pairs("discovery", "hakaba")
@hidden
def discovery_add(
    campaign: Campaign, name: str, place: Place, pairs: Pairs, hidden: bool
) -> Events:
    """Add a discovery of your own near a place."""
    site = Discovery(name=names.proper(name), place=place.id, hidden=hidden)
    return editing.create(campaign, site, pairs)


@change("discovery visit", "discovery visit Salt stair", title="Visit a discovery")
@argument("site", Named(Discovery), spaced=True)
def visit(campaign: Campaign, site: Discovery) -> Events:
    """Go to a discovery, spend a day there and come back, all on the tally."""
    return discoveries.visit(campaign, convoy.active(campaign), site)
