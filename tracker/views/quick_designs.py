"""The quick dialogs of free-form sheets."""

from contextlib import suppress

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.words import as_label
from tracker.rules import rolls
from tracker.rules.sheets import Sheet
from tracker.views.actions import Call, call
from tracker.views.quick import Design, QuickForm

MOST_BONUS = 20


def roll(form: QuickForm) -> Call | None:
    who = form.thing("what", Sheet)
    if not who or not (skills := _skills(form.campaign, who)):
        return None
    skill = form.choose("Rolls", skills, form.given.get("skill", ""), remember=f"skill of {who.id}")
    bonus = form.count("Bonus", "+-", "{:+}", -MOST_BONUS, MOST_BONUS)
    form.title = f"{who} rolls {as_label(skill)}"
    if not bonus:
        return call("roll", who, skill)
    _, formula = rolls.skill_formula(form.campaign, who, skill)
    return call("roll", who, f"{formula.text}{bonus:+}", label=skill)


def _skills(campaign: Campaign, who: Sheet) -> dict[str, str]:
    """Each rating or die on the sheet that can be rolled, with the dice that it makes."""
    found = {}
    for name in (*who.ratings, *(n for n, text in who.details.items() if notation.is_dice(text))):
        with suppress(Refusal):
            found[name] = f"{as_label(name)} · {rolls.skill_formula(campaign, who, name)[1].text}"
    return found


DESIGNS: dict[str, Design] = {"roll": roll}
