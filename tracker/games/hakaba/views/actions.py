"""The moves within reach of a key on each of the game's things."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.lookup import current
from tracker.core.parts import Offer
from tracker.core.things import Thing
from tracker.games.hakaba.rules import gear
from tracker.games.hakaba.rules.characters import Hero, heroes
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.discoveries import Discovery
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.ventures import Venture
from tracker.rules.caravan import Caravan, Carrier
from tracker.rules.inventory import Item
from tracker.rules.world import Place

_HERO_MENU = {
    "advance": "make a level pick",
    "learn": "gain a skill, spell, mutation or pet",
    "implant": "fit an implant",
    "reload": "reload",
    "boost": "boost with powered armour",
    "fatigue": "tire from cold or exertion",
    "suppress": "suppress a trait",
    "corrupt": "roll for corruption",
    "study": "study for the week",
    "forage": "forage for the week",
    "care": "care for someone for the week",
    "guard": "lay an ambush or hide the camp",
    "explore": "search for discoveries",
    "carouse": "carouse for the week",
    "lodge": "live in town for the week",
}
_CARAVAN_MENU = {
    "caravan travel": "travel, with a modifier, caution or real dice",
    "caravan plan": "plan a journey",
    "caravan repay": "repay the loan",
    "caravan quest": "take up a quest",
    "caravan logo": "change the logo",
    "trade delegate": "delegate a route",
    "treasure add": "find treasure",
}


def on_the_road(campaign: Campaign) -> bool:
    """Whether the active caravan, or the one that is yet to be made, is this game's to play."""
    caravan = current(campaign, "caravan")
    if caravan and caravan.game:
        return isinstance(caravan, Convoy)
    return campaign.default_game == Hero.game or bool(heroes(campaign))


def for_caravan(campaign: Campaign) -> list[Offer]:
    caravan = current(campaign, "caravan")
    waiting = isinstance(caravan, Convoy) and caravan.waiting
    return [
        Offer("w", "go on", ["caravan resume", "--ask"])
        if waiting
        else Offer("w", "week", ["caravan travel", "--ask"]),
        Offer("g", "go to", ["caravan head"]),
        Offer("b", "buy", ["caravan buy"]),
        Offer("y", "buy goods", ["trade buy"]),
        Offer("s", "sell goods", ["trade sell"]),
        Offer("o", "borrow", ["caravan borrow"], form=True),
        Offer("z", "stop a week", ["caravan stop", "--ask"]),
        Offer("M", "research", ["trade research"]),
        Offer("P", "repack", ["caravan repack"]),
        *(Offer("", label, [name], form=True) for name, label in _CARAVAN_MENU.items()),
    ]


def for_thing(campaign: Campaign, thing: Thing) -> Iterator[Offer]:
    if isinstance(thing, Hero):
        yield from _for_hero(campaign, thing)
    elif isinstance(thing, Creature):
        yield Offer("w", "attack it", ["attack", "", thing.ref, "--game", Hero.game])
        yield Offer("r", "morale", ["roll", thing.ref], form=True)
    elif isinstance(thing, Discovery):
        yield Offer("g", "visit", ["discovery visit", thing.ref])
    elif isinstance(thing, Venture):
        yield Offer("g", "collect", ["trade collect", thing.ref], form=True)
    elif not on_the_road(campaign):
        return
    elif isinstance(thing, Caravan) and thing.active:
        yield from for_caravan(campaign)
    elif isinstance(thing, Carrier) and campaign[thing.caravan].in_play:
        yield from for_caravan(campaign)
        yield Offer("", "butcher", ["butcher", thing.ref])
    elif isinstance(thing, Place):
        yield Offer("g", "go to", ["caravan head", thing.ref], form=True)
        yield Offer("w", "add route", ["route add", thing.ref])
        yield Offer("", "plan a journey here", ["caravan plan", thing.ref])
        yield Offer("", "add a discovery", ["discovery add", "", thing.ref])
    elif isinstance(thing, Gear) or type(thing) is Item:
        yield Offer("f", "repair", ["item repair", thing.ref], form=True)
        yield Offer("", "break", ["item break", thing.ref])
        yield Offer("", "sell", ["item sell", thing.ref], form=True)
        yield Offer("", "strip as treasure", ["treasure strip", thing.ref])


def _for_hero(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    if gear.sound_armour(campaign, hero):
        yield Offer("x", "harm", ["harm", hero.ref, "--armour"], form=True)
    yield Offer("w", "attack", ["attack", hero.ref], form=True)
    yield Offer("c", "cast", ["cast", hero.ref], form=True)
    yield Offer("z", "rest", ["rest", hero.ref], form=True)
    yield Offer("g", "xp", ["award", hero.ref])
    yield Offer("b", "buy", ["caravan buy", "--to", hero.ref])
    yield from (Offer("", label, [name, hero.ref], form=True) for name, label in _HERO_MENU.items())
