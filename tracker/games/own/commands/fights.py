"""Fights."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.registry import is_file_game, key_of
from tracker.core.words import listed
from tracker.games.own.rules import fights
from tracker.games.own.rules.fights import Fight
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import GAME, Named, Value
from tracker.rules import scenes, turns
from tracker.rules.lookup import each_named
from tracker.rules.sheets import Npc, Person


def _can_fight(person: Person) -> bool:
    return is_file_game(person.game) or turns.lacks_sheet(person)


FIGHTER = Named(Person, _can_fight)
ENEMIES = Value(name="names", suggest=Named(Npc, _can_fight).choices)


def _game_of_fight(campaign: Campaign, said: str | None, enemies: list[Person]) -> str:
    scene, files = scenes.running(campaign), list(filter(is_file_game, campaign.game_keys()))
    likely = [said or "", *(each.game for each in enemies), scene.game if scene else ""]
    likely += [campaign.default_game, *(files if len(files) == 1 else ())]
    if game := next(filter(is_file_game, likely), None):
        return game
    raise Refusal(
        f"Say whose rules it goes by: --game {listed(map(key_of, files), 'or') or 'KEY'}."
    )


@change("fight start", "fight start Raider", rolls=True)
@text("enemies", ENEMIES)
@option("--game", GAME, "Whose rules it goes by, where that is not plain.")
def start(campaign: Campaign, enemies: str, game: str | None) -> Events:
    """Put the crew, the scene's enemies and any more (with commas) in a turn order.

    They roll the file's initiative. If it has none, the crew goes first.
    """
    more = each_named(campaign, enemies, Person)
    return fights.start(campaign, _game_of_fight(campaign, game, more), more)


@change("fight join", "fight join Raider", rolls=True)
@argument("who", FIGHTER, spaced=True)
@flag("--ally", "An NPC is on the crew's side.")
def join(campaign: Campaign, who: Person, ally: bool) -> Events:
    """Give a latecomer a place in the turn order, or someone a new one."""
    return fights.join(campaign, turns.current(campaign, Fight), who, ally=ally)


@change("fight leave", "fight leave Raider", title="Leave the fight", rolls=True)
@argument("who", FIGHTER, spaced=True)
def leave(campaign: Campaign, who: Person) -> Events:
    """Take someone out of the turn order."""
    return fights.leave(campaign, turns.current(campaign, Fight), who)


@change("fight next", "fight next", title="Next turn", rolls=True)
def next_(campaign: Campaign) -> Events:
    """Pass the turn. After the last comes a new round."""
    return turns.next_turn(campaign, turns.current(campaign, Fight))


@change("fight end", "fight end")
def end(campaign: Campaign) -> Events:
    """End the fight. Its scene goes on."""
    return turns.end(turns.current(campaign, Fight))
