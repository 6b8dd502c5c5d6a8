"""What a roll is up against, worked out from the GM's numbers, the target and the scene."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.things import Model, Thing
from tracker.games.hunt.rules import gear, pools, scenes
from tracker.games.hunt.rules.factions import HuntFaction, opposed
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.obstacles import Enemy, Obstacle, Task
from tracker.games.hunt.rules.pools import Edges, Means, Pool
from tracker.games.hunt.rules.ships import Vehicle
from tracker.games.hunt.rules.skills import Skilled
from tracker.games.hunt.rules.tables import WORST_SEVERITY
from tracker.rules.lookup import current

MOST_FOR_SCALE = 3
UNARMED = {"might": "melee", "coordination": "ranged"}

Target = Obstacle | HuntFaction | Vehicle


class Terms(NamedTuple):
    """What the GM says of a roll. Whatever is left out comes from the target or the scene."""

    difficulty: int | None = None
    threshold: int | None = None
    severity: int | None = None
    against: Target | None = None
    defend: str | None = None
    attack: str | None = None
    distance: str | None = None
    reaction: bool = False
    injures: bool = False


class Stakes(Model):
    # What one roll must reach. For a long task that is 0: any success is progress.
    difficulty: int = 0
    threshold: int = 0
    severity: int = 1
    multiplier: int = 1
    reaction: bool = False
    defence: bool = False
    attack: str = ""
    # Armor and Shields of the defender's that the attack ignores.
    pierces: int = 0
    injures: bool = False
    # The descriptors of the gear in use that shape the result.
    traits: list[str] = []

    def left(self, successes: int) -> int:
        return max(0, successes - self.threshold) * self.multiplier

    def met_by(self, left: int) -> bool:
        return left >= max(1, self.difficulty)


def targets(campaign: Campaign) -> list[Target]:
    """What it makes sense to roll against now, the running scene's own first."""
    scene = current(campaign, "scene")
    faced = campaign.peek(scene.id, "enemies") if scene else campaign.ids_of("npc")
    found: list[Obstacle] = [each for each in campaign.all(Enemy) if each.id in faced]
    found += [task for task in campaign.all(Task) if scene and task.scene == scene.id]
    factions = [each for each in campaign.all(HuntFaction) if not each.player]
    return [*(each for each in found if each.difficulty), *factions]


def find_target(campaign: Campaign, typed: str) -> Target:
    at_hand = {each.name: each for each in targets(campaign)}
    named = [
        each for each in campaign.candidates(typed, Thing, whole=True) if isinstance(each, Target)
    ]
    if named and not any(names.fold(name) == names.fold(typed) for name in at_hand):
        return named[0]
    if names.matches(typed, at_hand):
        return at_hand[names.pick(typed, at_hand, "target")]
    if campaign.candidates(typed, Vehicle):
        return campaign.find(typed, Vehicle)
    return campaign.find(typed, Obstacle)


def weigh(
    campaign: Campaign, who: Skilled, skill: str, means: Means, terms: Terms
) -> tuple[Pool, Stakes]:
    """The pool and the stakes of a roll that has yet to be made."""
    used = pools.used_gear(campaign, who, means)
    if terms.defend:
        stakes = _defence(campaign, terms.defend, terms)
    else:
        stakes = _task(campaign, who, skill, terms, used)
    if not stakes.reaction:
        pools.able_to_act(campaign, who)
    pool = pools.gather(campaign, who, skill, means, _edges(who, terms, used))
    if terms.reaction and any(each.grade("quick draw") for each in used):
        pool.automatic += 1
    stakes.threshold += pool.hindrance
    sorts = ("dangerous", "collateral", "stun", "emp")
    stakes.traits = [sort for sort in sorts if any(each.grade(sort) for each in used)]
    return pool, stakes


