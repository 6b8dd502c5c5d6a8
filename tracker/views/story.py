"""Reading the journal: what stands, what matches a search, and what the players may see."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, islice, takewhile, zip_longest
from typing import NamedTuple

from tracker.core import mentions, names
from tracker.core.calendar import day_of
from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.players import each_text
from tracker.core.words import HIDDEN_MARK, capital
from tracker.store.entries import Entry, Line
from tracker.views import queries
from tracker.views.actions import READ_ENTRY, Action, call
from tracker.views.linking import Linker
from tracker.views.listing import GM_MARK
from tracker.views.panels import Block, Heading, Paragraph, Row, Run, TextBlock
from tracker.views.view import Filter, View

_MARKUP = re.compile(r"[*_`\[|]|%%|<!--|~~|^ *(?:[-+>]|#+ |\d+[.)] )", re.MULTILINE)


class VisibleEntry(NamedTuple):
    """An entry, with only the lines that the viewer may see."""

    entry: Entry
    lines: list[Line]
    stands: bool


def is_public(line: Line, campaign: Campaign) -> bool:
    """Prose is shown as written. An event is kept back while anything in it is hidden."""
    if line.secret or line.prose:
        return not line.secret
    return not line.is_about_hidden(campaign)


def visible_entries(
    view: View, wanted: Filter | None = None, start: int | None = None, *, forwards: bool = False
) -> Iterator[VisibleEntry]:
    """Newest first unless `forwards`, from the entry `start`, as corrected, starred and hidden."""
    wanted = wanted or Filter()
    query = queries.parse(view, wanted)
    numbers = query.numbers
    if start is not None:
        numbers = (
            range(max(start, numbers.start), numbers.stop)
            if forwards
            else range(numbers.start, min(start + 1, numbers.stop))
        )
    for entry, stands in view.reader.read(numbers, query.search_words, forwards=forwards):
        if (entry.target or not stands) and (view.players or not wanted.undone):
            continue
        lines = [line for line in entry.lines if query.prose in (None, line.prose)]
        if view.players:
            public = (line for line in lines if is_public(line, view.state.campaign))
            lines = [line for line in (_censored(view, line) for line in public) if line.text]
        if lines and query.fits(entry, lines):
            yield VisibleEntry(entry, lines, stands)


def _censored(view: View, line: Line) -> Line:
    """A line without its secrets, and no longer about what only they named."""
    if (text := view.censor.public(line.text)) == line.text:
        return line
    censored = Line.model_validate(each_text(line.model_dump(), view.censor.public))
    if line.prose:
        named = {*view.targets.ids_in(text), *(each.id for each in view.campaign.named_in(text))}
        censored.about = sorted(named.intersection(line.about))
    return censored


def latest(view: View, most: int | None, wanted: Filter | None = None) -> list[VisibleEntry]:
    """The last few, oldest first."""
    return list(islice(visible_entries(view, wanted), most))[::-1]


def from_other_seats(view: View, after: int) -> list[str]:
    """What seated players have done since an entry, as the viewer may know it."""
    found = takewhile(lambda each: each.entry.number > after, islice(visible_entries(view), 10))
    theirs = [each for each in found if each.entry.seat not in (None, view.seat)]
    return [label.text.lstrip("· ") for each in theirs[::-1] for label in sentences(view, each)]


def gaps(view: View) -> list[str]:
    """Warnings for the entries that could not be read so far."""
    return [
        f"Entries {gap.start} to {gap[-1]} cannot be read. `tracker check` says why."
        if len(gap) > 1
        else f"Entry {gap.start} cannot be read. `tracker check` says why."
        for gap in sorted(view.reader.gaps, key=lambda gap: gap.start)
    ]


def scene_of(view: View, entry: Entry) -> str:
    """The present name of the scene that an entry is part of, if the viewer may know it."""
    if entry.scene in view.campaign.records:
        return view.campaign.name_of(entry.scene)
    return "" if entry.scene in view.state.campaign.records else entry.scene_name


def heading(view: View, entry: Entry) -> str:
    """`Session 2 · Camp on the flats · week 2, day 3 · 2031-05-14`."""
    session = f"Session {entry.session}" if entry.session else ""
    parts = (session, scene_of(view, entry), day_of(view.campaign, entry.time), entry.at[:10])
    return capital(" · ".join(filter(None, parts)))


def headed(view: View, found: Iterable[VisibleEntry]) -> Iterator[Heading | VisibleEntry]:
    """Entries, with a heading wherever the session, the scene or either date changes."""
    for text, group in groupby(found, lambda visible: heading(view, visible.entry)):
        yield Heading(text)
        yield from group


def sentences(view: View, visible: VisibleEntry) -> list[Label]:
    """An entry's lines, with what the GM should know of each: secret, undone or a ruling."""
    labels = []
    for place, line in enumerate(visible.lines):
        text = line.text
        if not visible.entry.target and not is_public(line, view.state.campaign):
            text = text.removesuffix(HIDDEN_MARK) + GM_MARK
        if line.prose and visible.entry.seat:
            text = f"{text} — {visible.entry.author}"
        if visible.entry.starred and not place:
            text = f"★ {text}"
        if not visible.stands:
            labels.append(Label(f"{text} (undone)", "dim"))
        elif line.prose:
            labels.append(Label(text, "plain"))
        else:
            labels.append(
                Label(f"{' ' if place else '·'} {text}", "accent" if not place else "dim")
            )
    rulings = [] if view.players else visible.entry.rulings
    return labels + [Label(f"  Ruling: overrules {rule}", "warn") for rule in rulings]


