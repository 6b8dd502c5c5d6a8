"""The quick dialogs of rolls: actions, resistance, fortune, and the harm that comes of them."""

from tracker.core.words import capital, count
from tracker.games.scum.rules import harm, stress
from tracker.games.scum.rules.characters import ARMOR, Outlaw, outlaws
from tracker.games.scum.rules.job import awaiting_first_roll
from tracker.games.scum.rules.rolls import EFFECTS, POSITIONS, ActionRoll, Terms
from tracker.games.scum.rules.ship_records import RATINGS
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.tables import ATTRIBUTES, SKILLS, skill_name
from tracker.rules.clocks import Clock, open_clocks
from tracker.views.actions import Call, call
from tracker.views.listing import name_cell
from tracker.views.quick import QuickForm

CALLED_OUT = "their highest die (5), or 6 6 for a critical"
MOST_BONUS = 10


def roll(form: QuickForm) -> Call | None:
    if ship := form.thing("what", ScumShip):
        return _ship_roll(form, ship)
    if not (who := form.thing("what", Outlaw)):
        return None
    skill = choose_skill(form, who, form.given.get("skill", ""))
    terms = _terms(form, who)
    attempt = ActionRoll(form.campaign, who, skill, terms)
    form.title = f"{who} rolls {capital(skill_name(form.campaign, skill))} · {attempt.position}"
    form.typing = CALLED_OUT
    _say_pool(form, attempt)
    return call(
        "roll",
        who,
        skill,
        position=terms.position,
        effect=terms.effect,
        push=terms.push,
        push_effect=terms.push_effect,
        push_through=terms.push_through,
        gambit=terms.gambit,
        bargain=terms.bargain,
        assist=terms.assist,
        bonus=terms.bonus or None,
        hurt=terms.hurt,
        clock=terms.clock,
        danger=terms.danger,
    )


def _ask_bonus(form: QuickForm) -> int:
    return form.count("Dice", "+-", "{:+}d", -MOST_BONUS, MOST_BONUS)


def choose_skill(form: QuickForm, who: Outlaw, start: str = "") -> str:
    """The best come first."""
    among = {
        skill: f"{capital(skill_name(form.campaign, skill))} · {who.dots(skill)}d"
        for skill in sorted(SKILLS, key=who.dots, reverse=True)
    }
    return form.choose(
        "Skill", among, start.replace("doctor", "tend"), remember=f"skill of {who.id}"
    )


def _terms(form: QuickForm, who: Outlaw) -> Terms:
    campaign, ship = form.campaign, who.aboard(form.campaign)
    engaged = awaiting_first_roll(campaign, who)
    usual = engaged.first_position if engaged else "risky"
    position = form.pick("Position", {each[0]: each for each in POSITIONS}, usual)
    effects = {each: capital(each) for each in EFFECTS}
    effect = form.choose("Effect", effects, "standard", key="e")
    push_effect = form.switch("Effect", "f", "Push for effect")
    push = form.switch("Dice", "p", "Push")
    gambits = ship.gambits if ship else 0
    gambit = bool(gambits) and form.switch("Dice", "g", f"Gambit ({gambits})")
    bargain = form.switch("Dice", "b", "Devil's bargain")
    bonus = _ask_bonus(form)
    crewmates = [(each, f"{each}, for 1 stress") for each in outlaws(campaign) if each is not who]
    assist = form.one_of("Assist", crewmates, "Nobody", key="a")
    hindrances = [f"{what} ({harm.PENALTIES[level]})" for level, what in who.wounds if level < 3]
    hurt = bool(hindrances) and form.switch("Harm", "h", ", ".join(hindrances))
    through = bool(who.harm_3) and form.switch(
        "Harm", "w", f"Push through {who.harm_3[0]}", on=not assist
    )
    return Terms(
        position,
        effect,
        push=push,
        assist=assist,
        gambit=gambit,
        bargain=bargain,
        bonus=bonus,
        clock=_ask_clock(form, "Clocks", "t", "Success ticks"),
        danger=_ask_clock(form, "Clocks", "x", "Trouble ticks"),
        hurt=hurt,
        push_effect=push_effect,
        push_through=through,
    )


def _ask_clock(form: QuickForm, line: str, key: str, does: str) -> Clock | None:
    clocks = (each for each in open_clocks(form.campaign) if not each.full)
    among = ((each, f"{does} {name_cell(each).text}") for each in clocks)
    return form.one_of(line, among, f"{does} no clock", key=key)


