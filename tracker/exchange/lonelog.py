"""The story in Lonelog, the solo-play notation: mechanics in code fences, with prose between."""

from collections.abc import Iterator
from itertools import count, groupby

from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.odds import worded
from tracker.core.things import Thing
from tracker.exchange import markdown, sheets
from tracker.exchange.outline import Beat, Scene, chapters
from tracker.rules.clocks import Clock
from tracker.rules.inventory import Item
from tracker.rules.jobs import Job
from tracker.rules.world import Thread
from tracker.store.entries import Line
from tracker.views.summaries import summary
from tracker.views.view import View

TAGS = {"character": "PC", "npc": "N", "faction": "N", "place": "L"}
TAGS |= {"thread": "Thread", "job": "Thread", "clock": "Clock"}
# Commands that are somebody's act, and not the outcome of one.
ACTS = ("pay", "downtime", "treat", "item use", "item move", "favour call", "favour refuse")

_UNTAGGED = str.maketrans("[]|", "()/")


def log(view: View) -> str:
    campaign, numbers = view.campaign, count(1)
    blocks = [f"# {markdown.inline(view.state.name)}"]
    for chapter in chapters(view):
        blocks += [f"## {markdown.inline(chapter.title)}", f"*Date: {chapter.played_on}*"]
        for scene in (scene for scene in chapter.scenes if scene.title or scene.beats):
            where = markdown.inline(scene.title or scene.beats[0].day or "Later")
            blocks += [f"### S{next(numbers)} *{where}*", *_scene(campaign, scene)]
    if tags := [_state(campaign, thing) for thing in campaign.all(Thing) if thing.kind in TAGS]:
        blocks += ["## As things stand", _fenced(tags)]
    if dates := sheets.sections(campaign).get("Calendar"):
        listed = (markdown.inline(f"{card.title}: {card.remarks}") for card in dates)
        blocks += ["## Calendar", "\n".join(f"- {line}" for line in listed)]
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
        acts = not place and beat.entry.command in ACTS
        *before, last = _fact(beat, line) or [f"{'@' if acts else '=>'} {beat.said(line)}"]
        yield from before
        yield " ".join([last, *_tags(campaign, beat, line)])


def _fact(beat: Beat, line: Line) -> list[str]:
    """The notation for a roll, an oracle's answer or a table's result."""
    mark = " (GM)" if line in beat.secrets else ""
    if asked := line.oracle:
        answer = f"{asked.answer.capitalize()} ({worded(asked.chance)}, {asked.face})"
        return [f"? {asked.question or 'Yes or no?'}", f"-> {answer}{mark}"]
    if drawn := line.table:
        thrown = f"{drawn.dice}={drawn.total}" if drawn.dice else f"({drawn.total})"
        return [f"tbl: {drawn.table} {thrown} -> {drawn.text}{mark}"]
    if not (roll := line.roll):
        return []
    attempt = [f"@ {roll.attempt}"] if roll.attempt else []
    dice = ": ".join(filter(None, (roll.dice, spaced(roll.faces))))
    if not roll.outcome:
        return [*attempt, f"d: {dice} -> {roll.total}{mark}"]
    # A game's sentence has more to say: the difficulty, the effect, the damage.
    return [*attempt, f"d: {dice} -> {roll.outcome}", f"=> {beat.said(line)}"]


def _tags(campaign: Campaign, beat: Beat, line: Line) -> Iterator[str]:
    if (ticked := line.clock) and ticked.clock in campaign.records:
        yield from _clock(campaign, campaign.get(ticked.clock, Clock), ticked.filled, ticked.size)
    for change in beat.entry.changes:
        id_, made = change["thing"], not change["path"] and change["before"] is None
        first = next((each for each in beat.lines if id_ in each.about), None)
        if first is not line or id_ not in campaign.records or campaign[id_].kind not in TAGS:
            continue
        thing, after = campaign[id_], change["after"]
        if made and isinstance(thing, Clock):
            yield from _clock(
                campaign, thing, after.get("filled", 0), after.get("size", thing.size)
            )
        elif made and isinstance(thing, Thread | Job):
            yield _thread(thing, after.get("status") or after.get("state"))
        elif made:
            yield _tag(TAGS[thing.kind], thing.name)
        elif isinstance(thing, Thread | Job) and change["path"] in (["status"], ["state"]):
            yield _thread(thing, after)
    if beat.entry.command in ("item add", "item use"):
        yield from _inventory_tags(campaign, beat, line)


def _clock(campaign: Campaign, clock: Clock, filled: int, size: int) -> Iterator[str]:
    """A tag without its progress is no clock, so players get none for one that is veiled."""
    if not (clock.veiled and campaign.for_players):
        yield _tag("Clock", f"{clock.name} {filled}/{size}")


def _thread(thing: Thread | Job, state: str | None) -> str:
    return _tag("Thread", thing.name, "Closed" if state in ("closed", "done", "failed") else "Open")


def _inventory_tags(campaign: Campaign, beat: Beat, line: Line) -> Iterator[str]:
    for change in (change for change in beat.entry.changes if change["thing"] in line.about):
        before, after = change["before"], change["after"]
        if change["path"] == ["count"] and change["thing"] in campaign.records:
            yield _tag("Inv", f"{campaign.name_of(change['thing'])}{after - before:+}")
        elif not change["path"] and (item := before or after)["kind"] == Item.kind:
            yield _tag("Inv", f"{item['name']}{'-' if before else '+'}{item['count']}")


def _state(campaign: Campaign, thing: Thing) -> str:
    """A clock's or a thread's brackets hold nothing but its state, so the GM's mark comes after."""
    mark = " (GM)" if thing.hidden else ""
    if isinstance(thing, Clock):
        tags = _clock(campaign, thing, thing.filled, thing.size)
        return next(tags, f"(note: {thing.name.translate(_UNTAGGED)} is a veiled clock)") + mark
    if isinstance(thing, Thread | Job):
        return _thread(thing, thing.status if isinstance(thing, Thread) else thing.state) + mark
    shown = [text for text in map(sheets.plain, summary(campaign, thing)) if text]
    # In a tag, a part that starts with a sign adds or removes a trait.
    shown = [f"({text})" if text.startswith(("+", "-")) else text for text in shown]
    return _tag(TAGS[thing.kind], thing.name, *shown, *(["GM"] if thing.hidden else []))


def _tag(sort: str, *parts: str) -> str:
    return f"[{sort}:{'|'.join(part.translate(_UNTAGGED) for part in parts)}]"
