"""A screen or a sheet outside the app: as plain text, or as JSON."""

from tracker.core import names
from tracker.core.calendar import date
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.things import Thing
from tracker.core.words import listed, plural
from tracker.rules.lookup import subject
from tracker.rules.sessions import in_prep
from tracker.views import layout, screens, sheet, story
from tracker.views.attention import needs_attention
from tracker.views.listing import listing
from tracker.views.panels import Panel, Row
from tracker.views.screens import journal, world
from tracker.views.view import View

LATEST = 10


def caption(view: View) -> str:
    """`Salt and Static · session 4 · week 6, day 2`."""
    session = view.campaign.single("session", "number")
    then = "" if view.at is None else f"as of entry {view.at}"
    parts: tuple[str, ...] = (
        view.state.name,
        session and f"session {session}",
        date(view.campaign, view.campaign.now),
        then,
    )
    parts += ("PREP",) if in_prep(view.campaign) else ()
    return " · ".join(filter(None, parts))


def _screen(what: str) -> str | None:
    return next((each for each in screens.SCREENS if names.fold(each) == names.fold(what)), None)


def text(view: View, what: str, width: int) -> str:
    campaign = view.campaign
    if not (screen := _screen(what)):
        panel = _section(campaign, what) or sheet.sheet(view, _subject(campaign, what))
        return layout.plain(panel, width)
    panels = screens.panels(screen, view)
    if screen in ("crew", "ship"):
        panels = _with_every_sheet(screen, view, panels)
    panels = [
        p._replace(rows=p.rows[-LATEST:]) if p.from_end and screen == "now" else p for p in panels
    ]
    return "\n\n".join([caption(view), *(layout.plain(panel, width) for panel in panels)])


def _section(campaign: Campaign, what: str) -> Panel | None:
    """A part of the World screen, such as `factions`, unless something has that very name."""
    for title, model in world.sections(campaign).items():
        meant = names.fold(what) in (names.fold(title), names.fold(plural(model.noun)))
        if meant and not campaign.candidates(what, Thing, whole=True):
            return Panel("world", title, [listing(campaign, each) for each in campaign.all(model)])
    return None


def _subject(campaign: Campaign, what: str) -> Thing:
    try:
        return subject(campaign, what)
    except NotFound as missing:
        known = f"The screens are {listed(screens.SCREENS)}."
        raise NotFound(missing.fact, missing.advice or known) from None


def _with_every_sheet(screen: str, view: View, panels: list[Panel]) -> list[Panel]:
    """There is no cursor to choose one with."""
    found = [panel for panel in panels if panel.key != "sheet"]
    for id_ in _listed([panel for panel in panels if panel.leads]):
        view.selected = id_
        found += [panel for panel in screens.panels(screen, view) if panel.key == "sheet"]
    return found


def _listed(panels: list[Panel]) -> list[int]:
    rows = (row for panel in panels for row in panel.rows if isinstance(row, Row))
    return list(dict.fromkeys(row.thing for row in rows if row.thing))


def data(view: View, what: str) -> dict[str, object]:
    campaign = view.campaign
    if screen := _screen(what):
        panels = [panel for panel in screens.panels(screen, view) if panel.key != "sheet"]
    elif section := _section(campaign, what):
        screen, panels = "world", [section]
    else:
        return sheet.data(campaign, _subject(campaign, what))
    found: dict[str, object] = {"campaign": view.state.name, "screen": screen}
    found["things"] = [sheet.data(campaign, campaign[id_]) for id_ in _listed(panels)]
    if screen == "now":
        found["attention"] = [
            {"text": n.text, "urgent": n.urgent} for n in needs_attention(campaign)
        ]
    if screen in ("now", "journal"):
        most = LATEST if screen == "now" else journal.LATEST
        found["journal"] = [story.data(visible) for visible in story.latest(view, most)]
    return found