def _say_pool(form: QuickForm, attempt: ActionRoll) -> None:
    who, terms = attempt.who, attempt.terms
    extras = {
        "push": terms.push,
        "gambit": terms.gambit,
        "bargain": terms.bargain,
        "assist": terms.assist,
    }
    parts = [f"{capital(skill_name(form.campaign, attempt.skill))} {who.dots(attempt.skill)}"]
    parts += [f"+ {name}" for name, added in extras.items() if added]
    parts += [f"{terms.bonus:+}"] if terms.bonus else []
    parts += ["- harm"] if terms.hurt and who.harm_2 else []
    dice = attempt.pool(who)
    thrown = count(dice, "die", "dice") if dice > 0 else "the lower of 2 dice"
    form.say("Pool", f"{' '.join(parts)} = {thrown}", "strong")
    if cost := stress.PUSH * terms.pushes:
        if who.stress + cost >= who.most_stress(form.campaign):
            form.say("Pool", f"{cost} stress, and a trauma", "bad")
        else:
            form.say("Pool", f"{cost} stress", "warn")


def _ship_roll(form: QuickForm, ship: ScumShip) -> Call:
    dice = {name: ship.crew_quality if name == "crew" else ship.pool(name) for name in RATINGS}
    among = {name: f"{capital(name)} · {size}d" for name, size in dice.items()}
    rating = form.choose("Rolls", among, form.given.get("skill", ""))
    bonus = _ask_bonus(form)
    clock = _ask_clock(form, "Clock", "t", "It ticks")
    form.title, form.typing = f"{ship} rolls {capital(rating)}", CALLED_OUT
    return call("roll", ship, rating, bonus=bonus or None, clock=clock)


def resist(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Outlaw)):
        return None
    campaign = form.campaign
    boxes = [box for box in ARMOR if box != "special" or who.special_armor]
    ways = [*ATTRIBUTES, *(box for box in boxes if box not in who.armor_spent)]
    best = max(ATTRIBUTES, key=lambda name: who.attribute(campaign, name))
    how = form.pick("With", {way[0]: way for way in ways}, form.given.get("how", best))
    relief, clock = _relief(form, who)
    form.title = f"{who} resists · stress {who.stress} of {who.most_stress(campaign)}"
    form.typing, bonus = CALLED_OUT, 0
    if how in ATTRIBUTES:
        dice = f"{capital(how)} {who.attribute(campaign, how)} {{:+}}"
        bonus = form.count("Dice", "+-", dice, -MOST_BONUS, MOST_BONUS)
    else:
        form.without_roll("spends the box")
    reduce, avoid = relief == "lessened", relief == "avoided"
    return call("resist", who, how, reduce=reduce, avoid=avoid, clock=clock, bonus=bonus or None)


def _relief(form: QuickForm, who: Outlaw) -> tuple[str, Clock | None]:
    """What resisting does to their newest harm, or else to the ticks of their last roll."""
    injury, clock = harm.fresh_injury(who), None
    if injury:
        form.say("Against", f"{injury.level} {injury.what}", "bad")
    elif who.complication and who.complication_on:
        clock = form.campaign.get(who.complication_on, Clock)
        form.say("Against", f"{count(who.complication.ticks, 'tick')} on {clock}", "warn")
    else:
        return "", None
    relief = form.pick("It is", {"l": "lessened", "v": "avoided", "o": "left as it is"}, "lessened")
    return relief, None if relief == "left as it is" else clock


def suffer(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Outlaw)):
        return None
    form.title, form.verb, form.odds = f"Harm to {who}", "deals it", False
    typed = form.typed("what it is, with or without its level: 2 burned", words=True)
    levels = {str(n): f"{n} · {harm.PENALTIES.get(n, 'fatal')}" for n in range(1, harm.FATAL + 1)}
    level = "" if typed[:1].isdigit() else form.choose("Level", levels)
    form.say("Has", ", ".join(f"{n} {what}" for n, what in who.wounds) or "no harm yet")
    return call("harm", form.given["who"], f"{level} {typed}".strip())


def fortune(form: QuickForm) -> Call:
    form.title, form.typing = "Fortune", CALLED_OUT
    dice = form.count("Dice", "+-", "{}d", 0, MOST_BONUS, 1)
    return call("fortune", dice, clock=_ask_clock(form, "Clock", "t", "It ticks"))


def gather(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Outlaw)):
        return None
    form.title, form.typing = f"{who} gathers information", CALLED_OUT
    skill = choose_skill(form, who)
    bonus = _ask_bonus(form)
    return call("gather", who, skill, bonus=bonus or None)
