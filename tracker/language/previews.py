"""What a form would come to: the odds of a roll, or what a new sheet or passing time would say."""

import click

from tracker.core.errors import Refusal
from tracker.language.forms import Form, Values
from tracker.language.runner import Desk
from tracker.views.chances import briefly


def preview(desk: Desk, form: Form, values: Values, width: int) -> list[str]:
    """Nothing, for a form that is not yet filled in far enough to say."""
    verb = form.verb
    if verb is None or not all(values[blank.key] for blank in form.blanks if blank.required):
        return []
    try:
        if verb.odds:
            (words,) = form.commands({**values, "dice": ""})
            pool = "".join(f"{dice} · " for dice in desk.rehearse(words).dice[:1])
            first, *more = briefly(desk.odds(words), width - len(pool)) or [""]
            return [pool + first, *more]
        if verb.makes or verb.name == "time pass":
            return desk.rehearse(*form.commands(values)).told[1:]
    except (Refusal, click.UsageError):
        pass
    return []
