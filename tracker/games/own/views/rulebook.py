"""A game file as rules to look up: its own words, and what its rolls and upkeep do."""

from collections.abc import Iterator, Mapping

from tracker.core.words import listed
from tracker.games.own.rules.formulas import Formula
from tracker.games.own.rules.schema import KINDS, GameRules, RollRule, SheetRule, UpkeepRule


def sections(rules: GameRules) -> Iterator[tuple[str, str]]:
    yield from rules.rules.items()
    for name, roll in rules.roll.items():
        yield f"The {name} roll", "\n".join(_roll(roll))
    for kind in KINDS:
        if sheet := getattr(rules, kind):
            yield f"The {kind} sheet", "\n".join(_sheet(sheet))
    if rules.upkeep:
        yield "Upkeep", "\n".join(map(_upkeep, rules.upkeep))
    if rules.credit:
        yield "Credit", rules.credit


def _changes(changes: Mapping[str, Formula]) -> str:
    return "".join(f" Sets {name} to `{formula}`." for name, formula in changes.items())


def _roll(rule: RollRule) -> Iterator[str]:
    dice = listed(f"`{text}` as {name}" for name, text in rule.dice.items())
    asks = (
        f" It asks for {listed([*rule.asks, *rule.switches])}."
        if rule.asks or rule.switches
        else ""
    )
    yield f"{rule.about} Roll {dice}.{asks} The total is `{rule.sum}`.\n".lstrip()
    for each in rule.outcomes:
        when = "otherwise" if each.when is None else f"if `{each.when}`"
        yield f"- **{each.name}** {when}. {each.text}{_changes(each.set)}".rstrip()
    if burn := rule.burn:
        yield f"\n`burn` makes the total `{burn.total}`, if that is better.{_changes(burn.set)}"


def _sheet(sheet: SheetRule) -> Iterator[str]:
    for name, rule in sheet.fields.items():
        parts = {"is": rule.value, "from": rule.min, "up to": rule.max}
        told = [f"{word} `{formula}`" for word, formula in parts.items() if formula is not None]
        told += [listed(rule.options, "or")] if rule.options else []
        yield f"- **{name}**: {', '.join([rule.type, *told])}. {rule.about}".rstrip()


def _upkeep(rule: UpkeepRule) -> str:
    when = "" if rule.when is True else f", if `{rule.when}`"
    due = f"Every {rule.every}" if rule.every else f"At {rule.at}"
    return f"- {due}{when}.{_changes(rule.set)} {rule.text}".rstrip()
