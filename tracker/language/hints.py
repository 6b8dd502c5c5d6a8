""" "Did you mean" hints for a command that was refused."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.words import brief, is_number
from tracker.language import index, lines
from tracker.language.declarations import Command
from tracker.language.values import Pick

MOST_SUGGESTED = 3


def as_flag(command: Command, word: str) -> str | None:
    """The flag that a bare word stands for: `push`, `desperate`, or `+1` for a bonus."""
    wanted = names.fold(word)
    options = {option.opts[0]: option for option in command.options if not option.hidden}
    for flag, option in options.items():
        if option.is_flag and names.fold(flag) == wanted:
            return flag
        if isinstance(option.type, Pick) and wanted in map(names.fold, option.type.among):
            return f"{flag} {word.lstrip('-')}"
    counts = ("--bonus", "--modifier") if word.startswith(("+", "-")) else ("-n",)
    return next((f"{flag} {word}" for flag in counts if flag in options and is_number(word)), None)


def flags_meant(command: Command, words: list[str]) -> str:
    """A hint, if some words were flags typed without their names."""
    meant = list(_flags_meant(command, words))
    return f"Did you mean {brief(' '.join(meant), 80)}?" if meant else ""


def _flags_meant(command: Command, words: list[str]) -> Iterator[str]:
    valued = {option.opts[0] for option in command.options if not option.is_flag}
    for place, (before, word) in enumerate(pairwise(["", *words])):
        if word == "--dice" and len(faces := list(takewhile(str.isdigit, words[place + 1 :]))) > 1:
            yield f"--dice {','.join(faces)}"
        elif not word.startswith("--") and before not in valued:
            yield from filter(None, [as_flag(command, word)])


def command_first(words: list[str]) -> str:
    """A hint, if a command was typed after its subject."""
    for size in (2, 1):
        if index.spelled(" ".join(command := words[1 : 1 + size])) in index.modules():
            line = lines.join([*command, words[0], *words[1 + size :]])
            return f"A command comes first: {brief(line, 80)}"
    return ""


def commands_meant(word: str, campaign: Campaign) -> list[str]:
    """Those that have the word in their name, or speak of it, or are nearly called so."""
    offered = index.offered(campaign)
    found = [name for name in offered if index.spelled(word) in name.split()]
    if not found:
        whole = re.compile(rf"\b{re.escape(word)}\b")
        helps = {name: index.load(name, game).help or "" for name, game in offered.items()}
        found = [name for name, about in helps.items() if whole.search(about.partition("\n")[0])]
    return found if 0 < len(found) <= MOST_SUGGESTED else index.near_commands(word)
