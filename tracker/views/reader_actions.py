"""What the keys and the links do in the reader."""

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.views.actions import EDIT, READ_RULES, WRITE, Action, call
from tracker.views.panels import LinkTarget, Panel
from tracker.views.row_actions import EVERYWHERE, actions_for
from tracker.views.screens.world import world_row

# The reader has its own use for these.
_TAKEN = "fGhjklqz"


def on_page(campaign: Campaign, thing: Thing | None) -> list[Action]:
    """Those for writing, then those of the thing's row in a list, then those of every screen."""
    actions = list(EVERYWHERE)
    if thing and not thing.single:
        actions[:0] = [
            Action("e", "edit the text", call(WRITE, thing, "notes")),
            Action("E", "edit the GM's note", call(WRITE, thing, "gm-note")),
            Action("w", "jot", call("jot", thing)),
            Action("W", "jot in the GM's note", call("jot", thing, gm=True)),
            Action("F", "edit the fields", call(EDIT, thing)),
            *actions_for(campaign, Panel("", "", []), world_row(campaign, thing)),
        ]
    by_key: dict[str, Action] = {}
    for action in actions:
        if action.key not in _TAKEN:
            by_key.setdefault(action.key, action)
    return list(by_key.values())


def follow(target: LinkTarget) -> Action:
    """For a link to dice, a table or a rule."""
    if target.kind == "rule":
        return Action("", "read", call(READ_RULES, target.name))
    rolled = call("roll", target.name) if target.kind == "dice" else call("table roll", target.name)
    return Action("", "roll", rolled)


def ways_to_make(name: str, named_in: Thing | None) -> list[Action]:
    """What a hidden page names is made hidden."""
    hidden = bool(named_in and named_in.hidden)
    return [
        Action("", "a page", call("page add", name, hidden=hidden)),
        Action("", "an NPC", call("npc add", name, hidden=hidden)),
        Action("", "a place", call("place add", name, hidden=hidden)),
        Action("", "a faction", call("faction add", name, hidden=hidden)),
        Action("", "a thread", call("thread add", name, hidden=hidden)),
    ]
