"""The quick dialogs of a file's game: its rolls and imported moves, harm and treatment."""

from tracker.core.words import as_label, capital
from tracker.games.own.rules import attempts, harm
from tracker.games.own.rules.schema import RollRule
from tracker.games.own.rules.sheets import FileSheet
from tracker.games.own.views.asks import extras
from tracker.games.own.views.sheets import stats_of
from tracker.rules.lookup import has_books
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm


def roll(form: QuickForm) -> Call | None:
    campaign = form.campaign
    if not (who := form.thing("who", FileSheet)) or not (
        rolls := attempts.rolls_for(campaign, who)
    ):
        return None
    among = {name: " · ".join(filter(None, [as_label(name), r.about])) for name, r in rolls.items()}
    if has_books(campaign):
        # Most campaigns have none, and their models are slow to import.
        from tracker.games.own.views import move_dialog

        moves, given = move_dialog.offered(campaign, who), form.given.get("what", "")
        if moves and (not given or given in moves):
            name = form.choose("Move", among | moves, given)
            if name not in rolls:
                return move_dialog.move(form, who, name)
            return _plain(form, who, name, rolls[name], _stat(form, who, rolls[name]))
    usual = next(iter(rolls))
    stat = _stat(form, who, rolls[usual])
    name = (
        form.choose("Roll", among, remember=f"roll of {who.id}")
        if among.keys() - {usual}
        else usual
    )
    return _plain(form, who, name, rolls[name], stat or _stat(form, who, rolls[name]))


def _stat(form: QuickForm, who: FileSheet, rule: RollRule) -> str:
    """The field for the first thing that a roll asks."""
    if not rule.asks:
        return ""
    among = {each.name: f"{each.label} {each.text()}" for each in stats_of(form.campaign, who)}
    start, last = form.given.get("what", ""), f"stat of {who.id}"
    return form.choose(as_label(rule.asks[0]), among | {"0": "None"}, start, remember=last)


def _plain(form: QuickForm, who: FileSheet, name: str, rule: RollRule, stat: str) -> Call:
    stat = stat if rule.asks else ""
    labels = {each.name: each.label for each in stats_of(form.campaign, who)}
    form.title = f"{who} rolls {labels.get(stat, as_label(name))}"
    is_usual = stat in labels and name == next(iter(attempts.rolls_for(form.campaign, who)))
    words = [*([] if is_usual else [name]), stat, *extras(form, who, rule)]
    return call("roll", who, " ".join(words))


def hurt(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", FileSheet)):
        return None
    layout = who.layout(form.campaign)
    form.title, form.verb, form.odds = f"Harm to {who}", "deals it", False
    typed = form.typed("how much, or a condition", words=True)
    for field in who.fields(form.campaign):
        if field.name == layout.called(layout.harm):
            form.say("Now", f"{field.label} {field.text()}")
    flags = {name: as_label(name) for name, rule in layout.fields.items() if rule.type == "flag"}
    flag = form.choose("Marks", {"-": "Nothing"} | flags).strip("-") if flags else ""
    return call("harm", form.given["who"], f"{typed} {flag}".strip())


def treat(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", FileSheet)):
        return None
    suffered = [*harm.marked(form.campaign, who), *getattr(who, "conditions", ())]
    form.title = f"Treat {who}"
    form.without_roll("clears it")
    what = form.choose("Clears", {each: capital(each.replace("-", " ")) for each in suffered})
    return call("treat", form.given["who"], what) if what else None
