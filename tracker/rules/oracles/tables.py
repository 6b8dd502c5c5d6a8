"""Finding a table by name, among the campaign's own, its imports and ours, and rolling on it."""

import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from tracker.core import names, notation
from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import TableResult
from tracker.core.words import LONGEST_TEXT
from tracker.rules import data
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.oracles.rows import CALL, Row, Table, numbered
from tracker.rules.rolls import remember

DEEPEST = 10
MOST_CALLS = 100
MOST_TRIES = 200


class Source(NamedTuple):
    """Some tables, and the thing that keeps them, which ours have none of."""

    tables: list[Table]
    keeper: OwnTable | Pack | None = None


class Found(NamedTuple):
    table: Table
    source: Source


class Drawn(NamedTuple):
    """A roll on a table. `keepers` keep it and the tables that it called."""

    table: Table
    total: int
    faces: list[int]
    text: str
    keepers: list[OwnTable | Pack]


@cache
def shipped() -> list[Table]:
    return [
        Table(name=name, folder=f"tracker/{folder}", rows=numbered(texts))
        for folder, tables in read_toml(data, "tables").items()
        for name, texts in tables.items()
    ]


def sources(campaign: Campaign) -> list[Source]:
    """In the order in which they claim a name: the campaign's own, the newest import, ours."""
    own = [Source([each.table], each) for each in campaign.all(OwnTable)]
    packs = [Source(pack.tables(campaign), pack) for pack in reversed(campaign.all(Pack))]
    return [*own, *packs, Source(shipped())]


def everything(campaign: Campaign) -> list[Found]:
    return [Found(table, source) for source in sources(campaign) for table in source.tables]


def names_of(campaign: Campaign) -> dict[str, str]:
    """A word for each table, with a few on what it is: its name, or if that is shared its path."""
    found: dict[str, str] = {}
    claimed: Counter[str] = Counter()
    for source in sources(campaign):
        claimed.update(names.fold(table.name) for table in source.tables)
        for table in source.tables:
            if claimed[names.fold(table.name)] > 1:
                found.setdefault(table.path, table.size)
            else:
                found[table.name] = f"{table.folder} ({table.size})".lstrip()
    return found


def search(among: list[Found], typed: str) -> list[Found]:
    """The tables that have each typed word at the start of a word of their folders or name."""
    words = names.fold(typed).replace("/", " ").split()
    paths = ((each, names.fold(each.table.path)) for each in among)
    return [each for each, path in paths if all(names.starts_a_word(w, path) for w in words)]


def mentioning(among: list[Found], typed: str) -> list[Found]:
    wanted = names.fold(typed)
    return [e for e in among if any(wanted in names.fold(row.text) for row in e.table.rows)]


def _exactly(among: list[Found], typed: str) -> list[Found]:
    """Those with that name or end to their path, in the first source that has any."""
    ending = f"/{names.fold(typed)}"
    found = [each for each in among if f"/{names.fold(each.table.path)}".endswith(ending)]
    return [each for each in found if each.source is found[0].source]


def _partly(among: list[Found], typed: str) -> list[Found]:
    wanted = names.fold(typed)
    found = [each for each in among if names.starts_a_word(wanted, names.fold(each.table.name))]
    return found or search(among if wanted.strip("/ ") else [], typed)


def locate(campaign: Campaign, typed: str) -> Found:
    """An exact name wins. Part of a name or path means one of ours only if no other fits."""
    among = everything(campaign)
    if (id_ := names.id_in(typed)) is not None:
        own = campaign.find(f"#{id_}", OwnTable)
        return next(each for each in among if each.source.keeper is own)
    kept = [each for each in among if each.source.keeper]
    found = _exactly(among, typed) or _partly(kept, typed) or _partly(among, typed)
    if len(found) > 1:
        raise names.ambiguous(typed, [each.table.path for each in found])
    if not found:
        raise names.not_found(typed, [each.table.name for each in among], "table")
    return found[0]


def find(campaign: Campaign, name: str) -> Table:
    return locate(campaign, name).table


def _not_imported(among: list[Found]) -> list[Found]:
    """A table is made to stand in for one of ours, but an import shares a name by chance."""
    return [each for each in among if not isinstance(each.source.keeper, Pack)]


