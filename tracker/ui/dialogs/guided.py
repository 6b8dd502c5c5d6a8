"""The guided dialog: a new character or ship, one step at a time, with a review at the end."""

from collections.abc import Iterator

import click
from textual import events
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.core.errors import Refusal
from tracker.core.words import brief
from tracker.language.completion import containing
from tracker.language.forms import command_line
from tracker.language.shell import error_line
from tracker.ui.dialogs.dialog import Dialog, window
from tracker.ui.widgets.entry import Entry
from tracker.ui.widgets.lines import Lines
from tracker.views import step_lines
from tracker.views.glyphs import Line
from tracker.views.lines import wrapped
from tracker.views.steps import Answers, Guide, PickStep, SpendStep, Step, Steps, TextStep

MOST_LISTED = 12
_SIGNS = {"right": 1, "+": 1, "=": 1, "left": -1, "-": -1}


class GuidedDialog(Dialog):
    AUTO_FOCUS = "Entry"

    def __init__(self, guide: Guide, noun: str) -> None:
        super().__init__(f"New {noun}", "")
        self.guide = guide
        self.answers: Answers = {}
        self.steps: list[Step] = []
        self.words: list[str] = []
        self.at = self.cursor = 0
        self.error = ""
        self.above, self.entry, self.below = Lines(), Entry(), Lines()
        self._review: list[Label] = []

    def parts(self) -> Iterator[Widget]:
        yield from (self.above, self.entry, self.below)

    def on_mount(self) -> None:
        self._turn_to(0)

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    def _ask(self) -> None:
        """Run the guide on the answers so far."""
        steps = Steps(self.tracker.view.campaign, self.answers)
        self.words = command_line(self.guide(steps))
        self.steps = [*steps.steps, Step("Review", "")]
        self.at = min(self.at, len(self.steps) - 1)

    def _turn_to(self, place: int) -> None:
        """It goes no further than the first text that must be given and is not."""
        self._ask()
        texts = ((n, s) for n, s in enumerate(self.steps[:place]) if isinstance(s, TextStep))
        if (
            missing := next((n for n, s in texts if s.required and not s.value.strip()), None)
        ) is not None:
            place, self.error = missing, f"Give the {self.steps[missing].title.lower()} first."
        self.at = max(0, min(place, len(self.steps) - 1))
        step = self.step
        self.entry.put(step.value if isinstance(step, TextStep) else "")
        chosen = step.chosen if isinstance(step, PickStep) else []
        self.cursor = self._listed().index(chosen[0]) if chosen else 0
        self._review = self._rehearsed() if step is self.steps[-1] else []

    def _rehearsed(self) -> list[Label]:
        try:
            return list(map(Label, self.tracker.runner.rehearse(self.words).told))
        except (Refusal, click.UsageError) as error:
            return [Label(error_line(error), "warn")]

    def _listed(self) -> list[str]:
        step, typed = self.step, self.entry.value.strip()
        if isinstance(step, SpendStep):
            return containing(typed, {name: line.label for name, line in step.lines.items()})
        if not isinstance(step, PickStep):
            return []
        found = containing(typed, step.among | {c: "" for c in step.chosen if c not in step.among})
        return [*found, typed] if step.own and typed and typed not in found else found

    async def typed(self, name: str, key: events.Key) -> None:
        step, listed, self.error = self.step, self._listed(), ""
        marked = listed[min(self.cursor, len(listed) - 1)] if listed else None
        several = isinstance(step, PickStep) and step.most > 1
        if by := {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}.get(name):
            self.cursor = max(0, min(self.cursor + by, len(listed) - 1))
        elif by := {"tab": 1, "shift+tab": -1, "ctrl+s": len(self.steps)}.get(name):
            self._turn_to(self.at + by)
        elif name == "enter" and step is self.steps[-1]:
            await self.tracker.perform([self.words], asked_by=self)
        elif isinstance(step, PickStep) and marked and self._picks(step, name, marked):
            self._pick(step, marked)
            if name == "enter" and not self.error and not several:
                self._turn_to(self.at + 1)
        elif name == "enter" and isinstance(step, PickStep) and self.entry.value and not listed:
            self.error = f"Nothing here is called '{brief(self.entry.value)}'."
        elif name == "enter":
            self._turn_to(self.at + 1)
        elif isinstance(step, SpendStep) and marked and name in _SIGNS:
            added = step.added.get(marked, 0) + _SIGNS[name] * step.by
            self._answer(step.added | {marked: added})
        elif step is not self.steps[-1]:
            self.cursor = 0
            await self.entry.press(key)
            self.on_input_changed()

    def _picks(self, step: PickStep, key: str, marked: str) -> bool:
        """Of several, Space picks, and so does Enter once the list has been narrowed."""
        if step.most == 1:
            return key == "enter"
        is_own = step.own and marked == self.entry.value.strip() and marked not in step.among
        return (key == " " and not is_own) or (key == "enter" and bool(self.entry.value))

    def _pick(self, step: PickStep, marked: str) -> None:
        if step.most == 1:
            self._answer([marked])
        elif marked in step.chosen:
            self._answer([each for each in step.chosen if each != marked])
        elif len(step.chosen) < step.most:
            self._answer([*step.chosen, marked])
        else:
            self.error = f"That is {step.most} already. Space takes one back."
        self.entry.put("")
        listed = self._listed()
        self.cursor = listed.index(marked) if marked in listed else 0

    def _answer(self, answer: object) -> None:
        self.answers[self.step.title] = answer
        self._ask()

    def on_input_changed(self) -> None:
        if isinstance(step := self.step, TextStep) and step.value != self.entry.value:
            # Later steps can wait for the next one, so that typing does not run the guide.
            self.answers[step.title] = step.value = self.entry.value

    def refused(self, why: str) -> None:
        self.error = why
        self.draw()

    def _review_lines(self, width: int, height: int) -> list[Line]:
        """The answers, and under them what adding it would say. The answers give way first."""
        told = [line for label in self._review for line in wrapped(label, width)]
        answers, room = step_lines.answers(self.steps, width), max(1, height - len(told) - 1)
        if len(answers) > room:
            answers[room - 1 :] = [[Label("… and more, which Shift+Tab goes back to", "dim")]]
        return [*answers, [], *told][:height]

    def draw(self) -> None:
        if not self.steps:
            return
        step, width, listed = self.step, self.inside, self._listed()
        above = [step_lines.trail(self.steps, self.at, width), []]
        above += wrapped(Label(step.about, "dim"), width)[:2] if step.about else []
        said = Label(self.error, "bad") if self.error else step.tally
        ending = [[], *wrapped(said, width)[:3]] if said.text else []
        room = min(MOST_LISTED, self.app.size.height - 5 - len(above) - len(ending))
        shown = window(len(listed), self.cursor, room)
        body: list[Line] = step_lines.listed(step, listed, shown, self.cursor, width)
        if step is self.steps[-1]:
            body = self._review_lines(width, self.app.size.height - 4 - len(above) - len(ending))
        self.entry.display = step is not self.steps[-1]
        self.above.fit(above)
        self.below.fit([*body, *ending])
        self.entry.placeholder = step_lines.placeholder(step)
        self.hint(step_lines.hint(step))
