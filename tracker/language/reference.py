"""Help, and the manual's page of commands, both written from the commands themselves."""

from collections.abc import Callable, Iterator
from inspect import cleandoc

import click

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.registry import FILE_GAMES, SHIPPED, TITLES, packages
from tracker.core.words import listed
from tracker.language import dispatch, index
from tracker.language.declarations import Command
from tracker.shipped import MANUAL

FILES_TITLE = "Games written as files"

# Each page of the manual's commands, with the core's modules that it covers.
SUBJECTS = {
    ("campaigns", "Campaigns and seats"): "campaigns seats reading",
    ("sheets", "Sheets and things"): "fields things world ships people assets",
    ("table", "Rolls, scenes and jobs"): "rolls odds scenes grid jobs",
    ("time", "Clocks and time"): "clocks time calendar",
    ("ledgers", "Favours, Ire and the caravan"): "favours ire caravan",
    ("journal", "The journal and pages"): "journal entries log pages lookups",
    ("solo", "Oracles, tables and progress"): "progress oracle tables keep",
    ("files", "Import, export and game files"): "exports imports load files",
}
CONTENTS = """# Commands

`make docs` writes these pages from the code. [The language](language.md) has the grammar. Every
command that changes a campaign also takes `--force`.

| Page | Commands |
|---|---|"""


def gist(command: Command) -> str:
    """The first sentence of what a command does."""
    return command.summary.split(". ")[0].rstrip(".")


def usage(command: Command) -> str:
    pieces = command.collect_usage_pieces(click.Context(command))[:-1]
    return " ".join([command.name or "", *pieces])


def help_on(words: list[str], campaign: Callable[[], Campaign]) -> str:
    if not words:
        keys = [*TITLES, *SHIPPED]
        games = f"\nEach game has more: `help KEY`, for {listed(keys, 'or')}." if keys else ""
        return (
            f"Commands:\n{_listing('', '')}\n\n`help COMMAND` gives details and an example.{games}"
        )
    first = index.spelled(words[0])
    if len(words) == 1 and first in TITLES:
        return f"{TITLES[first]}:\n{_listing(first, '')}"
    if len(words) == 1 and first in (*SHIPPED, FILE_GAMES):
        return f"{SHIPPED.get(first, FILES_TITLE)}:\n{_listing(FILE_GAMES, '')}"
    if len(words) == 1 and first not in index.modules() and index.followers(first):
        return "\n".join(filter(None, (_listing(game, f"{first} ") for game in packages())))
    if not (found := index.split_name(words)):
        raise index.unknown(words[0], index.near_commands(words[0]))
    name, rest = found
    try:
        command, _ = dispatch.choose(name, rest, campaign)
    except Refusal:
        command = index.load(name, next(iter(index.modules()[name])))
    page = command.get_help(click.Context(command, info_name=f"tracker {name}", terminal_width=76))
    if len(forms := index.modules()[name]) > 1 and not _plays_one_game(campaign):
        games = listed(("a file's game" if g == FILE_GAMES else g for g in forms if g), "or")
        page += f"\n\nIt differs by game. For its form in {games}: help {name} --game KEY"
    return page


def _plays_one_game(open_campaign: Callable[[], Campaign]) -> bool:
    try:
        campaign = open_campaign()
    except Refusal:
        return False
    return campaign.game_keys() == [campaign.default_game]


def _listing(game: str, start: str) -> str:
    names = [n for n, forms in index.modules().items() if game in forms and n.startswith(start)]
    return "\n".join(f"  {name:<17}{gist(index.load(name, game))}" for name in names)


def manual() -> dict[str, str]:
    """The pages of commands, by their paths among the docs."""
    pages: dict[tuple[str, str], list[Command]] = {}
    for game, command in index.every_command():
        module = index.modules()[command.name or ""][game].rpartition(".")[2]
        own = (game, TITLES.get(game, FILES_TITLE))
        subject = next((key for key, modules in SUBJECTS.items() if module in modules.split()), own)
        pages.setdefault(own if game else subject, []).append(command)
    contents = [
        f"| [{title}](commands/{name}.md) | {', '.join(dict.fromkeys(_first_words(commands)))} |"
        for (name, title), commands in pages.items()
    ]
    written = {"commands.md": "\n".join([CONTENTS, *contents, ""])}
    for (name, title), commands in pages.items():
        entries = (line for command in commands for line in _entry(command))
        written[f"commands/{name}.md"] = "\n".join([f"# Commands: {title}", *entries, ""])
    return written


def _first_words(commands: list[Command]) -> list[str]:
    return [f"`{str(command.name).split()[0]}`" for command in commands]


def _entry(command: Command) -> Iterator[str]:
    yield f"\n## `{usage(command)}`\n"
    yield cleandoc(command.help or "") + "\n"
    options = [o for o in command.options if not o.hidden and o.name != "force"]
    for option in options:
        value = "" if option.is_flag else f" {option.type.name.upper()}"
        yield f"- `{option.opts[0]}{value}`: {option.help}"
    yield ("\n" if options else "") + f"Example: `tracker {command.example}`"


if __name__ == "__main__":
    for path, page in manual().items():
        (MANUAL / path).parent.mkdir(exist_ok=True)
        (MANUAL / path).write_text(page, "utf-8")
