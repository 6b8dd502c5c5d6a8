"""The quick dialogs of a job's end: its pay and its Trait Points."""

from tracker.games.synthicide.rules import living
from tracker.games.synthicide.rules.missions import RISKS, Mission
from tracker.games.synthicide.rules.tables import LURANS
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm


def end(form: QuickForm) -> Call | None:
    if not (job := form.thing("job", Mission)):
        return None
    form.title = f"End {job}"
    form.without_roll("ends it")
    if form.pick("The job", {"d": "done", "f": "failed"}, "done") == "failed":
        return call("job end", job, failed=True)
    pay = form.typed("any other pay" if job.reward else "the pay")
    paid = f"§{pay}" if pay else LURANS.show(job.reward)
    form.say("Pays", f"{paid} each" if job.per_head else f"{paid} in all", "strong")
    split = not job.per_head and form.switch("Shares", "e", "Each takes one, and the purse none")
    earns = f"{RISKS[job.risk]} TP each, for {job.risk} risk" if job.risk else ""
    form.say("Earns", earns or "no TP by itself, since it has no risk")
    return call("job end", job, pay=pay or None, split=split)


def trait_points(form: QuickForm) -> Call:
    form.title = "Trait Points for a mission"
    form.without_roll("pays them")
    risk = form.pick("Risk", {"l": "low", "m": "moderate", "h": "high"}, "moderate")
    crew = ((each, each.name) for each in living.sharpers(form.campaign))
    who = form.one_of("For", crew, "The whole crew")
    form.say("Earns", f"{RISKS[risk]} TP" if who else f"{RISKS[risk]} TP each", "strong")
    return call("mission", risk, who or "crew")
