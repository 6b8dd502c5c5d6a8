"""What a GM reads before the game: the secrets and the prep that the players' recap leaves out."""

from collections.abc import Iterator
from itertools import takewhile

from tracker.core.campaign import Campaign
from tracker.core.secrets import secret_stretches
from tracker.core.things import Thing
from tracker.core.words import because, brief, capital, count, few, plural
from tracker.rules.clocks import Clock
from tracker.rules.scenes import Scene
from tracker.views import story
from tracker.views.listing import name_cell
from tracker.views.view import Filter, View

MOST_NOTES = 10
MOST_NAMED = 20


def sections(view: View, session: int) -> dict[str, Iterator[str]]:
    return {
        "GM: hidden notes": _notes(view, session),
        "GM: open leads and threads": _loose_ends(view.campaign),
        "GM: hidden clocks": _clocks(view.campaign),
        "GM: prep not yet used": _unused(view.campaign),
    }


def _notes(view: View, session: int) -> Iterator[str]:
    """From that session on, which takes in what was noted while preparing the next."""
    prose = takewhile(
        lambda each: each.entry.session >= session,
        story.visible_entries(view, Filter(only="prose")),
    )
    lines = (line for each in prose for line in each.lines)
    secret = [line.text for line in lines if line.secret or secret_stretches(line.text)]
    yield from (f"· {brief(text, 300)}" for text in reversed(secret[:MOST_NOTES]))
    if more := len(secret[MOST_NOTES:]):
        yield f"  ({count(more, 'earlier note')} in `log --kind prose`)"


def _loose_ends(campaign: Campaign) -> Iterator[str]:
    for thing in campaign.all(Thing):
        if thing.is_loose_end:
            secret = brief(campaign.text(thing.gm_note), 200)
            yield f"· {thing.noun.capitalize()}: {name_cell(thing).text}{because(secret)}"


def _clocks(campaign: Campaign) -> Iterator[str]:
    for clock in campaign.all(Clock):
        if clock.hidden or clock.veiled:
            yield f"· {clock}, {clock.filled} of {clock.size}"


def _unused(campaign: Campaign) -> Iterator[str]:
    """What is still hidden, and scenes that have not been played."""
    found: dict[str, list[str]] = {}
    for thing in campaign.all(Thing):
        waiting = thing.hidden or (isinstance(thing, Scene) and thing.state == "prepared")
        if waiting and not isinstance(thing, Clock) and not thing.is_loose_end:
            found.setdefault(thing.noun, []).append(thing.title(campaign))
    for noun, titles in found.items():
        heading = capital(plural(noun) if len(titles) > 1 else noun)
        yield f"· {heading}: {few(titles, MOST_NAMED + 1)}"
