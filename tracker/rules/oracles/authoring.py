"""Making, changing and importing random tables."""

from collections.abc import Iterator, Sequence
from itertools import count as counting

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import brief, count
from tracker.rules import editing
from tracker.rules.editing import Pairs
from tracker.rules.oracles import tables
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.oracles.rows import Row, Table, few, numbered

MOST_WARNINGS = 30


def make(campaign: Campaign, own: OwnTable, rows: Sequence[Row], pairs: Pairs) -> Events:
    own.name = names.proper(own.name)
    # Backwards, because where rows overlap it is the first that counts.
    own.write(reversed(rows))
    _, *effects = editing.create(campaign, own, pairs)
    others = (other for other in campaign.all(OwnTable) if other is not own)
    if any(names.fold(other.table.path) == names.fold(own.table.path) for other in others):
        raise Refusal(f"There is a table called {own} already. `table row` changes it.")
    yield Event(f"New table: {own} ({own.table.size})" + (" (hidden)" if own.hidden else ""), own)
    yield from effects
    yield from _flaws(own)


def own_copy(table: Table, name: str, hidden: bool) -> OwnTable:
    return OwnTable(name=name, dice=table.dice, notes=table.about, hidden=hidden)


def put_row(campaign: Campaign, name: str, text: str) -> Events:
    """Add a row, or write over some. A table that is not the campaign's own is copied first."""
    table, source = tables.locate(campaign, name)
    own = source.keeper
    if not isinstance(own, OwnTable):
        own = own_copy(table, table.name, bool(own and own.hidden))
        yield from make(campaign, own, table.rows, {})
        yield Event(f"It is a copy of {table.path}, and takes over its name", own)
    if not (added := numbered([text], after=table.sides if table.rows else 0)):
        raise Refusal("A row needs some text.")
    own.write(added)
    yield Event(f"{own} {added[0].span}: {brief(added[0].text, 200)}", own)
    yield from _flaws(own)


def _flaws(own: OwnTable) -> Events:
    for flaw in own.table.flaws() if own.texts else ():
        yield Event(f"{own} has {flaw}", own)


def add_pack(
    campaign: Campaign, name: str, file: str, notes: Sequence[str], *, hidden: bool
) -> Events:
    """Add a pack. A file that has all the tables of an earlier one of its name replaces it."""
    taken = campaign.read_tables(file)
    paths = {table.path for table in taken}
    packs = {names.fold(pack.name): pack for pack in campaign.all(Pack)}
    pack = packs.get(names.fold(name))
    if pack and paths >= {t.path for t in (campaign.read_tables(pack.file) if pack.file else ())}:
        ending = ", in place of the earlier import"
    else:
        pack, ending = campaign.add(Pack(name=free_pack_name(campaign, name))), ""
    pack.file, pack.size, pack.hidden = file, len(taken), pack.hidden or hidden
    listing = few([f"{table.name} ({table.size})" for table in taken])
    yield Event(f"Imported {count(len(taken), 'table')} into {pack}{ending}: {listing}", pack)
    warnings = [*notes, *_warnings(campaign, pack, taken)]
    yield from (Event(warning, pack) for warning in warnings[:MOST_WARNINGS])
    if more := len(warnings[MOST_WARNINGS:]):
        yield Event(f"And {count(more, 'more warning')}; `table show` gives a table's gaps.", pack)


def free_pack_name(campaign: Campaign, name: str) -> str:
    taken = {names.fold(pack.name) for pack in campaign.all(Pack)}
    spares = (f"{name} {number}" if number > 1 else name for number in counting(1))
    return next(spare for spare in spares if names.fold(spare) not in taken)


def _warnings(campaign: Campaign, pack: Pack, taken: list[Table]) -> Iterator[str]:
    everything = tables.everything(campaign)
    known = {each.table.key for each in everything} | {each.table.path for each in everything}
    known |= {names.fold(each.table.name) for each in everything}
    for table in taken:
        yield from (f"{table.name} has {flaw}." for flaw in table.flaws())
        if absent := [n for n in table.calls() if not {n, names.fold(n)} & known]:
            yield f"{table.name} calls {few(absent)}, which no table here is called."
    others = {names.fold(e.table.name) for e in everything if e.source.keeper is not pack}
    if shared := [table.name for table in taken if names.fold(table.name) in others]:
        yield f"Other tables are called {few(shared)} too. FOLDER/NAME tells them apart."
