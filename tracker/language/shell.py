"""The `tracker` command: its own options, and the one place where errors become plain lines."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TextIO

import click

from tracker.core.campaign import Campaign
from tracker.core.errors import Faults, Refusal
from tracker.core.registry import not_installed
from tracker.core.words import brief, printable, sentence, with_tabs
from tracker.language import dispatch, grammar, lines
from tracker.language.runner import Reply, Runner
from tracker.language.values import FOLDER, PathName
from tracker.store.saves_folder import SavesFolder
from tracker.views.actions import Action

MOST_LINES_TOLD = 60
LONGEST_TOLD = 600
_STYLES = {
    "dim": click.style("{}", dim=True),
    "strong": click.style("{}", bold=True),
    "italic": click.style("{}", italic=True),
    "accent": click.style("{}", fg="cyan"),
    "link": click.style("{}", fg="cyan", underline=True),
    "unlinked": click.style("{}", underline=True),
    "warn": click.style("{}", fg="yellow"),
}

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class Terminal(NamedTuple):
    """What the user has said of their terminal."""

    ascii: bool = False
    mouse: bool = True
    light: bool = False
    players: bool = False
    welcome: bool = False


OpenApp = Callable[[Runner, Terminal], None]


def _complete(
    ctx: click.Context, param: click.Parameter | None, partial: str
) -> "list[CompletionItem[str]]":
    from click.shell_completion import CompletionItem

    from tracker.language.completion import for_shell

    saves, option = ctx.params["saves"], param.name if param else None
    seat = ctx.params.get("seat"), ctx.params.get("seat_id")
    try:
        runner = _runner(saves, ctx.params["campaign"], *seat, in_shell=True)
    except Refusal:
        return []
    words = ["use"] if option == "campaign" else list(ctx.params["words"] or ())
    found = FOLDER if option == "saves" else for_shell(runner, words, partial)
    if isinstance(found, PathName):
        return [CompletionItem(partial, "dir" if found is FOLDER else "file")]
    return [CompletionItem(word) for word in found]


class _Program(click.Command):
    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        """Click asks here about any flag. After a command's name, it is one of that command's."""
        if not ctx.params["words"]:
            return super().shell_complete(ctx, incomplete)
        return _complete(ctx, None, incomplete)


@click.command(
    cls=_Program, add_help_option=False, context_settings={"allow_interspersed_args": False}
)
@click.option(
    "--saves",
    type=Path,
    envvar="TRACKER_SAVES",
    metavar="DIR",
    help="Where saves live.",
    shell_complete=_complete,
)
@click.option(
    "-c",
    "--campaign",
    envvar="TRACKER_CAMPAIGN",
    help="Which campaign to use.",
    shell_complete=_complete,
)
@click.option("--seat", metavar="NAME", help="Play as this character, without the GM's secrets.")
@click.option("--seat-id", type=int, hidden=True)
@click.option("--ascii", "ascii_", is_flag=True, envvar="TRACKER_ASCII", help="Draw in ASCII only.")
@click.option("--light", is_flag=True, envvar="TRACKER_LIGHT", help="Suit a light background.")
@click.option("--no-mouse", is_flag=True, envvar="TRACKER_NO_MOUSE", help="Leave the mouse alone.")
@click.option("--welcome", is_flag=True, help="Open on the list of campaigns and demos.")
@click.version_option(package_name="ttrpg-tracker", prog_name="tracker")
@click.option("-h", "--help", "help_", is_flag=True, help="Show this message.")
@click.argument("words", nargs=-1, metavar="[COMMAND ...]", shell_complete=_complete)
@click.pass_obj
def tracker(
    open_app: OpenApp,
    /,
    saves: Path | None,
    campaign: str | None,
    seat: str | None,
    seat_id: int | None,
    ascii_: bool,
    light: bool,
    no_mouse: bool,
    welcome: bool,
    help_: bool,
    words: tuple[str, ...],
) -> None:
    """A campaign tracker for tabletop role-playing games. With no command, it opens the app."""
    if seat is not None:
        words = words or _asked_over_ssh()
    opens_app = words in ((), ("watch",))
    runner = _runner(saves, campaign, seat, seat_id, in_shell=not opens_app)
    runner.watching = words == ("watch",) and seat is None
    if help_:
        click.echo(f"{click.get_current_context().get_help()}\n\n{runner.run(['help']).text}")
    elif opens_app:
        open_app(
            runner,
            Terminal(
                ascii_, not no_mouse, light, players=bool(words or runner.seat), welcome=welcome
            ),
        )
    else:
        reply = runner.run(words)
        said = _coloured(reply) if reply.styled and sys.stdout.isatty() else reply_text(reply)
        is_data = words[0].lower() in ("get", "export") or "--json" in words
        if ascii_ and not is_data:
            from tracker.views.glyphs import ASCII

            said = said.translate(ASCII)
        if is_data and words[0].lower() != "get":
            # A file is UTF-8 whatever the locale, and so is what is sent to one.
            click.echo(said.encode(errors="replace"))
        elif said or words[0] == "get":
            click.echo(said if is_data or reply.styled else _wrapped(said, sys.stdout))
        if not is_data and words[0] != "check":
            for game in reply.absent_games:
                click.echo(not_installed(game), err=True)


def _runner(
    saves: Path | None, campaign: str | None, seat: str | None, id_: int | None, *, in_shell: bool
) -> Runner:
    folder = SavesFolder(saves and saves.expanduser())
    if seat is None and id_ is None:
        return Runner(folder, campaign, in_shell=in_shell)
    from tracker.language.seats import SeatRunner

    return SeatRunner(folder, campaign, seat or "", id_, in_shell=in_shell)


def _asked_over_ssh() -> tuple[str, ...]:
    """The words of one command. They reach no shell, and none of the program's own options."""
    words = lines.split(os.environ.get("SSH_ORIGINAL_COMMAND", ""))
    return tuple(words[words[:1] == ["tracker"] :])


