"""The quick dialogs of a job's steps, from its engagement roll to its entanglement."""

from tracker.core.words import as_label, capital
from tracker.games.scum.rules import world
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.tables import table
from tracker.games.scum.views.roll_dialogs import CALLED_OUT
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm

LATER = "-"
WEIGHTS = ("0", "1", "2")


def engage(form: QuickForm) -> Call:
    form.title, form.typing = "Engagement", CALLED_OUT
    helps = {"d": "Daring", "w": "A weak spot", "c": "A contact helps"}
    hinders = {"x": "Convoluted", "s": "A strong defence", "r": "A rival meddles"}
    edges = sum(form.switch("For them", key, label) for key, label in helps.items())
    handicaps = sum(form.switch("Against", key, label) for key, label in hinders.items())
    other = form.count("Other", "+-", "{:+}d", -len(hinders), len(helps))
    return call("job engage", edges=edges + max(0, other), handicaps=handicaps + max(0, -other))


def declare(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Outlaw)):
        return None
    form.title, form.verb, form.odds = f"{who} declares gear", "declares it", False
    carried = f"{sum(who.gear.values())} of {who.most_load(form.campaign)}"
    form.say("Load", f"{who.loadout or 'normal'}, {carried}")
    item = form.typed("the item", words=True)
    weight = form.choose("Weighs", WEIGHTS, "2" if item.lower() == "armor" else "1")
    return call("declare", who, item, load=weight)


def end(form: QuickForm) -> Call | None:
    if not (job := form.thing("job", ScumJob)):
        return None
    form.title = f"End {job}"
    form.without_roll("ends it")
    if form.pick("The job", {"d": "done", "f": "failed"}, "done") == "failed":
        return call("job end", job, failed=True)
    if job.reward:
        among = {str(job.reward): f"Its reward · {job.reward} cred"} | _payoffs()
    else:
        among = _payoffs() | {LATER: "Decide later"}
    if (pay := _ask_pay(form, among, str(job.reward or "standard"))) == LATER:
        return call("job end", job)
    return call("job end", job, pay=pay, split=_ask_split(form))


def payoff(form: QuickForm) -> Call:
    form.title, form.verb, form.odds = "Payoff", "collects it", False
    return call("job payoff", _ask_pay(form, _payoffs(), "standard"), split=_ask_split(form))


def _payoffs() -> dict[str, str]:
    scale = table("aftermath")["payoffs"]
    return {name: f"{capital(name)} · {cred} cred" for name, cred in scale.items()}


def _ask_pay(form: QuickForm, among: dict[str, str], start: str) -> str:
    if typed := form.typed("any other amount of cred"):
        form.say("Pay", f"{typed} cred", "strong")
    return typed or form.choose("Pay", among, start)


def _ask_split(form: QuickForm) -> bool:
    return form.switch("Shares", "e", "Each of the crew takes one, and the ship none")


def upkeep(form: QuickForm) -> Call | None:
    if not (ship := form.thing("ship", ScumShip)):
        return None
    form.title = f"{ship}'s upkeep · {ship.upkeep(form.campaign)} cred due · it has {ship.money}"
    if form.pick("They", {"p": "pay", "g": "go without"}, "pay") == "pay":
        form.without_roll("pays it")
        return call("ship upkeep", ship)
    form.typing = CALLED_OUT
    return call("ship upkeep", ship, skip=True)


def heat(form: QuickForm) -> Call:
    form.title = "Heat"
    form.without_roll("takes it")
    levels = {f"{name} {heat}": name for name, heat in table("aftermath")["heat"].items()}
    level = levels[form.pick("It was", {words[0]: words for words in levels}, "contained 2")]
    extras = [
        name
        for name, heat in table("aftermath")["extra-heat"].items()
        if form.switch("Worse for", name[0], f"{as_label(name)} {heat:+}")
    ]
    return call("job heat", level, _ask_star_system(form), extra=extras)


def entangle(form: QuickForm) -> Call:
    form.title, form.typing = "Entanglement", "the die, and after a 6 the next (6 2)"
    return call("job entangle", _ask_star_system(form))


def _ask_star_system(form: QuickForm) -> str:
    """It opens on where the job or the ship is, which may be a place within a system."""
    given, systems = form.given.get("system", ""), world.star_system_choices(form.campaign)
    among = {name: f"{name} · {law}" if law else name for name, law in systems.items()}
    return form.choose("System", {given: given} | among if given else among, given)
