"""A new character: what the file `asks`, a group at a step."""

from itertools import groupby

from tracker.core.registry import key_of
from tracker.games.own.rules.fields import label_of
from tracker.games.own.rules.game_files import rules_of
from tracker.games.own.rules.schema import NUMBERS, SheetRule
from tracker.games.own.rules.values import Values
from tracker.views.actions import Call, call, with_pairs
from tracker.views.steps import Allowance, Steps

UNBOUNDED = 999


def new_character(game: str, steps: Steps) -> Call:
    layout = rules_of(steps.campaign, game).sheet("character") or SheetRule()
    name, start = steps.text("Name", required=True), Values(layout, {})
    pairs: dict[str, object] = {"player": steps.text("Player", "Who plays them.")}

    def shared_with(name: str) -> str:
        """The group of a number that starts at a plain figure."""
        rule = layout.fields[name]
        plain = rule.type in NUMBERS and not isinstance(rule.start, str)
        return (rule.group or "Numbers") if plain else ""

    for group, names in groupby(layout.asked, shared_with):
        asked = list(names)
        if group and len(asked) > 1:
            pairs |= _numbers(steps, start, group, asked)
        else:
            pairs |= {each: _answer(steps, start, each) for each in asked}
    return with_pairs(call("crew add", name, game=key_of(game)), pairs)


def _numbers(steps: Steps, start: Values, title: str, names: list[str]) -> dict[str, int]:
    lines = {}
    for name in names:
        low, high = start.ends(name)
        ends = -UNBOUNDED if low is None else low, UNBOUNDED if high is None else high
        lines[name] = Allowance(
            label_of(start, name), start(name), *ends, start.sheet.fields[name].about
        )
    added = steps.spend(title, lines)
    if (points := start.sheet.points) is not None:
        steps.left(points - sum(added.values()), "point")
    return {name: start(name) + more for name, more in added.items()}


def _answer(steps: Steps, start: Values, name: str) -> str:
    rule, label = start.sheet.fields[name], label_of(start, name)
    if rule.type == "flag":
        return steps.pick(label, ("no", "yes"), rule.about)
    if rule.options:
        most = len(rule.options) if rule.type == "list" else 1
        return ",".join(steps.pick_some(label, rule.options, rule.about, most=most))
    usual = "Left empty, it is the usual." if rule.type in NUMBERS else ""
    return steps.text(label, rule.about or usual)
