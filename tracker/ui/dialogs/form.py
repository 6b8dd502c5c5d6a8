"""The dialog for any form: its fields, the choices for the current one, and a preview."""

from collections.abc import Iterator
from itertools import islice

from textual import events
from textual.containers import Horizontal
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.language import lines
from tracker.language.completion import containing
from tracker.language.forms import COUNT, Form, FormField
from tracker.language.previews import preview
from tracker.ui.dialogs.dialog import Dialog, menu, window
from tracker.ui.widgets.entry import BREAK, Entry
from tracker.ui.widgets.lines import Lines
from tracker.views.glyphs import Line, clipped, more_marks, width_of
from tracker.views.lines import wrapped

MENU_HEIGHT = 5
NOTES_HEIGHT = 3
VALUE_WIDTH = 9


class FormDialog(Dialog):
    AUTO_FOCUS = "Entry"

    def __init__(self, form: Form, *, in_full: bool = False) -> None:
        super().__init__(form.heading, "")
        # Until Tab reaches for more, it shows only what it asks and what it knows.
        self.in_full = in_full or not form.command
        self._rows: list[int | str] = []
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

    def parts(self) -> Iterator[Widget]:
        yield self.before
        yield Horizontal(self.label, self.entry)
        yield from (self.after, self.choices, self.notes)

    def on_mount(self) -> None:
        if self.form.name in ("note", "jot"):
            self.kept = self.tracker.draft(
                f"{self.form.name} {self.values.get('thing', '')}".strip()
            )
            self.values["text"] = self.values["text"] or self.kept.recall()[1]
        self._enter(self.at)

    def remember(self) -> None:
        if self.kept:
            self.kept.keep(self.values["text"])

    def _enter(self, place: int) -> None:
        self.at, self.narrowed = place % len(self.form.fields), False
        value = self.values[self.field.key]
        self.entry.line_break = BREAK if self.field.key in ("text", "notes", "gm-note") else " "
        # Typing replaces a short value, and adds to a sentence.
        self.entry.put(value.replace("\n", BREAK), selected=len(value) < 20 and not self.kept)
        self._repick()

    def _is_basic(self, field: FormField) -> bool:
        asked = field.required or (field.stop and field.applies(self.values))
        return asked or field.key == COUNT or bool(self.values[field.key])

    def _listed(self) -> list[int | str]:
        """The place of each field that is shown, after the heading of its group."""
        rows: list[int | str] = []
        for place, field in enumerate(self.form.fields):
            if self.in_full or place == self.at or self._is_basic(field):
                rows += [field.group] if field.group and field.group not in rows else []
                rows.append(place)
        return rows

    def _offered(self) -> list[str]:
        typed = self.entry.value if self.narrowed else ""
        return containing(typed, self.field.choices(self.values))

    def _repick(self) -> None:
        """Mark the choice that Enter would take. Where any text will do, that is none."""
        offered, value = self._offered(), self.values[self.field.key]
        takes_first = self.field.closed and bool(value) if self.narrowed else False
        takes_first |= self.field.required and not value
        self.picked = offered.index(value) if value in offered else 0 if takes_first else -1

    def as_marked(self) -> dict[str, str]:
        """The values, with the marked choice in the current field."""
        if 0 <= self.picked < len(offered := self._offered()):
            return self.values | {self.field.key: offered[self.picked]}
        return self.values

    def _accept(self) -> None:
        """Take the marked choice, and let the form follow what is now filled in."""
        self.values = self.as_marked()
        key, form = self.field.key, self.form.refreshed(self.values)
        if form is not self.form:
            self.form = form
            self.values = {
                each.key: self.values.get(each.key) or each.value for each in form.fields
            }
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
            self.in_full |= not self._is_basic(self.field)
        elif name in ("enter", "ctrl+s"):
            await self.go_on(submit=name == "ctrl+s")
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

    async def go_on(self, *, submit: bool) -> None:
        self._accept()
        fields = list(enumerate(self.form.fields))
        later = [] if submit else fields[self.at + 1 :]
        applying = (place for place, each in later if each.stop and each.applies(self.values))
        stops = list(islice(applying, 1))
        missing = [
            place for place, each in fields if each.required and not self.values[each.key].strip()
        ]
        self._enter([*stops, *missing, self.at][0])
        if not stops and missing:
            self.error = f"Fill in the {self.field.title.lower()} first."
        elif not stops:
            await self.tracker.perform(self.form.commands(self.values), asked_by=self)

    def refused(self, why: str) -> None:
        if (place := self.form.field_named_in(why)) is not None:
            self._enter(place)
        self.error = why
        self.draw()

    async def succeeded(self) -> None:
        self.values["text"] = ""
        await self.close()

    def on_click(self, event: events.Click) -> None:
        if event.widget in (self.before, self.after):
            above = len(self.before.lines) + 1 if event.widget is self.after else 0
            if isinstance(place := self._rows[above + event.y], int):
                self._enter(place)
        self.draw()

    def draw(self) -> None:
        fields, field, rows = self.form.fields, self.field, self._listed()
        about = field.choices(self.values)
        spare = self.app.size.height - 4 - NOTES_HEIGHT - 1
        choosing = min(len(about), 10, max(MENU_HEIGHT, spare - len(rows) - 1))
        shown = window(len(rows), rows.index(self.at), max(3, spare - choosing))
        column = (
            min(24, max(width_of([Label(fields[p].title)]) for p in rows if isinstance(p, int))) + 2
        )
        self._rows = rows[shown.start : shown.stop]
        here = self._rows.index(self.at)
        self.before.fit([self._line(row, column) for row in self._rows[:here]])
        self.after.fit([self._line(row, column) for row in self._rows[here + 1 :]])
        self.label.styles.width = self.inside if field.switch else column + 1
        name = clipped([Label(field.title, "cursor")], column, pad=True)
        switch = [self._value(field)] if field.switch else []
        self.label.fit([[Label("▸", "strong"), *name, *switch]])
        self.entry.placeholder = field.default
        asks_more = any(each.stop for each in fields[self.at + 1 :])
        going = "Enter next · Ctrl+S ok" if asks_more else "Enter ok"
        self.hint(f"{going} · Tab more{' · ↑↓ choose' if about else ''} · Esc back")
        listed = menu(self._offered(), about, self.picked, self.inside, choosing)
        more = more_marks(shown.start > 0, shown.stop < len(rows))
        notes = self._notes(NOTES_HEIGHT + spare - len(shown) - min(choosing, len(self._offered())))
        # Long notes take the lines that the list of choices is not using.
        listed = listed[: max(len(self._offered()), choosing + NOTES_HEIGHT - len(notes))]
        self.choices.fit([[Label(more.rjust(self.inside, "─"), "dim")], *listed])
        self.notes.fit(notes + [[]] * (NOTES_HEIGHT - len(notes)))

    def _line(self, row: int | str, column: int) -> Line:
        """A heading, or a field. One that is in a group has its explanation beside it."""
        if isinstance(row, str):
            return [Label(f"{row} ", "strong"), Label("─" * self.inside, "dim")]
        field = self.form.fields[row]
        line = [Label(" "), *clipped([Label(field.title, "dim")], column, pad=True)]
        line.append(self._value(field))
        if field.group:
            line = clipped(line, max(width_of(line), column + VALUE_WIDTH), pad=True)
            line.append(Label(f" {field.about}", "dim"))
        return clipped(line, self.inside)

    def _value(self, field: FormField) -> Label:
        value = self.values[field.key].replace("\n", BREAK)
        if field.switch:
            return Label("■ yes", "good") if value else Label("□ no")
        return Label(value) if value else Label(field.default, "dim")

    def _notes(self, height: int) -> list[Line]:
        if self.error:
            return wrapped(Label(self.error, "bad"), self.inside)[:5]
        about = self.field.about + (" Space switches it." if self.field.switch else "")
        values = self.as_marked()
        foreseen = preview(self.tracker.runner, self.form, values, self.inside)
        spelled = " ; ".join(lines.join(words) for words in self.form.commands(values))
        footing = foreseen or ([f": {spelled}"] if self.form.command and self.in_full else [])
        notes = wrapped(Label(about.strip() or self.form.about, "dim"), self.inside)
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
