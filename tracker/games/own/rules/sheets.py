"""The sheet of someone or something in a file's game, and changing it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import Derived, Field
from tracker.core.things import Model
from tracker.core.words import brief, prose, yes_or_no
from tracker.games.own.rules.fields import field_for
from tracker.games.own.rules.formulas import Calculator, Failure, Formula, Lookup, names_in
from tracker.games.own.rules.game_files import rules_of
from tracker.games.own.rules.schema import NUMBERS, WAS, GameRules, SheetRule
from tracker.games.own.rules.values import Kept, Values, fits
from tracker.rules.sheets import Sheet

if TYPE_CHECKING:
    from tracker.rules.books.assets import Asset

Ends = dict[str, tuple[int | None, int | None]]


class RollRecord(Model):
    """A roll that can still be burnt for."""

    roll: str
    move: str = ""
    given: dict[str, bool | int] = {}
    totals: dict[str, int] = {}
    faces: dict[str, list[int]] = {}
    total: int
    outcome: str
    hidden: bool = False
    # What the outcome's `set` replaced, which a better outcome puts back.
    replaced: dict[str, Kept] = {}


class FileSheet(Sheet):
    """Mixed into the model of each kind that a file can give a sheet."""

    values: dict[str, Kept] = {}
    last_roll: RollRecord | None = None

    @classmethod
    def records_roll(cls, key: str = "") -> bool:
        return key == "last_roll"

    def conceal(self) -> None:
        self.last_roll = None
        super().conceal()

    def rules(self, campaign: Campaign) -> GameRules:
        return rules_of(campaign, self.game)

    def layout(self, campaign: Campaign) -> SheetRule:
        return self.rules(campaign).sheet(self.kind) or SheetRule()

    def now(self, campaign: Campaign, calculator: Calculator | None = None) -> Values:
        def impacts() -> int:
            return sum(asset.impacts for asset in self.assets(campaign))

        return Values(self.layout(campaign), self.values, calculator, impacts)

    def assets(self, campaign: Campaign) -> "list[Asset]":
        if not campaign.ids_of("asset"):
            return []
        # Most campaigns have none, and their models are slow to import.
        from tracker.rules.books.assets import at_hand

        return at_hand(campaign, self)

    def asset_fields(self, campaign: Campaign) -> Iterator[Field]:
        for asset in self.assets(campaign):
            yield from asset.control_fields(campaign, asset.prefix)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        rules, now, change = self.rules(campaign), self.now(campaign), partial(_set, campaign, self)
        yield from (field_for(rules, now, self.values, name, change) for name in now.sheet.fields)
        yield from self.asset_fields(campaign)
        if any(rule.moves for rule in rules.roll.values()) or campaign.ids_of("asset"):
            held = [each.name for each in self.assets(campaign) if each.owner == self.id]
            yield Derived("assets", held, quiet=True, about="`asset add` adds one.")

    def fields_asked(self, campaign: Campaign) -> Sequence[str]:
        return list(dict.fromkeys([*self.layout(campaign).asked, *self.creation_fields]))

    def fields_set_first(self, campaign: Campaign) -> Sequence[str]:
        """All of them, since any may decide a start. Those whose ends are formulas come last."""
        fields = self.layout(campaign).fields
        return sorted(fields, key=lambda name: bool(names_in([fields[name].min, fields[name].max])))


def settle(campaign: Campaign, sheet: FileSheet) -> Events:
    """Bring in the numbers whose ends its assets have moved."""
    return follow_ends(campaign, sheet, ends_of(Values(sheet.layout(campaign), sheet.values)))


def fill_in(campaign: Campaign, sheet: FileSheet) -> None:
    """Keep the starting value of each field that has none, so that it no longer follows others."""
    now = sheet.now(campaign)
    for name, rule in now.sheet.fields.items():
        if rule.type != "formula" and name not in sheet.values:
            start = now(name)
            sheet.values[name] = now.within_ends(name, start) if rule.type in NUMBERS else start


def said(value: object) -> str:
    if isinstance(value, bool):
        return yes_or_no(value)
    return (", ".join(value) if isinstance(value, list) else str(value)) or "none"


def told(sheet: FileSheet, name: str, before: Kept, after: Kept) -> Event:
    old, new = said(before), said(after)
    change = f" {old} → {new}" if len(old + new) < 40 else f": {brief(new, 200)}"
    return Event(
        f"{sheet} {name}{change}", sheet, quotes="" if isinstance(after, int) else f"{old}\n{new}"
    )


def _set(campaign: Campaign, sheet: FileSheet, field: Field, value: Any) -> Events:
    now, name, before = sheet.now(campaign), field.key, field.value
    rule, ends = now.sheet.fields[name], ends_of(now)
    if rule.type in NUMBERS and value > before:
        reason = f"{sheet}'s {name} cannot rise while this holds: {rule.cannot_rise}."
        campaign.require(not holds(now, rule.cannot_rise), f"when {name} can rise", reason)
    field.store(value)
    yield told(sheet, name, before, value)
    yield from follow_ends(campaign, sheet, ends)
    if not rule.set:
        return
    now = sheet.now(campaign)
    try:
        changes = worked_out(now, rule.set, lambda each: before if each == WAS else now(each))
    except Failure as failure:
        yield Event(f"{sheet}: nothing follows from that, because its formula {failure}", sheet)
    else:
        yield from apply(campaign, sheet, changes)


def holds(now: Values, condition: Formula) -> bool:
    """A condition that fails to be worked out does not hold."""
    try:
        return bool(now.value(condition))
    except Failure:
        return False


def ends_of(now: Values) -> Ends:
    return {name: now.ends(name) for name, rule in now.sheet.fields.items() if rule.type in NUMBERS}


def follow_ends(
    campaign: Campaign, sheet: FileSheet, before: Ends, calculator: Calculator | None = None
) -> Events:
    """Bring in each number that a moving end has left outside. A ruling stands otherwise."""
    now = sheet.now(campaign, calculator)
    for name, ends in before.items():
        if ends != now.ends(name) and (inside := now.within_ends(name, now(name))) != now(name):
            yield told(sheet, name, now(name), inside)
            sheet.values[name] = inside
            now = sheet.now(campaign, calculator)


def worked_out(now: Values, changes: Mapping[str, Formula], lookup: Lookup) -> dict[str, Kept]:
    """The values of a file's `set`, all from the state before it."""
    found: dict[str, Kept] = {}
    for key, formula in changes.items():
        if not (name := now.sheet.called(key)):
            raise Failure(f"sets {key}, which this sheet lacks")
        rule = now.sheet.fields[name]
        work = now.calculator.number if rule.type in NUMBERS else now.calculator.value
        value = work(formula, lookup)
        value = bool(value) if rule.type == "flag" else value
        if not fits(rule, value):
            raise Failure(f"sets {name} to '{brief(said(value))}', which it cannot be")
        found[name] = prose(value) if isinstance(value, str) else value
    return found


def apply(
    campaign: Campaign,
    sheet: FileSheet,
    changes: Mapping[str, Kept],
    calculator: Calculator | None = None,
) -> list[Event]:
    """Make changes all at once, then keep each number within its ends."""
    was = sheet.now(campaign, calculator)
    ends, before = ends_of(was), {name: was(name) for name in changes}
    stuck = [name for name in changes if holds(was, was.sheet.fields[name].cannot_rise)]
    sheet.values |= changes
    now = sheet.now(campaign, calculator)
    for name in changes.keys() & ends.keys():
        wanted = min(now(name), before[name]) if name in stuck else now(name)
        sheet.values[name] = now.within_ends(name, wanted)
    after = {name: sheet.values[name] for name in changes}
    return [
        *(told(sheet, n, before[n], after[n]) for n in changes if before[n] != after[n]),
        *follow_ends(campaign, sheet, ends, calculator),
    ]
