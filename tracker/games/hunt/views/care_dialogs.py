"""The quick dialogs for what a hunter takes and earns: injuries, treatment and Motivation Dice."""

from tracker.core.words import capital
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.skills import DEFEATED_AT, Motivated, Skilled
from tracker.games.hunt.rules.tables import SKILLS, WORST_SEVERITY, table
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm


def harm(form: QuickForm) -> Call | None:
    form.verb, form.odds = "deals it", False
    if enemy := form.thing("who", Enemy):
        form.title = f"Wear down {enemy}"
        form.say("Now", f"Difficulty {enemy.difficulty} of {enemy.full}")
        return call("harm", form.given["who"], form.typed("how much, if more than 1") or "1")
    if not (who := form.thing("who", Skilled)):
        return None
    form.title = f"Injure {who} · {who.injury(form.campaign)} of {DEFEATED_AT} so far"
    typed = form.typed("what it is, with or without its Severity: 2 burned arm", words=True)
    severity, _, what = typed.partition(" ")
    if not severity.isdecimal():
        severity, what = form.choose("Severity", map(str, range(1, WORST_SEVERITY + 1))), typed
    skills = {"-": "No one skill"} | {skill: capital(skill) for skill in SKILLS}
    hinders = form.choose("Hinders", skills).strip("-") or None
    return call("harm", form.given["who"], severity, what, hinders=hinders)


def treat(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Skilled)) or not (injuries := who.injuries(form.campaign)):
        return None
    form.title, form.verb, form.typing, form.odds = f"Treat {who}", "treats it", "", False
    among = [
        (each, f"{capital(each.name)} · Severity {each.severity}, {each.outlook(form.campaign)}")
        for each in sorted(injuries, key=lambda each: not each.untreated)
    ]
    named = next((each for each in injuries if each.ref == form.given.get("what")), None)
    injury = form.one_of("Injury", among, start=named)
    hospital = form.switch("Where", "h", "In a good hospital")
    return call("treat", who, injury or "", hospital=hospital)


def award(form: QuickForm) -> Call | None:
    who = form.thing("who", Motivated)
    if not (name := form.given.get("who")):
        return None
    form.title, form.verb, form.odds = f"Motivation Dice for {who or 'the crew'}", "awards", False
    if dice := form.typed("another number"):
        return call("award", name, dice)
    awards = table("awards")
    reason = form.pick("For", {each[0]: each for each in awards}, next(iter(awards)))
    form.say("Worth", str(awards[reason]), "strong")
    return call("award", name, reason)
