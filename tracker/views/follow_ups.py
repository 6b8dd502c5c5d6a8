"""What may follow the latest change on one key: such as resisting after a roll."""

from collections.abc import Iterator
from itertools import islice

from tracker.core.campaign import Campaign
from tracker.views import story
from tracker.views.actions import Action, call, form
from tracker.views.game import views_in
from tracker.views.view import View

# A roll can still be followed up after so many notes.
MOST_NOTES_BETWEEN = 3


def follow_ups(view: View) -> list[Action]:
    """They are read off the journal, so they follow an undo, and a roll made elsewhere."""
    if "follow-ups" not in view.cache:
        latest = islice(story.visible_entries(view), MOST_NOTES_BETWEEN + 1)
        commands = (each.entry.command for each in latest)
        command = next((each for each in commands if each != "note"), "")
        view.cache["follow-ups"] = [] if view.players else list(_after(view.campaign, command))
    actions: list[Action] = view.cache["follow-ups"]
    return actions


def _after(campaign: Campaign, command: str) -> Iterator[Action]:
    if command == "table roll":
        yield form("Y", "keep it", call("keep"))
    for game in views_in(campaign):
        yield from game.follow_ups(campaign, command)
