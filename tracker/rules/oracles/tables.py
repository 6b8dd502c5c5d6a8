"""Finding a table by name, among the campaign's own, its imports and ours, and rolling on it."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.core.events import Event, Events
from tracker.core.facts import TableResult
from tracker.core.game import game_of
from tracker.core.registry import is_file_game, key_of
from tracker.rules import data
from tracker.rules.oracles.calls import FoundTable, TableSource, exactly, not_imported
from tracker.rules.oracles.drawing import Draw
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.oracles.rows import Table, numbered
from tracker.rules.rolls import remember


class Drawn(NamedTuple):
    """A roll on a table. `keepers` keep it and the tables that it called, and it names `linked`."""

    table: Table
    total: int
    faces: list[int]
    text: str
    keepers: list[OwnTable | Pack]
    linked: list[int]


@cache
def shipped() -> list[Table]:
    return [
        Table(name=name, folder=f"tracker/{folder}", rows=numbered(texts))
        for folder, tables in read_toml(data, "tables").items()
        for name, texts in tables.items()
    ]


def sources(campaign: Campaign) -> list[TableSource]:
    """In the order in which they claim a name: the campaign's own, imports, game files', ours."""
    own = [TableSource([each.table], each) for each in campaign.all(OwnTable)]
    packs = [TableSource(pack.tables(campaign), pack) for pack in reversed(campaign.all(Pack))]
    games = [_of_game(campaign, game) for game in campaign.game_keys() if is_file_game(game)]
    return [*own, *packs, *games, TableSource(shipped())]


def _of_game(campaign: Campaign, game: str) -> TableSource:
    written = game_of(game).tables(campaign).items()
    return TableSource(
        [Table(name=n, folder=key_of(game), rows=numbered(rows)) for n, rows in written]
    )


def everything(campaign: Campaign) -> list[FoundTable]:
    return [FoundTable(table, source) for source in sources(campaign) for table in source.tables]


def by_key(campaign: Campaign) -> dict[str, Table]:
    """Of tables that share a key, the first keeps it."""
    return {each.table.key: each.table for each in reversed(everything(campaign))}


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


def search(among: list[FoundTable], typed: str) -> list[FoundTable]:
    """The tables that have each typed word at the start of a word of their folders or name."""
    words = names.fold(typed).replace("/", " ").split()
    paths = ((each, names.fold(each.table.path)) for each in among)
    return [each for each, path in paths if all(names.starts_a_word(w, path) for w in words)]


def mentioning(among: list[FoundTable], typed: str) -> list[FoundTable]:
    wanted = names.fold(typed)
    return [e for e in among if any(wanted in names.fold(row.text) for row in e.table.rows)]


def _partly(among: list[FoundTable], typed: str) -> list[FoundTable]:
    wanted = names.fold(typed)
    found = [each for each in among if names.starts_a_word(wanted, names.fold(each.table.name))]
    return found or search(among if wanted.strip("/ ") else [], typed)


def locate(campaign: Campaign, typed: str) -> FoundTable:
    """An exact name wins. Part of a name or path means one of ours only if no other fits."""
    among = everything(campaign)
    if (id_ := names.id_in(typed)) is not None:
        own = campaign.find(f"#{id_}", OwnTable)
        return next(each for each in among if each.source.keeper is own)
    kept = [each for each in among if each.source.keeper]
    found = exactly(among, typed) or _partly(kept, typed) or _partly(among, typed)
    if len(found) > 1:
        raise names.ambiguous(typed, [each.table.path for each in found])
    if not found:
        raise names.not_found(typed, [each.table.name for each in among], "table")
    return found[0]


def find(campaign: Campaign, name: str) -> Table:
    return locate(campaign, name).table


def roll(campaign: Campaign, name: str, modifier: int = 0) -> Drawn:
    """Roll on a table, and on those that its row calls. A modifier cannot push it off an end."""
    return _roll(campaign, locate(campaign, name), modifier)


def roll_ours(campaign: Campaign, name: str) -> Drawn:
    """Roll on a shipped table, or on the campaign's own of that name."""
    return _roll(campaign, exactly(not_imported(everything(campaign)), name)[0])


def _roll(campaign: Campaign, found: FoundTable, modifier: int = 0) -> Drawn:
    draw = Draw(campaign, everything(campaign))
    total, row = draw.row(found.table, modifier)
    text = draw.text(found, row, [])
    return Drawn(found.table, total, draw.faces, text, draw.keepers, draw.linked)


def consult(campaign: Campaign, name: str, modifier: int = 0, *, hidden: bool = False) -> Events:
    drawn = roll(campaign, name, modifier)
    remember(campaign, drawn.faces, total=drawn.total, result=drawn.text)
    yield told(drawn, with_total=len(drawn.table.rows) > 1, hidden=hidden)


def told(drawn: Drawn, *, with_total: bool, hidden: bool = False) -> Event:
    total = f" ({drawn.total})" if with_total else ""
    return Event(
        f"{drawn.table.name}{total}: {drawn.text}",
        *drawn.keepers,
        *drawn.linked,
        secret=hidden,
        quotes=f"{drawn.table.name}: {drawn.text}",
        fact=TableResult(
            table=drawn.table.name, dice=drawn.table.rolled_on, total=drawn.total, text=drawn.text
        ),
    )
