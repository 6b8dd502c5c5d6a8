"""The dialog for any form: its fields, the choices for the current one, and a preview."""

from collections.abc import Iterator
from itertools import islice

from textual import events
from textual.containers import Horizontal
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.language import lines
from tracker.language.completion import containing
from tracker.language.forms import Form, FormField
from tracker.language.previews import preview
from tracker.ui.dialogs.dialog import Dialog, menu, window
from tracker.ui.widgets.entry import BREAK, Entry
from tracker.ui.widgets.lines import Lines
from tracker.views import layout
from tracker.views.glyphs import Line, clipped, width_of

MENU_HEIGHT = 5
NOTES_HEIGHT = 3
# A line break in a field's text stands as this in its one line.


class FormDialog(Dialog):
    AUTO_FOCUS = "Entry"

    def __init__(self, form: Form) -> None:
        super().__init__(form.title, "")
        self.form = form
        self.values = {field.key: field.value for field in form.fields}
        self.at = form.start
        self.picked = -1
        self.error = ""
        self.narrowed = False  # whether anything has been typed in this field since entering it
        self.before, self.label, self.entry, self.after = Lines(), Lines(), Entry(), Lines()
        self.choices, self.notes = Lines(), Lines()

    @property
    def field(self) -> FormField:
        return self.form.fields[self.at]

    @property
    def draft_key(self) -> str:
        return "note" if self.form.title == "note" else ""

    def parts(self) -> Iterator[Widget]:
        yield self.before
        yield Horizontal(self.label, self.entry)
        yield from (self.after, self.choices, self.notes)

    def on_mount(self) -> None:
        if self.draft_key and (user_state := self.tracker.user_state):
            self.values["text"] = self.values["text"] or user_state.recall(self.draft_key, "")
        self._enter(self.at)

    def remember(self) -> None:
        if self.draft_key and (user_state := self.tracker.user_state):
            user_state.keep(self.draft_key, self.values["text"])

    def _enter(self, place: int) -> None:
        self.at, self.narrowed = place % len(self.form.fields), False
        value = self.values[self.field.key]
        self.entry.line_break = BREAK if self.field.key in ("text", "notes", "gm-note") else " "
        # Typing replaces a short value, and adds to a sentence.
        self.entry.put(value.replace("\n", BREAK), selected=len(value) < 20 and not self.draft_key)
        self._repick()

    def _offered(self) -> list[str]:
        typed = self.entry.value if self.narrowed else ""
        return containing(typed, self.field.choices(self.values))

    def _repick(self) -> None:
        """Mark the choice that Enter would take. Where any text will do, that is none."""
        offered, value = self._offered(), self.values[self.field.key]
        takes_first = self.field.closed and bool(value) if self.narrowed else False
        takes_first |= self.field.required and not value
        self.picked = offered.index(value) if value in offered else 0 if takes_first else -1

    def _as_marked(self) -> dict[str, str]:
        """The values, with the marked choice in the current field."""
        if 0 <= self.picked < len(offered := self._offered()):
            return self.values | {self.field.key: offered[self.picked]}
        return self.values

    def _accept(self) -> None:
        """Take the marked choice, and let the form follow what is now filled in."""
        self.values = self._as_marked()
        key, form = self.field.key, self.form.refreshed(self.values)
        if form is not self.form:
            self.form = form
            self.values = {b.key: self.values.get(b.key) or b.value for b in form.fields}
            self.at = list(self.values).index(key) if key in self.values else 0

    async def typed(self, name: str, key: events.Key) -> None:
        self.error = ""
        offered = self._offered()
        step = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}.get(name, 0)
        arrow = name in ("up", "down") and offered
        if arrow and -1 <= self.picked + step < len(offered):
            self.picked += step
        elif step:
            # To run off the end of a list is not to choose its last.
            self.picked = -1 if arrow else self.picked
            self._accept()
            self._enter(self.at + step)
        elif name in ("enter", "ctrl+s"):
            await self._go_on(submit=name == "ctrl+s")
        elif self.field.switch:
            on = {"y": True, "n": False}.get(name, not self.values[self.field.key])
            self.values[self.field.key] = "yes" if on else ""
        else:
            await self.entry.press(key)
            self.on_input_changed()

    def on_input_changed(self) -> None:
        typed = self.entry.value.replace(BREAK, "\n")
        if typed != self.values[self.field.key] and not self.field.switch:
            self.values[self.field.key], self.narrowed = typed, True
            self._repick()
            self.draw()

    async def _go_on(self, *, submit: bool) -> None:
        self._accept()
        fields = list(enumerate(self.form.fields))
        later = [] if submit else fields[self.at + 1 :]
        applying = (place for place, b in later if b.stop and b.applies(self.values))
        stops = list(islice(applying, 1))
        missing = [place for place, b in fields if b.required and not self.values[b.key].strip()]
        self._enter([*stops, *missing, self.at][0])
        if not stops and missing:
            self.error = f"Fill in the {self.field.key} first."
        elif not stops:
            await self.tracker.perform(self.form.commands(self.values), asked_by=self)

    def refused(self, why: str) -> None:
        self.error = why
        self.draw()

    async def succeeded(self) -> None:
        self.values["text"] = ""
        await self.close()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.before:
            self._enter(self.at - len(self.before.lines) + event.y)
        elif event.widget is self.after:
            self._enter(self.at + 1 + event.y)
        self.draw()

    def draw(self) -> None:
        fields, field = self.form.fields, self.field
        about = field.choices(self.values)
        spare = self.app.size.height - 4 - NOTES_HEIGHT - 1
        choosing = min(len(about), 10, max(MENU_HEIGHT, spare - len(fields) - 1))
        shown = window(len(fields), self.at, max(3, spare - choosing))
        column = min(20, max(width_of([Label(each.key)]) for each in fields)) + 2
        self.before.fit([self._line(fields[p], column) for p in shown if p < self.at])
        self.after.fit([self._line(fields[p], column) for p in shown if p > self.at])
        self.label.styles.width = self.inside if field.switch else column + 1
        name = clipped([Label(field.key.rstrip("="), "cursor")], column, pad=True)
        switch = self._line(field, column)[-1:] if field.switch else []
        self.label.fit([[Label("▸", "strong"), *name, *switch]])
        self.entry.placeholder = field.default
        asks_more = any(each.stop for each in fields[self.at + 1 :])
        going = "Enter next · Ctrl+S ok" if asks_more else "Enter ok"
        self.hint(f"{going} · Tab more{' · ↑↓ choose' if about else ''} · Esc back")
        listed = menu(self._offered(), about, self.picked, self.inside, choosing)
        more = ("▲" if shown.start > 0 else "") + ("▼" if shown.stop < len(fields) else "")
        notes = self._notes(NOTES_HEIGHT + spare - len(shown) - min(choosing, len(self._offered())))
        # Long notes take the lines that the list of choices is not using.
        listed = listed[: max(len(self._offered()), choosing + NOTES_HEIGHT - len(notes))]
        self.choices.fit([[Label(more.rjust(self.inside, "─"), "dim")], *listed])
        self.notes.styles.height = max(NOTES_HEIGHT, len(notes))
        self.notes.show(notes)

    def _line(self, field: FormField, column: int) -> Line:
        value = self.values[field.key].replace("\n", BREAK)
        shown = Label(value) if value else Label(field.default, "dim")
        if field.switch:
            shown = Label("[x]" if value else "[ ]")
        name = clipped([Label(field.key.rstrip("="), "dim")], column, pad=True)
        return clipped([Label(" "), *name, shown], self.inside)

    def _notes(self, height: int) -> list[Line]:
        if self.error:
            return layout.wrapped(Label(self.error, "bad"), self.inside)[:5]
        about = self.field.about + (" Space switches it." if self.field.switch else "")
        values = self._as_marked()
        foreseen = preview(self.tracker.runner, self.form, values, self.inside)
        spelled = " ; ".join(lines.join(words) for words in self.form.commands(values))
        footing = foreseen or ([f": {spelled}"] if self.form.command else [])
        notes = layout.wrapped(Label(about.strip() or self.form.about, "dim"), self.inside)
        room = max(1, NOTES_HEIGHT - len(footing), min(len(notes), height - len(footing)))
        if len(notes) > room:
            notes = [
                *notes[: room - 1],
                clipped([*notes[room - 1], Label("…", "dim")], self.inside),
            ]
        notes = (notes + [[]] * room)[:room]
        if len(footing) > (most := max(NOTES_HEIGHT, height - room)):
            footing[most - 1 :] = [f"… and {len(footing) - most + 1} more lines"]
        return notes + [clipped([Label(line, "accent")], self.inside) for line in footing]
