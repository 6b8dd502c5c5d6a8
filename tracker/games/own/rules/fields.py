"""The fields of a file's sheet, as `get`, `set` and the screens have them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tracker.core.cells import Cell, Label
from tracker.core.events import Events
from tracker.core.fields import Derived, Field, Flag, Number, OpenChoice, Options, Text, Words
from tracker.core.words import capital, printable
from tracker.games.own.rules.schema import NUMBERS, GameRules
from tracker.games.own.rules.values import Kept, Values

# Past so many, boxes or dots are no longer read at a glance.
MOST_PIPS = 12


def label_of(values: Values, name: str) -> str:
    return values.sheet.fields[name].label or capital(name.replace("-", " ").replace("_", " "))


class Score(Number):
    """A rating, track or number. `remark` stands after it: a word of the ladder, or a failure."""

    remark: Label | None = None

    def cells(self) -> list[Cell]:
        signed = self.low is not None and self.low < 0 and self.value
        shown: list[Cell] = [f"{self.value:+}"] if signed else super().cells()
        return [*shown, self.remark] if self.remark else shown


class WorkedOut(Derived):
    """A formula. One that fails has no value, and says why."""

    def __init__(self, rules: GameRules, values: Values, name: str, options: Options) -> None:
        self.failure = values.failure(name)
        value = None if self.failure else values(name)
        value = round(value, 2) if isinstance(value, float) else value
        value = printable(value) if isinstance(value, str) else value
        super().__init__(name, value, **options)
        if self.failure:
            self.shown = Label(self.text(), "bad")
        elif values.sheet.fields[name].ladder and isinstance(value, int):
            self.shown = f"{value} {rules.rung(value)}"

    def text(self) -> str:
        return f"error: {self.failure}" if self.failure else super().text()


def field_for(
    rules: GameRules,
    values: Values,
    home: dict[str, Kept],
    name: str,
    change: Callable[[Field, Any], Events],
) -> Field:
    rule = values.sheet.fields[name]
    options = Options(
        label=label_of(values, name),
        group=rule.group,
        about=rule.about,
        aliases=[rule.label] if rule.label else [],
    )
    if rule.type == "formula":
        return WorkedOut(rules, values, name, options)
    options["default"] = value = values(name)
    # A value of the wrong type, which only a loaded state can hold, reads as the starting one.
    if name in home and home[name] is not value:
        home[name] = value
    field: Field
    if rule.type in NUMBERS:
        field = _score(rules, values, home, name, options)
    elif rule.type == "choice":
        field = OpenChoice(home, name, rule.options, **options)
    elif rule.type == "list":
        field = Words(home, name, rule.options, **options)
    else:
        field = (Flag if rule.type == "flag" else Text)(home, name, **options)
    field.rule = partial(change, field)
    return field


def _score(rules: GameRules, values: Values, home: object, name: str, options: Options) -> Score:
    rule, (low, high) = values.sheet.fields[name], values.ends(name)
    score = Score(home, name, low, high, **options)
    if low is not None and low >= 0 and high and not rule.ladder:
        if rule.type == "track":
            score.shape = "track" if high <= MOST_PIPS else "bar"
        elif rule.type == "rating" and high <= MOST_PIPS:
            score.shape = "dots"
    if failure := values.failure(name):
        score.remark = Label(f"error: {failure}", "bad")
    elif rule.ladder:
        score.remark = Label(rules.rung(score.value), "dim")
    return score
