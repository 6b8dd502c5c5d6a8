"""Making one of a file's rolls, burning for a better outcome, and the exact chances."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import product
from math import prod
from typing import Any

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.own.rules import pools, sheets
from tracker.games.own.rules.attempts import Attempt
from tracker.games.own.rules.formulas import Failure, Lookup, Pool, names_in, variable
from tracker.games.own.rules.questions import BurnForBetter
from tracker.games.own.rules.schema import Outcome, RollRule
from tracker.games.own.rules.sheets import FileSheet, RollRecord
from tracker.games.own.rules.values import Values, fits
from tracker.rules import rolls


def seeing(now: Values, own: Mapping[str, Any]) -> Lookup:
    """A roll's own names, and behind them the sheet's."""
    return lambda name: own[name] if name in own else now(name)


@contextmanager
def _refusing(who: FileSheet, roll: str) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise Refusal(f"{who} cannot roll {roll}: a formula that it needs {failure}.") from None


def _outcome(rule: RollRule, now: Values, lookup: Lookup) -> Outcome | None:
    fitting = (e for e in rule.outcomes if e.when is None or now.calculator.value(e.when, lookup))
    return next(fitting, None)


def chances(campaign: Campaign, attempt: Attempt) -> dict[str, float]:
    """The chance of each outcome, or of each total where the roll names no outcomes."""
    rule, now = attempt.rule, attempt.who.now(campaign)
    own: dict[str, Any] = dict(attempt.given)
    lookup, calculator = seeing(now, own), now.calculator
    found = {each.name: 0.0 for each in rule.outcomes}
    with _refusing(attempt.who, attempt.roll):
        named = pools.of_roll(rule, calculator, lookup)
        falls = [each.chances(calculator) for each in named]
        calculator.spend(10 * prod(map(len, falls)))
        for fall in product(*falls):
            own |= {each.name: pool for each, (pool, _) in zip(named, fall, strict=True)}
            own["total"] = calculator.number(rule.sum, lookup)
            outcome = _outcome(rule, now, lookup)
            name = outcome.name if outcome else str(own["total"])
            found[name] = found.get(name, 0) + prod(chance for _, chance in fall)
    return found if rule.outcomes else dict(sorted(found.items(), key=lambda each: int(each[0])))


def roll(campaign: Campaign, attempt: Attempt, *, hidden: bool = False) -> Events:
    who, rule, now = attempt.who, attempt.rule, attempt.who.now(campaign)
    with _refusing(who, attempt.roll):
        named = pools.of_roll(rule, now.calculator, seeing(now, attempt.given))
        thrown = pools.throw(named, campaign.dice, now.calculator)
        record = RollRecord(
            roll=attempt.roll,
            move=attempt.move,
            given=attempt.given,
            totals={name: int(pool) for name, pool in thrown.pools.items()},
            faces={name: pool.faces for name, pool in thrown.pools.items()},
            total=now.calculator.number(rule.sum, seeing(now, {**attempt.given, **thrown.pools})),
            outcome="",
            hidden=hidden,
        )
        dice = ", ".join(each.text for each in named)
        events = _settle(campaign, who, record, f"{who} rolls {attempt.said}", thrown.faces, dice)
        who.last_roll = record if rule.burn else None
        if better := burnt_outcome(campaign, who):
            events[-1].question = BurnForBetter(who, better)
    yield from events


def _lookup(now: Values, record: RollRecord, total: int) -> Lookup:
    dice = {name: Pool(each, record.faces.get(name, ())) for name, each in record.totals.items()}
    return seeing(now, {**record.given, **dice, "total": total})


def _settle(
    campaign: Campaign,
    who: FileSheet,
    record: RollRecord,
    attempt: str,
    faces: Mapping[str, list[int]],
    dice: str = "",
) -> list[Event]:
    """Find the outcome of a roll whose total is known, tell it, and make its changes."""
    rules, now = who.rules(campaign), who.now(campaign)
    rule, lookup = rules.roll[record.roll], _lookup(now, record, record.total)
    outcome = _outcome(rule, now, lookup)
    record.outcome = outcome.name if outcome else ""
    remarks = [each.text for each in rule.remarks if now.calculator.value(each.when, lookup)]
    result = ", ".join(filter(None, [record.outcome, *remarks]))
    seen = [face for each in faces.values() for face in each]
    rolls.remember(campaign, seen, total=record.total, outcome=record.outcome, result=result)
    rolls.credit_to(campaign, who.id, record.move)
    against = variable(rule.against)
    own = [face for name, each in faces.items() if name != against for face in each]
    told = (
        f"{spaced(own)} → {record.total}" if own not in ([], [record.total]) else str(record.total)
    )
    told += f" ({rules.rung(record.total)})" if rule.ladder else ""
    if against in record.totals:
        told += f" against {spaced(faces.get(against) or [record.totals[against]])}"
    fact = rolls.last_roll(campaign, attempt, dice)
    events = [Event(", ".join(filter(None, [f"{attempt}: {told}", result])), who, fact=fact)]
    if outcome:
        changes = sheets.worked_out(now, outcome.set, lookup)
        record.replaced = {name: now(name) for name in changes}
        events += [Event(outcome.text, who)] if outcome.text else []
        events += _text_of_move(campaign, who, record) if record.move else []
        events += sheets.apply(campaign, who, changes)
    for event in events:
        event.secret = record.hidden
    return events


def _text_of_move(campaign: Campaign, who: FileSheet, record: RollRecord) -> list[Event]:
    # Most rolls need no books, which are slow to import.
    from tracker.rules.books import finding

    known = finding.move_of_key(campaign, record.move)
    text = known.move.outcomes.get(names.fold(record.outcome), "") if known else ""
    return finding.told(known, text, who) if known else []


def burnt_outcome(campaign: Campaign, who: FileSheet) -> str:
    """The outcome that burning would give their last roll, if they may and it is a better one."""
    record, now = who.last_roll, who.now(campaign)
    if not (record and (rule := who.rules(campaign).roll.get(record.roll)) and rule.burn):
        return ""
    try:
        lookup = _lookup(now, record, record.total)
        if not now.calculator.value(rule.burn.when, lookup):
            return ""
        total = now.calculator.number(rule.burn.total, lookup)
        outcome = _outcome(rule, now, _lookup(now, record, total))
    except Failure:
        return ""
    order = [each.name for each in rule.outcomes]
    better = order[: order.index(record.outcome)] if record.outcome in order else []
    return outcome.name if outcome and outcome.name in better else ""


def burn(campaign: Campaign, who: FileSheet) -> Events:
    """Put the burn's total in place of the last roll's, against the same dice."""
    rules, record = who.rules(campaign), who.last_roll
    if not any(each.burn for each in rules.roll.values()):
        raise Refusal(f"{rules.title} has nothing to burn.")
    if not (record and (rule := rules.roll.get(record.roll)) and rule.burn):
        raise Refusal(f"{who} has no roll to burn for: it must be their last, and only once.")
    now = who.now(campaign)
    spent = listed(n for n in map(now.sheet.called, names_in([rule.burn.total])) if n)
    burning = f"{who} burns {spent}".rstrip()
    reason = f"Burning would not better {who}'s {record.outcome or 'roll'}."
    campaign.require(burnt_outcome(campaign, who), "a burn must better the outcome", reason)
    with _refusing(who, record.roll):
        lookup = _lookup(now, record, record.total)
        record.total = now.calculator.number(rule.burn.total, lookup)
        cost = sheets.worked_out(now, rule.burn.set, lookup)
        fields = now.sheet.fields
        earlier = {n: v for n, v in record.replaced.items() if n in fields and fits(fields[n], v)}
        who.values |= {name: earlier.pop(name) for name in earlier.keys() & cost.keys()}
        paid = sheets.apply(campaign, who, earlier | cost)
        against = variable(rule.against)
        shown = {against: record.faces[against]} if against in record.faces else {}
        first, *more = _settle(campaign, who, record, burning, shown)
    who.last_roll = None
    for event in paid:
        event.secret = record.hidden
    yield from (first, *paid, *more)