def reply_text(reply: Reply) -> str:
    told = [brief(line, LONGEST_TOLD) if len(line) > LONGEST_TOLD else line for line in reply.told]
    if len(told) > MOST_LINES_TOLD:
        told[MOST_LINES_TOLD:] = [f"... and {len(told) - MOST_LINES_TOLD} more lines; see `log`"]
    if reply.saved:
        campaign = reply.saved[0].campaign
        told += [
            f"{action.label}: tracker {_spelled(campaign, action)}" for action in reply.prompts
        ]
    story = f"[{reply.campaign}] " + "\n  ".join(told) if told else ""
    # What an undo prints is a remark on its story, so it comes after.
    undoing = any(entry.undoes for entry in reply.entries)
    parts = (story, reply.text) if undoing else (reply.text, story)
    return with_tabs("\n".join(filter(None, parts)))


def _wrapped(text: str, stream: TextIO) -> str:
    """On a terminal, long lines break between words, and hang under their own indentation."""
    if not stream.isatty():
        return text
    width = shutil.get_terminal_size().columns
    return "\n".join(part for line in text.split("\n") for part in _parts(line, width))


def _parts(line: str, width: int) -> list[str]:
    """A line that offers a command stays whole, so that it can be copied."""
    if (len(line) <= width and line.isascii()) or ": tracker " in line:
        return [line]
    from rich.cells import cell_len

    lead = re.match(r" *(?:[0-9]+(?:-[0-9]+)? +)?(?:[-·•!] )?", line)
    start = lead[0] if lead else ""
    hang = " " * (min(len(start), width // 2) or 2)
    parts = [start]
    for word in re.findall(r" *[^ ]+", line[len(start) :]):
        if parts[-1] != start and cell_len(parts[-1] + word) > width:
            parts.append(hang + word.lstrip(" "))
        else:
            parts[-1] += word
    return parts


def _coloured(reply: Reply) -> str:
    if os.environ.get("NO_COLOR"):
        return reply.text
    return "\n".join(
        "".join(_STYLES.get(tone, "{}").format(printable(text)) for text, tone in line)
        for line in reply.styled
    )


def _spelled(campaign: Campaign, action: Action) -> str:
    """An action as a line to type, with the names of any arguments that it leaves open."""
    name, *words = action.words
    command, rest = dispatch.choose(name, words, lambda: campaign)
    given = len(grammar.sort(command, rest).arguments)
    wanted = [argument.usage for argument in command.arguments[given:] if argument.required]
    return " ".join(filter(None, [name, lines.join(words), *wanted]))


def error_line(error: Exception) -> str:
    """Any error as one plain line."""
    if isinstance(error, click.ClickException):
        message = error.format_message()
    elif isinstance(error, Refusal):
        message = str(error)
    elif os.environ.get("TRACKER_DEBUG"):
        raise error
    else:
        message = (
            f"The tracker hit a fault of its own ({brief(repr(error), 120)}). `check` verifies "
            "the save, and TRACKER_DEBUG=1 shows where it happened."
        )
    return sentence(" ".join(printable(message).split()))


def error_lines(error: Exception) -> list[str]:
    if not isinstance(error, Faults):
        return [error_line(error)]
    return [error.opening, *(f"  {' '.join(printable(each).split())}" for each in error.faults)]


def main(open_app: OpenApp, words: list[str] | None = None) -> int:
    """0: done. 1: refused or not found. 2: bad usage."""
    if "_TRACKER_COMPLETE" in os.environ:
        from tracker.language import shell_completion

        shell_completion.register()
    try:
        tracker.main(words, "tracker", standalone_mode=False, obj=open_app)
    except click.Abort:
        return 130
    except Exception as error:
        print(_wrapped("\n".join(error_lines(error)), sys.stderr), file=sys.stderr)
        return 2 if isinstance(error, click.UsageError) else 1
    return 0
