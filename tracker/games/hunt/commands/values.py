"""Values that several of the game's commands take, and the options that every roll shares."""

from collections.abc import Callable
from typing import Any

from tracker.commands.favours import TIER
from tracker.core.campaign import Campaign
from tracker.games.hunt.rules import gear, stakes
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.npcs import Enemy, stock_figures
from tracker.games.hunt.rules.obstacles import Obstacle
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.games.hunt.rules.tables import RANKS, SKILLS, maneuver_summary
from tracker.language.declarations import flag, option
from tracker.language.transaction import Transaction
from tracker.language.values import Choices, Given, Named, Pick, Value, between
from tracker.rules import favours
from tracker.rules.money import Party

HUNTER = Named(Hunter, lambda hunter: hunter.active)
ROLLER = Named(Skilled, lambda who: who.rolls)
MOTIVATED = Named(Motivated, lambda who: who.rolls)
HUNT = Named(Hunt, lambda hunt: not hunt.finished)
OBSTACLE = Named(Obstacle, lambda obstacle: obstacle.difficulty)
DIFFICULTY = between(1, 25)
THRESHOLD = between(0, 10)
STOCK = Pick({name: str(figures) for name, figures in stock_figures().items()}, "stock enemy")

obsession = flag("--obsession", "It is about the quarry that they are Obsessed with.")


def of_roller(name: str, offer: Callable[[Campaign, Skilled], Choices], by: str = "who") -> Value:
    """A value whose choices are those of whoever is named in the parameter `by`."""

    def suggest(campaign: Campaign, given: Given) -> Choices:
        return offer(campaign, campaign.find(given.get(by, ""), Skilled))

    return Value(name=name, suggest=suggest)


class Skill(Pick):
    """One of the eight, offered with the roller's rank and species die."""

    def __init__(self) -> None:
        super().__init__(SKILLS, "skill")

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        found = campaign.candidates(given.get("who", ""), Skilled)
        return {skill: _rank(found[0], skill) if found else "" for skill in SKILLS}


class Improvable(Skill):
    """A skill to raise. Gifted ones are not offered."""

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        skills, best = super().choices(campaign, given), list(RANKS)[-1]
        found = campaign.candidates(given.get("who", ""), Skilled)
        return {s: about for s, about in skills.items() if not found or found[0].rank(s) != best}


class Opposed(Skill):
    """An enemy's skill, offered with its figures for it."""

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        found = campaign.candidates(given.get("against", ""), Enemy)
        return {skill: str(found[0].enemy_task(skill)) if found else "" for skill in SKILLS}


def _rank(who: Skilled, skill: str) -> str:
    born = f", +1 AD as {species}" if (species := who.species_bonus(skill)) else ""
    return f"{who.rank(skill)}, succeeds on {RANKS[who.rank(skill)]}+{born}"


class Target(Value):
    closed = True

    def resolve(self, transaction: Transaction, typed: str) -> stakes.Target:
        return stakes.find_target(transaction.campaign, typed)

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        return {each.name: each.noun for each in stakes.targets(campaign)}


class Debtor(Named):
    def __init__(self) -> None:
        super().__init__(Party)

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        return {
            campaign.name_of(each.debtor): f"{each.tier}, +{favours.TIERS[each.tier].dice} AD"
            for each in reversed(favours.open_favours(campaign))
            if campaign.get(each.creditor, Party).ours
        }


class Helper(Named):
    def __init__(self) -> None:
        super().__init__(Hunter)

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        return {each.name: "" for each in active_hunters(campaign) if each.name != given.get("who")}


def _talents(campaign: Campaign, who: Skilled) -> Choices:
    return {name: f"+{dice} AD" for name, dice in who.talents.items()}


def _gear(campaign: Campaign, who: Skilled) -> Choices:
    return {g.name: g.fault or ", ".join(g.descriptors) for g in gear.carried(campaign, who)}


def _maneuvers(campaign: Campaign, who: Skilled) -> Choices:
    return {name: maneuver_summary(name) for name in who.maneuvers_for_rolls()}


def injuries_of(campaign: Campaign, who: Skilled) -> Choices:
    return {e.name: f"Severity {e.severity}, {e.outlook(campaign)}" for e in who.injuries(campaign)}


SKILL = Skill()
GEAR = of_roller("gear", _gear)
INJURY = of_roller("injury", injuries_of)


def means_options(function: Callable[..., Any]) -> Any:
    """Declares the options of `Means`: what a roller brings."""
    talent, maneuver = of_roller("talent", _talents), of_roller("maneuver", _maneuvers)
    for declare in (
        obsession,
        option("--favour-tier", TIER, "Which of that debtor's favours, if not the oldest."),
        option("--favour", Debtor(), "Call in what this debtor owes, for dice."),
        option("--injury injuries", INJURY, "An injury that hinders this task.", many=True),
        option("--assist assists", Helper(), "A hunter who helps; may repeat.", many=True),
        option("--maneuver maneuvers", maneuver, "A maneuver that applies.", many=True),
        option("--gear", GEAR, "Gear that is used; may repeat.", many=True),
        option("--talent talents", talent, "A talent that applies; may repeat.", many=True),
        option("--ad", between(0, 20), "Advantage dice from the situation.", default=0),
        option("--md", between(0, 20), "Motivation Dice to spend, rolled last.", default=0),
    ):
        function = declare(function)
    return function
