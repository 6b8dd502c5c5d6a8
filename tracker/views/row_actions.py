"""What the keys do on a row."""

from collections.abc import Collection, Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Gauge
from tracker.core.editable import Editable
from tracker.core.fields import Document
from tracker.core.things import Thing
from tracker.rules.inventory import Holder
from tracker.rules.lookup import field_of, fields_called, fields_of
from tracker.rules.money import Party
from tracker.rules.sheets import Person
from tracker.rules.ships import Ship
from tracker.views.actions import (
    EDIT,
    FOR_SEVERAL,
    READ,
    READ_RULES,
    TABLES,
    WRITE,
    WRITE_ON,
    Action,
    Call,
    call,
    form,
)
from tracker.views.game import views_in
from tracker.views.panels import Panel, Row

PASS_TIME = Action("t", "pass time", call("time pass"))
EVERYWHERE = (
    Action("n", "note", call("note")),
    Action("u", "undo", call("undo")),
    Action("r", "roll", call("roll")),
    PASS_TIME,
    form("O", "oracle", call("oracle")),
    Action("T", "roll a table", call(TABLES)),
    Action("W", "write the story", call(WRITE_ON)),
    form("Y", "keep what a table gave", call("keep")),
    Action("R", "recap", call("recap")),
    Action("K", "look up a rule", call(READ_RULES)),
    Action("U", "redo", call("redo")),
    Action("S", "settings", call(EDIT, "settings")),
)


def actions_for(campaign: Campaign, panel: Panel, row: Row | None) -> list[Action]:
    """The most particular first, which takes its key from any later one.

    Only a panel's own actions can share a key, which then opens a menu of them.
    """
    actions = list(row.actions) if row else []
    if row and row.thing in campaign.records:
        thing = campaign.get(row.thing, Editable)
        if row.field:
            actions += _for_field(campaign, thing, row.field)
        for game in views_in(campaign):
            actions += game.actions(campaign, thing)
        actions += panel.actions
        if not row.field and (stepped := thing.stepped or _gauged(campaign, thing, row)):
            actions += _steps(thing, stepped)
        actions += _for_thing(thing, on_field=bool(row.field))
    else:
        actions += panel.actions
    owners: dict[str, Action] = {}
    return [
        action
        for action in actions
        if not action.key
        or (owner := owners.setdefault(action.key, action)) is action
        or {id(owner), id(action)} <= set(map(id, panel.actions))
    ]


def _steps(thing: Thing, field: str) -> Iterator[Action]:
    yield Action("+", "raise", call("set", thing, field, "+1"))
    yield Action("-", "lower", call("set", thing, field, "-1"))


def _gauged(campaign: Campaign, thing: Thing, row: Row) -> str:
    """The field that the first gauge on a thing's row stands for, if it is one that steps."""
    label = next((cell.label for cell in row.cells if isinstance(cell, Gauge)), "")
    found = fields_called(fields_of(campaign, thing), label, whole=True) if label else []
    return next((field.name for field in found if field.steps), "")


def _for_field(campaign: Campaign, thing: Editable, name: str) -> Iterator[Action]:
    field = field_of(campaign, thing, name)
    if field.steps:
        yield from _steps(thing, name)
    if isinstance(field, Document):
        yield Action("e", "edit", call(WRITE, thing, name))
    elif field.writable:
        yield Action("e", "edit", call(EDIT, thing, name))
    if name in thing.own_fields():
        yield Action("d", "remove", call("unset", thing, name))
    if isinstance(thing, Ship) and name in thing.systems:
        yield Action("x", "damage", call("ship damage", thing, name))
        yield Action("f", "repair", call("ship repair", thing, name))
    # Which of its own fields can be rolled, a game says on its sheet.
    if isinstance(thing, Person) and name in thing.ratings:
        yield form("r", f"roll {field.label}", call("roll", thing, name))


def _for_thing(thing: Thing, *, on_field: bool) -> Iterator[Action]:
    if not on_field:
        yield Action("e", "edit", call(EDIT, thing))
    if isinstance(thing, Person):
        yield form("r", "roll", call("roll", thing))
        yield form("x", "harm", call("harm", thing))
        yield form("f", "treat", call("treat", thing))
    if isinstance(thing, Holder):
        yield Action("i", "add item", call("item add", to=thing))
    if isinstance(thing, Party):
        yield Action("p", "pay", call("pay", thing))
        yield Action("", "receive money, as for a sale", call("pay", "outside", thing))
    if not thing.single:
        if not on_field:
            yield Action("d", "remove", call("remove", thing))
        toggle = call("reveal", thing) if thing.hidden else call("hide", thing)
        yield Action("v", toggle.command, toggle)
        yield Action("H", "history", call("history", thing))
        yield Action("G", "read", call(READ, thing))
        yield Action("J", "jot", call("jot", thing))
        yield Action("E", "write", call(WRITE, thing, "notes"))
        yield Action("", "write the GM's note", call(WRITE, thing, "gm-note"))
    if thing.linkable():
        yield Action("", "give it other names", call(EDIT, thing, "also-called"))
        yield Action("", "put it in a folder", call(EDIT, thing, "folder"))
    if thing.name and not thing.single:
        yield Action("", "rename", call("rename", thing))


def for_several(campaign: Campaign, action: Action, marked: Collection[int]) -> Action:
    """An action that could be done to several things at once, turned on all who are marked."""
    command, words = action.call
    if command not in FOR_SEVERAL or not words:
        return action
    refs = (campaign[id_].ref if "," not in campaign.name_of(id_) else f"#{id_}" for id_ in marked)
    everyone = Call(command, (",".join(refs), *words[1:]))
    return action._replace(label=f"{action.label} all {len(marked)}", call=everyone)
