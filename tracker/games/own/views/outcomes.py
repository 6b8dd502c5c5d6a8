"""What the outcome of an imported move says to do next, each on one key.

An outcome often leaves a choice, so all that it mentions is offered and none of it is done.
"""

import re
from collections.abc import Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.fields import Number
from tracker.games.own.rules import moves
from tracker.games.own.rules.sheets import FileSheet
from tracker.rules.books import finding
from tracker.rules.books.contents import LINK, as_words
from tracker.rules.oracles import tables
from tracker.rules.progress_tracks import FULL, open_tracks
from tracker.rules.rolls import LastRoll
from tracker.rules.sheets import active_crew
from tracker.views.actions import Action, call, form

KEY = "F"
MOST_TRACKS = 3
_GAIN = re.compile(r"\+([1-9]) (\w+)")
_PROGRESS = re.compile(r"(?i)\bmark progress( twice)?")


def follow_ups(campaign: Campaign, game: str) -> Iterator[Action]:
    last = campaign.only(LastRoll)
    # A progress roll on nobody's track is the lone hero's.
    rollers = [campaign[last.roller]] if last.roller else list(active_crew(campaign))
    known = finding.move_of_key(campaign, last.move) if last.move else None
    if not known or len(rollers) != 1:
        return
    if isinstance(who := rollers[0], FileSheet) and who.game == game:
        text = known.move.outcomes.get(names.fold(last.outcome), "")
        yield from _gains(campaign, who, as_words(text))
        yield from _progress(campaign, text)
        yield from _other_moves(campaign, who, text)
        yield from _tables(campaign, text)


def _gains(campaign: Campaign, who: FileSheet, text: str) -> Iterator[Action]:
    """As in `take +1 momentum`. What would pass the top of the meter is lost."""
    meters = {each.name: each for each in who.fields(campaign) if isinstance(each, Number)}
    for amount, name in dict.fromkeys(_GAIN.findall(text)):
        if meter := meters.get(name):
            room = int(amount) if meter.high is None else meter.high - meter.value
            if (gain := min(int(amount), room)) > 0:
                yield Action(KEY, f"take {gain:+} {name}", call("set", who, name, f"{gain:+}"))


def _progress(campaign: Campaign, text: str) -> Iterator[Action]:
    """The newest tracks come first, since a fight or a journey is newer than the vow behind it."""
    if not (marking := _PROGRESS.search(text)):
        return
    twice = marking[1] or ""
    tracks = [each for each in reversed(open_tracks(campaign)) if each.ticks < FULL]
    for track in tracks[:MOST_TRACKS]:
        yield Action(KEY, f"mark {track}{twice}", call("progress mark", track, 2 if twice else 1))


def _other_moves(campaign: Campaign, who: FileSheet, text: str) -> Iterator[Action]:
    called = {each.move.key: name for name, each in moves.open_to(campaign, who).items()}
    for key in dict.fromkeys(key for _, kind, key in LINK.findall(text) if kind == "move"):
        if (known := finding.move_of_key(campaign, key)) and (name := called.get(known.move.key)):
            yield form(KEY, name, call("roll", who, name))


def _tables(campaign: Campaign, text: str) -> Iterator[Action]:
    if keys := {key for _, kind, key in LINK.findall(text) if kind == "table"}:
        known = tables.by_key(campaign)
        for table in (known[key] for key in sorted(keys) if key in known):
            yield Action(KEY, f"roll {table.name}", call("table roll", table.path))
