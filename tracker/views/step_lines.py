"""A guide's steps as lines of text."""

from tracker.core.cells import Gauge, Label, Tone
from tracker.core.words import capital
from tracker.views import glyphs
from tracker.views.glyphs import Line, clipped, more_marks, width_of
from tracker.views.lines import wrapped
from tracker.views.quick_lines import labelled
from tracker.views.steps import PickStep, SpendStep, Step, TextStep

MOST_DOTS = 6
SHORT_LIST = 7


def trail(steps: list[Step], at: int, width: int) -> Line:
    """The steps by name, from as early a one as leaves the next in sight."""
    for first in range(at + 1):
        line = [Label("… ", "dim")] if first else []
        for place, step in list(enumerate(steps))[first:]:
            tone: Tone = "cursor" if place == at else "good" if place < at else "dim"
            line += [Label(step.title, tone), Label(" › " if steps[place + 1 :] else "", "dim")]
        if width_of(line[: bool(first) + 2 * (at + 2 - first)]) <= width:
            break
    return clipped(line, width)


def listed(step: Step, names: list[str], shown: range, cursor: int, width: int) -> list[Line]:
    """The part of a step's list that is `shown`, with an arrow at each end that has more."""
    parts = [_parts(step, name) for name in names]
    column = min(width // 2, max((width_of([Label(name)]) for _, name, _ in parts), default=0))
    lines = []
    for place in shown:
        before, name, after = parts[place]
        more = more_marks(0 < place == shown.start, shown.stop == place + 1 < len(names))[:1] or " "
        label = clipped([Label(name, "cursor" if place == cursor else "plain")], column, pad=True)
        mark = Label("▸", "strong") if place == cursor else Label(more, "dim")
        lines.append(clipped([mark, *before, *label, Label("  "), *after], width))
    return lines


def _parts(step: Step, name: str) -> tuple[Line, str, Line]:
    """What stands before a line's name, the name, and what stands after."""
    if isinstance(step, SpendStep):
        line, added = step.lines[name], step.added.get(name, 0)
        if line.low >= 0 and line.high <= MOST_DOTS:
            value = glyphs.gauge(Gauge(line.start + added, line.high, "dots", bare=True))
        else:
            value = [Label(f"{line.start + added:>3}", "strong" if added else "plain")]
        spent = Label(f" {added:<+4}" if added else " " * 5, "accent")
        return [], line.label, [*value, spent, Label(line.about, "dim")]
    assert isinstance(step, PickStep)
    on, off = "■□" if step.most > 1 else "●○"
    box = Label(f"{on} ", "good") if name in step.chosen else Label(f"{off} ", "dim")
    return [box], _choice_label(name), [Label(step.among.get(name, "your own"), "dim")]


def _choice_label(name: str) -> str:
    """A key such as `first-aid` is shown as words, and a name as it is spelled."""
    return capital(name.replace("-", " ") if name.islower() else name)


def answers(steps: list[Step], width: int) -> list[Line]:
    """For the review: each step that has an answer, with that answer."""
    given = {step.title: answer for step in steps if (answer := _answer(step))}
    margin = max((width_of([Label(title)]) for title in given), default=0) + 2
    return [
        line
        for title, answer in given.items()
        for line in labelled(title, wrapped(Label(answer), width - margin), margin)
    ]


def _answer(step: Step) -> str:
    if isinstance(step, SpendStep):
        totals = {e.label: e.start + step.added.get(name, 0) for name, e in step.lines.items()}
        # A short list, as of stats, is told whole.
        changed = [step.lines[name].label for name, added in step.added.items() if added]
        shown = totals if len(totals) <= SHORT_LIST else changed
        return ", ".join(f"{label} {totals[label]}" for label in shown)
    if isinstance(step, PickStep):
        return ", ".join(map(_choice_label, step.chosen))
    return step.value.strip() if isinstance(step, TextStep) else ""


def placeholder(step: Step) -> str:
    if isinstance(step, TextStep):
        return f"type the {step.title.lower()}" if step.required else "this can be left empty"
    if isinstance(step, PickStep) and step.own:
        return "type to narrow the list, or to give your own"
    return "type to narrow the list" if isinstance(step, PickStep | SpendStep) else ""


def hint(step: Step) -> str:
    if type(step) is Step:
        return "Enter adds it · Shift+Tab back · Esc give up"
    several = isinstance(step, PickStep) and step.most > 1
    own = "+ - spend · " if isinstance(step, SpendStep) else "Space picks · " if several else ""
    return f"{own}Enter next · Shift+Tab back · ^S review"
