"""The quick dialogs of harm, treatment and a session's awards."""

import re

from tracker.core.words import capital, count
from tracker.games.synthicide.rules import fights, focuses, harm, living
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.resolve import MISDEEDS
from tracker.games.synthicide.rules.uses import Use
from tracker.games.synthicide.views import check_dialogs
from tracker.games.synthicide.views.wording import with_hp
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm

NONE = "-"
LENGTHS = {NONE: "until treated"} | {f"{n}r": count(n, "round") for n in (1, 2, 3, 5)}
LENGTHS |= {"1h": "an hour", "1d": "a day"}


def _named(form: QuickForm, who: Combatant) -> tuple[str, bool]:
    """Whom it is for, in words, and whether that is several people."""
    several = "," in form.given["who"] and form.given["who"] != who.ref
    return form.given["who"].replace(",", ", ") if several else who.name, several


def hurt(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Combatant)):
        return None
    campaign, (names, several) = form.campaign, _named(form, who)
    form.title, form.verb, form.odds = f"Harm {names}", "deals it", False
    injury = form.typed("the damage (9), a condition (stunned), or both", words=True)
    amount = re.match(r"[0-9]{1,9}(?= |$)", injury)
    psychic, length = False, NONE
    if who.has("immunity") or several:
        psychic = form.choose("Kind", ("physical", "psychic")) == "psychic"
    if not several:
        hp = who.hp(campaign)
        form.say("HP", f"{hp} of {who.number(campaign, 'hp.max')}")
        if amount and (damage := harm.felt(who, int(amount[0]), psychic=psychic)):
            fate = ", and dead" if hp < 0 else ", and down" if damage >= hp else ""
            form.say("After", f"{hp - damage}{fate}", "bad" if fate else "strong")
    if injury and not amount:
        length = form.choose("Lasts", LENGTHS)
    if length != NONE:
        return call("harm", form.given["who"], injury, for_=length)
    return call("harm", form.given["who"], injury, psychic=psychic)


def treat(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Combatant)):
        return None
    campaign, (names, several) = form.campaign, _named(form, who)
    form.title = f"Treat {names if several else with_hp(campaign, who)}"
    able = [] if several or fights.under_way(campaign) else living.sharpers(campaign)
    doctors = {f"#{each.id}": each for each in able if each.has(focuses.SURGERY) and who.lost_hp}
    among = {key: f"Field Surgery by {each} · roll it" for key, each in doctors.items()}
    among |= {
        name: f"{capital(name)} · {does}"
        for name, does in harm.treatments(who).items()
        if who.lost_hp or several or name not in ("surgery", "medi-bot")
    }
    what = form.choose("With", among)
    if doctor := doctors.get(what):
        use = Use(
            doctor, focuses.SURGERY, [who], check_dialogs.ask_effort(form, doctor, "operation")
        )
        difficulty = focuses.difficulty_of(campaign, use)
        check_dialogs.say_check(form, focuses.check_for(campaign, use), difficulty)
        return check_dialogs.with_effort(call("surgery", doctor, who), use.effort)
    form.verb, form.odds = "does it", False
    if points := form.typed("a number of HP in its place"):
        form.say("Heals", f"{points} HP instead", "strong")
    return call("treat", form.given["who"], points or what)


def awards(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Sharper)):
        return None
    form.title = f"{who}'s awards · Resolve {who.resolve}, Cynicism {who.cynicism}"
    worths = {"0": "none"} | {str(n): f"{n:+} Resolve, if a d10 beats Cynicism" for n in (1, 2)}
    sacrifice = int(form.choose("Sacrifice", worths, key="s"))
    misdeeds = {NONE: "none"} | {name: f"{name}, {n:+} Cynicism" for name, n in MISDEEDS.items()}
    misdeed = form.choose("Misdeed", misdeeds, key="d")
    earns = who.origin("motivation").get("resolve")
    motivated = earns and form.switch(
        "Motivation", "m", f"{capital(who.motivation)}, {earns:+} Resolve"
    )
    form.verb, form.typing, form.odds = "gives them", "their die" if sacrifice else "", False
    return call(
        "conduct",
        who,
        sacrifice=sacrifice or None,
        misdeed=None if misdeed == NONE else misdeed,
        motivation=bool(motivated),
    )
