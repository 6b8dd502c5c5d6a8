"""Parsing and cleaning typed text, and English plurals and lists."""

import re
from collections.abc import Iterable, Sequence

from tracker.core.errors import Refusal

LONGEST_TEXT = 100_000
LARGEST_NUMBER = 10**12
HIDDEN_MARK = " (hidden)"

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_NUMBER = re.compile(r"[+-]?([0-9]{1,3}(,[0-9]{3})+|[0-9]+)")
_ANSWERS = {"yes": True, "y": True, "true": True, "on": True}
_ANSWERS |= {"no": False, "n": False, "false": False, "off": False}


def printable(text: str) -> str:
    """The text without control characters."""
    return _CONTROLS.sub("", text.replace("\t", " "))


def with_tabs(text: str) -> str:
    """The text without control characters, but for its tabs and line breaks."""
    return _CONTROLS.sub("", text)


def document(text: str) -> str:
    """A page of text as it was written, less any blank lines at its ends."""
    _check_length(text)
    kept = with_tabs(text.replace("\r\n", "\n").replace("\r", "\n"))
    return kept.strip("\n") if kept.strip() else ""


def _check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"That text is too long: {LONGEST_TEXT:,} characters at most.")


def prose(text: str) -> str:
    """Typed text, within the length limit and without control characters."""
    _check_length(text)
    return printable(text).strip()


def one_line(text: str) -> str:
    return " ".join(prose(text).split())


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text.strip().replace("−", "-")))


def number(text: str) -> int:
    """A whole number, with or without a sign and thousands commas."""
    if not is_number(text):
        raise Refusal(f"'{brief(text)}' is not a whole number.")
    digits = text.replace("−", "-").replace(",", "")
    if len(digits) > 20 or abs(int(digits)) > LARGEST_NUMBER:
        raise Refusal(f"{brief(text)} is too large: {LARGEST_NUMBER:,} at most.")
    return int(digits)


def answer(text: str) -> bool:
    if (known := _ANSWERS.get(text.strip().lower())) is None:
        raise Refusal(f"'{brief(text)}' should be yes or no.")
    return known


def yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def brief(text: str, width: int = 40) -> str:
    line = " ".join(printable(text[: width * 4]).split())
    return line if len(line) <= width else line[: width - 1] + "…"


def plural(noun: str) -> str:
    """`injuries`, `crossroads`, `sources of Ire`."""
    if noun == "gear":
        return noun
    first, of, rest = noun.partition(" of ")
    return re.sub(r"(?<=[^aeiou])y$", "ie", first).removesuffix("s") + f"s{of}{rest}"


def count(amount: float, noun: str, several: str = "") -> str:
    """`1 week`, `2 weeks`, `0.5 sacks`."""
    return f"{amount:,.10g} {noun if amount == 1 else several or plural(noun)}"


def listed(things: Iterable[object], joiner: str = "and") -> str:
    """`Vex, Oru and Tam`."""
    *most, last = [str(thing) for thing in things] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def few(things: Sequence[object], most: int = 6, joiner: str = "and") -> str:
    """`Vex, Oru and Tam`, or of many the first few and `7 more`."""
    if len(things) <= most:
        return listed(things, joiner)
    return listed([*things[: most - 1], f"{len(things) - most + 1:,} more"], joiner)


def sentence(text: str) -> str:
    """Text that may open with `the crew` or the like. Users' own names keep their case."""
    return capital(text) if text.startswith(("the ", "someone outside ")) else text


def capital(text: str) -> str:
    """The text with a capital first letter. The rest keeps its case."""
    return text[:1].upper() + text[1:]


def as_label(name: str) -> str:
    """`healing-rate` as `Healing rate`, and `hp` as `HP`."""
    if not any(map(str.isalpha, name)):
        return name
    spaced = name.replace("-", " ").replace(".", " ")
    return (
        spaced.upper()
        if len(name) <= 2 and name not in ("at", "by", "in", "on", "to")
        else capital(spaced)
    )


def because(reason: object) -> str:
    """`: REASON`, or nothing if there is none."""
    return f": {reason}" if reason else ""


def marked_hidden(text: str, hidden: bool) -> str:
    return f"{text}{HIDDEN_MARK}" if hidden else text
