"""Actions: commands that a screen puts on a key, or that answer a rule's question."""

from collections.abc import Mapping
from typing import NamedTuple

from tracker.core.things import Thing

# No command, but the app's form of a thing's fields, each change of which is a `set`.
EDIT = "edit fields"
# Nor are these. They open the reader on a thing, an entry or the rules, and the editor on a text.
READ, READ_ENTRY, READ_RULES, WRITE = "open reader", "open entry", "open rules", "open editor"
# And these open the draft of the journal, and the list of tables to roll on.
WRITE_ON, TABLES = "open draft", "open tables"
OPENERS = (READ, READ_ENTRY, READ_RULES, WRITE, WRITE_ON, TABLES)
# These commands take several names, with commas between them, in place of one.
FOR_SEVERAL = ("harm", "treat", "set")

Argument = Thing | str | int


class Call(NamedTuple):
    """A command, with the arguments and flags that are known so far."""

    command: str
    words: tuple[str, ...]


def call(command: str, /, *arguments: Argument, **flags: Argument | list[str] | None) -> Call:
    """A call of a command. An empty argument is left for the user to fill in.

    A flag that is True stands alone, one that is False or None is left out, and one with a list is
    given once for each. A test checks every call in the source against the command's declaration,
    so name the command literally.
    """
    words = [_word(argument) for argument in arguments]
    for name, value in flags.items():
        if value is not None and value is not False:
            flag = f"--{name.rstrip('_').replace('_', '-')}"
            for each in value if isinstance(value, list) else [value]:
                words += [flag] if each is True else [flag, _word(each)]
    return Call(command, tuple(words))


class Pair(str):
    """A FIELD=VALUE word of a call."""


def with_pairs(base: Call, pairs: Mapping[str, object]) -> Call:
    """An `add` call with fields. One whose value is empty or None is left out."""
    given = (Pair(f"{key}={value}") for key, value in pairs.items() if value not in ("", None))
    return Call(base.command, (*base.words, *given))


def _word(argument: Argument) -> str:
    return argument.ref if isinstance(argument, Thing) else str(argument)


class Action(NamedTuple):
    """A call on a key, or in the `?` menu if the key is empty.

    The app opens the command's form if an argument is missing or `form` is set. Where it asks
    first, as for a rule's question, a no runs `otherwise`.
    """

    key: str
    label: str
    call: Call
    form: bool = False
    otherwise: Call | None = None

    @property
    def words(self) -> list[str]:
        return [self.call.command, *self.call.words]


def form(key: str, label: str, call: Call) -> Action:
    """An action that always opens its command's form."""
    return Action(key, label, call, form=True)
