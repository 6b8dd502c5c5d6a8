"""The names of skills, their bases, and the points that an origin puts on them."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from tracker.core import names
from tracker.games.mythic.rules.tables import SKILLS, TALENTS

STANDARD: dict[str, str] = SKILLS["standard"]
DISCIPLINES: dict[str, str] = SKILLS["discipline"]
BASES: dict[str, str] = STANDARD | SKILLS["professional"] | DISCIPLINES
SPECIALISED = ("combat-style", *SKILLS["professional"])


@cache
def root(skill: str) -> str:
    """The skill that this is, or is a specialisation of: `pilot` for `pilot-flyer`."""
    if skill in BASES:
        return skill
    return next((each for each in SPECIALISED if skill.startswith(f"{each}-")), "")


def base(characteristics: Mapping[str, int], formula: str) -> int:
    return sum(characteristics.get(each, 0) for each in formula.split())


def specialisation(typed: str) -> str | None:
    """The name that `Lore (Sith)` or `lore-sith` is kept under, if it is a specialisation."""
    name = "-".join(names.fold(typed).replace("(", " ").replace(")", " ").split())
    return names.proper(name) if name not in BASES and root(name) else None


def named(typed: str, known: Collection[str] = ()) -> str:
    """The skill that is meant. One that is known beats one that is not."""
    exact = [each for each in BASES if names.fold(each) == names.fold(typed)]
    if found := [each for each in names.matches(typed, known) if not exact or root(each) in exact]:
        return _pick(typed, found)
    if not names.matches(typed, BASES) and (special := specialisation(typed)):
        return special
    return _pick(typed, BASES)


def _pick(typed: str, among: Collection[str]) -> str:
    """Prefer a skill that starts with what is typed: `combat` is not force-combat-style."""
    starting = [each for each in among if names.fold(each).startswith(names.fold(typed))]
    return names.pick(typed, starting or among, "skill")


def talent(typed: str, among: Collection[str] = TALENTS, what: str = "Talent") -> str:
    """The Talent that is meant. `deflect` is plain Deflect Energy, before its other types."""
    plain = [each for each in names.matches(typed, among) if not each.startswith("deflect-energy-")]
    return names.pick(typed, plain or among, what)


def picked(origin: Mapping[str, Any], picks: Sequence[str]) -> list[str]:
    """The skills that an origin gives by choice: the first `picks` that it has, then its own."""
    among = origin.get("among", ())
    preferred = dict.fromkeys([*(skill for skill in picks if skill in among), *among])
    return list(preferred)[: origin.get("picks", 0)]
