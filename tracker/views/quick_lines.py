"""A quick dialog as lines of text."""

from tracker.core.cells import Label
from tracker.views.glyphs import Line, clipped, width_of
from tracker.views.lines import wrapped
from tracker.views.quick import Control, QuickForm

SPACING = 3


def margin_of(form: QuickForm) -> int:
    return max(width_of([Label(label)]) for label in ("Odds", *form.lines)) + 2


def lines_of(form: QuickForm, focus: str, width: int) -> list[Line]:
    """`focus` is the name of the control that the arrows turn."""
    margin = margin_of(form)
    lines: list[Line] = []
    for label, parts in form.lines.items():
        body = [
            line
            for part in parts
            if isinstance(part, Label)
            for line in wrapped(part, width - margin)
        ]
        controls = (part for part in parts if isinstance(part, Control))
        pieces = [piece for each in controls for piece in _pieces(each, focus, width - margin)]
        body += flowed(pieces, width - margin)
        lines += labelled(label, body, margin)
    return lines


def labelled(label: str, body: list[Line], margin: int) -> list[Line]:
    return [
        [*clipped([Label("" if place else label, "dim")], margin, pad=True), *line]
        for place, line in enumerate(body)
    ]


def flowed(pieces: list[Line], width: int) -> list[Line]:
    lines: list[Line] = []
    for piece in pieces:
        if lines and width_of(lines[-1]) + SPACING + width_of(piece) <= width:
            lines[-1] += [Label(" " * SPACING), *piece]
        else:
            lines.append(list(clipped(piece, width)))
    return lines


def _pieces(control: Control, focus: str, width: int) -> list[Line]:
    words = control.values[control.value]
    key = [Label(" ".join(control.keys) + " ", "accent")] if control.keys else []
    if control.style == "keys":
        return [
            _marked(letter, "●○", each == control.value, said)
            for letter, (each, said) in zip(control.keys, control.values.items(), strict=True)
        ]
    if control.style == "switch":
        return [_marked(control.keys, "■□", bool(control.value), words)]
    if control.style == "count":
        return [[*key, Label(words, "plain" if control.value == "0" else "strong")]]
    if len(control.values) == 1:
        return [[Label(words)]]
    inside = clipped([Label(words, "cursor" if control.name == focus else "plain")], width - 6)
    return [[*key, Label("‹ ", "dim"), *inside, Label(" ›", "dim")]]


def _marked(key: str, marks: str, on: bool, words: str) -> Line:
    mark = Label(marks[0], "good") if on else Label(marks[1], "dim")
    return [
        Label(f"{key or ' '} ", "accent"),
        mark,
        Label(f" {words}", "strong" if on else "plain"),
    ]
