"""Motivation Dice, and how a hunter changes."""

from tracker.commands.favours import new_name
from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.hunt.commands.values import HUNTER, MOTIVATED, Improvable, obsession, of_roller
from tracker.games.hunt.rules import advancement, gear, motivation, tables, techniques
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.games.hunt.rules.tables import maneuvers, table
from tracker.language.declarations import argument, change, option, text
from tracker.language.values import Choices, Given, Pick, Value, anyone, between
from tracker.rules import editing

TECHNIQUE = Pick(tables.techniques(), "technique")
BOUGHT = {name: row["about"] for name, row in maneuvers().items() if row["effect"] == "spend"}


def _award(typed: str) -> tuple[int, str]:
    if words.is_number(typed):
        return between(1, 100).read(typed), ""
    reason = names.pick(typed, table("awards"), "award")
    return table("awards")[reason], reason


def _awards(campaign: Campaign, given: Given) -> dict[str, str]:
    return {reason: f"{dice} MD" for reason, dice in table("awards").items()}


@change("award", "award Oru 3 faced her brother", title="Award Motivation Dice")
@argument("who", anyone(Motivated, "crew"))
@argument("dice", Value(_award, "n", _awards))
@text("why")
def award(campaign: Campaign, who: str, dice: tuple[int, str], why: str) -> Events:
    """Award MD: a number, or action, trigger, resolution or lead. A scene's end banks them."""
    crew = names.means_crew(who)
    earners: list[Motivated] = (
        [*active_hunters(campaign)] if crew else [campaign.find(who, Motivated)]
    )
    if not (earners and earners[0].rolls):
        raise Refusal("Only hunters and player factions earn Motivation Dice.")
    number, reason = dice
    return motivation.award(campaign, earners, number, words.one_line(why) or reason)


@change("technique", "technique Oru ribs", title="Use a technique")
@argument("who", HUNTER)
@text("on")
@option("--steps", between(1, 5), "How far to lower an injury, at 1 MD a step.", default=1)
@option("--use", TECHNIQUE, "A technique other than their own.")
@obsession
@new_name
def technique(
    campaign: Campaign,
    who: Hunter,
    on: str,
    steps: int,
    use: str | None,
    obsession: bool,
    new: bool,
) -> Events:
    """Use a hunter's technique for 1 MD, on an injury to lower or on who is to owe a favour."""
    return techniques.use_technique(
        campaign, who, use or "", on, steps, on_quarry=obsession, new=new
    )


@change("maneuver", "maneuver Tessaly discovery", rolls=True, title="Use a maneuver")
@argument("who", MOTIVATED)
@argument("name", Pick(BOUGHT, "maneuver"))
@text("note")
@obsession
def maneuver(campaign: Campaign, who: Motivated, name: str, note: str, obsession: bool) -> Events:
    """Spend 1 MD on discovery, or on a faction's competence or unity. Others go on a roll."""
    return techniques.use_maneuver(campaign, who, name, note, on_quarry=obsession)


def _chassis_choices(campaign: Campaign, who: Skilled) -> Choices:
    return {
        name[: -len("chassis")].strip() or name: described
        for name, described in gear.chassis_for(campaign, who).items()
    }


@change("chassis", "chassis Tessaly zero-gee", title="Swap chassis")
@argument("who", HUNTER)
@argument("kind", of_roller("chassis", _chassis_choices), spaced=True)
def chassis(campaign: Campaign, who: Hunter, kind: str) -> Events:
    """Swap a yantiram into a common chassis or one that they carry, which passes an hour."""
    known = gear.chassis_for(campaign, who)
    whole = [name for name in known if names.fold(name) == names.fold(f"{kind} chassis")]
    name = whole[0] if whole else names.pick(kind, known, "chassis")
    return techniques.swap_chassis(campaign, who, name)


@change("advance", "advance Oru might tracking")
@argument("who", MOTIVATED)
@argument("skill", Improvable())
@text("talent", of_roller("talent", lambda _, who: {t: f"+{n}" for t, n in who.talents.items()}))
@option("--technique", TECHNIQUE, "A new technique, in place of the old.")
@option("--maneuver new", Pick(maneuvers().keys(), "maneuver"), "Two new maneuvers.", many=True)
def advance(
    campaign: Campaign,
    who: Motivated,
    skill: str,
    talent: str,
    technique: str | None,
    new: tuple[str, ...],
) -> Events:
    """Raise a skill by a rank, and add or raise a talent. New maneuvers bring their motivations."""
    yield from advancement.advance(campaign, who, skill, talent)
    if technique:
        yield from editing.set_field(campaign, who, "technique", technique)
    if new:
        yield from advancement.change_maneuvers(campaign, who, list(new))


@change("despicable", "despicable Oru burned the ledger", title="A despicable act")
@argument("who", HUNTER)
@text("what")
def despicable(campaign: Campaign, who: Hunter, what: str) -> Events:
    """Record a despicable act. The third makes a hunter Haunted."""
    return advancement.act_despicably(who, what)


@change("redeem", "redeem Oru", title="Redeem a haunting")
@argument("who", HUNTER)
@text("haunting", Value(suggest=lambda c, given: c.find(given.get("who", ""), Hunter).hauntings))
def redeem(campaign: Campaign, who: Hunter, haunting: str) -> Events:
    """End one haunting: the one named, or else the oldest."""
    return advancement.redeem(who, haunting)
