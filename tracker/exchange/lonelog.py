"""The story in Lonelog, the solo-play notation: mechanics in code fences, with prose between."""

import re
from collections.abc import Iterator
from itertools import count, groupby

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.exchange import markdown, sheets
from tracker.exchange.outline import Beat, Scene, chapters
from tracker.rules.clocks import Clock
from tracker.rules.inventory import Item
from tracker.rules.world import Thread
from tracker.store.entries import Line
from tracker.views.summaries import summary
from tracker.views.view import View

TAGS = {"character": "PC", "npc": "N", "faction": "N", "place": "L"}
TAGS |= {"thread": "Thread", "job": "Thread", "clock": "Clock"}
# Commands that are somebody's act, and not the outcome of one.
ACTS = ("pay", "downtime", "treat", "item use", "item move", "favour call", "favour refuse")

_ANSWERED = re.compile(r"(.*) ((?:Yes|No)\b.*)")
_UNTAGGED = str.maketrans("[]|", "()/")


def log(view: View) -> str:
    campaign, numbers = view.campaign, count(1)
    blocks = [f"# {markdown.inline(view.state.name)}"]
    for chapter in chapters(view):
        blocks += [f"## {markdown.inline(chapter.title)}", f"*Date: {chapter.played}*"]
        for scene in (scene for scene in chapter.scenes if scene.title or scene.beats):
            where = markdown.inline(scene.title or scene.beats[0].day or "Later")
            blocks += [f"### S{next(numbers)} *{where}*", *_scene(campaign, scene)]
    if tags := [_state(campaign, thing) for thing in campaign.all(Thing) if thing.kind in TAGS]:
        blocks += ["## As things stand", _fenced(tags)]
    return "\n\n".join(blocks)


def _scene(campaign: Campaign, scene: Scene) -> Iterator[str]:
    for is_prose, beats in groupby(scene.beats, key=lambda beat: beat.lines[0].prose):
        if is_prose:
            yield from (block for beat in beats for block in markdown.written(beat, markdown.prose))
        else:
            yield _fenced([line for beat in beats for line in _notation(campaign, beat)])


def _fenced(lines: list[str]) -> str:
    """Each line starts with a sign of the notation, so none can close the fence."""
    return "\n".join(["```", *(" ".join(line.split()) for line in lines), "```"])


def _notation(campaign: Campaign, beat: Beat) -> Iterator[str]:
    for place, line in enumerate(beat.lines):
        text = beat.said(line)
        *before, last = [f"=> {text}"] if place else _opening(campaign, beat, text)
        yield from before
        yield " ".join([last, *_tags(campaign, beat, line)])


def _opening(campaign: Campaign, beat: Beat, text: str) -> list[str]:
    command, rolls = beat.entry.command, campaign.ids_of("roll")
    if command == "oracle" and (asked := _ANSWERED.fullmatch(text)):
        return [f"? {asked[1]}", f"-> {asked[2]}"]
    if command == "table roll":
        return [f"tbl: {text.replace(': ', ' -> ', 1)}"]
    rolled = command == "roll" or any(change["thing"] in rolls for change in beat.entry.changes)
    if rolled and ": " in text:
        return _roll(text)
    return [f"@ {text}" if command in ACTS else f"=> {text}"]


def _roll(text: str) -> list[str]:
    """A roll is told as who tries what, then the dice, then what they came to."""
    attempt, _, thrown = text.partition(": ")
    act, terms = _parted(attempt, ", ") or (attempt, "")
    if act.startswith("Rolled "):
        act, terms = "", act.removeprefix("Rolled ")
    dice, outcome = _parted(thrown, " → | = | gives ") or _parted(thrown, "[,:] ") or ("", thrown)
    return [*[f"@ {act}"] * bool(act), f"d: {': '.join(filter(None, (terms, dice)))} -> {outcome}"]


def _parted(text: str, joint: str) -> tuple[str, str] | None:
    """The text before and after the first joint that is not in brackets."""
    found = re.search(rf"(?:{joint})(?![^()]*\))", text)
    return (text[: found.start()], text[found.end() :]) if found else None


def _tags(campaign: Campaign, beat: Beat, line: Line) -> Iterator[str]:
    for thing in (campaign[id_] for id_ in line.about if id_ in campaign.records):
        if ticked := re.match(rf"{re.escape(thing.name)} \d+ → (\d+) of (\d+)", line.text):
            yield _tag("Clock", f"{thing} {ticked[1]}/{ticked[2]}")
        elif thing.kind in TAGS and line.text.startswith(f"New {thing.noun}: {thing}"):
            yield _tag(TAGS[thing.kind], thing.name, *["Open"] * (TAGS[thing.kind] == "Thread"))
    if beat.entry.command in ("item add", "item use"):
        yield from _stock(campaign, beat, line)


def _stock(campaign: Campaign, beat: Beat, line: Line) -> Iterator[str]:
    for change in (change for change in beat.entry.changes if change["thing"] in line.about):
        before, after = change["before"], change["after"]
        if change["path"] == ["count"] and change["thing"] in campaign.records:
            yield _tag("Inv", f"{campaign.name_of(change['thing'])}{after - before:+}")
        elif not change["path"] and (item := before or after)["kind"] == Item.kind:
            yield _tag("Inv", f"{item['name']}{'-' if before else '+'}{item['count']}")


def _state(campaign: Campaign, thing: Thing) -> str:
    shown = [text for text in map(sheets.plain, summary(campaign, thing)) if text]
    secret = ["GM"] * thing.hidden
    if isinstance(thing, Clock):
        return _tag("Clock", " ".join([thing.name, *shown]), *secret)
    if isinstance(thing, Thread):
        shown = [thing.status.capitalize()]
    return _tag(TAGS[thing.kind], thing.name, *shown, *secret)


def _tag(sort: str, *parts: str) -> str:
    return f"[{sort}:{'|'.join(part.translate(_UNTAGGED) for part in parts)}]"
