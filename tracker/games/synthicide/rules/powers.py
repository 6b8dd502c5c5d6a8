"""Using powers: those of a Knowledge Focus, which are Operation checks, and the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.core.calendar import HOUR
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.synthicide.rules import fights, gear, harm, rolls
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.rolls import Check, Effort
from tracker.games.synthicide.rules.tables import LURANS, TRAITS, Entry
from tracker.rules import upkeep
from tracker.rules.sheets import active_crew
from tracker.rules.ships import Ship

SURGERY = "field surgery"
FADE_OVERCHARGE = 3
VAMPIRISM_HEALS = 4


class Use(NamedTuple):
    """A power as it is declared. `amount` is the mouths, the clues or the drugs' value."""

    who: Sharper
    power: str
    targets: Sequence[Combatant] = ()
    effort: Effort = Effort()
    difficulty: int | None = None
    amount: int | None = None
    overcharge: bool = False
    infirmary: bool = False

    @property
    def entry(self) -> Entry:
        return TRAITS.get(self.power, {})

    @property
    def kind(self) -> str:
        known = self.who.traits.get(self.power)
        return known.kind if known else str(self.entry["kind"])

    @property
    def target(self) -> Combatant:
        if len(self.targets) != 1:
            raise Refusal(f"Say whom {self.power} is used on: one name.")
        return self.targets[0]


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
    match use.kind:
        case "power":
            yield from _apply_knowledge(campaign, use)
        case "mutation":
            yield from _feed(campaign, who)
        case "talent":
            yield from _cook(campaign, who)
        case _:
            yield from _manifest(campaign, use)


def odds(campaign: Campaign, use: Use) -> dict[str, float]:
    if use.kind == "power":
        return rolls.odds(_operation(campaign, use), _difficulty(campaign, use))
    if use.power != "fade":
        return {"success": 1}
    totals = Check(campaign, use.who, "influence", use.effort).totals()
    beaten = (len(_fooled(campaign, use, total)) for total in totals)
    return rolls.chances(f"{number} fooled" for number in beaten)


def _operation(campaign: Campaign, use: Use) -> Check:
    """The Natural Talent that goes with a Focus counts without being named."""
    focus = use.entry.get("after", "none")
    talents = [t for t in use.who.of_kind("talent") if TRAITS.get(t, {}).get("focus") == focus]
    effort = use.effort._replace(using=[*use.effort.using, *talents])
    return Check(campaign, use.who, "operation", effort)


def _mouths(campaign: Campaign, use: Use) -> int:
    return use.amount or len(active_crew(campaign))


def _difficulty(campaign: Campaign, use: Use) -> int:
    if use.difficulty is not None:
        return use.difficulty
    if "diff" not in use.entry:
        raise Refusal(f"The DIFF of {use.power} is the GM's. Give it with --difficulty.")
    plus = use.entry.get("plus")
    extra = use.target.level if plus == "level" else _mouths(campaign, use) if plus else 0
    return int(use.entry["diff"]) + extra


def _apply_knowledge(campaign: Campaign, use: Use) -> Events:
    who, entry = use.who, use.entry
    check, difficulty = _operation(campaign, use), _difficulty(campaign, use)
    supplies = _prepare(campaign, use)
    yield from rolls.attempt(check, difficulty, use.power)
    passed = check.total >= difficulty
    if supplies:
        wasted = supplies // 2 if "most-value" in entry and not passed else supplies
        who.supplies = max(0, who.supplies - wasted)
        yield Event(
            f"{who} uses {LURANS.show(wasted)} of supplies; {LURANS.show(who.supplies)} left", who
        )
    if told := entry.get("success" if passed else "failure"):
        yield Event(told, who)
    yield from _succeed(campaign, use) if passed else _fail(campaign, use)
    if hours := entry.get("hours"):
        yield from upkeep.pass_time(campaign, hours * HOUR)


