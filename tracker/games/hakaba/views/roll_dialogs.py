"""The quick dialogs that roll a d6: an action or a save, an attack, and a spell."""

from tracker.core.campaign import Campaign
from tracker.core.words import capital
from tracker.games.hakaba.rules import gear, magic, tables
from tracker.games.hakaba.rules.attacks import CHARGE_INJURIES
from tracker.games.hakaba.rules.characters import STATS, Hero, heroes
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.views import scene
from tracker.games.hakaba.views.summaries import gear_state
from tracker.rules import scenes
from tracker.views.actions import Call, call
from tracker.views.listing import name_cell
from tracker.views.quick import QuickForm
from tracker.views.slots import counted

# The answer that stands for leaving an argument out.
NONE = "-"
MEANS = {(True, True): "both", (True, False): "time", (False, True): "gear"}
PRICE_KEYS = {"ha": "h", "ka": "k", "ba": "b", "injury": "i", "physical": "p", "metaphysical": "m"}


def roll(form: QuickForm) -> Call | None:
    if creature := form.thing("who", Creature):
        form.title = f"{creature} tests morale"
        form.say("Morale", f"{creature.morale}; it flees if 2d6 comes to more")
        form.typing = "the total (7) or the dice (4 3)"
        return call("roll", creature)
    if not (hero := form.thing("who", Hero)):
        return None
    among = {NONE: "An action"}
    among |= {skill: f"{capital(skill)} · {hero.rank(skill)}" for skill in hero.skills}
    among |= {stat: f"{stat.title()} save" for stat in STATS}
    what = form.choose("Rolls", among, form.given.get("what", ""), remember=f"roll of {hero.id}")
    what = "" if what == NONE else what
    form.title = f"{hero} rolls {capital(what) or 'a d6'} · passes on {tables.PASS}+"
    form.typing = "their die"
    better, worse = _edges(form)
    unspent = [each for each in hero.implants if each not in hero.used_today + hero.suppressed]
    helped = any(what in hero.implant(each).saves for each in unspent)
    implant = helped and form.switch("Extras", "i", "Implant")
    hard = None
    if what not in STATS and form.switch("Extras", "x", "Hard task"):
        has = form.switch("Has", "t", "Time"), form.switch("Has", "g", "Gear")
        hard = MEANS.get(has, "neither")
    helps = {what: what in hero.skills, "an implant": implant, "the GM's word": better}
    _say_edge(form, hero, helps, {"the GM's word": worse})
    return call(
        "roll", hero, what, advantage=better, disadvantage=worse, implant=implant, hard=hard
    )


def _edges(form: QuickForm) -> tuple[bool, bool]:
    return form.switch("Extras", "a", "Advantage"), form.switch("Extras", "d", "Disadvantage")


def _say_edge(
    form: QuickForm, hero: Hero, helps: dict[str, bool], hinders: dict[str, bool]
) -> None:
    """Advantage changes what comes of a roll, and never its odds."""
    hinders = hinders | {"overloaded": hero.burdened(form.campaign)}
    reasons = [f"+ {why}" for why, applies in helps.items() if applies]
    reasons += [f"- {why}" for why, applies in hinders.items() if applies]
    if (edge := sum(helps.values()) - sum(hinders.values())) > 0:
        form.say("Outcome", f"With advantage ({', '.join(reasons)})", "good")
    elif edge:
        form.say("Outcome", f"At a disadvantage ({', '.join(reasons)})", "warn")
    elif reasons:
        form.say("Outcome", f"Even ({', '.join(reasons)})")
    if conditions := counted(hero.conditions + hero.afflictions):
        form.say("Suffers", ", ".join(conditions), "warn")


