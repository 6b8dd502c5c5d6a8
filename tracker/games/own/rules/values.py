"""A sheet's values as formulas see them: those that are kept, and those that are worked out."""

from collections.abc import Callable, Mapping
from typing import Any

from tracker.core.words import LARGEST_NUMBER, prose
from tracker.games.own.rules.formulas import Calculator, Failure, Formula
from tracker.games.own.rules.schema import NUMBERS, FieldRule, SheetRule

Kept = bool | int | str | list[str]
# The one name that no file defines: the impacts that someone's imported assets bring.
ASSET_IMPACTS = "asset_impacts"


def fits(rule: FieldRule, value: object) -> bool:
    """Whether a field can keep a value, in range or not."""
    if rule.type in NUMBERS:
        return type(value) is int and abs(value) <= LARGEST_NUMBER
    if rule.type == "choice":
        return value in ("", *rule.options)
    return type(value) is {"flag": bool, "list": list, "text": str}.get(rule.type)


class Values:
    """Each is worked out once, so make another after a change."""

    def __init__(
        self,
        sheet: SheetRule,
        kept: Mapping[str, Kept],
        calculator: Calculator | None = None,
        asset_impacts: Callable[[], int] = lambda: 0,
    ) -> None:
        self.sheet, self.kept = sheet, kept
        self.calculator = calculator or Calculator()
        self.asset_impacts = asset_impacts
        self._known: dict[str, Any] = {}
        self._under_way: set[str] = set()

    def __call__(self, variable: str) -> Any:
        if not (name := self.sheet.called(variable)):
            if variable == ASSET_IMPACTS:
                return self.asset_impacts()
            raise Failure(f"needs {variable}, which this sheet lacks")
        if name not in self._known:
            if name in self._under_way:
                raise Failure(f"goes in a circle through {name}")
            self._under_way.add(name)
            try:
                self._known[name] = self._work_out(name)
            finally:
                self._under_way.remove(name)
        return self._known[name]

    def _work_out(self, name: str) -> Any:
        rule = self.sheet.fields[name]
        if rule.type == "formula":
            value = self.value(rule.value or 0)
            return int(value) if isinstance(value, float) and value.is_integer() else value
        return self.kept[name] if fits(rule, self.kept.get(name)) else self.start(name)

    def value(self, formula: Formula) -> Any:
        return self.calculator.value(formula, self)

    def number(self, formula: Formula) -> int:
        return self.calculator.number(formula, self)

    def start(self, name: str) -> Kept:
        """What a field starts as. A number whose formula fails starts at 0."""
        rule = self.sheet.fields[name]
        if rule.type in NUMBERS:
            return self._or_none(rule.first) or 0
        if rule.type == "list":
            return list(rule.start) if isinstance(rule.start, list) else []
        if rule.type == "flag":
            return rule.start is True
        return prose(rule.start) if isinstance(rule.start, str) else ""

    def ends(self, name: str) -> tuple[int | None, int | None]:
        """The least and the most that a number may be. An end whose formula fails is no limit."""
        rule = self.sheet.fields[name]
        low, high = self._or_none(rule.lowest), self._or_none(rule.max)
        return low, high if low is None or high is None else max(low, high)

    def within_ends(self, name: str, number: int) -> int:
        low, high = self.ends(name)
        number = number if high is None else min(high, number)
        return number if low is None else max(low, number)

    def failure(self, name: str) -> str:
        """Why a formula field or one of a number's ends has no value, as `divides by zero`."""
        rule = self.sheet.fields[name]
        for key, formula in {"": rule.value, "its min ": rule.min, "its max ": rule.max}.items():
            try:
                if formula is not None:
                    self.number(formula) if key else self(name)
            except Failure as failure:
                return f"{key}{failure}"
        return ""

    def _or_none(self, formula: Formula | None) -> int | None:
        try:
            return None if formula is None else self.number(formula)
        except Failure:
            return None
