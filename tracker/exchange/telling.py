"""The journal as a story to reread: prose, the results that turned it, and each scene summed up."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from tracker.core.calendar import day_of
from tracker.core.players import players_part
from tracker.core.words import capital, count
from tracker.exchange.outline import Beat, Chapter, Scene, chapters
from tracker.store.entries import Line
from tracker.store.past import campaigns_at
from tracker.views import news
from tracker.views.view import View

MOST_ROLLS_SHOWN = 4
MOST_SUMMED_UP = 4
# An entry of format 1 has no facts, and is known for a result by its command.
_ROLLING = ("roll", "oracle", "table roll", "complication")


class Day(NamedTuple):
    text: str


class Prose(NamedTuple):
    text: str
    secret: bool
    starred: bool


class Result(NamedTuple):
    """What was asked or tried, and what came of it. A turn of the story has only the second."""

    asked: str
    answer: str
    secret: bool = False
    starred: bool = False
    rolled: bool = False
    is_markdown: bool = False  # as a question and a row of a table are


class Rolls(NamedTuple):
    """A long run of rolls, as in a fight."""

    results: list[Result]

    @property
    def title(self) -> str:
        return count(len(self.results), "roll")


Passage = Day | Prose | Result | Rolls


class Record(NamedTuple):
    """One line of mechanics. An `effect` follows from the line before."""

    text: str
    secret: bool
    effect: bool


class ToldScene(NamedTuple):
    title: str
    passages: list[Passage]
    changes: list[str]
    records: list[Record]
    about: list[int]

    @property
    def summary(self) -> str:
        more = [f"{len(self.more_changes):,} more"] if self.more_changes else []
        return " · ".join([*self.changes[:MOST_SUMMED_UP], *more]) or "Dice and bookkeeping"

    @property
    def more_changes(self) -> list[str]:
        return self.changes[MOST_SUMMED_UP:]


class ToldChapter(NamedTuple):
    title: str
    played: str
    scenes: list[ToldScene]


def told(view: View) -> list[ToldChapter]:
    """Where no time has passed, no dates are given."""
    outline = chapters(view)
    changes = _changes(view, outline)
    found = []
    for chapter in outline:
        scenes, dates = [], [] if view.campaign.now else [_day(view, 0)]
        for scene in (each for each in chapter.scenes if each.title or each.beats):
            passages = list(_with_long_runs_folded(_passages(view, scene, dates)))
            about = [id_ for beat in scene.beats for line in beat.lines for id_ in line.about]
            records = [record for beat in scene.beats for record in _records(beat)]
            scenes.append(ToldScene(scene.title, passages, changes[scene.first], records, about))
        title = chapter.title if chapter.session or len(outline) > 1 else "The story"
        found.append(ToldChapter(title, chapter.played, scenes))
    return found


def _day(view: View, minutes: int) -> Day:
    return Day(capital(day_of(view.campaign, minutes)))


def _passages(view: View, scene: Scene, dates: list[Day]) -> Iterator[Passage]:
    """`dates` are those that the chapter has given so far."""
    for beat in scene.beats:
        shown = list(_shown(beat))
        if shown and (day := _day(view, beat.entry.time)) not in dates[-1:]:
            dates.append(day)
            yield day
        yield from shown


def _shown(beat: Beat) -> Iterator[Prose | Result]:
    entry = beat.entry
    for place, line in enumerate(beat.lines):
        secret, starred = line in beat.secrets, entry.starred and not place
        if line.prose:
            yield Prose(line.text, secret, starred)
        elif result := _result(line):
            yield result._replace(secret=secret, starred=starred)
        elif starred or (not place and entry.format == 1 and entry.command in _ROLLING):
            yield Result("", line.text, secret, starred, entry.command == "roll")


def _result(line: Line) -> Result | None:
    if asked := line.oracle:
        trailing = "…" if "," in asked.answer else ""
        return Result(
            asked.question or "The oracle:", capital(asked.answer) + trailing, is_markdown=True
        )
    if drawn := line.table:
        return Result(f"{drawn.table}:", drawn.text, is_markdown=True)
    if (roll := line.roll) and (roll.attempt or roll.dice) and (roll.outcome or roll.total):
        tried = capital(roll.attempt) or roll.dice
        return Result(f"{tried}:", roll.outcome or str(roll.total), rolled=True)
    if line.roll or line.milestone or (line.clock and line.clock.filled == line.clock.size):
        return Result("", line.text, rolled=bool(line.roll))
    return None


def _with_long_runs_folded(passages: Iterator[Passage]) -> Iterator[Passage]:
    for rolled, group in groupby(passages, _is_plain_roll):
        run = list(group)
        long = rolled and len(run) > MOST_ROLLS_SHOWN
        yield from [Rolls([each for each in run if isinstance(each, Result)])] if long else run


def _is_plain_roll(passage: Passage) -> bool:
    return isinstance(passage, Result) and passage.rolled and not passage.starred


def _records(beat: Beat) -> Iterator[Record]:
    for place, line in enumerate(line for line in beat.lines if not line.prose):
        yield Record(beat.said(line), line in beat.secrets, bool(place))


def _changes(view: View, outline: list[Chapter]) -> dict[int, list[str]]:
    """What each scene changed, by its first entry. The journal is wound back only once."""
    scenes = [scene for chapter in outline for scene in chapter.scenes if scene.first][::-1]
    edges = [view.state.journal.length, *(scene.first - 1 for scene in scenes)]
    states = pairwise(campaigns_at(view.state, edges, keep_secrets=view.players))
    found: dict[int, list[str]] = {}
    for scene, (after, before) in zip(scenes, states, strict=True):
        ids = {change["thing"] for beat in scene.beats for change in beat.entry.changes}
        if ids and view.players:
            before, after = players_part(before, ids), players_part(after, ids)
        found[scene.first] = list(news.between(before, after, ids)) if ids else []
    return found
