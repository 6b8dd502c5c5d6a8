"""The quick dialog of a power, which asks only what that power needs."""

from contextlib import suppress

from tracker.core.errors import Refusal
from tracker.core.words import count, listed
from tracker.games.synthicide.rules import focuses, positions, powers
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.rolls import Check
from tracker.games.synthicide.rules.tables import LURANS
from tracker.games.synthicide.rules.uses import Use
from tracker.games.synthicide.views import check_dialogs, combat_dialogs
from tracker.games.synthicide.views.wording import titled, with_hp
from tracker.rules import grid
from tracker.rules.sheets import active_crew
from tracker.rules.squares import square
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm

MOST_COUNTED = 20
DRUGS_STEP = 5


def power(form: QuickForm) -> Call | None:
    who = form.thing("who", Sharper)
    if not (who and (usable := powers.usable(who))):
        return None
    daily = who.daily_uses(form.campaign)
    among = {
        name: titled(name)
        + (f" · {who.uses_left(form.campaign, name)} left today" if name in daily else "")
        for name in usable
    }
    start = form.given.get("power", "")
    use = Use(who, form.choose("Power", among, start, remember=f"power of {who.id}"))
    cost = who.traits[use.power].ac
    form.title = f"{who} uses {titled(use.power)}"
    form.title += combat_dialogs.cost_of(form.campaign, who, cost) if cost else ""
    if does := use.entry.get("does"):
        form.say("Does", does, "dim")
    to = None
    if use.kind == "power":
        use = _ask_focus_power(form, use)
    elif use.power == "fade":
        use = _ask_fade(form, use)
    else:
        form.without_roll("does it")
        if use.power == "teleport" and positions.grid_under(form.campaign, who):
            use, to = _ask_teleport(form, use)
        else:
            use = _ask_overcharge(form, use)
    asked = call(
        "power",
        who,
        use.power,
        *filter(None, [",".join(f"#{each.id}" for each in use.targets)]),
        to=to,
        overcharge=use.overcharge,
        difficulty=use.difficulty,
        amount=use.amount,
        infirmary=use.infirmary,
    )
    return check_dialogs.with_effort(asked, use.effort)


def _ask_focus_power(form: QuickForm, use: Use) -> Use:
    campaign, who, entry = form.campaign, use.who, use.entry
    others = check_dialogs.others_present(campaign, who)
    if use.power == focuses.SURGERY:
        others = sorted([*others, who], key=lambda each: (each.kind != who.kind, -each.lost_hp))
        use = _ask_target(form, use, "Patient", others)
    elif entry.get("plus") == "level":
        use = _ask_target(form, use, "On", sorted(others, key=lambda each: each.kind == who.kind))
    if "diff" not in entry or (entry.get("plus") == "level" and not use.targets):
        use = use._replace(difficulty=check_dialogs.ask_difficulty(form))
    if entry.get("plus") == "mouths":
        mouths = len(active_crew(campaign))
        use = use._replace(amount=form.count("Mouths", "><", "{}", 1, MOST_COUNTED, mouths))
    elif clues := entry.get("clues"):
        use = use._replace(amount=form.count("Clues", "][", "{} in hand", 1, MOST_COUNTED, clues))
    elif most := entry.get("most-value"):
        values = {str(n): LURANS.show(n) for n in range(DRUGS_STEP, most + 1, DRUGS_STEP)}
        use = use._replace(amount=int(form.choose("Worth", values, key="v")))
    if "infirmary" in entry and not focuses.has_infirmary(campaign):
        use = use._replace(infirmary=form.switch("Extras", "i", "An infirmary is to hand"))
    use = use._replace(effort=check_dialogs.ask_effort(form, who, "operation"))
    check_dialogs.say_check(
        form, focuses.check_for(campaign, use), focuses.difficulty_of(campaign, use)
    )
    return use


def _ask_target(form: QuickForm, use: Use, line: str, people: list[Combatant]) -> Use:
    among = {each.ref: with_hp(form.campaign, each) for each in people}
    chosen = form.choose(line, among)
    return use._replace(targets=[each for each in people if each.ref == chosen])


def _ask_overcharge(form: QuickForm, use: Use) -> Use:
    price = use.who.traits[use.power].overcharge
    paid = price and form.switch("Extras", "o", f"Overcharge, for {price} HP")
    return use._replace(overcharge=bool(paid))


def _ask_fade(form: QuickForm, use: Use) -> Use:
    campaign, who = form.campaign, use.who
    form.lines["On"] = []  # it stands first, though its letters are those that the extras leave
    use = _ask_overcharge(form, use)._replace(
        effort=check_dialogs.ask_effort(form, who, "influence")
    )
    if positions.grid_under(campaign, who):
        form.say("On", listed(powers.foes_in_range(campaign, who)) or "no foe is in range")
    else:
        others = check_dialogs.others_present(campaign, who)
        foes = [each for each in others if each.kind != who.kind and not each.hidden]
        use = use._replace(targets=[e for e in foes if form.switch("On", "", e.name, on=True)])
    check_dialogs.say_check(form, Check(campaign, who, "influence", use.effort), None)
    return use


def _ask_teleport(form: QuickForm, use: Use) -> tuple[Use, str | None]:
    """It is overcharged if the square is too far for anything less."""
    to = form.given.get("to") or form.typed("the square, as in d2", words=True)
    here = grid.standing(grid.chosen(form.campaign), use.who)
    with suppress(Refusal):
        apart = here.distance(square(to))
        use = use._replace(overcharge=apart > powers.TELEPORT)
        form.say("To", f"{to}, {count(apart, 'square')} from {here}", "strong")
    if use.overcharge:
        form.say("To", f"overcharged, for {use.who.traits[use.power].overcharge} HP", "warn")
    return use, to or None
