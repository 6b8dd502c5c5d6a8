"""A file's sheet: what its `row` names comes first, and then each group in the file's order."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.fields import Field
from tracker.games.own.rules import attempts, harm
from tracker.games.own.rules.schema import NUMBERS, SheetRule
from tracker.games.own.rules.sheets import FileSheet
from tracker.views.actions import Action, call, form
from tracker.views.panels import Row
from tracker.views.sheet_builder import SheetBuilder


def _in_the_row(layout: SheetRule) -> list[str]:
    return [name for name in map(layout.called, layout.row) if name]


def stats_of(campaign: Campaign, who: FileSheet) -> list[Field]:
    """The numbers that can be rolled, with those that are meant to be first."""
    rules = who.layout(campaign).fields

    def is_a_stat(field: Field) -> bool:
        rule = rules.get(field.name)
        return bool(rule and (rule.type == "rating" or rule.rolls_as is not None))

    return sorted(attempts.rollable(campaign, who), key=lambda field: not is_a_stat(field))


def design(sheet: SheetBuilder, who: FileSheet) -> None:
    layout = who.layout(sheet.campaign)
    first = _in_the_row(layout)
    sheet.subtitle("role")
    sheet.spread((_row(sheet, who, name) for name in first), 2)
    if marked := [sheet.fields[name].label for name in harm.marked(sheet.campaign, who)]:
        treat = [form("f", "treat", call("treat", who))]
        sheet.lines(sheet.note(Label(", ".join(marked), "warn"), actions=treat))
    sheet.lines(sheet.field("conditions"))
    groups: dict[str, list[str]] = {}
    for name, rule in layout.fields.items():
        if rule.type == "flag":
            sheet.skip(name)
        elif name not in first:
            groups.setdefault(rule.group, []).append(name)
    for group, names in groups.items():
        short = [name for name in names if layout.fields[name].type in (*NUMBERS, "formula")]
        sheet.heading(group)
        sheet.spread(_row(sheet, who, name) for name in short)
        sheet.lines(*(_row(sheet, who, name) for name in names if name not in short))


def _row(sheet: SheetBuilder, who: FileSheet, name: str) -> Row | None:
    field, actions = sheet.fields[name], _rolling(sheet.campaign, who, sheet.fields[name])
    return sheet.field(
        name, always=type(field.value) is int or field.value is None, actions=actions
    )


def _rolling(campaign: Campaign, who: FileSheet, field: Field) -> Sequence[Action]:
    if not attempts.rolls_for(campaign, who):
        return ()
    if type(field.value) is int:
        return [form("r", f"roll {field.label}", call("roll", who, field.name))]
    return [form("r", "roll", call("roll", who))]


def summary(campaign: Campaign, who: FileSheet) -> list[Cell]:
    """The first is known by its place, and the others by their labels."""
    fields = {field.name: field for field in who.fields(campaign)}
    cells: list[Cell] = []
    for field in (fields[name] for name in _in_the_row(who.layout(campaign))):
        drawn = field.cells()[0]
        if isinstance(drawn, Gauge):
            varies = isinstance(who.layout(campaign).fields[field.name].max, str)
            drawn = drawn._replace(shape="bar") if varies and not cells else drawn
            cells.append(drawn._replace(label=field.label if cells else ""))
        else:
            cells.append(Label(f"{field.label} {field.text()}", "dim"))
    return cells
