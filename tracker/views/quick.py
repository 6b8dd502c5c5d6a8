"""Quick dialogs: what the table asks aloud before a roll or an attack, each answer on one key.

A design is a function that is run again after every key. It asks the `QuickForm` for each answer,
which both draws the question and returns how it stands, and it returns the call that they make.
"""

from collections.abc import Callable, Iterable, Mapping
from string import ascii_lowercase
from typing import Literal, NamedTuple, TypeVar

from tracker.core.campaign import Campaign
from tracker.core.cells import Label, Tone
from tracker.core.fields import described
from tracker.core.things import Thing
from tracker.core.words import capital
from tracker.views.actions import Call

T = TypeVar("T", bound=Thing)


class Control(NamedTuple):
    """One question. `values` are its possible answers in order, each with its words."""

    name: str
    style: Literal["list", "keys", "switch", "count"]
    keys: str
    values: Mapping[str, str]
    value: str
    remembered: bool = False

    def stepped(self, by: int) -> str:
        """A count stops at its ends, and any other goes round."""
        values = list(self.values)
        place = values.index(self.value) + by
        if self.style == "count":
            return values[max(0, min(place, len(values) - 1))]
        return values[place % len(values)]

    def pressed(self, key: str) -> str:
        """The answer after one of its keys."""
        if self.style == "keys":
            return list(self.values)[self.keys.index(key)]
        return self.stepped(-1 if self.keys[1:] == key else 1)


class QuickForm:
    """One drawing of a quick dialog. Its lines are named by their labels, in order of first use."""

    def __init__(
        self,
        campaign: Campaign,
        given: Mapping[str, str],
        answers: Mapping[str, str] | None = None,
        memory: Mapping[str, str] | None = None,
        text: str = "",
    ) -> None:
        self.campaign = campaign
        # What the action knew: arguments by their names, and flags by theirs with no dashes.
        self.given = given
        self._answers, self._memory = answers or {}, memory or {}
        self._text = text
        self.title = ""
        # What Enter does, and what may be typed in its place. With no `typing`, nothing may.
        self.verb = "rolls"
        self.typing = "what the dice show"
        # What typing is: the result of the roll, or a number or words that the design reads.
        self.takes: Literal["result", "number", "words"] = "result"
        # Whether the command's own odds are shown.
        self.odds = True
        self.lines: dict[str, list[Control | Label]] = {}

    def thing(self, name: str, model: type[T]) -> T | None:
        """What the action gave for an argument or a flag, if it is of that model.

        Of several with commas between them, it is the first.
        """
        given = self.given.get(name, "")
        found = self.campaign.candidates(given, model) if given else []
        found = found or (
            self.campaign.candidates(given.split(",")[0], model) if "," in given else []
        )
        return found[0] if len(found) == 1 else None

    def typed(self, hint: str, *, words: bool = False) -> str:
        """What has been typed, where that is not a roll's result. `words` leaves no key free."""
        self.typing, self.takes = hint, "words" if words else "number"
        return self._text.strip()

    def without_roll(self, verb: str) -> None:
        """For a dialog that rolls nothing, and so has no odds and takes no dice."""
        self.verb, self.typing, self.odds = verb, "", False

    def say(self, line: str, text: str, tone: Tone = "plain") -> None:
        """Words on a line. They come before its questions, whenever they are said."""
        parts = self.lines.setdefault(line, [])
        parts.insert(sum(isinstance(part, Label) for part in parts), Label(text, tone))

    def choose(
        self,
        line: str,
        among: Iterable[str],
        start: str = "",
        *,
        key: str = "",
        remember: str = "",
    ) -> str:
        """One of a list, turned by the arrows or by `key`. A mapping has the words for each.

        With no `start`, it opens on the last answer that was given under the name `remember`.
        """
        values = {each: words or each for each, words in described(among).items()}
        start = start if start in values else self._memory.get(remember, "")
        return self._ask(
            line, Control(remember or f"{line} {key}", "list", key, values, start, bool(remember))
        )

    def one_of(
        self,
        line: str,
        among: Iterable[tuple[T, str]],
        none: str = "",
        start: Thing | None = None,
        *,
        key: str = "",
        remember: str = "",
    ) -> T | None:
        """One of some things, each with its words, or none if that has words too.

        None comes first, unless the answer is remembered. With no things, nothing is asked.
        """
        things = {thing.ref: (thing, words) for thing, words in among}
        values = {ref: words for ref, (_, words) in things.items()}
        if none and things:
            values = values | {"-": none} if remember else {"-": none} | values
        chosen = self.choose(line, values, start.ref if start else "", key=key, remember=remember)
        return things[chosen][0] if chosen in things else None

    def pick(self, line: str, by_key: Mapping[str, str], start: str) -> str:
        """One of a few words, each on a key of its own."""
        values = {word: capital(word) for word in by_key.values()}
        return self._ask(line, Control(line, "keys", "".join(by_key), values, start))

    def switch(self, line: str, key: str, label: str, *, on: bool = False) -> bool:
        """An extra that its key turns on and off. With no key, it takes a letter that is free."""
        values = {"": label, "yes": label}
        key = key or self._free_letter(label)
        name = f"{line} {label}"
        return bool(self._ask(line, Control(name, "switch", key, values, "yes" if on else "")))

    def count(
        self,
        line: str,
        keys: str,
        words: str,
        low: int,
        high: int,
        start: int = 0,
        *,
        remember: str = "",
    ) -> int:
        """A number that two keys raise and lower. `{}` in its words stands for the number."""
        values = {str(n): words.format(n) for n in range(low, max(low, high) + 1)}
        opening = self._memory.get(remember, "")
        opening = opening if opening in values else str(max(low, min(start, high)))
        name = remember or f"{line} {keys}"
        return int(self._ask(line, Control(name, "count", keys, values, opening, bool(remember))))

    @property
    def controls(self) -> list[Control]:
        parts = (part for line in self.lines.values() for part in line)
        return [part for part in parts if isinstance(part, Control)]

    def _ask(self, line: str, control: Control) -> str:
        """An answer that is no longer on offer gives way to the start, or else to the first."""
        if not control.values:
            return ""
        wanted = (self._answers.get(control.name), control.value, next(iter(control.values)))
        value = next(each for each in wanted if each is not None and each in control.values)
        self.lines.setdefault(line, []).append(control._replace(value=value))
        return value

    def _free_letter(self, label: str) -> str:
        taken = "".join(control.keys for control in self.controls)
        letters = (each for each in label.lower() + ascii_lowercase if each in ascii_lowercase)
        return next((letter for letter in letters if letter not in taken), "")


# It returns None where too little is known, and the command's form is opened in its place.
Design = Callable[[QuickForm], Call | None]
