"""Matching a typed name to one of many: any case, any accents, the start of any word."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from tracker.core.errors import NotFound, Refusal
from tracker.core.words import brief, few, listed, one_line

LONGEST_NAME = 80


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which two names are compared."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name.replace("’", "'"))
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    name = name.casefold().replace("favour", "favor").replace("armour", "armor")
    return name.replace("-", " ").replace("_", " ").strip() or name


def starts_a_word(typed: str, name: str) -> bool:
    """Whether a word of `name` starts with `typed`. Both are folded already."""
    return bool(typed) and typed in name and bool(re.search(rf"(?<!\w){re.escape(typed)}", name))


def matches(typed: str, names: Iterable[str]) -> list[str]:
    """The names that `typed` could mean: the exact one, or else all that it starts a word of."""
    wanted = fold(typed)
    folded = {name: fold(name) for name in names}
    exact = [name for name, key in folded.items() if key == wanted]
    return exact or [name for name, key in folded.items() if starts_a_word(wanted, key)]


def near_miss(typed: str, names: Iterable[str], closeness: float = 0.66) -> str | None:
    """The name that `typed` is most likely a typo of."""
    from difflib import get_close_matches

    names = list(names)
    spellings = {word: name for name in names for word in fold(name).split()}
    spellings |= {fold(name): name for name in names}
    close = get_close_matches(fold(typed[:LONGEST_NAME]), spellings, n=1, cutoff=closeness)
    return spellings[close[0]] if close else None


def not_found(typed: str, names: Collection[str], what: str, *, most_listed: int = 0) -> NotFound:
    """A refusal that suggests a near miss, or else the choices if there are only a few."""
    message = f"There is no {what} called '{brief(typed)}'."
    listable = 0 < len(names) <= most_listed
    # Where the choices can be listed, a far-fetched guess would only hide them.
    if guess := near_miss(typed, names, 0.75 if listable else 0.66):
        return NotFound(message, f"Did you mean {guess}?")
    return NotFound(message, f"Choose {listed(names, 'or')}." if listable else "")


def ambiguous(typed: str, names: list[str], how: str = "") -> Refusal:
    advice = f"Say which {how}".rstrip()
    return Refusal(f"'{brief(typed)}' could be {few(names, joiner='or')}. {advice}.")


def pick(typed: str, names: Collection[str], what: str) -> str:
    """The one name that `typed` means."""
    found = matches(typed, names)
    if not found:
        raise not_found(typed, names, what, most_listed=12)
    if len(found) > 1:
        raise ambiguous(typed, found)
    return found[0]


def proper(name: str) -> str:
    """A typed name, cleaned to one line. One that is empty or too long is refused."""
    name = one_line(name)
    if not name:
        raise Refusal("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"That name is too long: {LONGEST_NAME} characters at most.")
    if id_in(name) is not None:
        raise Refusal(f"'{name}' is how ids are written. Choose another name.")
    return name


def id_in(typed: str) -> int | None:
    """The id in `#12`, which stands for a thing wherever its name may."""
    return int(typed[1:]) if re.fullmatch(r"#[0-9]{1,12}", typed) else None


def means_crew(typed: str) -> bool:
    return fold(typed) in ("crew", "the crew")