def called(among: list[Found], name: str, caller: Found) -> Found | None:
    """The table that a row means by a whole name: the one nearest to its own, or the first."""
    near = [Found(table, caller.source) for table in caller.source.tables]
    for nearby in (near, among) if caller.source.keeper else (_not_imported(among),):
        found = [each for each in nearby if each.table.key == name] or _exactly(nearby, name)
        if found:
            return min(found, key=lambda each: each.table.folder != caller.table.folder)
    return None


def roll(campaign: Campaign, name: str, modifier: int = 0) -> Drawn:
    """Roll on a table, and on those that its row calls. A modifier cannot push it off an end."""
    return _roll(campaign, locate(campaign, name), modifier)


def roll_ours(campaign: Campaign, name: str) -> Drawn:
    """Roll on a shipped table, or on the campaign's own of that name."""
    return _roll(campaign, _exactly(_not_imported(everything(campaign)), name)[0])


def _roll(campaign: Campaign, found: Found, modifier: int = 0) -> Drawn:
    draw = _Draw(campaign)
    total, row = draw.row(found.table, modifier)
    text = draw.text(found, row, [])
    return Drawn(found.table, total, draw.faces, text, draw.keepers)


def consult(campaign: Campaign, name: str, modifier: int = 0, *, hidden: bool = False) -> Events:
    drawn = roll(campaign, name, modifier)
    remember(campaign, drawn.faces, total=drawn.total, result=drawn.text)
    total = f" ({drawn.total})" if len(drawn.table.rows) > 1 else ""
    yield Event(
        f"{drawn.table.name}{total}: {drawn.text}",
        *drawn.keepers,
        secret=hidden,
        quotes=f"{drawn.table.name}: {drawn.text}",
        fact=TableResult(table=drawn.table.name, total=drawn.total, text=drawn.text),
    )


class _Draw:
    """One roll with all that it calls."""

    def __init__(self, campaign: Campaign) -> None:
        self.dice = campaign.dice
        self.among = everything(campaign)
        self.faces: list[int] = []
        self.keepers: list[OwnTable | Pack] = []
        self.drawn: list[tuple[str, Row]] = []

    def row(self, table: Table, modifier: int = 0, *, fresh: bool = False) -> tuple[int, Row]:
        """The tracker's dice are thrown again over a gap, and for a `fresh` row over a repeat."""
        if not table.rows:
            raise Refusal(f"{table.name} has no rows yet. `table row` adds one.")
        for tries_left in reversed(range(MOST_TRIES)):
            last = self.dice.typed or not tries_left
            total, faces = table.throw(self.dice)
            if modifier:
                lowest, highest = min(r.low for r in table.rows), max(r.high for r in table.rows)
                total = max(lowest, min(total + modifier, highest))
            row = table.row_for(total)
            if row and (last or not fresh or (table.path, row) not in self.drawn):
                self.faces += faces
                self.drawn.append((table.path, row))
                return total, row
            if last:
                break
        raise Refusal(f"{table.name} has no row for {total}. Roll again.")

    def text(self, found: Found, row: Row, callers: list[Table]) -> str:
        if found.source.keeper:
            self.keepers.append(found.source.keeper)
        callers = [*callers, found.table]
        text = CALL.sub(lambda call: self._answer(call, found, callers), row.text)
        if len(text) > LONGEST_TEXT:
            raise Refusal(f"{callers[0].name} comes to over {LONGEST_TEXT:,} characters.")
        return text

    def _answer(self, call: re.Match[str], caller: Found, callers: list[Table]) -> str:
        name = call[1].strip()
        if notation.is_dice(name):
            total, faces = notation.parse(name).roll(self.dice)
            self.faces += faces
            return str(total)
        if not (found := called(self.among, name, caller)):
            return call[0] if call[2] is None else call[2]
        if len(callers) >= DEEPEST or len(self.drawn) >= MOST_CALLS:
            raise Refusal(
                f"{callers[0].name} goes on calling tables: {DEEPEST} deep and {MOST_CALLS} in "
                f"all at most. Look at the rows of {caller.table.name}."
            )
        _, row = self.row(found.table, fresh=found.table is caller.table)
        return self.text(found, row, callers)
