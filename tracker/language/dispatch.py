"""Choosing which game's form of a command to run, where several have one."""

from collections.abc import Callable

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.game import game_called
from tracker.core.notation import is_dice, looks_like_dice
from tracker.core.registry import package_of
from tracker.core.things import Thing
from tracker.core.words import listed
from tracker.language.declarations import Command
from tracker.language.grammar import is_flag, sort
from tracker.language.index import load, modules
from tracker.rules.lookup import current


def choose(
    name: str, words: list[str], campaign: Callable[[], Campaign]
) -> tuple[Command, list[str]]:
    """The form of a command for the game that it concerns, and the words to hand it."""
    forms = modules()[name]
    if list(forms) == [""]:
        return load(name), words
    said, rest = said_game(words, campaign)
    said = said and package_of(said)
    if name == "harm" and any(is_flag(w) and w.partition("=")[0] == "--for" for w in rest):
        said = ""  # a timed condition is the same in every game
    if said is None and len(forms) > 1:
        said = package_of(_concerned_game(name, rest, campaign))
        said = _game_with_flags(name, rest, said, campaign())
    if said not in forms and "" not in forms and len(forms) > 1:
        games = [game for game in forms if game in _playing(campaign())] or forms
        raise Refusal(f"`{name}` belongs to {listed(games)}. Say which with --game.")
    command = load(name, said if said in forms else next(iter(forms)))
    return command, words if any("--game" in each.opts for each in command.options) else rest


def _playing(campaign: Campaign) -> list[str]:
    """The games in play, with all that are files as one, since they share their commands."""
    return list(dict.fromkeys(map(package_of, campaign.game_keys())))


def _game_with_flags(name: str, words: list[str], game: str, campaign: Campaign) -> str:
    """A free-form scene or job has no game to go by, so flags that only one game takes decide."""
    flags = {names.fold(word.partition("=")[0]) for word in words if is_flag(word)}

    def takes_them(key: str) -> bool:
        return flags <= {names.fold(option.opts[0]) for option in load(name, key).options}

    forms = modules()[name]
    if not flags or game in filter(None, forms) or ("" in forms and takes_them("")):
        return game
    able = [key for key in forms if takes_them(key)]
    able = [key for key in able if key in _playing(campaign)] or able
    return able[0] if len(able) == 1 else game


def with_only_ship(
    command: Command, words: list[str], campaign: Callable[[], Campaign]
) -> list[str]:
    """Where there is one ship, a command that starts with a ship's name may leave it out."""
    if [argument.name for argument in command.arguments[:1]] != ["ship"]:
        return words
    ships = [campaign()[id_] for id_ in campaign().ids_of("ship")]
    first = "".join(sort(command, words).arguments[:1])
    if len(ships) != 1 or ships[0] in campaign().candidates(first, Thing):
        return words
    # A typo in the ship's name is not the start of the rest.
    return words if names.near_miss(first, [ships[0].name]) else [ships[0].ref, *words]


def said_game(words: list[str], campaign: Callable[[], Campaign]) -> tuple[str | None, list[str]]:
    for place, word in enumerate(words):
        flag, equals, value = word.partition("=")
        if is_flag(word) and flag == "--game" and (equals or words[place + 1 :]):
            game = game_called(value or words[place + 1], campaign)
            return game, words[:place] + words[place + (1 if equals else 2) :]
    return None, words


def _starts_with_dice(words: list[str]) -> bool:
    """Whether a roll is of plain dice, by itself or after a name. `dF` alone may be a name."""
    first, second = (word if not word.isalpha() else "" for word in [*words, ""][:2])
    return looks_like_dice(first) or is_dice(second) or ("@" in second and not is_flag(second))


def _concerned_game(name: str, words: list[str], open_campaign: Callable[[], Campaign]) -> str:
    """The game of whatever the command names first, or of what is in play, or else the default."""
    if name == "roll" and words and _starts_with_dice(words):
        return ""
    campaign = open_campaign()
    noun = name.split()[0]
    named = [] if name.endswith(" add") else [word for word in words if not is_flag(word)]
    has_core_form = "" in modules()[name]
    first_decides = has_core_form and not (words and is_flag(words[0]))
    for word in named[:1] if first_decides else named:
        things = campaign.candidates(word, Thing) or campaign.candidates(word.split(",")[0], Thing)
        # `scene start Dock` is about a scene, whoever else may be called Dock.
        things = [thing for thing in things if noun not in ("scene", "job") or thing.kind == noun]
        people = [thing for thing in things if thing.kind in ("character", "npc", "ship")]
        if things and not things[0].single and (has_core_form or (people or things)[0].game):
            return (people or things)[0].game
    if name == "roll" and any(map(looks_like_dice, words)):
        return ""
    if not name.endswith((" add", " start")) and (thing := current(campaign, noun)):
        return thing.game
    if has_core_form:
        playing = _playing(campaign) if " " not in name else []
    elif (scene := current(campaign, "scene")) and package_of(scene.game) in modules()[name]:
        return scene.game
    else:
        playing = [game for game in _playing(campaign) if game in modules()[name]]
    return playing[0] if len(playing) == 1 else campaign.default_game
