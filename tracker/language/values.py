"""The kinds of value that commands take. Each also knows what to offer a form or a Tab key."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import click

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.fields import described
from tracker.core.game import game_called, titles_in
from tracker.core.registry import key_of
from tracker.core.things import Thing
from tracker.language.transaction import Transaction
from tracker.rules.lookup import fields_of, subject

# What can be typed, each with a few words on what it is.
Choices = Mapping[str, str]
# The other values typed so far, by the name of their parameter.
Given = Mapping[str, str]
Suggest = Callable[[Campaign, Given], Iterable[str]]


class Value(click.ParamType[Any]):
    """Text turned into a value by `read`. `suggest` offers texts, but any may be typed."""

    name = "text"
    # Whether only its choices will do, so that a form may fill in the first that matches.
    closed = False
    # What parts several of them on one line of a form.
    separator = ","

    def __init__(
        self, read: Callable[[str], Any] = str, name: str = "text", suggest: Suggest | None = None
    ) -> None:
        self.read, self.name, self.suggest = read, name, suggest

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not isinstance(value, str) or ctx is None:
            return value
        return self.resolve(ctx.obj, value)

    def resolve(self, transaction: Transaction, typed: str) -> Any:
        try:
            return self.read(typed)
        except Refusal as error:
            raise click.UsageError(str(error)) from None

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        return described(self.suggest(campaign, given) if self.suggest else ())


class Asked(Value):
    """A value that a form asks for, though a command line may leave it out."""


class Pick(Value):
    """One of a few words, matched as names are."""

    closed = True

    def __init__(self, among: Iterable[str], name: str = "choice") -> None:
        self.among = described(among)
        super().__init__(lambda typed: names.pick(typed, self.among, name), name)

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        return self.among


class PathName(Value):
    """The name of a `file` or of a `folder`, which a shell completes by itself."""


class Named(Value):
    """Something in the campaign. `where` narrows what is offered, not what is accepted."""

    closed = True

    def __init__(
        self,
        model: type[Thing] = Thing,
        where: Callable[[Any], object] | None = None,
        *,
        whole: bool = False,
    ) -> None:
        super().__init__(name="name")
        self.model, self.where, self.whole = model, where, whole

    def resolve(self, transaction: Transaction, typed: str) -> Thing:
        if self.model is Thing and not self.whole:
            return subject(transaction.campaign, typed)
        return transaction.campaign.find(typed, self.model, whole=self.whole)

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        things = [t for t in campaign.all(self.model) if not self.where or self.where(t)]
        return names_of(campaign, things)


class GameKey(Value):
    """A game as it is saved, or `none`."""

    closed = True

    def resolve(self, transaction: Transaction, typed: str) -> str:
        try:
            return game_called(typed, lambda: transaction.campaign) or "none"
        except Refusal as error:
            raise click.UsageError(str(error)) from None

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        games = {key_of(game): title for game, title in titles_in(campaign).items()}
        return games | {"none": "a free-form sheet"}


def game_files_here() -> dict[str, str]:
    """The TOML files of the current folder, less the one that says it is a Python project."""
    found = sorted(path.name for path in Path().glob("*.toml") if path.stem != "pyproject")
    return dict.fromkeys(found, "a file of yours")


def names_of(campaign: Campaign, things: Iterable[Thing]) -> dict[str, str]:
    """A word for each thing: its name, or its id where the name is not its alone."""
    found: dict[str, str] = {}
    for thing in sorted(things, key=lambda thing: thing.single):
        if thing.single:
            found |= {"crew": "the crew as a whole"} if thing.kind == "team" else {}
        elif thing.unique:
            found[thing.name] = thing.noun
        elif thing.name:
            found[thing.ref if thing.name in found else thing.name] = thing.title(campaign)
    return found


def anyone(model: type[Thing], *also: str) -> Value:
    """A name that the command looks up itself, because it may be new or stand for several."""

    def suggest(campaign: Campaign, given: Given) -> Choices:
        return names_of(campaign, campaign.all(model)) | dict.fromkeys(also, "")

    return Value(name="name", suggest=suggest)


def field_names(of: str, *, groups: bool = False) -> Value:
    """A field of the thing in the parameter `of`; with `groups`, only one under a heading."""

    def suggest(campaign: Campaign, given: Given) -> Choices:
        fields = fields_of(campaign, subject(campaign, given.get(of, "")))
        fields = [f for f in fields if f.group not in ("", "Notes")] if groups else fields
        return {field.name: words.brief(field.typed()) for field in fields}

    return Value(name="field", suggest=suggest)


def between(low: int, high: int) -> Value:
    """A whole number in a range."""

    def read(typed: str) -> int:
        if not low <= (value := words.number(typed)) <= high:
            raise Refusal(f"{value} is out of range: {low} to {high}.")
        return value

    return Value(read, "n")


def _faces(typed: str) -> list[int]:
    return [words.number(face) for face in typed[:1000].replace(",", " ").split()]


def _called(typed: str) -> str:
    if not 0 < len(typed.strip()) <= 100:
        raise Refusal("--got needs what the dice came to, as in: --got 7")
    return typed.strip()


TEXT = Value()
FILE = PathName(name="file")
FOLDER = PathName(name="folder")
NUMBER = Value(words.number, "n")
MANY = between(1, words.LARGEST_NUMBER)
FACES = Value(_faces, "faces")
CALLED = Value(_called, "result")
GAME = GameKey(name="game")
