"""Checking a game file's sheets, and any formula against the names that it may use."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from graphlib import CycleError, TopologicalSorter

from tracker.core.words import brief, listed
from tracker.games.own.rules import formulas
from tracker.games.own.rules.faults import Fault, Path, suggestion
from tracker.games.own.rules.formulas import DivisionByZero, Failure, Formula, variable
from tracker.games.own.rules.schema import NUMBERS, TYPES, FieldRule, SheetRule
from tracker.games.own.rules.values import ASSET_IMPACTS, Values, fits

Faults = Iterator[Fault]
# Every thing has these, and `total` is a roll's.
TAKEN = (
    "name",
    "id",
    "hidden",
    "notes",
    "gm_note",
    "folder",
    "also_called",
    "total",
    ASSET_IMPACTS,
)


def name_faults(path: Path, name: str, others: Collection[str] = ()) -> Faults:
    if not re.fullmatch(r"[^\W\d_](?:[-_]?[^\W_])*", name) or not variable(name).isidentifier():
        yield Fault(
            path, "A name is letters, digits and hyphens, as in max-hp. `label` takes any words"
        )
    elif variable(name).lower() in (*TAKEN, *formulas.GRAMMAR):
        yield Fault(path, f"'{name}' has a meaning of its own. Choose another name")
    elif variable(name).lower() in (variable(each).lower() for each in others):
        yield Fault(path, f"Something else here is called {name} too. Choose another name")


def formula_faults(
    path: Path, formula: Formula | None, known: Collection[str], dice: Collection[str] = ()
) -> Faults:
    if not isinstance(formula, str):
        return
    try:
        readings = formulas.parse(formula).readings
    except Failure as failure:
        yield Fault(path, f"'{brief(formula)}' {failure}")
        return
    for name, how, _ in readings:
        if name not in known and name != ASSET_IMPACTS:
            yield Fault(path, _unknown(formula, name, known))
        elif how != "value" and name not in dice:
            yield Fault(path, f"{how} looks at a roll's dice, which {name} is not. Try min or max")


def _unknown(formula: str, name: str, known: Collection[str]) -> str:
    hyphened = (each for each in known if "_" in each and each.replace("_", "-") in formula)
    if found := next((each for each in hyphened if name in each.split("_")), None):
        return f"In a formula, {found.replace('_', '-')} is written {found}."
    if re.fullmatch(r"d[0-9]+", name):
        advice = "Dice are named under a roll's `dice`, and a formula uses that name."
    elif name == "total":
        advice = "It is known only in a roll, once the dice are added up."
    else:
        advice = suggestion(name, known, "names here")
    return f"There is no field '{brief(name)}'. {advice}"


def trial_faults(path: Path, work: Callable[[], object]) -> Faults:
    """Try a formula on a new sheet. Other values may spare it a division by zero."""
    try:
        work()
    except DivisionByZero:
        pass
    except Failure as failure:
        yield Fault(path, f"On a new sheet, it {failure}")


def field_faults(path: Path, name: str, sheet: SheetRule, types: Collection[str] = TYPES) -> Faults:
    """Check a key that names a field, which must be of one of some types."""
    fitting = [each for each, rule in sheet.fields.items() if rule.type in types]
    if not (found := sheet.called(name)):
        yield Fault(
            path, f"There is no field '{brief(name)}'. {suggestion(name, fitting, 'fields')}"
        )
    elif found not in fitting:
        yield Fault(path, f"{name} is a {sheet.fields[found].type}. Choose a {listed(types, 'or')}")


KEPT = [each for each in TYPES if each != "formula"]


def sheet_faults(kind: str, sheet: SheetRule) -> Faults:
    found: list[Fault] = []
    for place, (name, rule) in enumerate(sheet.fields.items()):
        path = (kind, "fields", name)
        found += name_faults(path, name, list(sheet.fields)[:place])
        found += _key_faults(path, rule)
        for key, formula in _formulas(rule).items():
            found += formula_faults((*path, key), formula, sheet.spellings)
    yield from found or list(_circles(kind, sheet)) or _trials(kind, sheet)
    for name in sheet.row:
        yield from field_faults((kind, "row"), name, sheet)
    for name in sheet.asks or ():
        yield from field_faults((kind, "asks"), name, sheet, KEPT)
    for key, name in {"harm": sheet.harm, "harm_spills": sheet.harm_spills}.items():
        yield from field_faults((kind, key), name, sheet, NUMBERS) if name else ()


def _formulas(rule: FieldRule) -> dict[str, Formula | None]:
    if rule.type not in NUMBERS:
        return {"value": rule.value}
    own = {"min": rule.min, "max": rule.max, "rolls_as": rule.rolls_as}
    start = None if rule.start in ("min", "max") else rule.first
    return own | {"start": start, "cannot_rise": rule.cannot_rise}


def _key_faults(path: Path, rule: FieldRule) -> Faults:
    takes = ("type", "label", "group", "about", *TYPES[rule.type])
    for key in sorted(rule.model_fields_set - set(takes)):
        yield Fault((*path, key), f"A {rule.type} has no {key}. It takes {listed(takes[1:])}")
    if rule.type == "formula" and rule.value is None:
        yield Fault(path, 'A formula needs a value, as in value = "10 + guile"')
    if rule.type == "choice" and not rule.options:
        yield Fault(path, 'A choice needs options, as in options = ["poler", "fowler"]')
    if rule.max is None and (
        rule.type == "track" or (rule.type in NUMBERS and rule.start == "max")
    ):
        yield Fault(path, 'It needs a max, as in max = 6 or max = "6 + grit"')
    low, high, start = rule.lowest, rule.max, rule.start
    if rule.type in NUMBERS and not isinstance(start, list):
        fixed = [each for each in (low, start, high) if isinstance(each, int)]
        if fixed != sorted(fixed):
            yield Fault(path, "Its min, start and max are out of order. A min left out is 0")
    elif rule.type == "choice" and start is not None and not fits(rule, start):
        advice = suggestion(str(start), rule.options, "options")
        yield Fault((*path, "start"), f"'{brief(str(start))}' is not an option. {advice}")
    elif rule.type != "formula" and start is not None and not fits(rule, start):
        sorts = {"flag": "true or false", "list": '["a", "list"]', "text": "text in quotes"}
        yield Fault((*path, "start"), f"It should be {sorts.get(rule.type, 'a number')}")


def _circles(kind: str, sheet: SheetRule) -> Faults:
    """A kept number depends on others only for its start."""
    needs = {
        name: [
            sheet.called(each)
            for each in formulas.names_in([rule.first if rule.type in NUMBERS else rule.value])
        ]
        for name, rule in sheet.fields.items()
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        told = f"These formulas go in a circle: {' → '.join(circle)}. Give one a value of its own"
        yield Fault((kind, "fields", circle[0]), told)


def _trials(kind: str, sheet: SheetRule) -> Faults:
    new = Values(sheet, {})
    for name, rule in sheet.fields.items():
        for key, formula in _formulas(rule).items():
            work = new.value if key in ("value", "cannot_rise") else new.number
            yield from trial_faults((kind, "fields", name, key), partial(work, formula or 0))
