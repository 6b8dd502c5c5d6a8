"""The powers of a Knowledge Focus, which are Operation checks."""

from math import ceil

from tracker.core.calendar import HOUR
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.synthicide.rules import fights, harm, party_bonuses, reminders, rolls
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.rolls import Check
from tracker.games.synthicide.rules.tables import LURANS, TRAITS
from tracker.games.synthicide.rules.uses import Use
from tracker.rules import upkeep
from tracker.rules.sheets import active_crew
from tracker.rules.ships import Ship

SURGERY = "field surgery"


def use_power(campaign: Campaign, use: Use) -> Events:
    who, entry = use.who, use.entry
    check, difficulty = check_for(campaign, use), difficulty_of(campaign, use)
    _require_conditions(campaign, use)
    supplies = _supplies_needed(campaign, use)
    yield from rolls.attempt(check, difficulty, use.power, use.targets)
    passed = check.total >= difficulty
    if supplies:
        used = supplies // 2 if "most-value" in entry and not passed else supplies
        who.supplies = max(0, who.supplies - used)
        left = LURANS.show(who.supplies)
        yield Event(f"{who} uses {LURANS.show(used)} of supplies; {left} left", who)
    if use.focus == "survival":
        who.today["survival"] = 1
    if passed:
        yield from _succeed(campaign, use)
    elif use.power == SURGERY:
        yield from harm.wound(campaign, use.target, 1)
    moment = "success" if passed else "failure"
    yield from reminders.due(who, moment, [use.power, use.focus], use.targets)
    if hours := entry.get("hours"):
        yield from upkeep.pass_time(campaign, hours * HOUR)


def odds(campaign: Campaign, use: Use) -> dict[str, float]:
    return rolls.odds(check_for(campaign, use), difficulty_of(campaign, use))


def check_for(campaign: Campaign, use: Use) -> Check:
    """The Operation check. A Natural Talent for the power's Focus applies without being named."""
    talents = [t for t in use.who.of_kind("talent") if TRAITS.get(t, {}).get("focus") == use.focus]
    effort = use.effort._replace(using=[*use.effort.using, *talents])
    return Check(campaign, use.who, "operation", effort)


def _mouths(campaign: Campaign, use: Use) -> int:
    return use.amount or len(active_crew(campaign))


def difficulty_of(campaign: Campaign, use: Use) -> int:
    if use.difficulty is not None:
        return use.difficulty
    if "diff" not in use.entry:
        raise Refusal(f"The DIFF of {use.power} is the GM's. Give it with --difficulty.")
    base = int(use.entry["diff"])
    match use.entry.get("plus"):
        case "level":
            return base + use.target.level
        case "mouths":
            return base + _mouths(campaign, use)
    return base


def has_infirmary(campaign: Campaign) -> bool:
    ships = (ship for ship in campaign.all(Ship) if not ship.hidden)
    return any("infirmary" in map(str.lower, ship.modules) for ship in ships)


def _require_conditions(campaign: Campaign, use: Use) -> None:
    """Refuse a power that lacks its patient, time, infirmary or clues."""
    entry, rule = use.entry, use.power
    if use.power == SURGERY:
        harm.require_hurt(use.target)
    if "hours" in entry:
        campaign.require(
            not fights.under_way(campaign), rule, "There is no time for that in a fight."
        )
    if "infirmary" in entry:
        nowhere = "No ship has an infirmary. Add --infirmary if there is another to hand."
        campaign.require(has_infirmary(campaign) or use.infirmary, rule, nowhere)
    if clues := entry.get("clues"):
        few = f"That needs {clues} clues. Say how many there are with --amount."
        campaign.require((use.amount or 0) >= clues, rule, few)
    if use.focus == "survival":
        campaign.require(
            "survival" not in use.who.today, rule, f"{use.who} may try again tomorrow."
        )


def _supplies_needed(campaign: Campaign, use: Use) -> int:
    """The supplies that a power takes. It is refused if its user has fewer."""
    who = use.who
    supplies: int = use.entry.get("supplies", 0)
    if most := use.entry.get("most-value"):
        if not use.amount:
            raise Refusal("Say what the drugs are worth with --amount.")
        too_dear = f"They may be worth {LURANS.show(most)} at most."
        campaign.require(use.amount <= most, use.power, too_dear)
        supplies = ceil(use.amount / 2)
    short = f"{who} has {LURANS.show(who.supplies)} of supplies, not {LURANS.show(supplies)}."
    campaign.require(who.supplies >= supplies, use.power, short)
    return supplies


def _succeed(campaign: Campaign, use: Use) -> Events:
    if use.power == SURGERY:
        yield from harm.heal(campaign, use.target, harm.SURGERY_HEALS)
    elif use.power == "craft drugs":
        yield Event(f"{use.who} makes drugs worth {LURANS.show(use.amount or 0)}", use.who)
    elif use.focus == "survival":
        yield from _forage(campaign, use.who, _mouths(campaign, use))
    elif use.focus == "taxonomy":
        use.target.studied = True
        yield Event(f"The party has +1 DMG on {use.target} for this battle", use.target)
    elif "party" in use.entry:
        yield from party_bonuses.grant(use.power, use.who, use.targets)


def _forage(campaign: Campaign, who: Sharper, mouths: int) -> Events:
    """Give a day's food to so many of the crew, the finder first."""
    for member in sorted(active_crew(campaign), key=lambda member: member is not who)[:mouths]:
        if isinstance(member, Sharper):
            member.food += 1
    yield Event(f"{who} finds shelter and a day's food for {mouths}", who)
