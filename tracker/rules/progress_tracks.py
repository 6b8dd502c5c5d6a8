"""Progress tracks: a vow, a journey or a fight on ten boxes of four ticks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import TYPE_CHECKING

import pydantic

from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.core.fields import Choice, Derived, Field, Flag, Number, OpenChoice, Reference
from tracker.core.game import announce
from tracker.core.things import Link, Thing
from tracker.rules import rolls

if TYPE_CHECKING:
    from tracker.rules.books.finding import KnownMove

BOXES, TICKS_IN_A_BOX = 10, 4
FULL = BOXES * TICKS_IN_A_BOX
# The ticks of one mark.
RANKS = {"troublesome": 12, "dangerous": 8, "formidable": 4, "extreme": 2, "epic": 1}
TYPES = ("vow", "journey", "fight", "connection", "challenge", "delve")
# By how many of the two challenge dice the score beats.
OUTCOMES = ("miss", "weak hit", "strong hit")


class ProgressTrack(Editable):
    kind = "progress"
    noun = "progress track"

    rank: str = "dangerous"
    ticks: int = pydantic.Field(default=0, ge=0, le=FULL)
    type: str = ""
    owner: Link = None
    closed: bool = False

    @property
    def score(self) -> int:
        return self.ticks // TICKS_IN_A_BOX

    @property
    def is_loose_end(self) -> bool:
        return not self.closed

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Choice(self, "rank", list(RANKS))
        yield Number(self, "ticks", 0, FULL, firm=True, about="Four fill a box.")
        yield Derived("score", self.score, about="It counts the full boxes.")
        yield OpenChoice(self, "type", TYPES)
        yield Reference(campaign, self, "owner", Thing)
        about = "It leaves the screens."
        yield Flag(self, "closed", quiet=not self.closed, about=about, rule=self._close)

    def _close(self, closed: bool) -> Events:
        self.closed = closed
        yield Event(f"{self} is {'closed' if closed else 'open again'}", self, fact=Milestone())


def open_tracks(campaign: Campaign) -> list[ProgressTrack]:
    return [track for track in campaign.all(ProgressTrack) if not track.closed]


def mark(campaign: Campaign, track: ProgressTrack, times: int = 1) -> Events:
    """Mark progress by its rank, or erase it. Ticks past either end are lost."""
    _require_open(campaign, track)
    if not times:
        raise Refusal("Mark it once or more, or erase a mark with -1.")
    before = track.ticks
    track.ticks = max(0, min(FULL, before + times * RANKS[track.rank]))
    if track.ticks == before:
        raise Refusal(f"{track} is {'full' if times > 0 else 'empty'} already.")
    yield Event(f"{track} {before} → {track.ticks} ticks, score {track.score}", track)


def outcome(score: int, challenge: Sequence[int]) -> str:
    return OUTCOMES[sum(score > face for face in challenge)]


def chances(campaign: Campaign, track: ProgressTrack) -> dict[str, float]:
    ways = Counter(outcome(track.score, faces) for faces in product(range(1, 11), repeat=2))
    return {name: ways[name] / 100 for name in reversed(OUTCOMES)}


def roll(
    campaign: Campaign,
    track: ProgressTrack,
    known: "KnownMove | None" = None,
    roller: Thing | None = None,
    *,
    hidden: bool = False,
) -> Events:
    """Set the score against two d10, as an imported move if one is given or suits its type."""
    _require_open(campaign, track)
    # Lists of tracks need no books, which are slow to import.
    from tracker.rules.books import finding

    suiting = (m for m in finding.moves(campaign).values() if m.move.track == track.type != "")
    known = known or next(suiting, None)
    faces = campaign.dice.pool(2, 10)
    found = outcome(track.score, faces)
    result = f"{found}, with a match" if faces[0] == faces[1] else found
    key = known.move.key if known else ""
    rolls.remember(campaign, faces, total=track.score, outcome=found, result=result)
    rolls.credit_to(campaign, roller.id if roller else track.owner, key, track.id)
    attempt = f"{known.move.name if known else 'Progress roll'} on {track}"
    attempt = f"{roller} rolls {attempt}" if roller else attempt
    fact = rolls.last_roll(campaign, attempt, "2d10")
    told = f"{attempt}: {track.score} against {spaced(faces)}, {result}"
    events = [Event(told, track, roller, fact=fact)]
    events += finding.told(known, known.move.outcomes.get(found, ""), track) if known else []
    for event in events:
        event.secret = hidden
    yield from events
    yield from announce(campaign, "progress roll", track)


def _require_open(campaign: Campaign, track: ProgressTrack) -> None:
    campaign.require(not track.closed, "a closed track", f"{track} is closed.")