def _task(campaign: Campaign, who: Skilled, skill: str, terms: Terms, used: list[Gear]) -> Stakes:
    scene, target = scenes.running(campaign), terms.against
    difficulty, threshold, severity = terms.difficulty or 0, 0, 0
    if isinstance(target, Obstacle):
        if not (target.difficulty or terms.reaction):
            raise Refusal(f"{target} is overcome already.")
        left, threshold, severity = target.figures(skill)
        difficulty = difficulty or left * terms.reaction
    elif isinstance(target, HuntFaction):
        difficulty = difficulty or opposed(target).difficulty(skill)
    elif scene and not terms.reaction:
        threshold, severity = (
            scene.threshold,
            scene.severity if difficulty else scene.usual_severity,
        )
    threshold = threshold if terms.threshold is None else terms.threshold
    if isinstance(target, Enemy) and not terms.reaction:
        threshold += _protection(target, terms.attack, skill, used)
    scale = who.scale if isinstance(who, Vehicle) else 1
    return Stakes(
        difficulty=difficulty,
        threshold=threshold,
        severity=terms.severity or severity or min(difficulty, WORST_SEVERITY) or 1,
        multiplier=scale if target and target.scale < scale else 1,
        reaction=terms.reaction,
        injures=terms.injures,
    )


def _protection(enemy: Enemy, attack: str | None, skill: str, used: list[Gear]) -> int:
    """Armor meets melee and blasts, and Shields meet guns. Both add to the Threshold."""
    attack = attack or next((each.attack for each in used if each.attack), UNARMED.get(skill))
    armor = enemy.armor + any(each.grade("stun") for each in used) * bool(enemy.armor)
    armor = max(0, armor - sum(each.grade("ignore armor") for each in used))
    shields = 0 if any(each.grade("ignore shields") for each in used) else enemy.shields
    if attack == "ranged":
        return shields + armor * any(each.grade("stun") for each in used)
    return armor if attack else 0


def _defence(campaign: Campaign, typed: str, terms: Terms) -> Stakes:
    """Enemies who attack one hunter together add their Severities."""
    if terms.against or terms.difficulty:
        raise Refusal("A defence is against a Severity, so leave out --against and --difficulty.")
    attackers: Sequence[Enemy] = ()
    if words.is_number(typed):
        severity = words.number(typed)
    else:
        attackers = [campaign.find(each.strip(), Enemy) for each in typed.split(",")]
        severity = sum(each.figures("")[2] for each in attackers)
    if not 1 <= severity <= 100:
        raise Refusal("--defend takes a Severity of 1 or more, or the attackers' names.")
    attack = terms.attack or next((each.attack for each in attackers), "")
    pierces = [e.ignores_shields if attack == "ranged" else e.ignores_armor for e in attackers]
    return Stakes(
        difficulty=severity,
        threshold=terms.threshold or 0,
        severity=min(severity, WORST_SEVERITY),
        reaction=True,
        defence=True,
        attack=attack,
        pierces=max(pierces, default=0),
    )


def _edges(who: Skilled, terms: Terms, used: list[Gear]) -> Edges:
    """Advantage dice that depend on what is rolled against, and from how far."""
    target, edges = terms.against, []
    if terms.distance and any(each.grade("ideal", terms.distance) for each in used):
        edges.append(("ideal range", 1))
    for descriptor in (descriptor for each in used for descriptor in each.having("against")):
        if isinstance(target, Enemy) and target.counts_as(descriptor.what):
            edges.append((f"against {descriptor.what}", 1))
    if isinstance(who, HuntFaction) and target:
        edges.append(("scale", max(0, min(MOST_FOR_SCALE, who.scale - target.scale))))
    return edges


def shielding(campaign: Campaign, who: Skilled, stakes: Stakes) -> tuple[int, list[Gear]]:
    """How much injury a defender's gear resists, and which gear does it."""
    working = [each for each in gear.carried(campaign, who) if not each.fault]
    resisting = [each for each in working if each.grade("resist", stakes.attack)]
    resisted = sum(each.grade("resist", stakes.attack) for each in resisting) - stakes.pierces
    return (resisted, resisting) if resisted > 0 else (0, [])
