"""Finding every fault in a game file, before it is let into a campaign."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import partial

from tracker.core.calendar import duration
from tracker.core.errors import Refusal
from tracker.core.registry import FILE_GAMES, TITLES
from tracker.core.words import brief, listed
from tracker.games.own.rules import attempts, key_checks, pools, sheets, upkeep
from tracker.games.own.rules.faults import Fault, Path, placed, suggestion
from tracker.games.own.rules.formulas import (
    DivisionByZero,
    Failure,
    Formula,
    Lookup,
    Pool,
    names_in,
    readings_in,
    variable,
)
from tracker.games.own.rules.rolls import seeing
from tracker.games.own.rules.schema import (
    BRACES,
    KINDS,
    WAS,
    GameRules,
    RollRule,
    SheetRule,
    is_rung,
)
from tracker.games.own.rules.sheet_checks import (
    KEPT,
    Faults,
    field_faults,
    formula_faults,
    name_faults,
    sheet_faults,
    trial_faults,
)
from tracker.games.own.rules.values import Values
from tracker.rules.calendars.naming import read_calendar
from tracker.rules.oracles.rows import numbered

SHORTEST_PERIOD = 10


def faults_in(source: str) -> list[Fault]:
    rules, found = key_checks.read(source)
    if rules:
        found += _Checker(rules).faults()
    return placed(found[: key_checks.MOST_FAULTS], source)


class _Checker:
    def __init__(self, rules: GameRules) -> None:
        self.rules = rules
        self.layouts = {kind: each for kind in KINDS if (each := rules.sheet(kind))}
        # The fields of all its sheets together.
        fields = {n: rule for each in self.layouts.values() for n, rule in each.fields.items()}
        self.all = SheetRule.model_construct(fields=fields)
        self.sheets_are_sound = True

    def faults(self) -> Faults:
        rules = self.rules
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", rules.key):
            yield Fault(("key",), 'A key is small letters, digits and hyphens, as in "fen"')
        elif rules.key in (*TITLES, FILE_GAMES, "none"):
            yield Fault(("key",), f'{rules.key} is built in. Try "my-{rules.key}"')
        if not re.fullmatch(r"[^{}]*\{\}[^{}]*", rules.money):
            yield Fault(("money",), 'It needs one {} where the amount goes, as in "{} eels"')
        for kind in (kind for kind in KINDS if getattr(rules, kind)):
            for fault in sheet_faults(kind, self.layouts[kind]):
                self.sheets_are_sound &= fault.path[1] != "fields"
                yield fault
        for kind in (kind for kind in KINDS if getattr(rules, kind)):
            known = [*self.layouts[kind].spellings, WAS]
            for name, field in self.layouts[kind].fields.items():
                yield from self._ending((kind, "fields", name), {}, field.set, known)
        for name, rule in rules.roll.items():
            yield from list(self._roll(("roll", name), rule)) or self._try_roll(name, rule)
        yield from self._upkeep()
        yield from self._fight()
        yield from self._lists()
        yield from self._calendar()

    def _roll(self, path: Path, rule: RollRule) -> Faults:
        fields, taken = self.all.spellings, list(self.all.fields)
        for key, own in {"asks": rule.asks, "switches": rule.switches, "dice": rule.dice}.items():
            for name in own:
                yield from name_faults((*path, key), name, taken)
                taken.append(name)
        for key, named in {"usual": set(rule.usual), "target": set(rule.target)}.items():
            for name in named.difference(rule.asks):
                hint = suggestion(name, rule.asks, "things that it asks")
                yield Fault((*path, key, name), f"The roll does not ask for {name}. {hint}")
        for name, field in rule.target.items():
            if not self.all.called(field):
                hint = suggestion(field, self.all.fields, "fields")
                yield Fault((*path, "target", name), f"No sheet has {field}. {hint}")
        dice, known = [*map(variable, rule.dice)], [*fields, *rule.own_names]
        before = [name for name in known if name not in (*dice, "total")]
        for name, template in rule.dice.items():
            yield from _dice_faults((*path, "dice", name), template, before)
        yield from formula_faults((*path, "total"), rule.total, known[:-1], dice)
        for place, each in enumerate(rule.outcomes):
            here = (*path, "outcomes", place)
            yield from self._ending(here, {"when": each.when}, each.set, known, dice)
            if each is rule.outcomes[-1] and each.when is not None:
                told = "The last outcome takes all that is left, so it has no `when`."
                yield Fault((*here, "when"), f"{told} Drop it, or add an outcome after")
            elif each is not rule.outcomes[-1] and each.when is None:
                yield Fault(here, "It has no `when`, so no later outcome can happen. Give it one")
        for place, remark in enumerate(rule.remarks):
            yield from formula_faults((*path, "remarks", place, "when"), remark.when, known, dice)
        if burn := rule.burn:
            keys = {"when": burn.when, "total": burn.total}
            yield from self._ending((*path, "burn"), keys, burn.set, known, dice)
        if rule.against and variable(rule.against) not in dice:
            advice = suggestion(rule.against, rule.dice, "dice")
            yield Fault((*path, "against"), f"It has no dice called '{rule.against}'. {advice}")

    def _ending(
        self,
        path: Path,
        keys: Mapping[str, Formula | None],
        changes: Mapping[str, Formula],
        known: Collection[str],
        dice: Collection[str] = (),
    ) -> Faults:
        for key, formula in keys.items():
            yield from formula_faults((*path, key), formula, known, dice)
        for name, formula in changes.items():
            yield from field_faults((*path, "set", name), name, self.all, KEPT)
            rule = self.all.fields.get(self.all.called(name))
            if rule and formula in rule.options and formula not in known:
                told = f"A word in a formula has its own quotes: {name} = \"'{formula}'\""
                yield Fault((*path, "set", name), told)
            else:
                yield from formula_faults((*path, "set", name), formula, known, dice)

    def _new_sheet(self, needed: Iterable[str], kinds: Iterable[str] = KINDS) -> Values | None:
        layouts = (self.layouts[kind] for kind in kinds if kind in self.layouts)
        fitting = (each for each in layouts if all(map(each.called, needed)))
        return next((Values(each, {}) for each in fitting), None)

    def _try_roll(self, name: str, rule: RollRule) -> Faults:
        """A roll that reads well is tried on a new sheet, with 1 for all that it asks."""
        path, needed = ("roll", name), attempts.needs(rule)
        if not (new := self._new_sheet(needed)):
            yield Fault(path, f"No one sheet has all of {listed(needed)}. Add what is missing")
            return
        dice = {variable(name): text for name, text in rule.dice.items()}
        for each in readings_in(rule.formulas()):
            if each.how != "value" and not pools.PLAIN.fullmatch(BRACES.sub("1", dice[each.name])):
                told = f"{each.how} needs like dice and nothing more, as 3d6 is."
                yield Fault((*path, "dice", each.name), f"{told} Add or keep in the total instead")
            if {*names_in([each.threshold or None])} & {*dice, "total"}:
                yield Fault(path, "The face that count starts at cannot depend on the dice")
        if not self.sheets_are_sound:
            return
        lookup = seeing(new, dict.fromkeys(rule.own_names, Pool(1, [1])))
        for key, template in rule.dice.items():
            yield from _try_dice((*path, "dice", key), template, new, rule.asks, rule.own_names)
        yield from trial_faults((*path, "total"), partial(new.calculator.number, rule.sum, lookup))
        for place, ending in enumerate(rule.endings):
            here = (*path, "burn") if ending is rule.burn else (*path, "outcomes", place)
            yield from _try_ending(here, ending.when, ending.set, new, lookup)

    def _upkeep(self) -> Faults:
        for place, rule in enumerate(self.rules.upkeep):
            path = ("upkeep", place)
            if bool(rule.every) == bool(rule.at):
                yield Fault(path, 'It needs either every = "1d" or at = "session start"')
            elif rule.every:
                yield from _period_faults((*path, "every"), rule.every)
            if not (rule.set or rule.text):
                yield Fault(path, 'It does nothing. Add, say, set = { health = "health + 1" }')
            if found := list(self._ending(path, {"when": rule.when}, rule.set, self.all.spellings)):
                yield from found
            elif not (new := self._new_sheet(upkeep.needs(rule), rule.sheets or KINDS)):
                yield Fault(path, f"No sheet that it is for has {listed(upkeep.needs(rule))}")
            elif self.sheets_are_sound:
                yield from _try_ending(path, rule.when, rule.set, new, new)

    def _fight(self) -> Faults:
        if not (rule := self.rules.fight):
            return
        path, known = ("fight", "initiative"), self.all.spellings
        yield from formula_faults(("fight", "out"), rule.out, known)
        if found := list(_dice_faults(path, rule.initiative, known)):
            yield from found
        elif rule.initiative and self.sheets_are_sound:
            yield from _try_dice(path, rule.initiative, Values(self.all, {}))

    def _calendar(self) -> Faults:
        if rule := self.rules.calendar:
            try:
                read_calendar(rule.months, rule.weekdays, rule.today)
            except Refusal as error:
                yield Fault(("calendar",), str(error))

    def _lists(self) -> Faults:
        for name, rows in self.rules.table_rows().items():
            if not numbered(rows):
                yield Fault(
                    ("tables", name), 'It has no rows. Write them as in "1-3: rain; 4: fog"'
                )
        for key in self.rules.ladder:
            if not is_rung(key):
                yield Fault(
                    ("ladder", key), 'The ladder has a word for each number, as in 2 = "Fair"'
                )


def _period_faults(path: Path, every: str) -> Faults:
    try:
        if duration(every) < SHORTEST_PERIOD:
            yield Fault(path, f'It is {SHORTEST_PERIOD}m at the least. Try at = "scene round"')
    except Refusal as error:
        yield Fault(path, str(error))


def _dice_faults(path: Path, template: str, known: Collection[str]) -> Faults:
    for formula in BRACES.findall(template):
        yield from formula_faults(path, formula, known)
    if bare := [word for word in re.findall(r"\w\w+", BRACES.sub(" ", template)) if word in known]:
        yield Fault(
            path, f"In dice, a name goes in braces, as in {{{bare[0]}}}d6 or 1d20+{{{bare[0]}}}"
        )


def _try_dice(
    path: Path, template: str, new: Values, asks: Collection[str] = (), own: Collection[str] = ()
) -> Faults:
    """What is asked may be too low for some dice, as in `{stat}d6kh3`, so several are tried."""
    problems = []
    for given in (1, 6) if asks else (1,):
        try:
            lookup = seeing(new, dict.fromkeys(own, given))
            pools.formula_of(pools.spelled(template, new.calculator, lookup))
        except DivisionByZero:
            return
        except Failure as failure:
            problems.append(f"On a new sheet, '{brief(template)}' {failure}")
        except Refusal as error:
            problems.append(str(error))
        else:
            return
    yield Fault(path, problems[0])


def _try_ending(
    path: Path, when: Formula | None, changes: Mapping[str, Formula], new: Values, lookup: Lookup
) -> Faults:
    yield from trial_faults((*path, "when"), partial(new.calculator.value, when or 0, lookup))
    yield from trial_faults((*path, "set"), partial(sheets.worked_out, new, changes, lookup))
