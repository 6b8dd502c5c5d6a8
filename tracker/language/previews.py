"""A form's preview: the odds of a roll, or the result of adding a thing or passing time."""

import click

from tracker.core.errors import Refusal
from tracker.language.forms import Form, Values
from tracker.language.runner import Runner
from tracker.views.chances import briefly


def preview(runner: Runner, form: Form, values: Values, width: int) -> list[str]:
    """Nothing, for a form that is not yet filled in far enough to say."""
    command = form.command
    if command is None or not all(values[field.key] for field in form.fields if field.required):
        return []
    try:
        if command.odds:
            (words,) = form.commands({**values, "dice": "", "got": ""})
            pool = "".join(f"{dice} · " for dice in runner.rehearse(words).dice[:1])
            first, *more = briefly(runner.odds(words), width - len(pool)) or [""]
            return [pool + first, *more]
        if command.creates or command.name == "time pass":
            told = runner.rehearse(*form.commands(values)).told
            # That it is new, or that time passes, is what the form itself says.
            return told if command.name == "item add" else told[1:]
    except (Refusal, click.UsageError):
        pass
    return []
