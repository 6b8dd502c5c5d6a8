"""Progress tracks."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.core.things import Thing
from tracker.core.words import count
from tracker.language.declarations import (
    argument,
    change,
    hidden,
    hidden_result,
    option,
    pairs,
    yields_to_names,
)
from tracker.language.values import NUMBER, Choices, Given, Named, Pick, Value
from tracker.rules import editing, progress_tracks
from tracker.rules.books import finding
from tracker.rules.editing import Pairs
from tracker.rules.progress_tracks import RANKS, TYPES, ProgressTrack

RANK = Pick({rank: f"a mark is {count(ticks, 'tick')}" for rank, ticks in RANKS.items()}, "rank")
TRACK = Named(ProgressTrack, lambda track: not track.closed)


def _progress_moves(campaign: Campaign, given: Given) -> Choices:
    known = finding.moves(campaign).items()
    return {n: each.move.trigger for n, each in known if each.move.roll_type == "progress_roll"}


MOVE = Value(name="move", suggest=_progress_moves)


@yields_to_names
@change(
    "progress add",
    'progress add "Find the heir" dangerous --type vow',
    title="Add a vow, journey or fight",
)
@argument("name", spaced=True)
@argument("rank", RANK)
@pairs("progress")
@option("--type", Pick(TYPES, "type"), "What it is, which decides the move that ends it.")
@option("--owner", Named(), "Whose it is.")
@hidden
def add(
    campaign: Campaign,
    name: str,
    rank: str,
    pairs: Pairs,
    type: str | None,
    owner: Thing | None,
    hidden: bool,
) -> Events:
    """Add a vow, a journey or a fight, on ten boxes of four ticks."""
    track = ProgressTrack(
        name=name, rank=rank, type=type or "", owner=owner.id if owner else None, hidden=hidden
    )
    return editing.create(campaign, track, pairs)


@yields_to_names
@change("progress mark", 'progress mark "Find the heir"', title="Mark progress")
@argument("track", TRACK, spaced=True)
@argument("times", NUMBER, default=1)
def mark(campaign: Campaign, track: ProgressTrack, times: int) -> Events:
    """Mark progress by the track's rank, or with a negative number erase it."""
    return progress_tracks.mark(campaign, track, times)


@yields_to_names
@change(
    "progress roll",
    'progress roll "Find the heir"',
    title="Progress roll",
    odds=progress_tracks.chances,
)
@argument("track", TRACK, spaced=True)
@option("--move", MOVE, "The imported move, if not the one for its type.")
@hidden_result
def roll(campaign: Campaign, track: ProgressTrack, move: str | None, hidden: bool) -> Events:
    """Set a track's full boxes against two d10. Beating both is a strong hit, and one a weak."""
    known = finding.moves(campaign)
    named = (
        known[names.pick(move, _progress_moves(campaign, {}), "progress move")] if move else None
    )
    return progress_tracks.roll(campaign, track, named, hidden=hidden)