def attack(form: QuickForm) -> Call | None:
    campaign, aimed_at = form.campaign, form.thing("target", Creature)
    if not (hero := form.thing("who", Hero) or (_attacker(form) if aimed_at else None)):
        return None
    targets = {each.ref: _state(each) for each in _targets(campaign, aimed_at)}
    start = aimed_at.ref if aimed_at else ""
    target = form.choose("Target", targets | {NONE: "Nobody"}, start, remember=f"foe of {hero.id}")
    weapon = _weapon(form, hero)
    tags, ranged = weapon.tags if weapon else [], bool(weapon and weapon.sort == "ranged")
    ranges = {"near": "Within its range", "far": "Past its best range"}
    far = ranged and form.choose("Range", ranges, key="f", remember=f"range of {hero.id}") == "far"
    better, worse = _edges(form)
    burst = "burst" in tags and form.switch("Extras", "b", "Burst")
    charge = "mounted" in tags and not burst and form.switch("Extras", "c", "Charge")
    _say_edge(form, hero, {"the GM's word": better}, {"range": far, "the GM's word": worse})
    form.title, form.typing = f"{hero} attacks · hits on {tables.PASS}+", "their die"
    if burst:
        form.say("Stakes", "The weapon empties; each target takes an injury or takes cover")
        form.title = f"{hero} fires a burst"
        form.without_roll("fires")
    else:
        form.say("Stakes", _stakes(campaign, hero, ranged=ranged, charge=charge))
    return call(
        "attack",
        hero,
        *([] if target == NONE else [target]),
        with_=weapon.name if weapon else "unarmed",
        advantage=better,
        disadvantage=worse,
        far=far,
        charge=charge,
        burst=burst,
    )


def _attacker(form: QuickForm) -> Hero | None:
    """It opens on whoever has the turn, or else on the last to attack."""
    able = {each.ref: each for each in heroes(form.campaign)}
    turn = scene.has_the_turn(form.campaign)
    names = {ref: each.name for ref, each in able.items()}
    return able.get(form.choose("Who", names, turn.ref if turn else "", remember="attacking hero"))


def _targets(campaign: Campaign, aimed_at: Creature | None) -> list[Creature]:
    """The scene's enemies, or with none every creature that is not the party's own."""
    running, creatures = scenes.running(campaign), campaign.all(Creature)
    enemies = [each for each in creatures if running and each.id in running.enemies]
    others = [each for each in creatures if each.owner is None and each.hired is None]
    standing = [each for each in enemies or others if not each.defeated and each is not aimed_at]
    return [aimed_at, *standing] if aimed_at else standing


def _state(creature: Creature) -> str:
    immune = f" · immune to {', '.join(creature.immune)}" if creature.immune else ""
    return f"{name_cell(creature).text} · {creature.injuries} of {creature.life} injuries{immune}"


def _weapon(form: QuickForm, hero: Hero) -> Gear | None:
    campaign = form.campaign
    held: dict[str, Gear] = {}
    for each in gear.weapons(campaign, hero):
        held.setdefault(each.name, each)
    among = {
        name: " · ".join([capital(name), *(state.text for state in gear_state(campaign, each))])
        for name, each in held.items()
    }
    among["unarmed"], start = "Unarmed", form.given.get("with", "")
    return held.get(form.choose("Weapon", among, start, key="w", remember=f"weapon of {hero.id}"))


def _stakes(campaign: Campaign, hero: Hero, *, ranged: bool, charge: bool) -> str:
    hit = f"{CHARGE_INJURIES} injuries" if charge else "an injury"
    armour = gear.sound_armour(campaign, hero)
    miss = f"wears the {armour[0]}" if armour else f"injures {hero}"
    return f"A hit deals {hit}; a miss {'marks an ammo strike' if ranged else miss}"


def cast(form: QuickForm) -> Call | None:
    if not (hero := form.thing("who", Hero)):
        return None
    known = {each: capital(each) for each in hero.spells + hero.spellbooks}
    spell = form.choose("Spell", known, form.given.get("spell", ""), remember=f"spell of {hero.id}")
    overcharge = form.switch("Extras", "o", "Overcharge: twice the power")
    form.say("Has", _reserves(hero))
    form.title = f"{hero} casts {spell or 'a spell'} · free on {tables.PASS}+"
    form.typing = "their die (5), or a 1 and the next (1 3)"
    return call("cast", hero, spell, overcharge=overcharge, ask=True)


def spell_pay(form: QuickForm) -> Call | None:
    if not (hero := form.thing("who", Hero)):
        return None
    form.title = f"{hero} pays for the spell"
    form.without_roll("pays")
    form.say("Has", _reserves(hero))
    by_key = {PRICE_KEYS[price]: price for price in magic.payable(hero)}
    return call("spell pay", hero, form.pick("Price", by_key, magic.usual_price(hero)))


def _reserves(hero: Hero) -> str:
    stats = " · ".join(f"{stat.title()} {hero.stat(stat)}" for stat in STATS)
    return f"{stats} · {hero.injuries} of {hero.life} injuries"
