"""One roll on a table, with the rolls that its row calls for."""

import re
from collections.abc import Container

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.links import LinkTargets
from tracker.core.secrets import comments
from tracker.core.words import LONGEST_TEXT
from tracker.rules.oracles.calls import CALL, FoundTable, TableCall, resolve
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.oracles.rows import Row, Table

DEEPEST = 10
MOST_CALLS = 100
MOST_TRIES = 200

# The rows that have led to a call, outermost first.
Callers = list[tuple[Table, Row]]


class Draw:
    def __init__(self, campaign: Campaign, among: list[FoundTable]) -> None:
        self.campaign, self.dice, self.among = campaign, campaign.dice, among
        self.faces: list[int] = []
        self.keepers: list[OwnTable | Pack] = []
        self.linked: list[int] = []
        self.drawn: list[tuple[str, Row]] = []

    def row(
        self, table: Table, modifier: int = 0, avoid: Container[Row] = (), *, strictly: bool = False
    ) -> tuple[int, Row]:
        """The tracker's dice are thrown again over a gap or a row to `avoid`.

        Real dice stand as they fell, unless a row is to be avoided `strictly`.
        """
        if not table.rows:
            raise Refusal(f"{table.name} has no rows yet. `table row` adds one.")
        if all(row in avoid for row in table.rows):
            avoid = ()
        for tries_left in reversed(range(MOST_TRIES)):
            typed = self.dice.typed
            total, faces = table.throw(self.dice)
            if modifier:
                lowest, highest = min(r.low for r in table.rows), max(r.high for r in table.rows)
                total = max(lowest, min(total + modifier, highest))
            row = table.row_for(total)
            if row and (row not in avoid or not tries_left or (typed and not strictly)):
                self.faces += faces
                self.drawn.append((table.path, row))
                return total, row
            if typed and not row:
                break
        raise Refusal(f"{table.name} has no row for {total}. Roll again.")

    def text(self, found: FoundTable, row: Row, callers: Callers) -> str:
        if found.source.keeper:
            self.keepers.append(found.source.keeper)
        callers, secrets = [*callers, (found.table, row)], comments(row.text)

        def answer(call: re.Match[str]) -> str:
            said = self._answer(call, found, callers)
            # The marks of a secret inside another would end the outer one.
            within = any(start < call.start() < end for start, end in secrets)
            return re.sub(r"%%|<!--|-->", "", said) if within else said

        if len(text := CALL.sub(answer, row.text)) > LONGEST_TEXT:
            raise Refusal(f"{callers[0][0].name} comes to over {LONGEST_TEXT:,} characters.")
        return text

    def _answer(self, written: re.Match[str], caller: FoundTable, callers: Callers) -> str:
        text = written[1].strip()
        if notation.is_dice(text):
            return str(self._total(text))
        call, found = resolve(self.among, text, caller)
        if not found:
            return self._link(written)
        times = self._total(call.times) if call.times else 1
        return ", ".join([self._once(call, found, callers) for _ in range(times)])

    def _total(self, formula: str) -> int:
        total, faces = notation.parse(formula).roll(self.dice)
        self.faces += faces
        return total

    def _link(self, written: re.Match[str]) -> str:
        """What names no table may name a thing. One that is hidden is not tied to the entry."""
        id_ = LinkTargets(self.campaign).id_of(written[1].strip())
        if id_ and not self.campaign.peek(id_, "hidden"):
            self.linked.append(id_)
        return written[2] if written[2] is not None else written[1] if id_ else written[0]

    def _once(self, call: TableCall, found: FoundTable, callers: Callers) -> str:
        caller = callers[-1][0]
        if len(callers) >= DEEPEST or len(self.drawn) >= MOST_CALLS:
            raise Refusal(
                f"{callers[0][0].name} goes on calling tables: {DEEPEST} deep and {MOST_CALLS} in "
                f"all at most. Look at the rows of {caller.name}."
            )
        if call.different or (found.table is caller and not call.times):
            avoid = {row for path, row in self.drawn if path == found.table.path}
        else:
            # Rows may repeat, but a row that asks for more rolls need not ask again.
            avoid = {row for table, row in callers if table is found.table is caller}
        _, row = self.row(call.narrowed(found.table), avoid=avoid, strictly=call.different)
        return self.text(found, row, callers)
