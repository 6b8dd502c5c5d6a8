"""Reading a campaign."""

import shutil

import orjson

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.registry import SINGLES
from tracker.core.things import Thing
from tracker.language import execution
from tracker.language.declarations import argument, for_players, in_json, option, query, text
from tracker.language.transaction import Transaction
from tracker.language.values import NUMBER, Choices, Given, Value, field_names, names_of
from tracker.rules.lookup import field_of, subject


def _subjects(campaign: Campaign, given: Given) -> Choices:
    standing = [*(word for word in SINGLES if " " not in word), "favours", "caravan", "scene"]
    return names_of(campaign, campaign.all(Thing)) | dict.fromkeys(standing, "")


SUBJECT = Value(name="name", suggest=_subjects)


def printed_width(transaction: Transaction) -> int:
    """In the app, what is printed is shown in a dialog."""
    columns = shutil.get_terminal_size((100, 24)).columns
    return columns if transaction.client.in_shell else min(columns, 80) - 4


def as_json(data: object) -> str:
    return orjson.dumps(data, option=orjson.OPT_INDENT_2).decode()


@query("get", "get Ilse stress")
@argument("thing", SUBJECT)
@text("field", field_names("thing"), required=True)
def get(transaction: Transaction, thing: str, field: str) -> str:
    """Print one bare value, for scripts and status lines."""
    if names.fold(thing) == "journal":
        names.pick(field, ["entries"], "field of the journal")
        return str(transaction.state.journal.length)
    return field_of(transaction.campaign, subject(transaction.campaign, thing, field), field).text()


def _showable(campaign: Campaign, given: Given) -> Choices:
    from tracker.views.screens import SCREENS

    return dict.fromkeys(SCREENS, "screen") | dict(_subjects(campaign, given))


@query("show", "show clocks")
@argument("what", Value(name="name", suggest=_showable), default="now", spaced=True)
@option("--at", NUMBER, "As it stood just after this journal entry.")
@in_json
@for_players
def show(transaction: Transaction, what: str, at: int | None, json: bool, players: bool) -> str:
    """Print a screen, or one thing's sheet, as plain text.

    The screens are now, crew, ship, caravan, favours, clocks, ire, journal, scene and world. A part
    of the World screen, such as `factions`, can be shown alone.
    """
    from tracker.views import printout
    from tracker.views.view import View

    view = View(transaction.state, players=players, at=at)
    if json:
        return as_json(printout.data(view, what))
    return printout.text(view, what, printed_width(transaction))


@query("watch", "watch")
def watch(transaction: Transaction) -> str:
    """Open the players' live view: read-only, and without all that is hidden."""
    raise Refusal("`watch` takes over a terminal, so run it alone from the shell.")


@query("help", "help tick")
@text("command")
def help_(transaction: Transaction, command: str) -> str:
    """List the commands, or explain one."""
    return execution.perform(transaction, ["help", *command.split()])