def row(view: View, visible: VisibleEntry) -> Row:
    """Prose with any markup in it is rendered."""
    blocks: list[Block] = []
    if visible.entry.command == "import":
        # Its remarks were for whoever imported it, and `log` still has them.
        visible = visible._replace(lines=visible.lines[:1])
    for label, line in zip_longest(sentences(view, visible), visible.lines):
        if line and line.prose and visible.stands and _MARKUP.search(line.text):
            blocks += _rendered(view, line, label.text)
        else:
            blocks.append(label)
    first, *rest = blocks or [Label("")]
    actions = list(_actions(visible))
    return (
        Row([first], below=rest, actions=actions)
        if isinstance(first, Label)
        else Row([], below=blocks, actions=actions)
    )


def latest_rows(view: View, most: int) -> list[Row]:
    return [row(view, each) for each in latest(view, most)]


def _rendered(view: View, line: Line, marked: str) -> list[TextBlock]:
    """`marked` is its text with a star before it or the GM's mark after, which are no Markdown."""
    from tracker.views.markdown import render

    before, _, after = marked.partition(line.text)
    marks = [Paragraph((Run(f"{before}{after}".strip(), "warn"),))] if before or after else []
    return [*render(line.text, Linker(view)), *marks]


def _actions(visible: VisibleEntry) -> Iterator[Action]:
    entry, number = visible.entry, str(visible.entry.number)
    if entry.prose or any(line.rule for line in visible.lines):
        yield Action("G", "read, and follow links", call(READ_ENTRY, number))
    if visible.stands and not entry.target:
        if entry.starred:
            yield Action("*", "unstar", call("entry unstar", number))
        else:
            yield Action("*", "star", call("entry star", number))
        if entry.hidden:
            yield Action("v", "reveal", call("entry reveal", number))
        else:
            yield Action("v", "hide", call("entry hide", number))
    if visible.stands and not entry.undoes:
        yield Action("d", "undo this", call("undo", entry=number))


def tags(found: Iterable[VisibleEntry]) -> Counter[str]:
    """How many entries have each tag."""
    texts = (" ".join(line.text for line in visible.lines) for visible in found)
    return Counter(tag for text in texts for tag in dict.fromkeys(mentions.tags(text.lower())))


def id_by_former_name(view: View, name: str) -> int:
    """The id of what last had a name before it was renamed or removed, or else 0."""
    wanted = names.fold(name)
    for visible in visible_entries(view, Filter(name)):
        told = {id_ for line in visible.lines for id_ in line.about}
        for change in visible.entry.changes:
            was = change["before"] if change["path"] == ["name"] else None
            was = (change["before"] or {}).get("name") if not change["path"] else was
            if was and change["thing"] in told and names.starts_a_word(wanted, names.fold(was)):
                return change["thing"]
    return 0


def data(visible: VisibleEntry) -> dict[str, object]:
    entry = visible.entry
    return {
        "number": entry.number,
        "author": entry.author,
        "at": entry.at,
        "minutes": entry.time,
        "session": entry.session,
        "starred": entry.starred,
        "undone": not visible.stands,
        "lines": [line.text for line in visible.lines],
    }
