"""Adding people, ships and the world around them."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.language.declarations import Command, argument, change, flag, hidden, option, pairs
from tracker.language.values import GAME, NUMBER, Named
from tracker.rules import editing, new_names, scenes
from tracker.rules.editing import Pairs
from tracker.rules.lookup import model_in
from tracker.rules.sheets import Npc, Person

game_option = option("--game", GAME, "Its game, if not the campaign's.")


def adder(noun: str, kind: str, about: str, example: str) -> Command:
    """The `add` command for a kind of thing that needs only a name and fields."""

    def add(campaign: Campaign, name: str, game: str | None, hidden: bool, pairs: Pairs) -> Events:
        thing = model_in(campaign, kind, game)(name=name, hidden=hidden)
        return editing.create(campaign, thing, pairs)

    add.__doc__ = about
    declared = argument("name", spaced=True)(pairs(kind)(game_option(hidden(add))))
    return change(f"{noun} add", f"{noun} add {example}", rolls=True)(declared)


@change("crew add", "crew add Wen stress=0/9 helm=2 player=Sam", rolls=True)
@argument("name", spaced=True)
@pairs("character")
@game_option
@option("--like", Named(Person), "Start as a copy of this one.")
@hidden
def crew_add(
    campaign: Campaign, name: str, pairs: Pairs, game: str | None, like: Person | None, hidden: bool
) -> Events:
    """Add a character.

    On a free-form sheet, 0/9 makes a track and a number makes a rating.
    """
    model = model_in(campaign, "character", (like.game or "none") if like else game)
    if like:
        return editing.copy(campaign, like, model, name, hidden, pairs)
    return editing.create(campaign, model(name=name, hidden=hidden), pairs)


ship_add = adder(
    "ship",
    "ship",
    "Add a ship.\n\nOn a free-form sheet, a number makes a system with that rating.",
    "Magpie engines=2 hull=1 modules=galley,brig",
)
faction_add = adder(
    "faction",
    "faction",
    "Add a faction. Its standing with the crew runs from -3, at war, to 3, allies.",
    '"Dockers Union" standing=1',
)
place_add = adder("place", "place", "Add a place.", '"Cinder Quay"')
thread_add = adder("thread", "thread", "Add an open question of the story.", '"Who cut the line?"')


@change("npc add", "npc add Guard --like Anselm --count 3", rolls=True)
@argument("name", spaced=True)
@pairs("npc")
@game_option
@option("--like", Named(Person), "Start as a copy of this one.")
@option("--count", NUMBER, "How many, numbered and each tracked alone.", default=1)
@flag("--enemy", "Join the running scene as an enemy.")
@hidden
def npc_add(
    campaign: Campaign,
    name: str,
    pairs: Pairs,
    game: str | None,
    like: Person | None,
    count: int,
    enemy: bool,
    hidden: bool,
) -> Events:
    """Add an NPC, or several alike. Enemies are NPCs."""
    added = editing.numbered(campaign, name, count)
    for each in added:
        namesake = new_names.free_for_npc(campaign, each)
        if like:
            yield from editing.copy(
                campaign, like, model_in(campaign, "npc", like.game or "none"), each, hidden, pairs
            )
        else:
            npc = model_in(campaign, "npc", game)(name=each, hidden=hidden)
            yield from editing.create(campaign, npc, pairs)
        if namesake:
            yield from namesake.link_to(campaign.all(Npc)[-1])
    if enemy:
        scene = scenes.current(campaign)
        joined = campaign.all(Npc)[-count:]
        scene.enemies += [npc.id for npc in joined]
        yield Event(f"The crew faces {listed(joined)}", scene, *joined)
