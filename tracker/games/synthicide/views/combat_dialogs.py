"""The quick dialogs of a turn: an attack, Gain Advantage, and the other actions."""

from tracker.core.campaign import Campaign
from tracker.core.words import capital, count
from tracker.games.synthicide.rules import (
    actions,
    advantages,
    aim,
    attacks,
    fights,
    modifiers,
    positions,
    reactions,
    shoves,
)
from tracker.games.synthicide.rules.advantages import Advantage
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import BEST_COVER, Combatant
from tracker.games.synthicide.rules.gear import REACTIONS, Gear
from tracker.games.synthicide.rules.modifiers import Attack
from tracker.games.synthicide.rules.rolls import Effort
from tracker.games.synthicide.rules.tables import ATTRIBUTES, DIE
from tracker.games.synthicide.views import check_dialogs
from tracker.games.synthicide.views.wording import added, weapon_terms, with_hp
from tracker.rules import grid
from tracker.rules.squares import Square
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm

FARTHEST = 99
PAID = BACK = "-"
COVERS = {str(n): f"cover {n}" if n else "no cover" for n in range(BEST_COVER + 1)}
EFFECTS = {
    "f": "forced movement",
    "o": "overpower",
    "b": "attack bonus",
    "t": "adjacent takedown",
    "d": "ranged takedown",
}
ACTIONS = {
    "m": "move",
    "d": "defend",
    "s": "stealth",
    "w": "swap weapon",
    "k": "keep watch",
    "f": "shake off",
    "o": "other",
}
ACTION_NAMES = {"swap weapon": "swap", "keep watch": "watch", "shake off": "shake-off"}
HEADINGS = {"up": (0, -1), "up and right": (1, -1), "right": (1, 0), "down and right": (1, 1)}
HEADINGS |= {"down": (0, 1), "down and left": (-1, 1), "left": (-1, 0), "up and left": (-1, -1)}


def attack(form: QuickForm) -> Call | None:
    who = form.thing("who", Combatant)
    if not (who and (target := ask_foe(form, who, "target"))):
        return None
    campaign = form.campaign
    declared = Attack(who, target, reaction=_ask_reaction(form, who, target))
    declared = declared._replace(distance=_ask_distance(form, declared))
    declared = _ask_cover(form, declared._replace(weapon=_ask_weapon(form, declared)))
    declared = _ask_extras(form, declared, who.attacks(campaign)[str(declared.weapon)])
    _say_attack(form, *attacks.aimed(campaign, declared))
    if declared.reaction:
        form.title = f"{who}'s {capital(declared.reaction)} attack · free"
    else:
        form.title = f"{who} attacks{cost_of(campaign, who, attacks.cost(campaign, who))}"
    form.typing = "" if declared.resolve else "both dice (7 4)" if declared.twice else "their die"
    return call(
        "attack",
        who,
        target,
        with_=declared.weapon,
        distance=declared.distance,
        cover=declared.cover,
        flanked=declared.flanked,
        unaware=declared.unaware,
        resolve=declared.resolve,
        reaction=declared.reaction,
        twice=declared.twice,
        other_target=declared.other_target,
        swipe=declared.swipe or None,
        modifier=declared.modifier or None,
    )


def cost_of(campaign: Campaign, who: Combatant, cost: int) -> str:
    """The end of a title, which is empty outside a fight."""
    if not (fight := fights.under_way(campaign)):
        return ""
    if fight.turn == who.id:
        left = who.ac_left(campaign)
        return f" · {cost} of {left} AC" if cost <= left else f" · needs {cost} AC, has {left}"
    return f" · {cost} of {who.turn.held} AC held" if who.turn.held else " · out of turn"


def ask_foe(form: QuickForm, who: Combatant, argument: str) -> Combatant | None:
    """It opens on the one given, or else on their last if still standing, or else the nearest."""
    campaign, given = form.campaign, form.thing(argument, Combatant)
    if argument in form.given and not given:
        return None

    def order(each: Combatant) -> tuple[bool, bool, int]:
        ally = positions.are_allies(campaign, who, each) if fights.under_way(campaign) else None
        friendly = each.kind == who.kind if ally is None else ally
        return each.hidden, friendly, positions.distance(campaign, who, each) or FARTHEST

    standing = [
        each for each in check_dialogs.others_present(campaign, who) if each.standing(campaign)
    ]
    foes = {each.ref: each for each in [*sorted(standing, key=order), *filter(None, [given])]}
    among = {}
    for ref, each in foes.items():
        apart = positions.distance(campaign, who, each)
        among[ref] = with_hp(campaign, each) + (f" · {count(apart, 'square')}" if apart else "")
    # A free attack is on whoever provoked it, and leaves the one that they are fighting as it was.
    remember = "" if "reaction" in form.given else f"target of {who.id}"
    return foes.get(form.choose("Target", among, given.ref if given else "", remember=remember))


