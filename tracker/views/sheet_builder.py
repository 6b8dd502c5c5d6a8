"""The parts that a sheet is designed from: fields, columns, lines and headings."""

from collections.abc import Iterable, Sequence

from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.editable import editable
from tracker.core.fields import Field
from tracker.core.things import Thing
from tracker.core.words import capital
from tracker.rules.lookup import fields_of
from tracker.views.actions import Action, call, form
from tracker.views.panels import Heading, Row

MOST_BARE_PIPS = 6


class SheetBuilder:
    """Collects the rows of one thing's sheet. Fields that the design passes over follow it."""

    def __init__(self, campaign: Campaign, thing: Thing) -> None:
        self.campaign, self.thing = campaign, thing
        self.fields = {field.name: field for field in visible_fields(campaign, thing)}
        self.rows: list[Row | Heading] = []
        self.subtitles: list[str] = []
        self.corner = ""
        self.drawn: set[str] = set()
        self._passed: set[str] = set()

    def field(
        self,
        name: str,
        label: Cell = "",
        *cells: Cell,
        always: bool = False,
        actions: Sequence[Action] = (),
    ) -> Row | None:
        """A field's row, with another label or other cells if they are given.

        It is None for a field that the viewer may not see, and unless `always` for an empty one.
        """
        field = self.fields.get(name)
        self._passed.add(name)
        if field is None or not (always or _says_something(field)):
            return None
        self.drawn.add(name)
        label = Label(label or field.label, "dim") if isinstance(label, str) else label
        return Row([label, *(cells or map(_plainly, field.cells()))], self.thing.id, name, actions)

    def skill(self, name: str, label: Cell = "", *cells: Cell) -> Row | None:
        """The row of a field that `r` rolls."""
        row = self.field(name, label, *cells, always=True)
        roll = form("r", f"roll {self.fields[name].label}", call("roll", self.thing, name))
        return row._replace(actions=[roll]) if row else None

    def note(self, *cells: Cell, actions: Sequence[Action] = ()) -> Row:
        """A row that is no field. The thing's own keys work on it."""
        return Row(cells, self.thing.id, actions=actions)

    def columns(self, *columns: Iterable[Row | None]) -> None:
        """Short rows side by side. Empty columns close up, and those that do not fit go below."""
        filled = [rows for rows in (list(filter(None, each)) for each in columns) if rows]
        if len(filled) == 1:
            self.lines(*filled[0])
            return
        for number, rows in enumerate(filled, 1):
            self.rows += [row._replace(column=number) for row in rows]

    def across(self, *rows: Row | None) -> None:
        """Short rows on one line."""
        self.columns(*([row] for row in rows))

    def spread(self, rows: Iterable[Row | None], columns: int = 3) -> None:
        """Many short rows, down one column and then the next."""
        kept = list(filter(None, rows))
        height = divided_up(len(kept), columns) or 1
        self.columns(*(kept[start : start + height] for start in range(0, len(kept), height)))

    def lines(self, *rows: Row | None) -> None:
        """Rows at full width, with their labels in a margin and their words wrapped."""
        self.rows += [row._replace(column=0) for row in rows if row]

    def listed(self, rows: Iterable[Row | Heading], heading: str = "") -> None:
        """Rows that line up as a list does, under a heading if there are any."""
        if (rows := list(rows)) and heading:
            self.heading(heading)
        self.rows += rows

    def heading(self, text: str = "") -> None:
        """A heading, or with no text a blank line. One with nothing under it is dropped."""
        if self.rows and isinstance(self.rows[-1], Heading):
            self.rows.pop()
        if text or self.rows:
            self.rows.append(Heading(text))

    def subtitle(self, *names: str) -> None:
        """Put some fields after the name in the title, with commas between them."""
        fields = [self.fields[name] for name in names if name in self.fields]
        self.skip(*names)
        self.drawn.update(field.name for field in fields if not field.is_empty)
        if words := [field.text() for field in fields if not field.is_empty]:
            self.subtitles.append(capital(", ".join(words)))

    def skip(self, *names: str) -> None:
        """Leave fields off the sheet, as when a row of the design says the same."""
        self._passed.update(names)

    def passed_over(self) -> dict[str, list[Row]]:
        """By group, the rows of the fields that the design has not dealt with."""
        groups: dict[str, list[Row]] = {}
        own = editable(self.thing).own_fields()
        for name, field in self.fields.items():
            if name in self._passed or field.quiet:
                continue
            if row := self.field(name, always=name in own or self.thing.single):
                groups.setdefault(field.group, []).append(row)
        return groups


def _says_something(field: Field) -> bool:
    return not field.is_empty and bool(field.value or not field.quiet)


def _plainly(cell: Cell) -> Cell:
    if isinstance(cell, Gauge) and (cell.shape == "dots" or cell.maximum <= MOST_BARE_PIPS):
        return cell._replace(bare=True)
    return cell


def visible_fields(campaign: Campaign, thing: Thing) -> list[Field]:
    return [f for f in fields_of(campaign, thing) if not (f.secret and campaign.for_players)]
