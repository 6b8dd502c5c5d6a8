"""Now: the table at a glance."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.things import Thing
from tracker.core.words import sentence
from tracker.rules import jobs
from tracker.rules.caravan import Caravan
from tracker.rules.scenes import Scene
from tracker.rules.sessions import Session
from tracker.rules.sheets import Character
from tracker.rules.ships import Ship
from tracker.rules.world import Place
from tracker.store.save import Save
from tracker.views import story
from tracker.views.actions import Action, call
from tracker.views.attention import needs_attention
from tracker.views.listing import listing, person_row
from tracker.views.panels import Heading, Notice, Panel, Row
from tracker.views.progress import progress_rows
from tracker.views.screens.clocks import ADD_CLOCK, clock_rows
from tracker.views.screens.crew import ADD_CHARACTER
from tracker.views.view import View

LATEST = 30
START_SESSION = Action("s", "start session", call("session start"))
END_SESSION = Action("s", "end session", call("session end"))


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    session = END_SESSION if campaign.only(Session).open else START_SESSION
    crew: list[Row | Heading] = [
        person_row(campaign, c) for c in campaign.all(Character) if c.active
    ]
    if crew and (on_now_screen := [listing(campaign, each) for each in _topical(campaign)]):
        crew += [Heading("In play"), *on_now_screen]
    empty = "Nobody yet. Press a to add a character."
    yield Panel("crew", "Crew", crew, "left", [session, ADD_CHARACTER._replace(label="add")], empty)
    clocks = clock_rows(view)
    clocks += progress_rows(campaign)
    empty = "No clocks. Press 5, then a, to start one."
    yield Panel("clocks", "Clocks", clocks, "right", [ADD_CLOCK, session], empty)
    if notices := [*_conflicts(view), *map(_row, needs_attention(campaign))]:
        yield Panel("attention", "Needs attention", notices, "bottom", [session])
    journal = story.latest_rows(view, LATEST)
    empty = "All that happens is written here. Press n for a note of your own, or ? for help."
    yield Panel(
        "journal", "Journal", journal, "bottom", [session], empty, from_end=True, grows=True
    )


def _conflicts(view: View) -> Iterator[Row]:
    keys = [
        Action("o", "keep ours", call("restore", "ours")),
        Action("T", "keep theirs", call("restore", "theirs")),
    ]
    for copy in () if view.players else Save(view.state.journal.folder).conflict_copies():
        said = f"! A sync tool has left a conflict copy, {copy.name}. Keep one side"
        yield Row([Label(said, "warn")], actions=keys)


def _topical(campaign: Campaign) -> list[Thing]:
    things: list[Thing] = [*campaign.all(Scene), *jobs.of_every_kind(campaign)]
    things += [*campaign.all(Caravan), *campaign.all(Ship), *campaign.all(Place)]
    return [thing for thing in things if thing.on_now_screen]


def _row(notice: Notice) -> Row:
    text = sentence(notice.text)
    label = Label(f"! {text}", "warn") if notice.urgent else Label(f"· {text}")
    return Row([label], actions=[notice.action._replace(key="e")] if notice.action else [])