def _ask_reaction(form: QuickForm, who: Combatant, target: Combatant) -> str | None:
    campaign = form.campaign
    if "reaction" in form.given:
        return form.given["reaction"]
    if not (fight := fights.under_way(campaign)) or fight.turn == who.id:
        return None
    near = aim.measured(campaign, Attack(who, target, reaction=REACTIONS[0])).squares == 1
    ready = [each for each in REACTIONS if near and reactions.is_ready(campaign, who, each)]
    if not ready:
        return None
    kinds = {each: f"{capital(each)}, free" for each in ready} | {PAID: "Paid for in AC"}
    offered = next((kind for kind, foe in who.openings.items() if foe == target.id), "")
    kind = form.choose("Kind", kinds, offered or (PAID if who.turn.held else ""), key="k")
    return None if kind == PAID else kind


def _ask_distance(form: QuickForm, declared: Attack) -> int | None:
    """The grid gives it, and a free attack is from the next square."""
    who, target = declared.who, declared.target
    if declared.reaction or positions.grid_under(form.campaign, who, target):
        return None
    pair = "distance of {} and {}".format(*sorted((who.id, target.id)))
    return form.count("Squares", "><", "{} away", 1, FARTHEST, 1, remember=pair)


def _ask_cover(form: QuickForm, declared: Attack) -> Attack:
    """The grid gives the cover, which can be changed, and knows who gangs up."""
    target = declared.target
    if positions.grid_under(form.campaign, declared.who, target):
        usual = str(aim.measured(form.campaign, declared).cover)
        cover = form.choose("Cover", COVERS, usual, key="c", remember=f"grid cover of {target.id}")
        return declared._replace(cover=None if cover == usual else int(cover))
    start = str(target.cover) if target.cover else ""
    cover = form.choose("Cover", COVERS, start, key="c", remember=f"cover of {target.id}")
    return declared._replace(cover=int(cover), flanked=form.switch("Extras", "a", "Ally beside"))


def _ask_weapon(form: QuickForm, declared: Attack) -> str:
    """Those that reach. An NPC keeps to their last choice, near or far."""
    campaign, who, given = form.campaign, declared.who, form.given.get("with", "")
    known, squares = who.attacks(campaign), aim.measured(campaign, declared).squares
    fitting = [
        weapon
        for weapon in known.values()
        if weapon.reaches(squares) or weapon.name == given
        if not declared.reaction or reactions.reacts_with(campaign, who, weapon, declared.reaction)
    ]
    among = {
        each.name: f"{capital(each.name)} · {weapon_terms(each)}"
        + (", to be drawn" if who.has_stowed(campaign, each) else "")
        for each in fitting or known.values()
    }
    remember = f"{'near' if squares == 1 else 'far'} weapon of {who.id}"
    start = given or (next(iter(among)) if isinstance(who, Sharper) else "")
    return form.choose("Weapon", among, start, key="w" if len(among) > 1 else "", remember=remember)


def _ask_extras(form: QuickForm, declared: Attack, weapon: Gear) -> Attack:
    who = declared.who
    resolve = check_dialogs.ask_resolve(form, who)
    exploits = advantages.is_scoundrel(who) or who.has_ability("opportunist")
    unaware = exploits and form.switch("Extras", "u", "Unaware")
    doubles = not declared.reaction and attacks.can_strike_twice(form.campaign, who, weapon)
    twice = doubles and form.switch("Extras", "t", "Two as one")
    swipes = attacks.can_swipe(who, weapon)
    swipe = form.choose("Extras", _swipes(), key="s") if swipes else "0"
    modifier = check_dialogs.ask_modifier(form)
    other = None
    if twice:
        foes = {each.ref: each for each in check_dialogs.others_present(form.campaign, who)}
        among = {check_dialogs.NOBODY: "the same foe"} | {
            ref: each.name for ref, each in foes.items()
        }
        other = foes.get(form.choose("Second", among))
    return declared._replace(
        resolve=resolve,
        unaware=unaware,
        twice=twice,
        swipe=int(swipe),
        modifier=modifier,
        other_target=other,
    )


def _swipes() -> dict[str, str]:
    return {"0": "no Brutal Swipe"} | {str(n): f"Swipe {-n} ATT, {2 * n:+} DMG" for n in (1, 2)}


