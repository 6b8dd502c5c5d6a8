"""A campaign as one HTML page that needs nothing else: the story, then the sheets and clocks."""

import math
import re
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files
from itertools import groupby

from tracker.core.calendar import date
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.words import capital
from tracker.exchange import sheets
from tracker.exchange.outline import Beat, Chapter, chapters, with_mentions
from tracker.exchange.sheets import Card, Fact, has_sheet
from tracker.rules.clocks import Clock
from tracker.views.glyphs import MOST_PIPS
from tracker.views.summaries import summary
from tracker.views.view import View

LONGEST_NARROW_FACT = 17

FRAME = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>"""


class Html(str):
    """Markup made here. Any other string is text, and is escaped on its way into a tag."""


def tag(name: str, *inside: str, **attributes: object) -> Html:
    """`tag("p.day", text)` is a paragraph of the class `day`."""
    name, *classes = name.split(".")
    attributes = {"class": " ".join(filter(None, classes)), **attributes}
    given = "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items() if value)
    body = "".join(part if isinstance(part, Html) else escape(part, False) for part in inside)
    end = "\n" if name in ("p", "li", "div", "article", "section") else ""
    return Html(f"<{name}{given}>{body}</{name}>{end}")


def page(view: View) -> str:
    told = {f"chapter-{n}": chapter for n, chapter in enumerate(chapters(view), 1)}
    parts = {f"part-{n}": part for n, part in enumerate(sheets.sections(view.campaign).items(), 1)}
    contents = tag(
        "nav",
        _links((anchor, chapter.title) for anchor, chapter in told.items()),
        _links((anchor, heading) for anchor, (heading, _) in parts.items()),
    )
    copy = "Players' copy" if view.players else "GM's copy, with secrets"
    subtitle = tag("p", f"{capital(date(view.campaign, view.campaign.now))} · {copy}")
    body = [
        tag("header", tag("h1", view.state.name), subtitle, contents),
        tag("main", *(_chapter(view, chapter, anchor) for anchor, chapter in told.items())),
        tag("aside", *(_part(view, anchor, *part) for anchor, part in parts.items())),
    ]
    style = files(__package__).joinpath("html.css").read_text("utf-8")
    return FRAME.format(title=escape(view.state.name), style=style, body="\n".join(body))


def _links(targets: Iterable[tuple[str, str]]) -> Html:
    return tag("ul", *(tag("li", tag("a", text, href=f"#{anchor}")) for anchor, text in targets))


def _chapter(view: View, chapter: Chapter, anchor: str) -> Html:
    inside = [tag("h2", chapter.title), tag("p.played", chapter.played)]
    for place, scene in enumerate(chapter.scenes):
        if scene.title:
            inside.append(tag("h3", scene.title))
        elif place and scene.beats:
            inside.append(Html("<hr>"))
        parts = (part for beat in scene.beats for part in _beat(view, beat))
        for listed, run in groupby(parts, key=lambda part: part.startswith("<li")):
            blocks = list(run)
            inside += [tag("ul.mechanics", *blocks)] if listed else blocks
    return tag("section", *inside, id=anchor)


def _beat(view: View, beat: Beat) -> Iterator[Html]:
    if beat.day:
        yield tag("p.day", beat.day)
    for place, line in enumerate(beat.lines):
        star = "starred" if beat.entry.starred and not place else ""
        secret = "secret" if line in beat.secrets else ""
        if line.prose:
            paragraphs = (_paragraph(view, text) for text in re.split(r"\n\s*\n", line.text))
            yield tag(f"div.prose.{secret}.{star}", *paragraphs)
        else:
            yield tag(f"li.{'effect' if place else ''}.{secret}.{star}", beat.said(line))


def _paragraph(view: View, text: str) -> Html:
    pieces = with_mentions(view.campaign, text)
    return tag("p", *(tag("a", s, href=f"#thing-{t.id}") if t else s for s, t in pieces))


def _part(view: View, anchor: str, heading: str, cards: list[Card]) -> Html:
    inside = [tag("h2", heading)]
    if drawn := [_sheet(card) for card in cards if has_sheet(card.thing)]:
        inside.append(tag("div.sheets", *drawn))
    if lines := [_brief(view, card) for card in cards if not has_sheet(card.thing)]:
        inside.append(tag("ul.briefs", *lines))
    return tag("section", *inside, id=anchor)


def _sheet(card: Card) -> Html:
    inside = [tag("h3", card.title)]
    for group, facts in card.groups.items():
        inside += [tag("h4", group)] if group else []
        inside.append(tag("ul", *map(_fact, facts)))
    return tag(
        f"article.{'secret' if card.thing.hidden else ''}", *inside, id=f"thing-{card.thing.id}"
    )


def _fact(fact: Fact) -> Html:
    pips = sum(min(cell.maximum, MOST_PIPS) for cell in fact.cells if isinstance(cell, Gauge))
    wide = not fact.name or len(fact.name + fact.text) + 2 * pips > LONGEST_NARROW_FACT
    name = [tag("span.name", fact.name)] if fact.name else []
    # A game may draw with characters, as one does a body and its wounds.
    drawn = not fact.name and "  " in fact.text
    return tag(
        f"li.{'wide' if wide else ''}.{'drawn' if drawn else ''}", *name, *map(_cell, fact.cells)
    )


def _brief(view: View, card: Card) -> Html:
    words = tag("span", tag("b", card.title), " ", tag("small", card.remarks))
    dial = summary(view.campaign, card.thing) if isinstance(card.thing, Clock) else []
    return tag(f"li.{'secret' if card.thing.hidden else ''}", *map(_cell, dial), words)


def _cell(cell: Cell) -> Html:
    if not isinstance(cell, Gauge):
        return tag(f"span.{cell.tone if isinstance(cell, Label) else ''}", sheets.plain(cell))
    drawn = []
    if 1 < cell.maximum <= MOST_PIPS and cell.shape == "clock":
        drawn = [_dial(cell)]
    elif cell.maximum <= MOST_PIPS:
        drawn = [tag("i.on" if pip < cell.value else "i") for pip in range(cell.maximum)]
    return tag(f"span.gauge.{cell.shape}.{cell.tone}", *drawn, tag("span", sheets.plain(cell)))


def _dial(clock: Gauge) -> Html:
    turns = (math.tau * edge / clock.maximum for edge in range(clock.maximum + 1))
    rim = [f"{20 * math.sin(turn):.2f} {-20 * math.cos(turn):.2f}" for turn in turns]
    segments = (
        tag(f"path.{'on' if n < clock.value else ''}", d=f"M0 0L{rim[n]}A20 20 0 0 1 {rim[n + 1]}Z")
        for n in range(clock.maximum)
    )
    return tag("svg", *segments, viewBox="-21 -21 42 42")