def _prepare(campaign: Campaign, use: Use) -> int:
    """See that a Focus power has all that it needs. Returns the supplies that it takes."""
    who, entry, rule = use.who, use.entry, use.power
    supplies: int = entry.get("supplies", 0)
    if use.power == SURGERY:
        harm.require_hurt(use.target)
    if "hours" in entry:
        campaign.require(not fights.raging(campaign), rule, "There is no time for that in a fight.")
    if "infirmary" in entry:
        aboard = any("infirmary" in map(str.lower, ship.modules) for ship in campaign.all(Ship))
        nowhere = "No ship has an infirmary. Add --infirmary if there is another to hand."
        campaign.require(aboard or use.infirmary, rule, nowhere)
    if clues := entry.get("clues"):
        few = f"That needs {clues} clues. Say how many there are with --amount."
        campaign.require((use.amount or 0) >= clues, rule, few)
    if most := entry.get("most-value"):
        if not use.amount:
            raise Refusal("Say what the drugs are worth with --amount.")
        campaign.require(
            use.amount <= most, rule, f"They may be worth {LURANS.show(most)} at most."
        )
        supplies = -(-use.amount // 2)
    if entry.get("after") == "survival":
        campaign.require("survival" not in who.today, rule, f"{who} may try again tomorrow.")
    short = f"{who} has {LURANS.show(who.supplies)} of supplies, not {LURANS.show(supplies)}."
    campaign.require(who.supplies >= supplies, rule, short)
    return supplies


def _succeed(campaign: Campaign, use: Use) -> Events:
    focus = use.entry.get("after")
    if use.power == SURGERY:
        yield from harm.heal(campaign, use.target, harm.SURGERY_HEALS)
    elif use.power == "craft drugs":
        yield Event(f"{use.who} makes drugs worth {LURANS.show(use.amount or 0)}", use.who)
    elif focus == "survival":
        use.who.today["survival"] = 1
        fed = sorted(active_crew(campaign), key=lambda member: member is not use.who)
        for member in fed[: _mouths(campaign, use)]:
            if isinstance(member, Sharper):
                member.food += 1
        yield Event(
            f"{use.who} finds shelter and a day's food for {_mouths(campaign, use)}", use.who
        )
    elif focus == "taxonomy":
        use.target.studied = True
        yield Event(f"The party has +1 DMG on {use.target} for this battle", use.target)


def _fail(campaign: Campaign, use: Use) -> Events:
    if use.power == SURGERY:
        yield from harm.wound(campaign, use.target, 1)
    elif use.entry.get("after") == "survival":
        use.who.today["survival"] = 1


def _manifest(campaign: Campaign, use: Use) -> Events:
    """A psychic or tactical power."""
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
        yield Event(f"{who} teleports up to {6 if use.overcharge else 3} squares{cost}", who)
    else:
        on = f" on {listed(use.targets)}" if use.targets else ""
        yield Event(f"{who} works {use.power}{on}{cost}", who, *use.targets)
    if use.overcharge:
        yield Event(f"{who} overcharges it for {power.overcharge} HP", who)
        yield from harm.wound(campaign, who, power.overcharge)


def _fooled(campaign: Campaign, use: Use, total: int) -> list[Combatant]:
    if not use.targets:
        raise Refusal("Say whom fade is used on: any names within 3 squares, with commas.")
    return [
        each
        for each in use.targets
        if _fade_total(total, each) >= each.number(campaign, "nerve-defense")
    ]


def _fade_total(total: int, target: Combatant) -> int:
    return total + sum(rolls.modifiers_against(target, "influence").values())


def _fade(campaign: Campaign, use: Use, cost: str) -> Events:
    who, check = use.who, Check(campaign, use.who, "influence", use.effort)
    yield from check.roll()
    fooled = _fooled(campaign, use, check.total)
    lasts = check.die + FADE_OVERCHARGE * use.overcharge
    if fights.raging(campaign):
        who.unseen_by, who.unseen_turns = [each.id for each in fooled], lasts if fooled else 0
    result = (
        f"unseen by {listed(fooled)} for {count(lasts, 'turn')}" if fooled else "fooling nobody"
    )
    yield Event(f"{who} fades: {check}, {result}{cost}", who, *fooled)
    for each in use.targets:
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
