"""The quick dialog: a roll or an attack, with each common extra on one key."""

import re
from collections.abc import Iterator, Mapping

import click
from textual import events
from textual.widget import Widget

from tracker.core import names
from tracker.core.cells import Label
from tracker.core.errors import Refusal, RuleBroken
from tracker.language.forms import CommandForm, command_line, words_of
from tracker.language.shell import error_line
from tracker.ui.dialogs.dialog import Dialog
from tracker.ui.dialogs.form import FormDialog
from tracker.ui.widgets.lines import Lines
from tracker.views import quick_lines
from tracker.views.actions import Call
from tracker.views.chances import at_a_glance
from tracker.views.glyphs import Line, clipped
from tracker.views.lines import wrapped
from tracker.views.quick import Control, Design, QuickForm

MEMORY = "answers"
MOST_REMEMBERED = 200


class QuickDialog(Dialog):
    def __init__(self, design: Design, given: Mapping[str, str]) -> None:
        super().__init__("", "")
        self.design, self.given = design, given
        self.answers: dict[str, str] = {}
        self.text = ""  # what has been typed: a result, faces or the design's own words
        self.sought: str | None = None  # the letters of a search in the list that has the arrows
        self.list_at = 0
        self.error = ""
        self.body = Lines()
        self._odds: dict[tuple[str, ...], list[Line]] = {}

    def parts(self) -> Iterator[Widget]:
        yield self.body

    def _drawn(self) -> tuple[QuickForm, Call | None]:
        state = self.tracker.user_state
        memory = state.recall(MEMORY, {}) if state else {}
        form = QuickForm(self.tracker.view.campaign, self.given, self.answers, memory, self.text)
        return form, self.design(form)

    def _list(self, form: QuickForm) -> Control | None:
        """The list that the arrows turn."""
        lists = [c for c in form.controls if c.style == "list" and len(c.values) > 1]
        return lists[self.list_at % len(lists)] if lists else None

    async def typed(self, name: str, key: events.Key) -> None:
        (form, call), self.error = self._drawn(), ""
        sought, self.sought = self.sought, None
        turned = self._list(form)
        keyed = next((c for c in form.controls if key.is_printable and name in c.keys), None)
        if call and name in ("enter", "ctrl+s"):
            await self._run(form, call)
        elif call and name == "tab":
            await self.close()
            words = words_of(self._ways_to_read(form, call)[0])
            await self.tracker.open(FormDialog(CommandForm(form.campaign, words), in_full=True))
        elif step := {"up": -1, "down": 1}.get(name):
            self.list_at += step
        elif turned and (step := {"left": -1, "right": 1}.get(name)):
            self.answers[turned.name] = turned.stepped(step)
        elif turned and sought is not None and _goes_on_seeking(sought, key, keyed):
            self._seek(turned, sought + name)
        elif name == "backspace" and sought and turned:
            self._seek(turned, sought[:-1])
        elif name == "backspace":
            self.text = self.text[:-1]
        elif key.is_printable and self._is_typing(form, name):
            self.text += name
        elif keyed:
            self.answers[keyed.name] = keyed.pressed(name)
        elif turned and key.is_printable and (name.isalpha() or name == "/"):
            self._seek(turned, name.strip("/"))

    def _is_typing(self, form: QuickForm, character: str) -> bool:
        """A sign is a key of its own, unless it starts a later number or follows `=`."""
        if form.takes == "words" or not form.typing:
            return bool(form.typing)
        signs = "+-" if self.text.endswith(("=", " ", ",")) else ""
        return character in "0123456789" + signs + (" ," if self.text else "=")

    def _seek(self, among: Control, letters: str) -> None:
        self.sought, wanted = letters, names.fold(letters)
        folded = {value: names.fold(words) for value, words in among.values.items()}
        fitting = [value for value, words in folded.items() if names.starts_a_word(wanted, words)]
        if letters and fitting:
            self.answers[among.name] = min(fitting, key=lambda v: not folded[v].startswith(wanted))

    def _ways_to_read(self, form: QuickForm, call: Call) -> list[Call]:
        """One number is most likely the result, and several the faces."""
        numbers = re.findall(r"[+-]?[0-9]+", self.text)
        if form.takes != "result" or not numbers:
            return [call]
        flags = ("--dice", "--got") if len(numbers) > 1 else ("--got", "--dice")
        return [Call(call.command, (*call.words, flag, ",".join(numbers))) for flag in flags]

    async def _run(self, form: QuickForm, call: Call) -> None:
        ways = [command_line(each) for each in self._ways_to_read(form, call)]
        chosen = next((way for way in ways if len(ways) <= 1 or self._would_run(way)), ways[0])
        if state := self.tracker.user_state:
            given = {each.name: each.value for each in form.controls if each.remembered}
            earlier = [item for item in state.recall(MEMORY, {}).items() if item[0] not in given]
            state.keep(MEMORY, dict(earlier[-MOST_REMEMBERED:]) | given)
        await self.tracker.perform([chosen], asked_by=self)

    def _would_run(self, words: list[str]) -> bool:
        try:
            self.tracker.runner.rehearse(words)
        except (Refusal, click.UsageError) as error:
            return isinstance(error, RuleBroken)
        return True

    def refused(self, why: str) -> None:
        self.error = why
        self.draw()

    def draw(self) -> None:
        (form, call), width = self._drawn(), self.inside
        turned, margin = self._list(form), quick_lines.margin_of(form)
        lines = quick_lines.lines_of(form, turned.name if turned else "", width)
        if call and form.odds and (odds := self._chances(call, width - margin)):
            lines += quick_lines.labelled("Odds", odds, margin)
        last = [*(wrapped(Label(self.error, "bad"), width)[:3] if self.error else [[]])]
        last += self._typing_lines(form)
        self.body.fit([*lines[: self.app.size.height - 4 - len(last)], *last])
        self.entitle(form.title)
        self.hint(f"{'←→ ↑↓ choose · / find · ' if turned else ''}Tab more · Esc back")

    def _chances(self, call: Call, width: int) -> list[Line]:
        """The odds, or the reason why it would be refused."""
        words = command_line(call)
        if (key := (str(width), *words)) not in self._odds:
            try:
                chances = at_a_glance(self.tracker.runner.odds(words))
            except (Refusal, click.UsageError) as error:
                reason = error.reason if isinstance(error, RuleBroken) else error_line(error)
                self._odds[key] = wrapped(Label(reason, "warn"), width)[:2]
            else:
                pieces = [[Label(f"{what} "), Label(chance, "strong")] for what, chance in chances]
                self._odds[key] = quick_lines.flowed(pieces, width)
        return self._odds[key]

    def _typing_lines(self, form: QuickForm) -> list[Line]:
        typed = f"/{self.sought}" if self.sought is not None else self.text[-self.inside + 4 :]
        lead = [Label("▸ ", "strong"), Label(typed, "strong"), Label(" ", "cursor")]
        how = "or type" if form.takes == "result" else "type"
        hint = f"Enter {form.verb}" + (
            f" · {how} {form.typing}" if form.typing and not typed else ""
        )
        margin = max(quick_lines.margin_of(form), len(typed) + 5)
        hints = (
            wrapped(Label(hint, "dim"), self.inside - margin) if margin < self.inside - 16 else [[]]
        )
        return [
            [*clipped([] if place else lead, min(margin, self.inside), pad=True), *line]
            for place, line in enumerate(hints)
        ]


def _goes_on_seeking(sought: str, key: events.Key, keyed: Control | None) -> bool:
    """Any letter does, but for a capital that is an extra's key. So does a gap between words."""
    character = key.character if key.is_printable and key.character else ""
    if character.isalpha():
        return not (keyed and character.isupper())
    return bool(sought) and character in (" ", "'")
