"""The quick dialogs for what a hunter takes, earns and spends: injuries and Motivation Dice."""

from tracker.core.words import capital
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.skills import DEFEATED_AT, Motivated, Skilled
from tracker.games.hunt.rules.tables import SKILLS, WORST_SEVERITY, table, techniques
from tracker.games.hunt.views.summaries import titled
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
    typed = form.typed("what it is, as in: 2 burned arm", words=True)
    severity, _, what = typed.partition(" ")
    if not severity.isdecimal():
        severity, what = form.choose("Severity", map(str, range(1, WORST_SEVERITY + 1))), typed
    skills = {"none": "No one skill"} | {skill: capital(skill) for skill in SKILLS}
    skill = form.choose("Hinders", skills)
    return call(
        "harm", form.given["who"], severity, what, hinders=skill if skill in SKILLS else None
    )


def treat(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Skilled)) or not (injuries := who.injuries(form.campaign)):
        return None
    form.title = f"Treat {who}"
    form.without_roll("treats it")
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


def technique(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Hunter)) or not who.technique:
        return None
    form.title, form.verb, form.odds = f"{who} uses {titled(who.technique)}", "uses it", False
    form.say("Effect", capital(techniques()[who.technique]))
    if who.technique != "lower-injury":
        form.say("Costs", f"1 Motivation Die of {who.md}")
        asked = "who owes it" if who.technique == "gain-favour" else "a note, if you like"
        return call("technique", who, form.typed(asked, words=True))
    form.typing = ""
    felt = [each for each in who.injuries(form.campaign) if each.felt]
    injury = form.one_of("Injury", ((e, f"{capital(e.name)} · Severity {e.felt}") for e in felt))
    most = min(who.md, injury.felt if injury else 1)
    steps = form.count("Lowered", "+-", f"by {{}}, at 1 Motivation Die each, of {who.md}", 1, most)
    return call("technique", who, injury or "", steps=steps)
