"""A recap to read aloud: a session's story and changes, what is open, and what is coming."""

from collections import Counter
from collections.abc import Iterator

from tracker.core.calendar import date, spelled
from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.errors import NotFound
from tracker.core.words import brief, count, sentence
from tracker.rules.calendars.events import CalendarEvent, how_soon
from tracker.rules.clocks import open_clocks
from tracker.rules.favours import open_favours
from tracker.rules.jobs import Job, of_every_kind
from tracker.rules.scenes import Scene
from tracker.rules.world import Thread
from tracker.store.entries import Line
from tracker.store.state import CampaignState
from tracker.views import layout, news, prep, queries, story
from tracker.views.attention import needs_attention
from tracker.views.linking import Linker
from tracker.views.markdown import spoken
from tracker.views.panels import Panel, Row
from tracker.views.view import Filter, View

MOST_TOLD = 10
LONGEST_TELLING = 300


def text(state: CampaignState, session: int | None, width: int, *, gm: bool = False) -> str:
    """It is made from the players' view. The GM's adds its secrets in sections of their own."""
    view = View(state, players=True)
    session = _last_played(view) if session is None else session
    span = queries.session_span(view, session, range(1, state.journal.length + 1))
    if not span and session:
        raise NotFound(f"There is no session {session}.")
    before, after = (
        View(state, players=True, at=n).campaign for n in (span.start - 1, span.stop - 1)
    )
    told = story.latest(view, None, Filter(f"session:{session}"))
    changes = news.between(before, after, [*before.records, *after.records])
    sections = {
        "The story": _story(view, told),
        "What changed": (f"· {line}" for line in changes),
        "Still open": _open(view.campaign),
        "Coming up": _coming(view.campaign),
    }
    if gm:
        sections |= prep.sections(View(state), session)
    panels = [
        Panel(title, title, [Row([Label(line)]) for line in lines])
        for title, lines in sections.items()
    ]
    printed = [layout.plain(panel, width) for panel in panels if panel.rows]
    title = _title(state, session, told, before, after)
    return "\n\n".join([title, *story.gaps(view), *(printed or ["Nothing has happened yet."])])


def _last_played(view: View) -> int:
    """A session that has only just begun has nothing to recap."""
    played = (p for p in story.visible_entries(view) if not p.entry.command.startswith("session"))
    return next((visible.entry.session for visible in played), 0)


def _title(
    state: CampaignState,
    session: int,
    told: list[story.VisibleEntry],
    before: Campaign,
    after: Campaign,
) -> str:
    dates = " to ".join(dict.fromkeys((date(after, before.now), date(after, after.now))))
    played = told[0].entry.at[:10] if told else ""
    which = f"session {session}" if session else "so far"
    return " · ".join(filter(None, (f"Recap of {state.name}", which, dates, played)))


def _story(view: View, told: list[story.VisibleEntry]) -> Iterator[str]:
    """All that is starred, the milestones, and as much of the latest prose as fits."""
    prose = [p.entry.number for p in told if any(line.prose for line in p.lines)]
    marked = {p.entry.number for p in told if p.entry.starred or _milestones(p.lines)}
    chosen = marked | set(prose[::-1][: max(3, MOST_TOLD - len(marked))])
    for entry, lines, _ in told:
        if entry.number in chosen:
            line = [*(line for line in lines if line.prose), *_milestones(lines), *lines][0]
            opens = line.milestone and line.milestone.opens == "scene"
            words = (
                f"Scene: {scene}" if opens and (scene := story.scene_of(view, entry)) else line.text
            )
            words = spoken(words, Linker(view)) if line.prose else words
            yield f"· {'★ ' if entry.starred else ''}{brief(words, LONGEST_TELLING)}"
    if left_out := set(prose) - chosen:
        yield f"  (and {count(len(left_out), 'more note')} in the journal)"


def _milestones(lines: list[Line]) -> list[Line]:
    """The session's own start is the recap's title."""
    return [line for line in lines if line.milestone and line.milestone.opens != "session"]


def _open(campaign: Campaign) -> Iterator[str]:
    yield from (f"· Scene: {scene}" for scene in campaign.all(Scene) if scene.in_play)
    for job in sorted(of_every_kind(campaign), key=lambda job: job.id):
        if not job.finished:
            state = "" if job.state == "running" else f" ({job.state})"
            yield f"· {job.noun.capitalize()}: {job}{state}"
    yield from (f"· Thread: {each}" for each in campaign.all(Thread) if each.status == "open")
    for clock in open_clocks(campaign):
        if not clock.full:
            progress = "" if clock.veiled else f", {clock.filled} of {clock.size}"
            yield f"· Clock: {clock}{progress}"
    owed = Counter(news.title_of(campaign, favour) for favour in open_favours(campaign))
    for favour, times in owed.items():
        yield f"· Favour: {favour}" + (f" ×{times}" if times > 1 else "")


def _coming(campaign: Campaign) -> Iterator[str]:
    notices = needs_attention(campaign)
    yield from (f"{'!' if each.urgent else '·'} {sentence(each.text)}" for each in notices)
    told = {notice.about for notice in notices}
    coming = {event.id: event.coming(campaign) for event in campaign.all(CalendarEvent)}
    later = sorted((at, id_) for id_, at in coming.items() if at is not None and id_ not in told)
    for at, id_ in later[:MOST_TOLD]:
        yield f"· {campaign.name_of(id_)} is {how_soon(campaign, at)}, on {date(campaign, at)}"
    for job in campaign.all(Job):
        if not job.finished and job.due is not None and job.id not in told:
            yield f"· {job} is due in {spelled(job.due - campaign.now)}"
    for clock in open_clocks(campaign):
        if clock.every and not clock.full and clock.id not in told:
            yield f"· {clock} ticks in {spelled(clock.every - clock.waited)}"
