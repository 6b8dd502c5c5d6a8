"""Declaring a command once, for the shell, the `:` bar, scripts, help, completion and forms."""

from collections.abc import Callable, Iterable, Mapping
from inspect import cleandoc
from typing import Any, Literal, TypeVar

import click

from tracker.core.events import Event
from tracker.core.settings import Setting
from tracker.language.parameters import Values, invoke
from tracker.language.values import CALLED, FACES, TEXT, Value

F = TypeVar("F", bound=Callable[..., Any])
Decorator = Callable[[F], F]
Mode = Literal["change", "query", "maintenance"]
# The chance of each outcome, given what the command is given.
Odds = Callable[..., Mapping[str, float]]


class Command(click.Command):
    """A `change` is handed the campaign and yields events. The others get the transaction."""

    mode: Mode
    example: str
    # What its form is headed with, where the command's own words would not do.
    title = ""
    odds: Odds | None = None
    # Whether someone of its name comes first, as in `find stress +2` for Findlay. That holds for
    # every one-word command that is newer than the first release.
    yields_to_names = False
    # The setting that must be on for menus and completion to offer it.
    needs: Setting[bool] | None = None
    # Whether its words, flags and all, are another command's, and so reach it unread as `words`.
    takes_raw_words = False
    # The kind of thing whose fields its FIELD=VALUE pairs set, and the game that has that kind.
    creates: tuple[str, str] | None = None

    @property
    def summary(self) -> str:
        """The first paragraph of its help, on one line."""
        return " ".join(cleandoc(self.help or "").split("\n\n")[0].split())

    @property
    def arguments(self) -> list["Argument"]:
        return [param for param in self.params if isinstance(param, Argument)]

    @property
    def options(self) -> list[click.Option]:
        return [param for param in self.params if isinstance(param, click.Option)]

    def free_text(self, values: Values) -> str:
        """The user's own words among its values, and no name of a field or a skill."""
        free = (p for p in self.params if p.type.name in ("text", "name", "source"))
        typed = [*(values.get(p.name or "") for p in free), *values.get("pairs", {}).values()]
        return "\n".join(each for each in typed if isinstance(each, str))

    def run(self, first: object, values: Values) -> Any:
        assert self.callback
        return invoke(self.callback, first, values)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        pieces = [argument.usage for argument in self.arguments]
        return [*pieces, *(["[FIELD=VALUE ...]"] if self.creates else []), "[OPTIONS]"]

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"\nExample:\n  tracker {self.example}\n")


class Argument(click.Argument):
    """`takes` is how many words it may be: one, those of a name, or all the rest of the line."""

    def __init__(self, *args: Any, takes: str, word: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.takes = takes
        self.word = word

    @property
    def usage(self) -> str:
        name = f"{self.word} {self.human_readable_name}".strip()
        return name if self.required else f"[{name}]"


def _declare(
    mode: Mode, name: str, example: str, function: Callable[..., Any], title: str = ""
) -> Command:
    command = click.command(name, cls=Command)(function)
    command.mode, command.example, command.title = mode, example, title
    command.creates = getattr(function, "creates", None)
    if any(option.name == "hidden" for option in command.options):
        about = "Let the players see it, though prep is on."
        command.params.append(click.Option(["--public"], is_flag=True, hidden=True, help=about))
    return command


def change(
    name: str,
    example: str,
    *,
    title: str = "",
    rolls: bool = False,
    odds: Odds | None = None,
    needs: Setting[bool] | None = None,
) -> Callable[[Callable[..., Iterable[Event]]], Command]:
    """A command that changes the campaign, in one journal entry. It takes --force."""

    def declare(function: Callable[..., Iterable[Event]]) -> Command:
        command = _declare("change", name, example, function, title)
        command.odds, command.needs = odds, needs
        if rolls or odds:
            about = "What real dice came to, in place of their faces."
            command.params.append(click.Option(["--got", "called_out"], type=CALLED, help=about))
            about = "The faces of real dice, as in 6,4,1."
            command.params.append(click.Option(["--dice", "real_dice"], type=FACES, help=about))
        command.params.append(click.Option(["--force"], is_flag=True, help="Overrule the rules."))
        return command

    return declare


def query(
    name: str, example: str, *, title: str = "", takes_raw_words: bool = False
) -> Callable[[Callable[..., str]], Command]:
    """A command that only reads, and returns what to print."""

    def declare(function: Callable[..., str]) -> Command:
        command = _declare("query", name, example, function, title)
        command.takes_raw_words = takes_raw_words
        return command

    return declare


def maintenance(
    name: str, example: str, *, title: str = ""
) -> Callable[[Callable[..., str | None]], Command]:
    """A command that works on the save or the journal itself, as undo does."""
    return lambda function: _declare("maintenance", name, example, function, title)


def yields_to_names(command: Command) -> Command:
    command.yields_to_names = True
    return command


def argument(
    name: str,
    value: Value = TEXT,
    *,
    default: Any = ...,
    spaced: bool = False,
    after: str = "",
) -> Decorator[Any]:
    """It is required unless it has a default. A `spaced` name needs no quotes around its words.

    `after` is a word that may stand before it, as `owes` does before a creditor.
    """
    given = {} if default is ... else {"default": default}
    takes = "name" if spaced else "word"
    return click.argument(
        name, cls=Argument, type=value, required=not given, takes=takes, word=after, **given
    )


def text(name: str, value: Value = TEXT, *, required: bool = False) -> Decorator[Any]:
    """Free text: the rest of the line, as typed."""
    given: dict[str, Any] = {} if required else {"default": ""}
    return click.argument(
        name, cls=Argument, type=value, required=required, takes="rest", word="", **given
    )


def option(
    spelling: str, value: Value, about: str, *, default: Any = None, many: bool = False
) -> Decorator[Any]:
    """`spelling` is the flag, then its parameter's name if that differs: `"--for boon"`."""
    given: dict[str, Any] = {"multiple": True} if many else {"default": default}
    return click.option(*spelling.split(), type=value, help=about, **given)


def flag(spelling: str, about: str) -> Decorator[Any]:
    return click.option(*spelling.split(), is_flag=True, help=about)


def pairs(kind: str, game: str = "") -> Decorator[Any]:
    """FIELD=VALUE pairs for a new thing, handed over as the dictionary `pairs`."""

    def read(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
        return {key: value for key, _, value in (pair.partition("=") for pair in typed)}

    def declare(function: Any) -> Any:
        function.creates = (kind, game)
        return click.option("--pair", "pairs", multiple=True, hidden=True, callback=read)(function)

    return declare


hidden = flag("--hidden", "Keep it from the players until it is revealed.")
hidden_result = flag("--hidden", "Keep the result from the players.")
for_players = flag("--players", "Leave out all that is hidden.")
in_json = flag("--json", "As JSON.")
# Prep is hidden whether or not it is said, so the flag is taken but never offered.
always_hidden = click.option("--hidden", is_flag=True, hidden=True)
