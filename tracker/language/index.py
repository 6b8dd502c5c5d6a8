"""Every command's name and where it lives, so that running one imports only its own module."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module

import click

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.registry import module_of, package_of, packages
from tracker.core.words import brief, listed
from tracker.language.declarations import Command


@cache
def modules() -> dict[str, dict[str, str]]:
    """For each command, the module of each game's form of it. The core's game is empty."""
    found: dict[str, dict[str, str]] = {}
    for game in packages():
        package = module_of(game, "commands")
        for module, commands in package.COMMANDS.items():
            owner = "" if module in getattr(package, "IN_EVERY_CAMPAIGN", ()) else game
            for name in commands:
                found.setdefault(name, {})[owner] = f"{package.__name__}.{module}"
    return found


def load(name: str, game: str = "") -> Command:
    members = vars(import_module(modules()[name][game])).values()
    return next(each for each in members if isinstance(each, Command) and each.name == name)


def every_command(games: list[str] | None = None) -> Iterator[tuple[str, Command]]:
    """Each command with its game: the core's, then those of all games or of some."""
    for game in packages() if games is None else dict.fromkeys(["", *map(package_of, games)]):
        yield from ((game, load(name, game)) for name, forms in modules().items() if game in forms)


def spelled(word: str) -> str:
    return word.lower().replace("favour", "favor").replace("favor", "favour")


def followers(first: str) -> list[str]:
    """The words that can follow a noun: `add`, `start`, `end`."""
    return [name.split()[1] for name in modules() if name.startswith(f"{spelled(first)} ")]


def split_name(words: list[str]) -> tuple[str, list[str]] | None:
    """The command that some words start with, and the rest of them. Its name may be one word."""
    for size in (2, 1):
        name = spelled(" ".join(words[:size]))
        if name in modules() and len(words) >= size:
            return name, words[size:]
    if words and (choices := followers(words[0])):
        alone = [f" `{word}` is a command by itself." for word in words[1:2] if word in modules()]
        raise click.UsageError(f"`{words[0]}` goes with {listed(choices, 'or')}.{''.join(alone)}")
    return None


def with_flag(words: list[str], flag: str) -> list[str]:
    """The same command with a flag, put before any `--` that would make text of it."""
    place = words.index("--") if "--" in words else len(words)
    return [*words[:place], flag, *words[place:]]


def near_commands(word: str) -> list[str]:
    guess = names.near_miss(word, {name.split()[0] for name in modules()}, 0.74)
    return [guess] if guess else []


def unknown(word: str, guesses: Sequence[str]) -> click.UsageError:
    quoted = [f"`{guess}`" for guess in guesses]
    hint = f"Did you mean {listed(quoted, 'or')}?" if quoted else "`help` lists them."
    return click.UsageError(f"There is no command '{brief(word)}'. {hint}")


def offered(campaign: Campaign) -> dict[str, str]:
    """The commands worth offering in a campaign, each with the game whose form of it to show."""
    playing = [package_of(game) for game in (campaign.default_game, "", *campaign.game_keys())]
    games = {name: [g for g in playing if g in forms] for name, forms in modules().items()}
    chosen = {name: found[0] for name, found in games.items() if found}
    return {name: game for name, game in chosen.items() if _switched_on(campaign, name, game)}


def _switched_on(campaign: Campaign, name: str, game: str) -> bool:
    setting = load(name, game).needs if game else None
    return setting is None or setting.of(campaign)
