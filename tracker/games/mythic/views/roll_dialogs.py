"""The quick dialogs that roll a d100: a skill, a contest, a Talent, and Luck on any of them."""

from contextlib import suppress

from tracker.core.errors import Refusal
from tracker.core.words import as_label, count
from tracker.games.mythic.rules import fights, force, luck, rolls
from tracker.games.mythic.rules.being import Being, living
from tracker.games.mythic.rules.d100 import GRADES
from tracker.games.mythic.rules.roll_records import Blow
from tracker.games.mythic.rules.tables import TALENTS
from tracker.games.mythic.views.summaries import troubles
from tracker.views.actions import Call, call
from tracker.views.listing import name_cell
from tracker.views.quick import QuickForm


def choose_or_none(
    form: QuickForm, line: str, among: dict[str, str], none: str, start: str = "", key: str = ""
) -> str | None:
    """One of a list, or else None, which comes first with the words `none`."""
    chosen = form.choose(line, {"-": none} | among, start, key=key)
    return None if chosen == "-" else chosen


def choose_skill(form: QuickForm, line: str, who: Being, start: str = "") -> str:
    """The best come first."""
    values = sorted(rolls.rollable(who).items(), key=lambda pair: -pair[1])
    among = {skill: f"{as_label(skill)} {value}%" for skill, value in values}
    return form.choose(line, among, start, remember=f"{line} of {who.id}")


def choose_grade(form: QuickForm) -> str:
    among = {grade: as_label(grade) for grade in GRADES[1:-1]}
    return form.choose("Difficulty", among, "standard", key="+-")


def choose_passion(form: QuickForm, who: Being, skill: str = "") -> str | None:
    among = {name: f"{name} {value}%" for name, value in who.passions.items() if name != skill}
    return choose_or_none(form, "Passion", among, "None", key="p") if among else None


def choose_other(
    form: QuickForm, line: str, who: Being, start: Being | None = None, none: str = ""
) -> Being | None:
    others = fights.likeliest_foes(form.campaign, who)
    among = ((each, " · ".join([name_cell(each).text, *troubles(each)])) for each in others)
    return form.one_of(line, among, none, start, key="t", remember=f"{line} of {who.id}")


def say_target(form: QuickForm, tried: rolls.Attempt) -> None:
    """Say the number to roll under, and the harm that may have moved its grade."""
    form.say("Needs", f"{tried.target} or less{tried.grade_said}", "strong")
    if suffered := [*troubles(tried.being), *tried.being.conditions]:
        form.say("Suffers", ", ".join(suffered), "warn")


def roll(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Being)):
        return None
    skill = choose_skill(form, "Skill", who, form.given.get("skill", ""))
    grade, augment = choose_grade(form), choose_passion(form, who, skill)
    form.title, form.typing = f"{who} rolls {as_label(skill)}", "their d100"
    with suppress(Refusal):
        say_target(form, rolls.attempt(form.campaign, who, skill, grade, augment))
    return call("roll", who, skill, grade=grade, augment=augment)


def contest(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Being)):
        return None
    skill = choose_skill(form, "Skill", who)
    if not (rival := choose_other(form, "Against", who)):
        return None
    theirs, grade = choose_skill(form, "Their skill", rival), choose_grade(form)
    effects = form.switch("Extras", "e", "The better side earns Special Effects")
    form.title, form.typing = f"{who} against {rival}", "both d100 (34 71)"
    return call("contest", who, skill, rival, theirs, grade=grade, differential=effects)


def talent(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Being)) or not (usable := force.usable(who)):
        return None
    among = {each: f"{as_label(each)} · {TALENTS[each]['lasts']}" for each in usable}
    used = form.choose(
        "Talent", among, form.given.get("talent", ""), remember=f"talent of {who.id}"
    )
    most = who.disciplines().get(TALENTS[used]["discipline"], 1)
    intensity = form.count("Strength", "><", f"Intensity {{}} of {most}", 1, most)
    others = ((each, name_cell(each).text) for each in living(form.campaign) if each is not who)
    on = form.one_of("On", others, "Nobody else", key="t")
    form.title, form.typing = f"{who} uses {as_label(used)} · {who.mp} MP", "their d100"
    return call("force", who, used, intensity=intensity, on=on, grade=choose_grade(form))


def use_luck(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Being)):
        return None
    campaign = form.campaign
    uses: dict[str, str] = {}
    if changeable := luck.open_rolls(campaign, who):
        name, kept = next(iter(changeable.items()))
        rolled = kept.answer if name == "defence" and isinstance(kept, Blow) else kept.roll
        form.say("Rolled", f"{as_label(name)}: {rolled}")
        uses |= {"r": "reroll", "s": "swap"}
    uses |= {"f": "foe", "a": "action"}
    uses |= {"m": "soften", "l": "last-act"} if who.major_wounds() else {}
    use = form.pick("Luck", uses, "reroll")
    form.say("It will", luck.USES[use])
    form.title = f"{who} has {count(who.luck, 'Luck Point')}"
    form.verb, form.odds = "spends one", False
    form.typing = "the new d100" if use == "reroll" else ""
    return call("luck", who, use)
