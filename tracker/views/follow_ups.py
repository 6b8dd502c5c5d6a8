"""What may follow the latest change on one key, such as resisting after a roll."""

import re
from collections.abc import Iterator
from itertools import islice

from tracker.core.campaign import Campaign
from tracker.store.entries import Entry
from tracker.views import story
from tracker.views.actions import Action, call, form
from tracker.views.game import views_in
from tracker.views.seats import own_actions
from tracker.views.view import View

# A roll can still be followed up after so many notes.
MOST_NOTES_BETWEEN = 3
# What a table of such a name gives is offered as a place first, and not as an NPC.
_OF_PLACES = re.compile(r"(?i)\b(place|settlement|location|planet|sector|site|region|town)")


def follow_ups(view: View) -> list[Action]:
    """They are read off the journal, so they follow an undo, and a roll made elsewhere."""
    return view.cached("follow-ups", lambda: _offered(view))


def _offered(view: View) -> list[Action]:
    latest = islice(story.visible_entries(view), MOST_NOTES_BETWEEN + 1)
    entry = next((each.entry for each in latest if each.entry.command != "note"), None)
    offered = list(_after(view.campaign, entry)) if entry else []
    return own_actions(view, offered) if view.players else offered


def follow_up_keys(view: View) -> dict[str, str]:
    """What the foot of the screen says of each key that follows up."""
    labels: dict[str, list[str]] = {}
    for action in follow_ups(view):
        labels.setdefault(action.key, []).append(action.label)
    return {key: one_label(each) for key, each in labels.items() if key}


def one_label(labels: list[str]) -> str:
    return labels[0] if len(labels) == 1 else "follow up"


def _after(campaign: Campaign, entry: Entry) -> Iterator[Action]:
    if entry.command == "table roll":
        tables = " ".join(line.table.table for line in entry.lines if line.table)
        yield form("Y", "keep it", call("keep", "place" if _OF_PLACES.search(tables) else ""))
    about = (id_ for line in entry.lines for id_ in line.about if id_ in campaign.records)
    who = next((campaign[id_] for id_ in about), None)
    for game in views_in(campaign):
        yield from game.follow_ups(campaign, entry.command, who)
