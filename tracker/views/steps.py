"""Guided steps: making a character in the book's order, one question at a time.

A guide is a function that is run again after every key. It asks `Steps` for each answer, which both
adds the step and returns how it stands, and it returns the call that they make.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.cells import Label, Tone
from tracker.core.fields import described
from tracker.core.words import count
from tracker.views.actions import Call


class Allowance(NamedTuple):
    """One line of a step that shares out points: where it starts, and how far it may go."""

    label: str
    start: int
    low: int
    high: int
    about: str = ""


class Step:
    def __init__(self, title: str, about: str) -> None:
        self.title, self.about = title, about
        # What is left to spend, or whatever else follows from the answers so far.
        self.tally = Label("")


class TextStep(Step):
    value = ""
    required = False


class PickStep(Step):
    def __init__(self, title: str, about: str, among: Iterable[str], most: int, own: bool) -> None:
        super().__init__(title, about)
        self.among, self.most, self.own = described(among), most, own
        self.chosen: list[str] = []


class SpendStep(Step):
    def __init__(self, title: str, about: str, lines: Mapping[str, Allowance], by: int) -> None:
        super().__init__(title, about)
        self.lines, self.by = lines, by
        self.added: dict[str, int] = {}


# By the step's title: a text, the words that were picked, or the points added to each line.
Answers = dict[str, Any]


class Steps:
    def __init__(self, campaign: Campaign, answers: Answers) -> None:
        self.campaign = campaign
        self._answers = answers
        self.steps: list[Step] = []

    def text(self, title: str, about: str = "", *, required: bool = False) -> str:
        self.steps.append(step := TextStep(title, about))
        step.value, step.required = self._answers.get(title, ""), required
        return str(step.value).strip()

    def pick(self, title: str, among: Iterable[str], about: str = "", *, own: bool = False) -> str:
        """One of a list, or with `own` anything typed. A mapping has a few words on each."""
        return "".join(self.pick_some(title, among, about, most=1, own=own))

    def pick_some(
        self,
        title: str,
        among: Iterable[str],
        about: str = "",
        *,
        most: int = 99,
        own: bool = False,
    ) -> list[str]:
        """Several of a list. One that an earlier answer has taken off the list is dropped."""
        self.steps.append(step := PickStep(title, about, among, most, own))
        step.chosen = [each for each in self._answers.get(title, ()) if own or each in step.among]
        return step.chosen

    def spend(
        self, title: str, lines: Mapping[str, Allowance], about: str = "", *, by: int = 1
    ) -> dict[str, int]:
        """Points shared out, `by` at a key. Returns what was added to each line, if anything."""
        self.steps.append(step := SpendStep(title, about, lines, by))
        for name, added in self._answers.get(title, {}).items():
            if line := lines.get(name):
                step.added[name] = max(line.low, min(line.start + added, line.high)) - line.start
        return {name: added for name, added in step.added.items() if added}

    def left(self, amount: int, noun: str) -> None:
        """Say what is left to spend after the latest step."""
        if amount < 0:
            self.say(f"{count(-amount, noun)} too many", "bad")
        else:
            self.say(f"{count(amount, noun)} left", "accent" if amount else "good")

    def say(self, text: str, tone: Tone = "accent") -> None:
        """Say what follows from the latest step."""
        self.steps[-1].tally = Label(text, tone)


Guide = Callable[[Steps], Call]
