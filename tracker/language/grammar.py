"""Sorting a command's words into flags, pairs and arguments, before click reads them.

Click alone would take `-2` for a flag and could not keep free text as it was typed.
"""

import re
from typing import NamedTuple

import click

from tracker.core import names
from tracker.core.words import brief, is_number, listed
from tracker.language import hints
from tracker.language.declarations import Command
from tracker.language.lines import Word, rejoin
from tracker.language.values import Pick


class Sorted(NamedTuple):
    flags: list[tuple[str, str | None]]
    pairs: list[str]
    arguments: list[str]
    # The option whose value is yet to come, when the words stop short.
    awaited: click.Option | None = None


def is_flag(word: str) -> bool:
    if isinstance(word, Word) and word.literal:
        return False
    return bool(re.match(r"--[^\W\d]|-[^\W\d][\w-]*(=|$)", word))


def sort(command: Command, words: list[str]) -> Sorted:
    options = {names.fold(flag): option for option in command.options for flag in option.opts}
    found = Sorted([], [], [])
    rest = list(reversed(words))
    while rest:
        word = _undo_autocorrect(rest.pop(), options)
        literal = isinstance(word, Word) and word.literal
        if word == "--" and not literal and (not found.arguments or "".join(rest[-1:])[:1] == "-"):
            found.arguments.extend(reversed(rest))
            break
        if is_flag(word):
            flag, equals, value = word.partition("=")
            option = options.get(names.fold(flag))
            if option is None or option.name == "pairs":
                raise _unknown(command, flag)
            if not (option.is_flag or equals) and (not rest or is_flag(rest[-1])):
                return found._replace(awaited=option)
            given = value if equals else None if option.is_flag else rest.pop()
            found.flags.append((option.opts[0], given))
        elif command.creates and found.arguments and not literal and re.match(r"\w[^=]*=", word):
            found.pairs.append(word)
        else:
            found.arguments.append(word)
    return found


def _undo_autocorrect(word: str, options: dict[str, click.Option]) -> str:
    """Phones turn `--hidden` into `—hidden`, which must not end up as text in a public note."""
    typed = word[:1] in "–—" and not (isinstance(word, Word) and word.literal)
    return f"--{word[1:]}" if typed and names.fold(word[1:]) in options else word


def _unknown(command: Command, flag: str) -> click.UsageError:
    flags = [option.opts[0] for option in command.options if not option.hidden]
    guess = hints.as_flag(command, flag) or names.near_miss(flag, flags)
    hint = f"Did you mean {guess}?" if guess else f"See `{command.name} --help`."
    if "--remove" in flags and not flag.startswith("--"):
        hint = f"To take it out of a list: --remove {brief(flag[1:])}"
    return click.UsageError(f"`{command.name}` has no flag {brief(flag)}. {hint}")


def bind(command: Command, words: list[str]) -> list[str]:
    """One string for each argument that was given."""
    words, bound = list(words), []
    for place, argument in enumerate(command.arguments):
        if argument.word and words and words[0].lower() == argument.word:
            words.pop(0)
        if not words:
            break
        later = len(command.arguments) - place - 1
        last = command.arguments[-1]
        if later == 1 and not last.required and last.type.name == "n" and words[-1].isalpha():
            later = 0  # the number is left out, and the last word is part of the name
        size = {"word": 1, "name": max(1, len(words) - later), "rest": len(words)}[argument.takes]
        bound.append(rejoin(words[:size]))
        del words[:size]
    if words:
        named = any(argument.type.name == "name" for argument in command.arguments)
        quotes = (
            "A name of several words needs quotes. " if named and not is_number(words[0]) else ""
        )
        hint = hints.flags_meant(command, words) or f"{quotes}It goes as in: {command.example}"
        raise click.UsageError(f"`{command.name}` did not expect '{brief(words[0])}'. {hint}")
    return bound


def for_click(command: Command, words: list[str]) -> list[str]:
    found = sort(command, words)
    if found.awaited:
        raise click.UsageError(f"{found.awaited.opts[0]} needs a value.")
    bound = bind(command, found.arguments)
    for argument in command.arguments[len(bound) :]:
        if argument.required:
            among = argument.type.among if isinstance(argument.type, Pick) else {}
            which = f" ({listed(among, 'or')})" if 0 < len(among) <= 12 else ""
            raise click.UsageError(
                f"`{command.name}` needs {argument.usage}{which}, as in: {command.example}"
            )
    flags = [word for given in found.flags for word in given if word is not None]
    return [*flags, *(f"--pair={pair}" for pair in found.pairs), "--", *bound]
