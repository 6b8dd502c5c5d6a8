"""The quick dialogs of every campaign: a free-form sheet's roll, progress, the oracle."""

from contextlib import suppress

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.odds import LIKELIHOODS
from tracker.core.words import as_label
from tracker.rules import rolls
from tracker.rules.oracles.keeping import KINDS
from tracker.rules.progress_tracks import ProgressTrack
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


def progress_roll(form: QuickForm) -> Call | None:
    if not (track := form.thing("track", ProgressTrack)):
        return None
    form.title, form.typing = f"Progress: {track}", "the two d10 (4 9)"
    form.say("Score", f"{track.score}, against two d10")
    return call("progress roll", track)


def oracle(form: QuickForm) -> Call:
    """A digit gives the odds of a question that is known, and the arrows of one being typed."""
    form.title, form.verb = "Ask the oracle", "asks"
    words = {word.replace("-", " "): word for word in reversed(LIKELIHOODS)}
    if question := form.given.get("question"):
        form.say("Question", question)
        form.typing = ""
        chance = form.pick("A yes is", dict(zip("12345", words, strict=True)), "even")
    else:
        question = form.typed("the question", words=True)
        chance = form.choose("A yes is", list(words), "even")
    return call("oracle", question, odds=words[chance], hidden="hidden" in form.given)


def keep(form: QuickForm) -> Call:
    form.title, form.verb, form.odds = "Keep what the table gave", "keeps it", False
    kinds = {kind: "An NPC" if kind == "npc" else f"A {kind}" for kind in KINDS}
    kind = form.choose("As", kinds, form.given.get("kind", ""))
    return call("keep", kind, form.typed("a name, if not its first words", words=True))


DESIGNS: dict[str, Design] = {
    "roll": roll,
    "progress roll": progress_roll,
    "oracle": oracle,
    "keep": keep,
}
