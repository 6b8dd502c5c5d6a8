"""What a form would come to: the odds of a roll, or what a new sheet or passing time would say."""

from collections.abc import Mapping

import click

from tracker.commands.desk import Desk
from tracker.commands.forms import Form, Values
from tracker.rules.errors import Refusal


def preview(desk: Desk, form: Form, values: Values) -> list[str]:
    """Nothing, for a form that is not yet filled in far enough to say."""
    verb = form.verb
    if verb is None or not all(values[blank.key] for blank in form.blanks if blank.required):
        return []
    try:
        if verb.odds:
            return [percentages(desk.odds(form.commands(values)[0]))]
        if verb.makes or verb.name == "time pass":
            return desk.rehearse(*form.commands(values)).told[1:]
    except (Refusal, click.UsageError):
        pass
    return []


def percentages(chances: Mapping[str, float]) -> str:
    return "  ".join(f"{outcome} {chance:.1%}" for outcome, chance in chances.items())
