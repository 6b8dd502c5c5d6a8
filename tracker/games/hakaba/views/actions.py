"""The game's actions on each of its things."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.games.hakaba.rules.characters import Hero, heroes
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.discoveries import Discovery
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.ventures import Venture
from tracker.rules.caravan import Caravan, Carrier
from tracker.rules.inventory import Item
from tracker.rules.lookup import current
from tracker.rules.world import Place
from tracker.views.actions import Action, call, form


def on_the_road(campaign: Campaign) -> bool:
    """Whether the active caravan, or the one that is yet to be made, belongs to this game."""
    caravan = current(campaign, "caravan")
    if caravan and caravan.game:
        return isinstance(caravan, Convoy)
    return campaign.default_game == Hero.game or bool(heroes(campaign))


def _onward(campaign: Campaign) -> Action:
    """A caravan that has arrived is asked where next, so that no week is spent going nowhere."""
    if isinstance(convoy := current(campaign, "caravan"), Convoy):
        if convoy.waiting:
            return Action("w", "go on", call("caravan resume", ask=True))
        if convoy.place(campaign) and convoy.bound is None and any(convoy.ways(campaign).values()):
            return Action("w", "set out", call("caravan head"))
    return Action("w", "week", call("caravan travel", ask=True))


def for_caravan(campaign: Campaign) -> list[Action]:
    return [
        _onward(campaign),
        Action("g", "go to", call("caravan head")),
        Action("b", "buy", call("caravan buy")),
        Action("y", "buy goods", call("trade price")),
        Action("s", "sell goods", call("trade sell")),
        form("o", "borrow", call("caravan borrow")),
        Action("z", "stop a week", call("caravan stop", ask=True)),
        form("W", "week with options", call("caravan travel", ask=True)),
        Action("M", "research", call("trade research")),
        Action("P", "repack", call("caravan repack")),
        Action("", "ask a price before selling", call("trade price", sell=True)),
        form("", "plan a journey", call("caravan plan")),
        form("", "repay the loan", call("caravan repay")),
        form("", "take up a quest", call("caravan quest")),
        form("", "change the logo", call("caravan logo")),
        form("", "delegate a route", call("trade delegate")),
        form("", "find treasure", call("treasure add")),
    ]


def for_thing(campaign: Campaign, thing: Thing) -> Iterator[Action]:
    if isinstance(thing, Hero):
        yield from _for_hero(thing)
    elif isinstance(thing, Creature):
        yield Action("w", "attack it", call("attack", "", thing, game=Hero.game))
        yield form("r", "morale", call("roll", thing))
    elif isinstance(thing, Discovery):
        yield Action("g", "visit", call("discovery visit", thing))
    elif isinstance(thing, Venture):
        yield form("g", "collect", call("trade collect", thing))
    elif not on_the_road(campaign):
        return
    elif isinstance(thing, Caravan) and thing.active:
        yield from for_caravan(campaign)
    elif isinstance(thing, Carrier) and campaign[thing.caravan].in_play:
        yield from for_caravan(campaign)
        yield Action("", "butcher", call("butcher", thing))
    elif isinstance(thing, Place):
        yield form("g", "go to", call("caravan head", thing))
        yield Action("w", "add route", call("route add", thing))
        yield Action("", "plan a journey here", call("caravan plan", thing))
        yield Action("", "add a discovery", call("discovery add", "", thing))
    elif isinstance(thing, Gear) or type(thing) is Item:
        yield form("f", "repair", call("item repair", thing))
        yield Action("", "break", call("item break", thing))
        yield form("", "sell", call("item sell", thing))
        yield Action("", "strip as treasure", call("treasure strip", thing))


def _for_hero(hero: Hero) -> Iterator[Action]:
    yield form("w", "attack", call("attack", hero))
    if hero.unpaid_spells:
        yield Action("c", "pay for spell", call("spell pay", hero))
    else:
        yield form("c", "cast", call("cast", hero, ask=True))
    yield form("z", "rest", call("rest", hero))
    yield Action("g", "xp", call("award", hero))
    yield Action("b", "buy", call("caravan buy", to=hero))
    yield form("", "make a level pick", call("advance", hero))
    yield form("", "gain a skill, spell, mutation or pet", call("learn", hero))
    yield form("", "buy a spell", call("spell buy", hero))
    yield form("", "fit an implant", call("implant", hero))
    yield form("", "reload", call("reload", hero))
    yield form("", "boost with powered armour", call("boost", hero))
    yield form("", "tire from cold or exertion", call("fatigue", hero))
    yield form("", "suppress a trait", call("suppress", hero))
    yield form("", "roll for corruption", call("corrupt", hero))
    yield form("", "study for the week", call("study", hero))
    yield form("", "forage for the week", call("forage", hero))
    yield form("", "care for someone for the week", call("care", hero))
    yield form("", "lay an ambush or hide the camp", call("guard", hero))
    yield form("", "search for discoveries", call("explore", hero))
    yield form("", "carouse for the week", call("carouse", hero))
    yield form("", "live in town for the week", call("lodge", hero))
