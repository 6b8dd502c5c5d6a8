"""Using a power: psychic and tactical ones here, and those of a Focus through `focuses`."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.synthicide.rules import (
    fights,
    focuses,
    gear,
    harm,
    movement,
    positions,
    reminders,
    rolls,
)
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.rolls import Check
from tracker.games.synthicide.rules.uses import Use
from tracker.rules.rolls import last_roll, remember

FADE_OVERCHARGE = 3
TELEPORT, OVERCHARGED_TELEPORT = 3, 6
VAMPIRISM_HEALS = 4


def usable(sharper: Sharper) -> list[str]:
    others = [name for name in ("vampirism", "operate cooking") if sharper.has(name)]
    return [*sharper.of_kind("power", "psychic", "tactical"), *others]


def use(campaign: Campaign, use: Use) -> Events:
    who = use.who
    campaign.require(who.has(use.power), "powers", f"{who} does not have {use.power}.")
    rolls.require_standing(campaign, who)
    if needed := use.entry.get("gear"):
        gear.require(campaign, who, needed, use.power)
    if use.overcharge and not (use.power in who.traits and who.traits[use.power].overcharge):
        raise Refusal(f"{who} cannot overcharge {use.power}.")
    if use.to and use.power != "teleport":
        raise Refusal("Only a teleport takes --to.")
    match use.kind:
        case "power":
            yield from focuses.use_power(campaign, use)
        case "mutation":
            yield from _feed(campaign, who)
        case "talent":
            yield from _cook(campaign, who)
        case _:
            yield from _psychic_or_tactical(campaign, use)
    yield from reminders.due(who, "use", [use.power])
    if fights.under_way(campaign):
        yield from reminders.due(who, "use in a fight", [use.power])


def odds(campaign: Campaign, use: Use) -> dict[str, float]:
    if use.kind == "power":
        return focuses.odds(campaign, use)
    if use.power != "fade":
        return {"success": 1}
    totals = Check(campaign, use.who, "influence", use.effort).totals()
    beaten = (len(_fooled(campaign, use, total)) for total in totals)
    return rolls.chances(f"{number} fooled" for number in beaten)


def _psychic_or_tactical(campaign: Campaign, use: Use) -> Events:
    who = use.who
    if use.power not in who.traits:
        raise Refusal(f"{who} has to learn {use.power} first.")
    power = who.traits[use.power]
    if use.kind == "psychic":
        campaign.require(not who.withdrawal, "Illuminix", f"Withdrawal locks {who}'s powers.")
        organic = who.origin("bioclass")["brain"] == "organic"
        campaign.require(organic, "psychic powers", f"{who}'s brain is not organic.")
    cost = fights.spend(campaign, who, use.power, power.ac)
    if power.daily:
        yield from rolls.use_up(campaign, who, use.power)
    if use.power == "fade":
        yield from _fade(campaign, use, cost)
    elif use.power == "teleport":
        yield from _teleport(campaign, use, cost)
    else:
        on = f" on {listed(use.targets)}" if use.targets else ""
        yield Event(f"{who} works {use.power}{on}{cost}", who, *use.targets)
    if use.overcharge:
        yield Event(f"{who} overcharges it for {power.overcharge} HP", who)
        yield from harm.wound(campaign, who, power.overcharge)


def _teleport(campaign: Campaign, use: Use, cost: str) -> Events:
    most = OVERCHARGED_TELEPORT if use.overcharge else TELEPORT
    if use.to:
        yield from movement.teleport(campaign, use.who, use.to, most, cost)
    else:
        yield Event(f"{use.who} teleports up to {most} squares{cost}", use.who)


def foes_in_range(campaign: Campaign, who: Combatant) -> list[Combatant]:
    """Those on the grid whom Fade reaches, but for allies."""
    near = positions.all_in_area(campaign, "fade", who)
    able = (each for each in near if each.standing(campaign) and not each.hidden)
    return [each for each in able if not positions.are_allies(campaign, who, each)]


def _fade_targets(campaign: Campaign, use: Use) -> Sequence[Combatant]:
    """Those named, or else on the grid everyone in range who is not an ally."""
    who = use.who
    for each in use.targets:
        positions.require_in_area(campaign, "fade", who, each)
    targets = use.targets or foes_in_range(campaign, who)
    if not targets:
        raise Refusal("Say whom fade is used on: any names within 3 squares, with commas.")
    return targets


def _fooled(campaign: Campaign, use: Use, total: int) -> list[Combatant]:
    return [
        each
        for each in _fade_targets(campaign, use)
        if _fade_total(total, each) >= each.number(campaign, "nerve-defense")
    ]


def _fade_total(total: int, target: Combatant) -> int:
    return total + sum(rolls.modifiers_against(target, "influence").values())


def _fade(campaign: Campaign, use: Use, cost: str) -> Events:
    """Roll Fade. A second one adds to the first, and the longer time counts for both."""
    who, check = use.who, Check(campaign, use.who, "influence", use.effort)
    yield from check.roll()
    fooled = _fooled(campaign, use, check.total)
    lasts = check.die + FADE_OVERCHARGE if use.overcharge else check.die
    if fooled:
        who.unseen_by = list(dict.fromkeys([*who.unseen_by, *(each.id for each in fooled)]))
        who.unseen_turns = max(who.unseen_turns, lasts)
    remember(campaign, check.faces, total=check.total, outcome="success" if fooled else "failure")
    result = (
        f"unseen by {listed(fooled)} for {count(lasts, 'turn')}" if fooled else "fooling nobody"
    )
    yield Event(
        f"{who} fades: {check}, {result}{cost}",
        who,
        *fooled,
        fact=last_roll(campaign, f"{who} fades"),
    )
    for each in _fade_targets(campaign, use):
        if adjusted := rolls.itemised(rolls.modifiers_against(each, "influence")):
            total, defense = _fade_total(check.total, each), each.number(campaign, "nerve-defense")
            yield Event(
                f"On {each} that is {check.total}{adjusted} = {total} against {defense}", each
            )


def _feed(campaign: Campaign, who: Sharper) -> Events:
    yield Event(f"{who} feeds on a corpse, and is rid of any poison or disease", who)
    ailments = ("poison", "disease")
    who.conditions = [c for c in who.conditions if not any(a in c.lower() for a in ailments)]
    yield from harm.heal(campaign, who, VAMPIRISM_HEALS * who.level)


def _cook(campaign: Campaign, who: Sharper) -> Events:
    campaign.require(who.food, "operate cooking", f"{who} has no food to stretch.")
    yield from rolls.use_up(campaign, who, "operate cooking")
    who.food += 1
    yield Event(f"{who} makes two meals of one, and has {count(who.food, 'day')} of food", who)
