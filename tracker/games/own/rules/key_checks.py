"""Checking that a game file is TOML, with known keys that hold the right sort of value."""

import re
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tracker.core import names
from tracker.core.words import brief
from tracker.games.own.rules.faults import CLOSE, Fault, Path, suggestion
from tracker.games.own.rules.game_files import as_toml
from tracker.games.own.rules.schema import GameRules, Part

MOST_FAULTS = 50
EXAMPLES = {
    "key": 'key = "fen"',
    "type": 'type = "rating"',
    "dice": 'dice = { pair = "2d6" }',
    "name": 'name = "muddy"',
    "total": 'total = "pair + stat"',
    "text": 'text = "The water rises."',
    "set": 'set = { health = "health + 1" }',
    "asks": 'asks = ["stat", "bonus"]',
    "row": 'row = ["health"]',
    "options": 'options = ["poler", "fowler"]',
    "outcomes": 'outcomes = [{ name = "hit", when = "total >= 7" }, { name = "miss" }]',
    "months": 'months = "Thaw 30, Sowing 31"',
    "today": 'today = "28 Thaw 412"',
    "upkeep": "[[upkeep]], with two brackets",
    "fields": 'grit = { type = "rating", max = 4 }',
    "roll": "[roll.test], with the roll's name after the dot",
}
SORTS = {
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "int_type": "a whole number",
    "list_type": "a list in square brackets",
    "dict_type": "a table of keys",
    "model_type": "a table of keys",
}


def read(source: str) -> tuple[GameRules | None, list[Fault]]:
    """A misspelt key is reported and then read as what was meant, so that more can be checked."""
    try:
        written = as_toml(source)
    except ValueError as error:
        return None, [_not_toml(str(error), source)]
    faults: list[Fault] = []
    while len(faults) < MOST_FAULTS:
        try:
            return GameRules.model_validate(written), faults
        except ValidationError as error:
            errors = error.errors()[: 10 * MOST_FAULTS]
        if not (mended := [fault for each in errors if (fault := _mend(written, each))]):
            return None, [
                *faults,
                *{(f := _fault(written, each)).path: f for each in errors[::-1]}.values(),
            ]
        faults += mended
    return None, faults


def _not_toml(message: str, source: str) -> Fault:
    match = re.fullmatch(
        r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", message, re.DOTALL
    )
    if not match:
        return Fault((), brief(message, 200))
    lines = source.rstrip().split("\n")
    number = min(int(match[2] or len(lines)), len(lines))
    advice = "Text and formulas go in straight quotes, and each bracket needs its partner."
    if "twice" in match[1] or "verwrite" in match[1]:
        advice = "Each key and heading can be given only once."
    told = f"This is not TOML ({brief(match[1], 80)}): {brief(lines[number - 1], 60)}. {advice}"
    return Fault((), told, number)


def _reached(written: Any, loc: Path) -> Path:
    """The part of pydantic's path that is in the file, without its names for sorts of value."""
    for depth, step in enumerate(loc):
        if not (step in written if isinstance(written, dict) else isinstance(step, int)):
            return loc[:depth]
        written = written[step]
    return loc


def _holder(written: Any, path: Path) -> Any:
    for step in path[:-1]:
        written = written[step]
    return written


def _keys_at(path: Path) -> list[str]:
    """The keys that the table at a path may have."""
    model: type[Part] = GameRules
    steps = list(path)
    while steps:
        inner = [model.model_fields[str(steps.pop(0))].annotation]
        if getattr(inner[0], "__origin__", None) in (dict, list):
            steps.pop(0)
        model = next(
            e for e in (*inner, *get_args(inner[0])) if isinstance(e, type) and issubclass(e, Part)
        )
    return list(model.model_fields)


def _mend(written: dict[str, Any], error: ErrorDetails) -> Fault | None:
    path = error["loc"]
    if _reached(written, path) != path:
        return None
    if error["type"] == "extra_forbidden":
        holder, key = _holder(written, path), str(path[-1])
        known = _keys_at(path[:-1])
        value, guess = holder.pop(key), names.near_miss(key, known, CLOSE)
        if guess and guess not in holder:
            holder[guess] = value
        advice = suggestion(key, known, "keys here")
        if len(path) > 1 and key in GameRules.model_fields and not guess:
            advice = "It belongs at the top of the file, above the first heading."
        elif len(path) == 2 and not guess and isinstance(value, dict) and "type" in value:
            advice = f"Fields go under the heading [{path[0]}.fields]."
        elif path[0] == "roll" and len(path) == 3 and path[1] in known:
            advice = f"Write it as {EXAMPLES['roll']}."
        return Fault(path, f"There is no key '{brief(key)}'. {advice}")
    if error["type"] == "literal_error":
        known, typed = re.findall("'([^']+)'", error["msg"]), str(error["input"])
        if guess := names.near_miss(typed, known, CLOSE):
            _holder(written, path)[path[-1]] = guess
            return Fault(path, f"It cannot be '{brief(typed)}'. Did you mean {guess}?")
    return None


def _fault(written: dict[str, Any], error: ErrorDetails) -> Fault:
    path = _reached(written, error["loc"])
    if error["type"] == "missing":
        key = str(error["loc"][-1])
        return Fault(path, f"It needs `{key}`, as in {EXAMPLES.get(key, key)}")
    if error["type"] == "literal_error":
        known = re.findall("'([^']+)'", error["msg"])
        typed = str(error["input"])
        return Fault(path, f"It cannot be '{brief(typed)}'. {suggestion(typed, known, 'choices')}")
    if error["type"] not in SORTS:
        return Fault(path, error["msg"].replace(" after validation", ""))
    keys = [step for step in path if isinstance(step, str)][-2:]
    example = next((f", as in {EXAMPLES[key]}" for key in keys[::-1] if key in EXAMPLES), "")
    either = error["loc"][len(path) :][:1] == ("str",)
    sort = "a whole number, or a formula in quotes" if either else SORTS[error["type"]]
    return Fault(path, f"It should be {sort}{example}")
