"""The keys of a game file. People share these files, so none may be renamed."""

import datetime
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from tracker.core.game import Moment
from tracker.core.things import Model
from tracker.core.words import LARGEST_NUMBER, document, one_line
from tracker.games.own.rules.formulas import variable

KINDS = ("character", "npc", "ship", "faction", "place")
NUMBERS = ("rating", "track", "number")
# The keys that each type of field takes, besides `type`, `label`, `group` and `about`.
TYPES = {
    **dict.fromkeys(NUMBERS, ("min", "max", "start", "rolls_as", "cannot_rise", "ladder", "set")),
    "flag": ("start", "set"),
    "formula": ("value", "ladder"),
    "choice": ("options", "start", "set"),
    "list": ("options", "start"),
    "text": ("start",),
}
# In a field's own `set`, the value that it had.
WAS = "was"
# Braces in dice hold a formula.
BRACES = re.compile(r"\{([^{}]*)\}")

Line = Annotated[str, Field(max_length=1000), AfterValidator(one_line)]
Name = Annotated[str, Field(max_length=80, pattern=r"\w"), AfterValidator(one_line)]
Prose = Annotated[str, AfterValidator(document)]
Whole = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Formula = str | bool | Whole
Changes = dict[Name, Formula]


class Part(Model):
    model_config = ConfigDict(strict=True)


class FieldRule(Part):
    type: Literal["rating", "track", "number", "flag", "formula", "choice", "list", "text"]
    label: Line = ""
    group: Line = ""
    about: Line = ""
    min: Formula | None = None
    max: Formula | None = None
    start: Formula | list[Name] | None = None
    value: Formula | None = None
    options: list[Name] = []
    rolls_as: Formula | None = None
    cannot_rise: Formula = False
    ladder: bool = False
    set: Changes = {}

    @property
    def lowest(self) -> Formula | None:
        return 0 if self.min is None and self.type != "number" else self.min

    @property
    def first(self) -> Formula:
        """The formula that a number starts at."""
        if self.start in ("min", "max"):
            return (self.max if self.start == "max" else self.lowest) or 0
        if self.start is None or isinstance(self.start, list):
            return max(0, self.min) if isinstance(self.min, int) else 0
        return self.start


class SheetRule(Part):
    row: list[Name] = []
    asks: list[Name] | None = None
    points: Whole | None = None
    harm: Line = ""
    harm_adds: bool = False
    harm_spills: Line = ""
    fields: dict[Name, FieldRule] = Field(default={}, max_length=300)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each field's name, by how formulas spell it."""
        return {variable(name): name for name in self.fields}

    @property
    def asked(self) -> list[str]:
        """The fields that the app asks for a new one."""
        if self.asks is None:
            return [name for name, rule in self.fields.items() if rule.type in ("rating", "choice")]
        return list(filter(None, map(self.called, self.asks)))

    def called(self, name: str) -> str:
        """The field that a name means, with either `-` or `_`. Empty if there is none."""
        return self.spellings.get(variable(name), "")


class Remark(Part):
    when: Formula = True
    text: Prose


class Outcome(Part):
    name: Name
    when: Formula | None = None
    text: Prose = ""
    set: Changes = {}


class Burn(Part):
    when: Formula = True
    total: Formula
    set: Changes = {}


class RollRule(Part):
    about: Line = ""
    asks: list[Name] = Field(default=[], max_length=10)
    usual: dict[Name, Whole] = {}
    target: dict[Name, Name] = {}
    switches: list[Name] = Field(default=[], max_length=10)
    dice: dict[Name, Line] = Field(min_length=1, max_length=10)
    total: Formula | None = None
    against: Line = ""
    ladder: bool = False
    outcomes: list[Outcome] = Field(default=[], max_length=100)
    remarks: list[Remark] = Field(default=[], max_length=100)
    burn: Burn | None = None
    moves: Literal["action_roll", "special_track"] | None = None

    @property
    def sum(self) -> Formula:
        """Its total. Left out, that is all its dice and all that it asks, added up."""
        return (
            " + ".join(map(variable, [*self.dice, *self.asks]))
            if self.total is None
            else self.total
        )

    @property
    def own_names(self) -> list[str]:
        """The names that it adds to the sheet's."""
        return [*map(variable, [*self.asks, *self.switches, *self.dice]), "total"]

    @property
    def endings(self) -> list[Outcome | Burn]:
        return [*self.outcomes, *filter(None, [self.burn])]

    def formulas(self) -> Iterator[Formula | None]:
        yield self.sum
        yield from (inner for dice in self.dice.values() for inner in BRACES.findall(dice))
        yield from (each.when for each in self.remarks)
        yield self.burn.total if self.burn else None
        for each in self.endings:
            yield from (each.when, *each.set.values())


class UpkeepRule(Part):
    every: Line = ""
    at: Moment | None = None
    sheets: list[Literal["character", "npc", "ship", "faction", "place"]] = []
    when: Formula = True
    set: Changes = {}
    text: Prose = ""


class FightRule(Part):
    initiative: Line = ""
    out: Formula | None = None


def _as_typed(value: object) -> object:
    """TOML's own lists and dates, as `calendar set` takes them."""
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return value.isoformat() if isinstance(value, datetime.date) else value


class CalendarRule(Part):
    months: Annotated[Prose, BeforeValidator(_as_typed)]
    weekdays: Annotated[Prose, BeforeValidator(_as_typed)] = ""
    today: Annotated[Line, BeforeValidator(_as_typed)]


class GameRules(Part):
    key: str
    name: Line = Field(default="", max_length=80)
    credit: Line = ""
    money: Line = "{}"
    screens: list[Literal["ship", "caravan", "favours", "favors", "ire"]] | None = None
    character: SheetRule | None = None
    npc: SheetRule | None = None
    ship: SheetRule | None = None
    faction: SheetRule | None = None
    place: SheetRule | None = None
    roll: dict[Name, RollRule] = Field(default={}, max_length=200)
    upkeep: list[UpkeepRule] = Field(default=[], max_length=100)
    fight: FightRule | None = None
    calendar: CalendarRule | None = None
    ladder: dict[Name, Name] = {}
    tables: dict[Name, Prose | list[Line]] = {}
    rules: dict[Name, Prose] = {}

    @property
    def title(self) -> str:
        return self.name or self.key

    def sheet(self, kind: str) -> SheetRule | None:
        """People always have a sheet, if only an empty one, so that they can roll and fight."""
        if kind in ("character", "npc"):
            return (self.npc if kind == "npc" else None) or self.character or SheetRule()
        found: SheetRule | None = getattr(self, kind) if kind in KINDS else None
        return found

    def table_rows(self) -> dict[str, list[str]]:
        return {
            name: re.split("[;\n]", rows) if isinstance(rows, str) else rows
            for name, rows in self.tables.items()
        }

    def rung(self, number: int) -> str:
        """The ladder's word for a number. Past an end, it is that end's."""
        rungs = sorted((int(at), word) for at, word in self.ladder.items() if is_rung(at))
        reached = [word for at, word in rungs if at <= number]
        return reached[-1] if reached else rungs[0][1] if rungs else ""


def is_rung(key: str) -> bool:
    return bool(re.fullmatch(r"[+-]?[0-9]{1,9}", key))
