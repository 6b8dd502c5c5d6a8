"""Random tables."""

import re

from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.events import Events
from tracker.core.words import brief, prose
from tracker.language.declarations import (
    argument,
    change,
    hidden,
    hidden_result,
    option,
    pairs,
    query,
    text,
)
from tracker.language.transaction import Transaction
from tracker.language.values import Choices, Given, Value, between
from tracker.rules.editing import Pairs
from tracker.rules.oracles import authoring, tables
from tracker.rules.oracles.packs import OwnTable
from tracker.rules.oracles.rows import numbered
from tracker.views import tables as shown


class TableName(Value):
    closed = True

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        return tables.names_of(campaign)


TABLE = TableName(name="table")


@change("table roll", "table roll trouble on the road", rolls=True)
@argument("table", TABLE, spaced=True)
@option("--modifier", between(-1000, 1000), "Add this to the roll.", default=0)
@option("--times", between(1, 20), "Roll so many times.", default=1)
@hidden_result
def roll(campaign: Campaign, table: str, modifier: int, times: int, hidden: bool) -> Events:
    """Roll on a table, and on any that its row calls. FOLDER/NAME tells two of a name apart."""
    for _ in range(times):
        yield from tables.consult(campaign, table, modifier, hidden=hidden)


@query("table list", "table list trouble")
@text("words")
def list_(transaction: Transaction, words: str) -> str:
    """List the tables by folder: all, or those with some words in their names or rows."""
    everything = tables.everything(transaction.campaign)
    if found := tables.search(everything, words) or tables.mentioning(everything, words):
        return shown.listing([each.table for each in found])
    raise NotFound(f"No table has '{brief(words)}'.")


@query("table show", "table show twist")
@argument("table", TABLE, spaced=True)
def show(transaction: Transaction, table: str) -> str:
    """Print a table's rows, and any gaps or overlaps in them."""
    return shown.whole(tables.find(transaction.campaign, table))


@change("table add", 'table add "Salt weather" "1-3: glare; 4-5: wind; brine rain"')
@argument("name")
@text("rows")
@pairs("table")
@hidden
def add(campaign: Campaign, name: str, rows: str, pairs: Pairs, hidden: bool) -> Events:
    """Make a table. Semicolons part its rows, as in: 1-3: glare; wind; [[2d6]] riders.

    A row with no range takes the next number. [[NAME]] in a row rolls that table in place, and
    [[2d6]] rolls dice. dice=2d6 gives it dice other than one die, and folder=coast a folder.
    """
    own = OwnTable(name=name, hidden=hidden)
    return authoring.make(campaign, own, numbered(re.split("[;\n]", prose(rows))), pairs)


@change("table copy", 'table copy "Trouble on a ship" Trouble on the Heron', title="Copy a table")
@argument("table", TABLE)
@text("name")
@hidden
def copy(campaign: Campaign, table: str, name: str, hidden: bool) -> Events:
    """Make a table of your own from another. With no new name, it takes over the old one."""
    original = tables.find(campaign, table)
    own = authoring.own_copy(original, name or original.name, hidden)
    return authoring.make(campaign, own, original.rows, {})


@change("table row", "table row Twist 1-2: the lamps go out", title="Add a row")
@argument("table", TABLE)
@text("row", required=True)
def row(campaign: Campaign, table: str, row: str) -> Events:
    """Add a row to a table, or with a range, as in 3-4: fog, write over those numbers.

    A table that was shipped or imported is first copied, and the copy takes over its name.
    """
    return authoring.put_row(campaign, table, row)
