"""A file's `[[upkeep]]`: what time, and the start or end of a session or scene, do to sheets."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from tracker.core.calendar import Span, duration
from tracker.core.campaign import Campaign
from tracker.core.dice import Dice
from tracker.core.events import Event, Events
from tracker.games.own.rules import sheets
from tracker.games.own.rules.attempts import needed_by
from tracker.games.own.rules.formulas import Calculator, Failure
from tracker.games.own.rules.game_files import rules_of
from tracker.games.own.rules.schema import KINDS, SheetRule, UpkeepRule
from tracker.games.own.rules.sheets import FileSheet
from tracker.rules.sheets import Character

# Time passes a day at a time, but the limit on work is the command's, and each has its own dice.
_CALCULATORS: WeakKeyDictionary[Dice, Calculator] = WeakKeyDictionary()


def needs(rule: UpkeepRule) -> list[str]:
    return needed_by([rule.when, *rule.set.values()], rule.set)


def applies(rule: UpkeepRule, kind: str, layout: SheetRule) -> bool:
    """Unless it names its sheets, it is for all that have its fields, or with none, characters."""
    if not (needed := needs(rule)) or rule.sheets:
        return kind in (rule.sheets or ["character"]) and all(map(layout.called, needed))
    return all(map(layout.called, needed))


def sheets_of(campaign: Campaign, game: str) -> Iterator[FileSheet]:
    for id_ in (id_ for kind in KINDS for id_ in campaign.ids_of(kind)):
        if campaign.records[id_]["game"] == game:
            yield campaign.get(id_, FileSheet)


def pass_time(campaign: Campaign, game: str, span: Span) -> Events:
    """A rule falls due at each whole number of its periods since the campaign began."""
    timed = [(rule, duration(rule.every)) for rule in rules_of(campaign, game).upkeep if rule.every]
    due = sorted(
        (moment, place)
        for place, (_, period) in enumerate(timed)
        for moment in range(span.start // period * period + period, span.end + 1, period)
    )
    return _run(campaign, game, [timed[place][0] for _, place in due])


def react(campaign: Campaign, game: str, moment: str) -> Events:
    due = [rule for rule in rules_of(campaign, game).upkeep if rule.at == moment]
    return _run(campaign, game, due)


def _run(campaign: Campaign, game: str, due: list[UpkeepRule]) -> Events:
    """What many small steps do to a sheet is told once."""
    if not due:
        return
    calculator = _CALCULATORS.setdefault(campaign.dice, Calculator())
    for sheet in sheets_of(campaign, game):
        if isinstance(sheet, Character) and sheet.status in ("dead", "retired"):
            continue
        layout, before = sheet.layout(campaign), dict(sheet.values)
        calculator.spend(len(due))
        own = (rule for rule in due if applies(rule, sheet.kind, layout))
        texts = [_step(campaign, sheet, rule, calculator) for rule in own]
        yield from (Event(f"{sheet}: {text}", sheet) for text in dict.fromkeys(texts) if text)
        for name, value in sheet.values.items():
            if before.get(name, value) != value:
                yield sheets.told(sheet, name, before[name], value)


def _step(campaign: Campaign, sheet: FileSheet, rule: UpkeepRule, calculator: Calculator) -> str:
    """Returns what there is to say. A formula that fails must not stop time."""
    now = sheet.now(campaign, calculator)
    calculator.spend(20 + 2 * len(now.sheet.fields))
    try:
        if not now.value(rule.when):
            return ""
        sheets.apply(campaign, sheet, sheets.worked_out(now, rule.set, now), calculator)
    except Failure as failure:
        return f"some upkeep is left undone, because its formula {failure}"
    return rule.text
