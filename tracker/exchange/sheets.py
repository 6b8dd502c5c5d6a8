"""Every thing's sheet for exports, grouped under headings."""

from collections.abc import Iterator
from typing import NamedTuple

from tracker.core.calendar import Calendar
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.registry import GAME_FILE, SINGLES
from tracker.core.things import Thing
from tracker.core.words import plural, sentence
from tracker.rules.oracles.packs import Pack
from tracker.views import sheet
from tracker.views.game import views_in
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Row

HEADINGS = {
    "character": "Crew",
    "team": "Crew",
    "asset": "Assets",
    "ship": "Ships",
    "caravan": "Caravan",
    "carrier": "Caravan",
    "clock": "Clocks",
    "calendar": "Calendar",
    "event": "Calendar",
    "thread": "Threads",
    "progress": "Progress tracks",
    "job": "Jobs",
    "favour": "Favours",
    "grudge": "Favours",
    "standing": "Favours",
    "npc": "NPCs",
    "faction": "Factions",
    "place": "Places",
    "scene": "Scenes",
    "archon": "Ire",
    "source": "Ire",
    "conduit": "Ire",
    "target": "Ire",
}
# Items are on their holders' sheets, and the rest is no part of the story.
UNLISTED = {"item", "pack", "table", GAME_FILE, *SINGLES.values()} - set(HEADINGS)
# A dial or a title shows these already.
EVIDENT = ("filled", "size", "debtor", "creditor")
BLANK = [Label("-", "dim")]


class Fact(NamedTuple):
    """A row of a sheet. One that is not a field has no name."""

    name: str
    cells: list[Cell]
    is_text: bool = False  # whether it is the notes or the GM's note

    @property
    def text(self) -> str:
        return (" " if self.name else " · ").join(filter(None, map(plain, self.cells)))


class Card(NamedTuple):
    thing: Thing
    title: str
    groups: dict[str, list[Fact]]

    @property
    def remarks(self) -> str:
        """All of it on one line, for a thing that gets no sheet."""
        facts = (fact for facts in self.groups.values() for fact in facts)
        return " · ".join(
            fact.name if fact.text == "yes" else f"{fact.name}: {fact.text}".removeprefix(": ")
            for fact in facts
            if fact.name not in EVIDENT
            and fact.text not in ("no", "0")
            and sentence(fact.text) != self.title
        )


def sections(campaign: Campaign) -> dict[str, list[Card]]:
    headings = dict(HEADINGS)
    for game in views_in(campaign):
        headings |= {model.kind: heading for heading, model in game.world.items()}
    found: dict[str, list[Card]] = {heading: [] for heading in headings.values()}
    for thing in sorted(campaign.all(Thing), key=lambda thing: thing.kind == "team"):
        unused = thing.kind in ("team", "calendar") and not _in_use(thing)
        if isinstance(thing, Pack) and thing.credit:
            found.setdefault("Sources", []).append(Card(thing, thing.credit, {}))
        elif thing.kind not in UNLISTED and not unused:
            heading = headings.get(thing.kind) or plural(thing.noun).capitalize()
            found.setdefault(heading, []).append(card(campaign, thing))
    # Every campaign has an Archon, but not every campaign has Ire.
    return {key: cards for key, cards in found.items() if any(_in_use(c.thing) for c in cards)}


def has_sheet(thing: Thing) -> bool:
    """A line will do for a clock, a favour or the like."""
    return thing.unique and thing.kind != "clock"


def card(campaign: Campaign, thing: Thing) -> Card:
    groups: dict[str, list[Fact]] = {}
    group = ""
    for row in sheet.sheet_rows(campaign, thing):
        if isinstance(row, Heading):
            group = row.text
        elif facts := list(_facts(row)):
            groups.setdefault(group, []).extend(facts)
    return Card(thing, sentence(name_cell(thing, thing.title(campaign)).text), groups)


def plain(cell: Cell) -> str:
    if isinstance(cell, Gauge):
        figures = cell.value if cell.shape == "dots" else f"{cell.value}/{cell.maximum}"
        return f"{cell.label} {figures}".strip()
    return cell if isinstance(cell, str) else cell.text


def _facts(row: Row) -> Iterator[Fact]:
    """Fields that are not filled in are left out."""
    if row.field and len(row.cells) > 1:
        if list(row.cells[1:]) != BLANK:
            yield Fact(plain(row.cells[0]), list(row.cells[1:]), row.field in ("notes", "gm-note"))
    elif row.cells:
        yield Fact("", [cell for cell in row.cells if plain(cell).strip(" ·")])
    yield from (Fact("", [block]) for block in row.below if isinstance(block, Label))


def _in_use(thing: Thing) -> bool:
    if isinstance(thing, Calendar):
        return thing.system is not None
    return not thing.single or bool(thing.model_dump(exclude={"id"}, exclude_defaults=True))
