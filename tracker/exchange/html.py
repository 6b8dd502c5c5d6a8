"""A campaign as one HTML page that needs nothing else: the story, then the sheets and clocks."""

import math
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files

from tracker.core.calendar import date
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.words import capital
from tracker.exchange import sheets, telling
from tracker.exchange.html_prose import ProseWriter, anchor_of
from tracker.exchange.html_tags import Html, tag
from tracker.exchange.sheets import Card, Fact, has_sheet
from tracker.exchange.telling import Day, Passage, Prose, Rolls, ToldChapter, ToldScene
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


def page(view: View) -> str:
    sections = sheets.sections(view.campaign)
    writer = ProseWriter(view, {card.thing.id for cards in sections.values() for card in cards})
    story = {f"chapter-{n}": chapter for n, chapter in enumerate(telling.told(view), 1)}
    parts = {f"part-{n}": part for n, part in enumerate(sections.items(), 1)}
    contents = tag(
        "nav",
        _links(_contents(story)),
        _links((anchor, heading) for anchor, (heading, _) in parts.items()),
    )
    copy = "Players' copy" if view.players else "GM's copy, with secrets"
    today = capital(date(view.campaign, view.campaign.now))
    subtitle = tag("p", f"{today} · {copy}" if view.campaign.now else copy)
    body = [
        tag("header", tag("h1", view.state.name), subtitle, contents),
        tag("main", *(_chapter(writer, chapter, anchor) for anchor, chapter in story.items())),
        tag("aside", *(_part(writer, anchor, *part) for anchor, part in parts.items())),
    ]
    style = files(__package__).joinpath("html.css").read_text("utf-8")
    return FRAME.format(title=escape(view.state.name), style=style, body="\n".join(body))


def _contents(story: dict[str, ToldChapter]) -> Iterator[tuple[str, str]]:
    """The sessions, or the scenes where there is only one."""
    for anchor, chapter in story.items():
        if len(story) > 1:
            yield anchor, chapter.title
        else:
            scenes = enumerate(chapter.scenes)
            yield from ((f"{anchor}-{n}", scene.title) for n, scene in scenes if scene.title)


def _links(targets: Iterable[tuple[str, str]]) -> Html:
    return tag("ul", *(tag("li", tag("a", text, href=f"#{anchor}")) for anchor, text in targets))


def _chapter(writer: ProseWriter, chapter: ToldChapter, anchor: str) -> Html:
    inside = [tag("h2", chapter.title), tag("p.played", chapter.played)]
    for place, scene in enumerate(chapter.scenes):
        if scene.title:
            inside.append(tag("h3", scene.title, id=f"{anchor}-{place}"))
        elif place and scene.passages:
            inside.append(Html("<hr>"))
        inside += [_passage(writer, passage) for passage in scene.passages]
        inside += [_bookkeeping(scene)] if scene.records else []
    return tag("section", *inside, id=anchor)


def _passage(writer: ProseWriter, passage: Passage) -> Html:
    if isinstance(passage, Day):
        return tag("p.day", passage.text)
    if isinstance(passage, Rolls):
        results = (_passage(writer, result) for result in passage.results)
        return tag("details.rolls", tag("summary", passage.title), *results)
    marks = f"{'secret' if passage.secret else ''}.{'starred' if passage.starred else ''}"
    if isinstance(passage, Prose):
        return tag(f"div.prose.{marks}", *writer.blocks(passage.text))
    asked, answer = (
        writer.line(text) if passage.is_markdown else [text]
        for text in (passage.asked, passage.answer)
    )
    mark = " (GM)" if passage.secret else ""
    return tag(f"p.result.{marks}", *asked, " ", tag("span.answer", *answer), mark)


def _bookkeeping(scene: ToldScene) -> Html:
    more = (tag("li", change) for change in scene.more_changes)
    records = (
        tag(f"li.{'effect' if each.effect else ''}.{'secret' if each.secret else ''}", each.text)
        for each in scene.records
    )
    inside = tag("summary", scene.summary), tag("ul", *more), tag("ul.mechanics", *records)
    return tag("details.bookkeeping", *inside)


def _part(writer: ProseWriter, anchor: str, heading: str, cards: list[Card]) -> Html:
    inside = [tag("h2", heading)]
    if drawn := [_sheet(writer, card) for card in cards if has_sheet(card.thing)]:
        inside.append(tag("div.sheets", *drawn))
    if lines := [_brief(writer.view, card) for card in cards if not has_sheet(card.thing)]:
        inside.append(tag("ul.briefs", *lines))
    return tag("section", *inside, id=anchor)


def _sheet(writer: ProseWriter, card: Card) -> Html:
    thing, inside = card.thing, [tag("h3", card.title)]
    for style, kept in (("div.prose", thing.notes), ("div.prose.secret", thing.gm_note)):
        text = writer.view.campaign.text(kept)
        inside += [tag(style, *writer.blocks(text))] if text else []
    for group, facts in card.groups.items():
        if drawn := [_fact(fact) for fact in facts if not fact.is_text and fact.text != "no"]:
            inside += [tag("h4", group)] if group else []
            inside.append(tag("ul.facts", *drawn))
    return tag(f"article.{'secret' if thing.hidden else ''}", *inside, id=anchor_of(thing.id))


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
    style = f"li.{'secret' if card.thing.hidden else ''}"
    return tag(style, *map(_cell, dial), words, id=anchor_of(card.thing.id))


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
