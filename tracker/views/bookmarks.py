"""Places in the journal to jump to."""

import re

from tracker.core import words
from tracker.core.errors import NotFound
from tracker.views import story
from tracker.views.view import Filter, View

_OPENINGS = ("session start", "scene start")


def find(view: View, typed: str) -> int:
    """The entry meant by a number, by `session 3` or `s3`, or by a scene's name."""
    typed = typed.strip().replace('"', "")
    if words.is_number(typed):
        view.state.journal.check_number(number := words.number(typed))
        return number
    session = re.fullmatch(r"s(?:ession)?[\s:]*([0-9]+)", typed, re.IGNORECASE)
    sought = f"session:{session[1]}" if session else f'scene:"{typed}"'
    for visible in story.visible_entries(view, Filter(sought), forwards=True):
        return visible.entry.number
    raise NotFound(
        f"There is no session {session[1]}."
        if session
        else f"No scene called '{words.brief(typed)}' has been played."
    )


def next_opening(view: View, number: int, step: int) -> int | None:
    """The nearest entry before or after one with which a session or a scene starts."""
    starts = story.visible_entries(view, Filter("kind:start"), number + step, forwards=step > 0)
    return next((p.entry.number for p in starts if p.entry.command in _OPENINGS), None)
