"""The journal as an outline for exports: a chapter for each session, cut into scenes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from tracker.core import mentions
from tracker.core.calendar import day_of
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.names import LONGEST_NAME
from tracker.core.things import Thing
from tracker.core.words import HIDDEN_MARK, because, capital
from tracker.exchange.sheets import has_sheet
from tracker.store.entries import Entry, Line
from tracker.views import story
from tracker.views.view import View


@dataclass
class Beat:
    """One entry. `day` is the game's date, if that has moved on since the beat before."""

    entry: Entry
    lines: list[Line]
    secrets: list[Line]
    day: str = ""

    def said(self, line: Line) -> str:
        return f"{line.text.removesuffix(HIDDEN_MARK)} (GM)" if line in self.secrets else line.text


@dataclass
class Scene:
    """What is played between scenes is one too, with no title."""

    title: str = ""
    beats: list[Beat] = field(default_factory=list)
    first: int = 0  # the number of its first entry


@dataclass
class Chapter:
    session: int
    title: str
    played: str
    played_on: str  # the same day, as 2031-03-09
    scenes: list[Scene] = field(default_factory=lambda: [Scene()])


def chapters(view: View) -> list[Chapter]:
    found: list[Chapter] = []
    today = ""
    for visible in whole_story(view):
        beat = _beat(view, visible)
        if not found or found[-1].session != beat.entry.session:
            found.append(_chapter(beat))
            today = ""
        scenes = found[-1].scenes
        if title := _take_title(beat, "scene"):
            scenes.append(Scene(title))
        # What a scene opened and closed is said just after its end, and is still part of it.
        wraps = beat.entry.command == "scene wrap" and scenes[1:] and scenes[-1] == Scene()
        scene = scenes[-2 if wraps else -1]
        scene.first = scene.first or beat.entry.number
        if beat.lines:
            day = capital(day_of(view.campaign, beat.entry.time))
            beat.day = "" if day == today else day
            today = day
            scene.beats.append(beat)
        if beat.entry.command == "scene end":
            scenes.append(Scene())
    return found


def whole_story(view: View) -> list[story.VisibleEntry]:
    """An export with a silent hole in it would pass for a whole one."""
    visible_entries = story.latest(view, None)
    if gaps := story.gaps(view):
        raise Refusal(gaps[0])
    return visible_entries


def with_mentions(campaign: Campaign, text: str) -> Iterator[tuple[str, Thing | None]]:
    """Prose in pieces, each with the thing that it mentions, if it is an `@Name` with a sheet."""
    done = 0
    for sign in mentions.MENTION.finditer(text):
        thing, length = mentions.opening(campaign, text[sign.end() : sign.end() + LONGEST_NAME])
        if sign.start() >= done and thing and has_sheet(thing) and not thing.single:
            yield text[done : sign.start()], None
            done = sign.end() + length
            yield text[sign.start() : done], thing
    yield text[done:], None


def real_date(entry: Entry) -> str:
    moment = datetime.fromisoformat(entry.at)
    return f"{moment.day} {moment:%B %Y}"


def _beat(view: View, visible: story.VisibleEntry) -> Beat:
    secrets = [line for line in visible.lines if not story.is_public(line, view.state.campaign)]
    return Beat(visible.entry, list(visible.lines), secrets)


def _chapter(beat: Beat) -> Chapter:
    session = beat.entry.session
    title = f"Session {session}" if session else "Prologue"
    title += because(_take_title(beat, "session"))
    return Chapter(session, title, real_date(beat.entry), beat.entry.at[:10])


def _take_title(beat: Beat, opens: str) -> str:
    """Take out of a beat the line that opens a session or a scene, and return its title."""
    for line in beat.lines:
        if line.milestone and line.milestone.opens == opens:
            beat.lines.remove(line)
            return f"{line.milestone.title} (GM)" if line in beat.secrets else line.milestone.title
    return ""
