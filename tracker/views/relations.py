"""How things bear on each other: what names a thing, what it names, and when it was last seen."""

import re
from collections import defaultdict
from collections.abc import Iterator
from heapq import merge
from itertools import groupby

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.rules.sheets import Sheet
from tracker.views import story
from tracker.views.linking import Linker
from tracker.views.story import VisibleEntry
from tracker.views.view import Filter, View


class Relations:
    """An index of every link in every text and field, made once for each view."""

    def __init__(self, view: View) -> None:
        campaign = view.campaign
        # For each id, the things that name it in a text, and those that have it in a field.
        self.named_in: dict[int, list[int]] = defaultdict(list)
        self.referred_by: dict[int, list[int]] = defaultdict(list)
        for thing in campaign.all(Thing):
            for id_ in named_by(view, thing):
                self.named_in[id_].append(thing.id)
            for id_ in dict.fromkeys(thing.referred()):
                self.referred_by[id_].append(thing.id)

    @staticmethod
    def of(view: View) -> "Relations":
        relations: Relations = view.cache.get("relations") or Relations(view)
        view.cache["relations"] = relations
        return relations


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
    return not command.endswith(" add") and command not in (
        "import",
        "edit",
        "jot",
        "set",
        "hide",
        "rename",
    )
