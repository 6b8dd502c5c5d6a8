"""The quick dialogs of a fight: an attack, its Special Effects, harm and treatment."""

from contextlib import suppress

from tracker.core.errors import Refusal
from tracker.core.words import as_label, capital, count
from tracker.games.mythic.rules import effects, exchanges, gear, healing
from tracker.games.mythic.rules.being import Being, living
from tracker.games.mythic.rules.d100 import Roll
from tracker.games.mythic.rules.effects import DEFENSIVE, OFFENSIVE, Effects
from tracker.games.mythic.rules.exchanges import DEFENCES, MANNERS, Terms
from tracker.games.mythic.views.roll_dialogs import (
    choose_grade,
    choose_or_none,
    choose_other,
    choose_passion,
    say_target,
)
from tracker.games.mythic.views.summaries import spoken
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm

MELEE = ("plain", "charge")
AIMED = ("choose-location", "marksman")


def attack(form: QuickForm) -> Call | None:
    campaign, aimed_at = form.campaign, form.thing("target", Being)
    if not (who := form.thing("who", Being)) or (form.given.get("target") and not aimed_at):
        return None
    if not (target := choose_other(form, "Target", who, aimed_at)):
        return None
    arms = gear.arms(campaign, who)
    among = {name: f"{capital(name)} · {w.summary or 'no damage yet'}" for name, w in arms.items()}
    start = form.given.get("with", "")
    weapon = form.choose("Weapon", among, start, key="w", remember=f"weapon of {who.id}")
    manners = [each for each in MANNERS if each != "charge"] if arms[weapon].range else MELEE
    manner = form.choose("Weapon", {each: as_label(each) for each in manners}, key="m")
    ways = {each: capital(each) for each in DEFENCES}
    defence = choose_or_none(form, "Defence", ways, "A parry, if they can", key="d")
    grade, augment = choose_grade(form), choose_passion(form, who)
    terms = Terms(grade=grade, augment=augment, manner=manner, defence=defence)
    with suppress(Refusal):
        say_target(form, exchanges.declare(campaign, who, target, arms[weapon], terms).attack)
    form.title = f"{who} attacks · {count(who.ap(campaign), 'Action Point')}"
    form.typing = "their d100, and the defender's (34 71)"
    return call(
        "attack",
        who,
        target,
        with_=weapon,
        manner=manner,
        defence=defence,
        grade=grade,
        augment=augment,
        hold=True,
    )


def strike(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Being)) or not who.blow or who.struck is None:
        return None
    blow, target = who.blow, form.campaign.get(who.struck, Being)
    form.title, form.odds = f"{who} hits {target} with {blow.weapon}", False
    form.typing = "the damage dice, and the d20 for where (5 14)"
    # An effect that could do nothing for this hit is not offered.
    useless = {
        "drop-foe": not gear.weapon_of(form.campaign, who, blow.weapon).is_firearm,
        "circumvent-parry": not blow.parried_by,
    }
    among = {name: effect for name, effect in OFFENSIVE.items() if not useless.get(name)}
    chosen = _effects(form, among, blow.roll, blow.effects if blow.damage is None else 0)
    at = None
    if set(chosen) & set(AIMED):
        at = form.choose("Where", _locations(target), form.given.get("at", ""))
    return call("strike", who, ",".join(chosen), at=at, hold=True)


def their_effects(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Being)) or not (earned := who.earned):
        return None
    form.title, form.odds = f"{who}'s defence", False
    form.verb, form.typing = "takes them", ""
    return call("effect", who, ",".join(_effects(form, DEFENSIVE, earned.roll, earned.count)))


def _effects(form: QuickForm, among: Effects, roll: Roll, earned: int) -> list[str]:
    offered = [name for name in among if effects.allows(roll, name, among)]
    chosen = [name for name in offered if earned and form.switch("Effects", "", as_label(name))]
    left = earned - len(chosen)
    form.say(
        "Earned", f"{count(earned, 'Special Effect')}, {left} left", "bad" if left < 0 else "plain"
    )
    for name in chosen:
        form.say("Earned", f"{as_label(name)}: {among[name]['about']}", "dim")
    return chosen


def _locations(who: Being) -> dict[str, str]:
    return {
        at: f"{as_label(at)} · {who.hp(at)}/{who.most_hp(at)}, armour {who.protection(at)}"
        for at in who.locations
    }


def harm(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Being)):
        return None
    form.title, form.verb, form.odds = f"Harm to {who}", "deals it", False
    damage = form.typed("the damage (7, or 2d6), or a condition", words=True)
    at = choose_or_none(form, "Where", _locations(who), "Roll for it", form.given.get("at", ""))
    armour = form.choose("Armour", {"counts": "It counts", "ignored": "It is no help"})
    return call("harm", form.given["who"], damage, at=at, no_armour=armour == "ignored")


def treat(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Being)):
        return None
    ways = {each: f"{as_label(each)} · {does}" for each, does in healing.TREATMENTS.items()}
    ways = {each: said for each, said in ways.items() if (each == "repair") == who.droid}
    ways = (ways if who.wounds else {}) | {each: f"No longer {each}" for each in who.conditions}
    if not ways:
        return None
    what = form.choose("With", ways, form.given.get("what", ""))
    form.title, form.verb, form.odds = f"Treat {who}", "does it", False
    if what in who.conditions:
        form.typing = ""
        return call("treat", who, what)
    hurt = {at: f"{capital(spoken(at))} · {who.severity(at)}" for at in who.worst_first()}
    at = form.choose("Wound", hurt, form.given.get("at", ""), key="w")
    medics = ((each, f"{each} rolls for it") for each in living(form.campaign))
    return call("treat", who, what, at=at, by=form.one_of("By", medics, "It has worked", key="b"))
