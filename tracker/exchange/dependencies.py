"""Finding the other things that must be exported with the chosen ones."""

from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.registry import GAME_FILE, KINDS
from tracker.core.things import Thing

# They come when they are asked for or needed, and never because something merely names them.
PRINCIPALS = ("character", "ship", "caravan")


class Bundle(NamedTuple):
    """`things` has each after all that it needs. A `shared` one may be there already."""

    things: list[Thing]
    shared: set[int]
    left: list[Thing]


def bundle(campaign: Campaign, asked: set[int]) -> Bundle:
    things = {thing.id: thing for thing in campaign.all(Thing) if not thing.single}
    needs = {id_: _needs(thing) & things.keys() for id_, thing in things.items()}
    definitions = [thing for thing in things.values() if thing.unique and thing.kind not in KINDS]
    wanted, taken = set(asked), set[int]()
    while wanted - taken:
        taken |= wanted
        for id_, thing in things.items():
            if id_ in taken:
                wanted |= needs[id_] | _followed(campaign, thing) | _defining(thing, definitions)
            elif needs[id_] and needs[id_] <= taken and _belongs(thing, needs[id_], asked):
                wanted.add(id_)
    owners = {id_ for each in taken if not things[each].unique for id_ in needs[each]}
    shared = {id_ for id_ in taken - owners - asked if things[id_].unique}
    named = {id_ for each in taken for id_ in things[each].referred()}
    left = [things[n] for n in things if n not in taken and (n in named or needs[n] & asked)]
    games = {things[id_].game for id_ in taken}
    files = [id_ for id_ in campaign.ids_of(GAME_FILE) if things[id_].game in games]
    ordered = files + sorted(taken - set(files), key=lambda id_: (_depth(needs, id_), id_))
    return Bundle([things[id_] for id_ in ordered], shared | set(files), left)


def _needs(thing: Thing) -> set[int]:
    """The things that it cannot exist without."""
    return {id_ for id_ in thing.referred() if not thing.model_copy(deep=True).forget({id_})}


def _followed(campaign: Campaign, thing: Thing) -> set[int]:
    """The things that come along because it refers to them."""
    others = (campaign[id_] for id_ in thing.referred())
    return {o.id for o in others if o.unique and not o.single and o.kind not in PRINCIPALS}


def _defining(thing: Thing, definitions: list[Thing]) -> set[int]:
    """A sheet may know a game's own things by name alone, as it does a table's own weapons."""
    saved = names.fold(thing.model_dump_json())
    return {
        each.id
        for each in definitions
        if f'"{names.fold(each.name)}"' in saved and not any(each.referred())
    }


def _belongs(thing: Thing, needs: set[int], asked: set[int]) -> bool:
    """An item goes with any holder. A favour or a carrier needs all its parties to be asked for."""
    return needs <= asked or (not thing.unique and len(_needs(thing)) == 1)


def _depth(needs: dict[int, set[int]], id_: int) -> int:
    return 1 + max((_depth(needs, other) for other in needs[id_]), default=0)
