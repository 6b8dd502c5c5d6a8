"""Making, changing and importing random tables."""

from collections.abc import Container, Iterator, Sequence, Set
from itertools import count as counting

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import brief, few, marked_hidden
from tracker.rules import editing
from tracker.rules.editing import Pairs
from tracker.rules.oracles import tables
from tracker.rules.oracles.calls import TableCall, calls_in
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.oracles.rows import Row, Table, numbered


def make(campaign: Campaign, own: OwnTable, rows: Sequence[Row], pairs: Pairs) -> Events:
    own.name = names.proper(own.name)
    # Backwards, because where rows overlap it is the first that counts.
    own.write(reversed(rows))
    _, *effects = editing.create(campaign, own, pairs)
    # A name may hold a part of a path, so any table that ends as this one does could be it.
    parts = own.path.split("/")
    endings = ("/".join(parts[place:]) for place in range(len(parts)))
    others = (campaign[id_] for name in endings for id_ in campaign.called(name) if id_ != own.id)
    if any(isinstance(o, OwnTable) and names.fold(o.path) == names.fold(own.path) for o in others):
        raise Refusal(f"There is a table called {own} already. `table row` changes it.")
    yield Event(marked_hidden(f"New table: {own} ({own.table.size})", own.hidden), own)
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
    campaign: Campaign,
    name: str,
    file: str,
    taken: list[Table],
    *,
    hidden: bool,
    book_keys: Set[str] = frozenset(),
) -> tuple[Pack, bool]:
    """Add a pack, and say if it replaces an earlier one: that of its name, if it has all of it."""
    packs = {names.fold(pack.name): pack for pack in campaign.all(Pack)}
    pack = packs.get(names.fold(name))
    replaces = bool(pack and _held_in(campaign, pack) <= {*book_keys, *(t.path for t in taken)})
    if not (pack and replaces):
        pack = campaign.add(Pack(name=free_pack_name(campaign, name)))
    pack.file, pack.size, pack.hidden = file, len(taken), pack.hidden or hidden
    return pack, replaces


def _held_in(campaign: Campaign, pack: Pack) -> set[str]:
    if not pack.file:
        return set()
    return {*(t.path for t in campaign.read_tables(pack.file)), *campaign.read_book(pack.file).keys}


def free_pack_name(campaign: Campaign, name: str) -> str:
    taken = {names.fold(pack.name) for pack in campaign.all(Pack)}
    spares = (f"{name} {number}" if number > 1 else name for number in counting(1))
    return next(spare for spare in spares if names.fold(spare) not in taken)


def warnings(
    campaign: Campaign, pack: Pack, taken: list[Table], links: Container[str]
) -> Iterator[str]:
    """What is amiss in a pack's tables. A call that is among `links` need not be on a table."""
    others = [each.table for each in tables.everything(campaign) if each.source.keeper is not pack]
    known = {
        names.fold(name): table
        for table in (*others, *taken)
        for name in (table.path, table.name, table.key)
        if name
    }
    for table in taken:
        yield from (f"{table.name} has {flaw}." for flaw in table.flaws())
        absent = []
        for text in calls_in(table):
            call = TableCall(text) if names.fold(text) in known else TableCall.read(text)
            called = next(filter(None, (known.get(names.fold(n)) for n in call.names)), None)
            if not called and text not in links:
                absent.append(call.names[-1])
            elif called and call.column and called.columns and call.narrowed(called) is called:
                yield f"{table.name} calls for a column {call.column}, which {called.name} lacks."
        if absent:
            yield f"{table.name} calls {few(absent)}, which no table here is called."
    named = {names.fold(table.name) for table in others}
    if shared := [table.name for table in taken if names.fold(table.name) in named]:
        yield f"Other tables are called {few(shared)} too. FOLDER/NAME tells them apart."
