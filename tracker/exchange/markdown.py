"""A campaign as one Markdown note, for Obsidian or any other reader."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge
from tracker.exchange import sheets
from tracker.exchange.outline import Beat, Chapter, chapters, with_mentions
from tracker.exchange.sheets import Card, Fact
from tracker.rules.clocks import Clock
from tracker.views import glyphs
from tracker.views.printout import caption
from tracker.views.summaries import summary
from tracker.views.view import View

# What would start code, a link, an embed or a comment, or make a line a heading or a rule.
_LIVE = re.compile(
    r"""[\\`] | \[(?=[\[!]) | (?<=\])[(:] | (?<=%)% | (?<=~)~ | (?<=\$)\$ | &(?=\#?\w+;)
      | ^\#(?=\#*(?:\s|$)) | ^[-=](?=[-= ]*$)""",
    re.VERBOSE,
)
_ITEM = re.compile(r" *(?:[-*+]|[0-9]+[.)]) +\S")
_PLAIN = re.compile(r"[\w '’.,?!-]+")
_EMPHASIS = re.compile(r"\*|(?<!\w)_|_(?!\w)")


def note(view: View) -> str:
    blocks = [f"# {inline(view.state.name)}", f"*{inline(caption(view))}*"]
    for chapter in chapters(view):
        blocks += _chapter(view.campaign, chapter)
    for heading, cards in sheets.sections(view.campaign).items():
        blocks.append(f"## {heading}")
        for listed, run in groupby(cards, key=lambda card: not sheets.has_sheet(card.thing)):
            if listed:
                blocks.append("\n".join(_brief(view, card) for card in run))
            else:
                blocks += (block for card in run for block in _sheet(card))
    return "\n\n".join(blocks)


def tale(view: View) -> str:
    """The user's own writing under its sessions and scenes, with no mechanics and no sheets."""
    blocks = [f"# {inline(view.state.name)}"]
    plain = partial(_unlinked, view.campaign)
    for chapter in chapters(view):
        headings = [f"## {inline(chapter.title)}"]
        for scene in chapter.scenes:
            if told := [block for beat in scene.beats for block in written(beat, plain)]:
                blocks += [
                    *headings,
                    *([f"### {inline(scene.title)}"] if scene.title else []),
                    *told,
                ]
                headings = []
    return "\n\n".join(blocks)


def prose(text: str) -> str:
    """A writer's emphasis, lists and #tags still work. Nothing else does."""
    lines, in_list = [], False
    for line in text.split("\n"):
        # Indentation nests a list's items. Anywhere else it would make code.
        indent = line[: len(line) - len(line.lstrip(" "))] if in_list and _ITEM.match(line) else ""
        in_list = bool(_ITEM.match(line)) or (in_list and not line[:1].strip())
        lines.append(indent + _LIVE.sub(r"\\\g<0>", line.strip()))
    return "\n".join(lines).replace("<", "&lt;")


def inline(text: str) -> str:
    return _EMPHASIS.sub(r"\\\g<0>", prose(" ".join(text.split())))


def written(beat: Beat, marked_up: Callable[[str], str]) -> list[str]:
    """The prose of a beat. What is for the GM alone is set in a callout."""
    blocks = []
    for line in (line for line in beat.lines if line.prose):
        text = ("★ " if beat.entry.starred else "") + marked_up(line.text)
        if line in beat.secrets:
            text = "> [!warning] GM only\n> " + text.replace("\n", "\n> ")
        blocks.append(text)
    return blocks


def _chapter(campaign: Campaign, chapter: Chapter) -> Iterator[str]:
    yield f"## {inline(chapter.title)}"
    yield f"*{chapter.played}*"
    for place, scene in enumerate(chapter.scenes):
        if scene.title:
            yield f"### {inline(scene.title)}"
        elif place and scene.beats:
            yield "* * *"
        parts = (part for beat in scene.beats for part in _beat(campaign, beat))
        for quoted, run in groupby(parts, key=lambda part: part[0]):
            yield ("\n" if quoted else "\n\n").join(text for _, text in run)


def _beat(campaign: Campaign, beat: Beat) -> Iterator[tuple[bool, str]]:
    """Its parts, and whether each is mechanics, which run together in one quotation."""
    if beat.day:
        yield False, f"**{beat.day}**"
    yield from ((False, block) for block in written(beat, partial(_linked, campaign)))
    for place, line in enumerate(line for line in beat.lines if not line.prose):
        bullet = "    -" if place else "- ★" if beat.entry.starred else "-"
        yield True, f"> {bullet} {inline(beat.said(line))}"


def _linked(campaign: Campaign, text: str) -> str:
    """An `@Name` links to the heading of its sheet, if Obsidian's links can spell that."""
    linked = "".join(
        f"[[#{thing}|{words}]]"
        if thing and not thing.hidden and _PLAIN.fullmatch(thing.name)
        else words
        for words, thing in with_mentions(campaign, prose(text))
    )
    return re.sub(r"(?<=\])[(:]", r"\\\g<0>", linked)


def _unlinked(campaign: Campaign, text: str) -> str:
    parts = with_mentions(campaign, text)
    return prose("".join(words.removeprefix("@") if thing else words for words, thing in parts))


def _sheet(card: Card) -> Iterator[str]:
    yield f"### {inline(card.title)}"
    for group, facts in card.groups.items():
        if group:
            yield f"**{inline(group)}**"
        yield "\n".join(f"- {_fact(fact)}" for fact in facts)


def _brief(view: View, card: Card) -> str:
    dial = summary(view.campaign, card.thing) if isinstance(card.thing, Clock) else []
    return " ".join(
        [f"- **{inline(card.title)}**", *map(_cell, dial), inline(card.remarks)]
    ).rstrip()


def _fact(fact: Fact) -> str:
    cells = filter(None, map(_cell, fact.cells))
    return f"{inline(fact.name)}: {' '.join(cells)}" if fact.name else " · ".join(cells)


def _cell(cell: Cell) -> str:
    if isinstance(cell, Gauge):
        return inline("".join(label.text for label in glyphs.gauge(cell)))
    return inline(sheets.plain(cell))
