"""Rolls."""

from tracker.commands.favours import TIER, Which, chosen, new_name, which_favour
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.hunt.commands.values import (
    DIFFICULTY,
    HUNTER,
    INJURY,
    MOTIVATED,
    ROLLER,
    SKILL,
    THRESHOLD,
    Opposed,
    Target,
    injuries_of,
    means_options,
    obsession,
    of_roller,
)
from tracker.games.hunt.rules import harm, luck, rolls, special_rolls, stakes
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.pools import Means
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.games.hunt.rules.stakes import Terms
from tracker.games.hunt.rules.tables import ATTACKS, RANGES
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Given, Pick, Value, anyone, between
from tracker.rules import new_names
from tracker.rules.money import Party

Odds = dict[str, float]


def _attackers(campaign: Campaign, given: Given) -> dict[str, str]:
    enemies = [each for each in stakes.targets(campaign) if isinstance(each, Enemy)]
    return {each.name: f"Severity {each.attack_severity()}, {each.attack}" for each in enemies}


@change("roll", "roll Oru might --md 2 --difficulty 2", odds=rolls.odds)
@argument("who", ROLLER)
@argument("skill", SKILL)
@option("--against", Target(name="name"), "An enemy or long task to wear down, or a faction.")
@option("--oppose", Opposed(), "The enemy's own skill: a short task that wears nothing down.")
@option("--difficulty", DIFFICULTY, "A short task: the successes that this one roll needs.")
@option("--defend", Value(name="n", suggest=_attackers), "A Severity, or attackers with commas.")
@means_options
@option("--threshold", THRESHOLD, "Taken off the successes first.")
@option("--severity", between(1, 5), "Of the consequence, if not the Difficulty.")
@option("--range distance", Pick(RANGES, "range"), "How far, for gear with an ideal range.")
@option("--attack", Pick(ATTACKS, "attack"), "What kind, for Armor, Shields and resisting gear.")
@flag("--reaction", "For the order of action: it leaves the scene's Difficulty alone.")
@flag("--injures", "Failure is an injury, not a consequence.")
def roll(campaign: Campaign, who: Skilled, skill: str, means: Means, terms: Terms) -> Events:
    """Roll a skill and apply the result. Species dice are added for you."""
    return rolls.roll(campaign, who, skill, means, terms)


def _press_odds(campaign: Campaign, who: Motivated, md: int, obsession: bool) -> Odds:
    return luck.odds(campaign, who, md, on_quarry=obsession)


@change("press", "press Oru 2", odds=_press_odds, title="Press your luck")
@argument("who", MOTIVATED)
@argument("md", between(1, 20), default=1)
@obsession
def press(campaign: Campaign, who: Motivated, md: int, obsession: bool) -> Events:
    """Press your luck: add MD to the roll that just failed. Failing again is 1 Severity worse."""
    return luck.press(campaign, who, md, on_quarry=obsession)


def _favour_odds(
    campaign: Campaign, who: Hunter, skill: str, difficulty: int, means: Means
) -> Odds:
    owed, anything = (
        rolls.odds(campaign, who, skill, means, special_rolls.side_task(n)) for n in (difficulty, 1)
    )
    owing = max(0.0, anything["success"] - owed["success"])
    return {"owed": owed["success"], "owing": owing, "grudge": anything["failure"]}


@change("favour roll", "favour roll Oru Dex", odds=_favour_odds, title="Roll for a favour")
@argument("who", HUNTER)
@argument("other", anyone(Party), spaced=True)
@option("--tier", TIER, "Of the favour, whichever way it runs.", default="minor")
@option("--skill", SKILL, "What is rolled.", default="influence")
@option("--difficulty", DIFFICULTY, "The successes needed.", default=2)
@means_options
@new_name
def favour_roll(
    campaign: Campaign,
    who: Hunter,
    other: str,
    tier: str,
    skill: str,
    difficulty: int,
    new: bool,
    means: Means,
) -> Events:
    """Roll for a favour, once a session: it is owed, or owing, or with no successes a grudge."""
    party, met = new_names.meet(campaign, other, new=new)
    yield from special_rolls.roll_for_favour(campaign, who, party, tier, skill, means, difficulty)
    yield from met


def _speaker(by: Hunter | None, which: Which) -> Hunter:
    if not isinstance(hunter := by or which.debtor, Hunter):
        raise Refusal(f"Say which hunter speaks for {hunter}, with --by.")
    return hunter


def _soften_odds(campaign: Campaign, which: Which, by: Hunter | None, means: Means) -> Odds:
    hunter, favour = _speaker(by, which), chosen(campaign, which)
    return rolls.odds(
        campaign, hunter, "influence", means, special_rolls.softening(campaign, favour)
    )


@change("favour soften", "favour soften Oru Dex", odds=_soften_odds, title="Soften a refusal")
@which_favour
@option("--by", HUNTER, "Who rolls, if not the debtor.")
@means_options
def soften(campaign: Campaign, which: Which, by: Hunter | None, means: Means) -> Events:
    """Refuse a favour with an Influence roll. On a success it does not count toward a grudge."""
    return special_rolls.soften(campaign, _speaker(by, which), chosen(campaign, which), means)


def _mend_odds(campaign: Campaign, who: Hunter, patient: Hunter, what: str, means: Means) -> Odds:
    terms = special_rolls.side_task(harm.untreated(campaign, patient, what).severity)
    return rolls.odds(campaign, who, "knowledge", means, terms)


@change("injury mend", "injury mend Tessaly Oru", odds=_mend_odds, title="Roll to treat an injury")
@argument("who", HUNTER)
@argument("patient", HUNTER)
@text("what", of_roller("injury", injuries_of, "patient"))
@means_options
def mend(campaign: Campaign, who: Hunter, patient: Hunter, what: str, means: Means) -> Events:
    """Roll Knowledge to treat an injury, the oldest untreated unless one is named."""
    return special_rolls.mend(campaign, who, harm.untreated(campaign, patient, what), means)


def _endure_odds(campaign: Campaign, who: Hunter, what: str, means: Means) -> Odds:
    terms = special_rolls.side_task(harm.not_ignored(campaign, who, what).severity)
    return rolls.odds(campaign, who, "resistance", means, terms)


@change(
    "injury endure", "injury endure Oru ribs", odds=_endure_odds, title="Roll to ignore an injury"
)
@argument("who", HUNTER)
@text("what", INJURY)
@means_options
def endure(campaign: Campaign, who: Hunter, what: str, means: Means) -> Events:
    """Roll Resistance to ignore an injury until the scene ends."""
    return special_rolls.endure(campaign, who, harm.not_ignored(campaign, who, what), means)
