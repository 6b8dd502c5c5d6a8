"""How things bear on each other: what names a thing, what it names, and when it was last seen."""

import re
from collections.abc import Iterator
from heapq import merge
from itertools import groupby
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.rules.sheets import Sheet
from tracker.views import story
from tracker.views.linking import Linker
from tracker.views.story import VisibleEntry
from tracker.views.view import Filter, View

_EDITING = ("import", "edit", "jot", "set", "hide", "rename")


class Relations:
    """What names a thing in a text, and what has it in a field."""

    def __init__(self, view: View, thing: Thing) -> None:
        links = view.cached("links", lambda: _all_links(view))
        self.named_in = [id_ for id_, named, _ in links if thing.id in named]
        self.referred_by = [id_ for id_, _, referred in links if thing.id in referred]


class _Links(NamedTuple):
    thing: int
    in_texts: set[int]
    in_fields: set[int]


def _all_links(view: View) -> list[_Links]:
    every = view.of_each(_links_from, view.campaign.all(Thing))
    return [each for each in every if each.in_texts or each.in_fields]


def _links_from(view: View, thing: Thing) -> _Links:
    return _Links(thing.id, set(named_by(view, thing)), set(thing.referred()))


def texts_of(campaign: Campaign, thing: Thing) -> list[str]:
    """Its texts, and its own fields that are words."""
    details = thing.details.values() if isinstance(thing, Sheet) else ()
    return [campaign.text(thing.notes), campaign.text(thing.gm_note), *details]


def named_by(view: View, thing: Thing) -> list[int]:
    """The ids that its texts link to."""
    found = (
        id_ for text in texts_of(view.campaign, thing) if text for id_ in view.targets.ids_in(text)
    )
    return [id_ for id_ in dict.fromkeys(found) if id_ != thing.id]


def missing_from(view: View, thing: Thing) -> list[str]:
    """The names that its texts link to, and that nothing has yet."""
    linker = Linker(view)
    runs = (run for text in texts_of(view.campaign, thing) for run in linker.runs(text, "plain"))
    return list(
        dict.fromkeys(r.target.name for r in runs if r.target and r.target.kind == "missing")
    )


def entries_about(view: View, thing: Thing) -> Iterator[VisibleEntry]:
    """Newest first, with the prose that linked to it before it existed or had that name."""
    found = [story.visible_entries(view, Filter(about=thing.id))]
    for name in {thing.name, *thing.also_called, *thing.former_names} if thing.linkable() else ():
        written = story.visible_entries(view, Filter(re.sub(r"[@#:]", " ", name), only="prose"))
        found.append(each for each in written if _links_to(view, each, thing))
    merged = merge(*found, key=lambda each: -each.entry.number)
    return (next(same) for _, same in groupby(merged, key=lambda each: each.entry.number))


def _links_to(view: View, visible: VisibleEntry, thing: Thing) -> bool:
    return any(thing.id in view.targets.ids_in(line.text) for line in visible.lines)


def is_play(visible: VisibleEntry) -> bool:
    """Whether an entry is something that happened, and not the making or editing of a thing."""
    command = visible.entry.command
    return not command.endswith(" add") and command not in _EDITING
