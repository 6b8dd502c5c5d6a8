"""The quick dialogs for harm, treatment and rest."""

from tracker.core.words import capital, count
from tracker.games.hakaba.rules import gear, harm, recovery
from tracker.games.hakaba.rules.characters import STATS, Hero
from tracker.games.hakaba.rules.npcs import SLOT_KINDS, Creature
from tracker.games.hakaba.views.roll_dialogs import PRICE_KEYS
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm
from tracker.views.slots import counted

HERO_HARMS = {PRICE_KEYS[each]: each for each in ("injury", *STATS, *SLOT_KINDS)}
CREATURE_HARMS = {"i": "injury", "c": "condition"}
LASTING = {"-": "Until it is treated"} | {f"{n}r": count(n, "round") for n in (1, 2, 3)}
LASTING |= {"1h": "An hour", "1d": "A day", "1w": "A week"}


def harm_(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Hero) or form.thing("who", Creature)):
        return None
    everyone = form.given["who"]
    several = not form.campaign.candidates(everyone, type(who))
    form.title = f"Harm to {who}" + (" and the others" if several else "")
    form.verb, form.odds = "does it", False
    kind = form.pick("Harm", HERO_HARMS if isinstance(who, Hero) else CREATURE_HARMS, "injury")
    if kind == "injury":
        return _injury(form, who, everyone)
    if isinstance(who, Hero) and kind in STATS:
        return _loss(form, who, everyone, kind)
    condition = form.typed("the condition", words=True)
    if kind != "metaphysical" and (lasts := form.choose("Lasts", LASTING)) != "-":
        return call("harm", everyone, condition, for_=lasts)
    return call("harm", everyone, kind if kind in SLOT_KINDS else "physical", condition)


def _injury(form: QuickForm, who: Hero | Creature, everyone: str) -> Call:
    injuries = form.typed("how many, if more than one") or "1"
    form.say("Now", f"{who.injuries} of {who.life} injuries")
    worn = gear.sound_armour(form.campaign, who) if isinstance(who, Hero) else []
    stops = f"Stops up to {sum(each.uses - each.worn for each in worn)}"
    armour = bool(worn) and form.switch("Armour", "a", stops, on=True)
    return call("harm", everyone, injuries, armour=armour)


def _loss(form: QuickForm, hero: Hero, everyone: str, stat: str) -> Call:
    if not hero.stat(stat):
        usual = harm.USUAL_CONDITION[stat]
        form.say("Now", f"{stat.title()} is 0, so it is a condition", "warn")
        return call("harm", everyone, stat, form.typed(f"its name, if not {usual}", words=True))
    points = form.typed("how many points, if more than one") or "1"
    form.say("Now", f"{stat.title()} {hero.stat(stat)} of {hero.maximum(stat)}")
    lasting = form.switch("Extras", "g", "For good")
    return call("harm", everyone, points, stat, lasting=lasting)


def treat(form: QuickForm) -> Call | None:
    if not (hero := form.thing("who", Hero)) or not (hurts := harm.hurts(hero)):
        return None
    form.title = f"Treat {hero}"
    form.without_roll("mends it")
    among = {each: f"A point of {each}" if each in STATS else capital(each) for each in hurts}
    return call("treat", form.given["who"], form.choose("Mends", among))


def rest(form: QuickForm) -> Call | None:
    if not (hero := form.thing("who", Hero)) or not (needs := recovery.needs(hero)):
        return None
    chosen = form.choose("Mends", {need: _mended(hero, need) for need in needs})
    form.title, form.verb, form.odds = f"{hero} rests", "rests", False
    form.typing = "their two dice (4 3)" if chosen in SLOT_KINDS else ""
    return call("rest", hero, chosen)


def _mended(hero: Hero, need: str) -> str:
    if need in STATS:
        return f"{need.title()}, from {hero.stat(need)} to {hero.maximum(need)}"
    if need in SLOT_KINDS:
        return f"2d6 {need} conditions: {', '.join(counted(hero.conditions_of(need)))}"
    return f"Injuries, from {hero.injuries} to 0"