def _say_attack(form: QuickForm, declared: Attack, weapon: Gear) -> None:
    campaign, target = form.campaign, declared.target
    plain = target.number(campaign, f"{weapon.against}-defense")
    cover = modifiers.defense_against(campaign, declared, weapon) - plain
    bonuses = filter(None, [f"{weapon.att:+} ATT", added(modifiers.to_hit(declared, weapon))])
    defense = f"{capital(weapon.against)} Defense {plain}" + (f" + {cover} cover" if cover else "")
    need = attacks.die_needed(campaign, declared, weapon)
    damage = weapon.dmg + modifiers.extra_damage(campaign, declared)
    form.say("Roll", f"d{DIE} {', '.join(bonuses)}, against {defense}")
    if declared.resolve:
        form.say("Hits", f"without fail, for {max(0, DIE + damage)}", "strong")
    elif need > DIE:
        form.say("Hits", f"on no die: it would take {need}", "warn")
    else:
        least, most = (max(0, die + damage) for die in (max(1, need), DIE))
        dealt = f"{least} to {most}" if least < most else str(most)
        form.say("Hits", f"on {max(1, need)}+, for the die {damage:+}: {dealt} damage", "strong")


def advantage(form: QuickForm) -> Call | None:
    who = form.thing("who", Combatant)
    if not (who and (foe := ask_foe(form, who, "foe"))):
        return None
    near = (positions.distance(form.campaign, who, foe) or 1) == 1
    effects = {key: each for key, each in EFFECTS.items() if near or "adjacent" not in each}
    effect = form.pick("Effect", effects, "overpower").replace(" ", "-")
    form.say("Then", advantages.EFFECTS[effect].replace("+2", f"{advantages.attack_bonus(who):+}"))
    along = effect == "forced-movement" and near and form.switch("Push", "g", "Go along, for 1 AC")
    to = _ask_square(form, who, foe, along=along) if effect == "forced-movement" else None
    difficulty = check_dialogs.ask_difficulty(form, optional=True)
    form.title = f"{who} gains Advantage{cost_of(form.campaign, who, advantages.COST + along)}"
    attribute, effort = None, Effort()
    if difficulty is None:
        form.without_roll("does it")
    else:
        attribute = form.choose("Attribute", {a: capital(a) for a in ATTRIBUTES}, "combat")
        effort = check_dialogs.ask_effort(form, who, attribute, foe)
        tried = Advantage(who, foe, effect, difficulty, attribute)
        check_dialogs.say_check(
            form, advantages.check_for(form.campaign, tried, effort), difficulty
        )
    asked = call(
        "advantage",
        who,
        foe,
        effect,
        difficulty=difficulty,
        attribute=attribute,
        along=along,
        to=to and str(to),
    )
    return check_dialogs.with_effort(asked, effort)


def _ask_square(form: QuickForm, who: Combatant, foe: Combatant, *, along: bool) -> Square | None:
    """Where a foe is forced to. None is straight back, as far as they go."""
    if not (board := positions.grid_under(form.campaign, who, foe)):
        return None
    at, farthest = grid.standing(board, foe), shoves.farthest(along)
    open_ways = {name: by for name, by in HEADINGS.items() if at.moved(*by) in board.steps_from(at)}
    among = {BACK: "straight back"} | dict.fromkeys(open_ways, "")
    if not (heading := open_ways.get(form.choose("Push", among, key="p"))):
        return None
    line = (at.moved(*(n * by for by in heading)) for n in range(farthest, 0, -1))
    ends = {str(each): each for each in line if not board.is_obstructed(each)}
    return ends[form.choose("As far as", ends)]


def action(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Combatant)):
        return None
    campaign = form.campaign
    spare = [name for name, each in who.arms(campaign).items() if who.has_stowed(campaign, each)]
    fits = {"move": not positions.grid_under(campaign, who), "shake off": who.overpowered}
    fits |= {"swap weapon": bool(spare), "keep watch": bool(fights.under_way(campaign))}
    by_key = {key: words for key, words in ACTIONS.items() if fits.get(words, True)}
    start = "swap weapon" if form.given.get("action") == "swap" else "defend"
    chosen = form.pick("Action", by_key, "shake off" if who.overpowered else start)
    name = ACTION_NAMES.get(chosen, chosen)
    form.say("Then", actions.ACTIONS[name])
    form.without_roll("does it")
    detail, hold = "", None
    if name == "swap":
        detail = form.choose("Draws", {each: capital(each) for each in spare})
    elif name == "watch":
        amounts = range(max(1, who.ac_left(campaign)), 0, -1)
        hold = int(form.choose("Holds", {str(n): f"{n} AC" for n in amounts}))
        detail = form.typed("what they watch for", words=True)
    elif name == "other":
        detail = form.typed("what they do", words=True)
    form.title = f"{who} acts{cost_of(campaign, who, hold or 1)}"
    return call("action", who, name, detail=detail or None, hold=hold)
