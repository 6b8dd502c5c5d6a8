"""The tables that a campaign keeps: its own, one by one, and imported ones by the pack."""

from collections.abc import Iterable, Iterator
from typing import Any

import pydantic

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.fields import NOTHING, Derived, Field, Text
from tracker.core.words import count, listed, one_line, prose
from tracker.rules.oracles import rows
from tracker.rules.oracles.rows import Row, Table

# They are part of the head, which every save writes.
MOST_OWN_ROWS = 1000


class Pack(Editable):
    """One import. Its tables stay in their file, and its name is their outermost folder."""

    kind = "pack"
    noun = "pack of tables"
    unique = False

    # Empty if it was lost beyond restoring.
    file: str = pydantic.Field(default="", pattern=r"^([0-9a-f]{16}\.json)?$")
    size: int = 0
    moves: int = 0
    assets: int = 0
    credit: str = ""

    @property
    def contents(self) -> str:
        sizes = {"table": self.size, "move": self.moves, "asset": self.assets}
        return listed(count(size, noun) for noun, size in sizes.items() if size)

    def tables(self, campaign: Campaign) -> list[Table]:
        return [
            table.model_copy(update={"folder": f"{self.name}/{table.folder}".rstrip("/")})
            for table in (campaign.read_tables(self.file) if self.file else [])
        ]

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Derived("tables", self.size if self.file else "lost; import them again")
        for name in ("moves", "assets", "credit"):
            yield Derived(name, getattr(self, name), quiet=not getattr(self, name))


class _Dice(Text):
    def parse(self, campaign: Campaign, typed: str) -> str:
        return "" if typed.lower() in NOTHING else notation.parse(typed).text


class _Line(Text):
    def parse(self, campaign: Campaign, typed: str) -> str:
        return one_line(typed)


class OwnTable(Editable):
    """Each row is a field named by its range, so that it is set and removed as any other is."""

    kind = "table"
    noun = "table"
    unique = False
    has_links = False

    dice: str = ""
    texts: dict[str, str] = {}

    @classmethod
    def linkable(cls) -> bool:
        return True

    @property
    def path(self) -> str:
        return Table(name=self.name, folder=self.folder).path

    @property
    def rows(self) -> list[Row]:
        spans = ((rows.read_span(span), text) for span, text in self.texts.items())
        return sorted(Row(*span, text) for span, text in spans if span)

    @property
    def table(self) -> Table:
        return Table(name=self.name, folder=self.folder, dice=self.dice, rows=self.rows)

    def write(self, added: Iterable[Row]) -> None:
        """Each row takes its numbers from any that had them."""
        kept = self.rows
        for new in added:
            kept = [part for row in kept for part in _around(row, new)]
            kept.append(new._replace(text=prose(new.text)))
            _check_room(len(kept))
        self.texts = {row.span: row.text for row in sorted(kept)}

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        for span in sorted(self.texts, key=lambda span: rows.read_span(span) or ()):
            yield Text(self.texts, span, group="Rows")
        yield _Dice(self, "dice", about="As in 2d6. Without any, one die covers all the rows.")
        yield _Line(self, "folder", about="Where `table list` puts it, as in: coast/weather")

    def new_field(self, campaign: Campaign, name: str, typed: str) -> Field | None:
        if not (span := rows.read_span(name)):
            return None
        _check_room(len(self.texts) + 1)
        return Text(self.texts, rows.spelled(*span))

    def own_fields(self) -> dict[str, dict[str, Any]]:
        return dict.fromkeys(self.texts, self.texts)


def _around(row: Row, new: Row) -> list[Row]:
    if row.high < new.low or new.high < row.low:
        return [row]
    parts = (row._replace(high=new.low - 1), row._replace(low=new.high + 1))
    return [part for part in parts if part.low <= part.high]


def _check_room(size: int) -> None:
    if size > MOST_OWN_ROWS:
        raise Refusal(
            f"A table made or changed here has {MOST_OWN_ROWS:,} rows at most. "
            "Write a longer one in a file, and `import` it."
        )
