"""What a roll is up against, worked out from the GM's numbers, the target and the scene."""

from typing import NamedTuple

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.things import Model, Thing
from tracker.games.hunt.rules import gear, obstacles, pools, scenes
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.factions import HuntFaction, opposed
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.obstacles import Figures, Obstacle
from tracker.games.hunt.rules.pools import Advantages, Means, Pool
from tracker.games.hunt.rules.ships import Vehicle
from tracker.games.hunt.rules.skills import Skilled
from tracker.games.hunt.rules.tables import ATTACK_SKILLS, WORST_SEVERITY
from tracker.rules.lookup import current

MOST_FOR_SCALE = 3
HIGHEST_ATTACK = 100
UNARMED = {skill: attack for attack, skill in ATTACK_SKILLS.items()}

Target = Obstacle | HuntFaction | Vehicle


class Terms(NamedTuple):
    """What the GM says of a roll. Whatever is left out comes from the target or the scene."""

    difficulty: int | None = None
    threshold: int | None = None
    severity: int | None = None
    against: Target | None = None
    oppose: str | None = None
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
    # The enemy's skill, in an Enemy Task.
    opposed: str = ""
    # Whether the roll is about a quarry that the roller is Obsessed with.
    on_quarry: bool = False
    defence: bool = False
    attack: str = ""
    # Armor and Shields of the defender's that the attack ignores.
    pierces: int = 0
    injures: bool = False
    # The descriptors of the gear in use that shape the result.
    traits: list[str] = []

    def left(self, successes: int) -> int:
        """The successes that count, after Threshold and scale."""
        return max(0, successes - self.threshold) * self.multiplier

    def met_by(self, left: int) -> bool:
        return left >= max(1, self.difficulty)


def targets(campaign: Campaign) -> list[Target]:
    """What can be rolled against now: the enemies and tasks at hand, and the GM's factions."""
    found: list[Obstacle] = [*enemies_at_hand(campaign), *obstacles.tasks_at_hand(campaign)]
    factions = [each for each in campaign.all(HuntFaction) if not each.player]
    return [*(each for each in found if each.difficulty), *factions]


def enemies_at_hand(campaign: Campaign) -> list[Enemy]:
    """The running scene's enemies, or every NPC between scenes."""
    scene = current(campaign, "scene")
    faced = campaign.peek(scene.id, "enemies") if scene else campaign.ids_of("npc")
    return [each for each in campaign.all(Enemy) if each.id in faced]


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


def attackers(campaign: Campaign, terms: Terms) -> list[Enemy]:
    """The enemies that a defence names, if it is not against a bare Severity."""
    if not terms.defend or words.is_number(terms.defend):
        return []
    return [campaign.find(each.strip(), Enemy) for each in terms.defend.split(",")]


def work_out(
    campaign: Campaign, who: Skilled, skill: str, means: Means, terms: Terms
) -> tuple[Pool, Stakes]:
    """The pool and the stakes of a roll that has yet to be made."""
    if terms.oppose and not isinstance(terms.against, Enemy | HuntFaction):
        raise Refusal("--oppose is a skill of an enemy or a faction. Say whose with --against.")
    used = pools.used_gear(campaign, who, means)
    stakes = _defence(campaign, terms) if terms.defend else _task(campaign, who, skill, terms, used)
    if not stakes.reaction:
        pools.check_standing(campaign, who)
    stakes.on_quarry = means.obsession or _faces_obsession(campaign, who, terms)
    means = means._replace(obsession=stakes.on_quarry)
    pool = pools.gather(campaign, who, skill, means, _situation_dice(who, terms, used))
    if terms.reaction and any(each.grade("quick draw") for each in used):
        pool.automatic += 1
    stakes.threshold += pool.hindrance
    sorts = ("dangerous", "collateral", "stun", "emp")
    stakes.traits = [sort for sort in sorts if any(each.grade(sort) for each in used)]
    return pool, stakes


def _faces_obsession(campaign: Campaign, who: Skilled, terms: Terms) -> bool:
    """Whether the roll is against a quarry that the roller is Obsessed with."""
    hunts = who.obsessions if isinstance(who, Hunter) else []
    quarries = {campaign.peek(id_, "quarry") for id_ in hunts}
    return any(foe and foe.id in quarries for foe in (terms.against, *attackers(campaign, terms)))


def _task(campaign: Campaign, who: Skilled, skill: str, terms: Terms, used: list[Gear]) -> Stakes:
    target, reaction = terms.against, terms.reaction or bool(terms.oppose)
    usual = _usual_figures(campaign, skill, terms)
    difficulty = terms.difficulty or usual.difficulty
    threshold = usual.threshold if terms.threshold is None else terms.threshold
    if isinstance(target, Enemy) and not reaction:
        threshold += _protection(target, terms.attack, skill, used)
    scale = who.scale if isinstance(who, Vehicle) else 1
    return Stakes(
        difficulty=difficulty,
        threshold=threshold,
        severity=terms.severity or usual.severity or min(difficulty, WORST_SEVERITY) or 1,
        multiplier=scale if target and target.scale < scale else 1,
        reaction=reaction,
        opposed=terms.oppose or "",
        injures=terms.injures,
    )


def _usual_figures(campaign: Campaign, skill: str, terms: Terms) -> Figures:
    """The figures that the target or the scene gives a roll, with 0 where they give none."""
    scene, target = scenes.running(campaign), terms.against
    if isinstance(target, Enemy) and terms.oppose:
        return target.enemy_task(terms.oppose)
    if isinstance(target, Obstacle):
        if terms.reaction:
            return target.figures
        if not target.difficulty:
            raise Refusal(f"{target} is overcome already.")
        return target.figures._replace(difficulty=0)
    if isinstance(target, HuntFaction):
        difficulty = terms.difficulty or opposed(target).difficulty(terms.oppose or skill)
        return Figures(difficulty, 0, 0)
    if scene and not terms.reaction:
        severity = scene.severity if terms.difficulty else scene.usual_severity
        return Figures(0, scene.threshold, severity)
    return Figures(0, 0, 0)


def _protection(enemy: Enemy, attack: str | None, skill: str, used: list[Gear]) -> int:
    """What is added to the Threshold: Armor against melee and blasts, and Shields against guns.

    Stun meets any Armor one step higher, even from a gun.
    """
    attack = attack or next((each.attack for each in used if each.attack), UNARMED.get(skill))
    stuns = any(each.grade("stun") for each in used)
    armor = enemy.armor + 1 if stuns and enemy.armor else enemy.armor
    armor = max(0, armor - sum(each.grade("ignore armor") for each in used))
    shields = 0 if any(each.grade("ignore shields") for each in used) else enemy.shields
    if attack == "ranged":
        return shields + armor if stuns else shields
    return armor if attack else 0


def _defence(campaign: Campaign, terms: Terms) -> Stakes:
    """Enemies who attack one hunter together add their Severities."""
    if terms.against or terms.difficulty:
        raise Refusal("A defence is against a Severity, so leave out --against and --difficulty.")
    if foes := attackers(campaign, terms):
        severity = sum(each.attack_severity(terms.attack) for each in foes)
    else:
        severity = words.number(terms.defend or "")
    if not 1 <= severity <= HIGHEST_ATTACK:
        raise Refusal("--defend takes a Severity of 1 or more, or the attackers' names.")
    attack = terms.attack or next((each.attack for each in foes), "")
    pierces = [each.ignores_shields if attack == "ranged" else each.ignores_armor for each in foes]
    return Stakes(
        difficulty=severity,
        threshold=terms.threshold or 0,
        severity=terms.severity or min(severity, WORST_SEVERITY),
        reaction=True,
        defence=True,
        attack=attack,
        pierces=max(pierces, default=0),
    )


def _situation_dice(who: Skilled, terms: Terms, used: list[Gear]) -> Advantages:
    """Advantage dice that depend on what is rolled against, and from how far."""
    target, dice = terms.against, []
    if terms.distance and any(each.grade("ideal", terms.distance) for each in used):
        dice.append(("ideal range", 1))
    for descriptor in (descriptor for each in used for descriptor in each.having("against")):
        if isinstance(target, Enemy) and target.counts_as(descriptor.what):
            dice.append((f"against {descriptor.what}", 1))
    if isinstance(who, HuntFaction) and target:
        dice.append(("scale", max(0, min(MOST_FOR_SCALE, who.scale - target.scale))))
    return dice


def resistance(campaign: Campaign, who: Skilled, stakes: Stakes) -> tuple[int, list[Gear]]:
    """How much injury a defender's gear resists, and which gear does it."""
    working = [each for each in gear.carried(campaign, who) if not (each.fault or each.hidden)]
    resisting = [each for each in working if each.grade("resist", stakes.attack)]
    resisted = sum(each.grade("resist", stakes.attack) for each in resisting) - stakes.pierces
    return (resisted, resisting) if resisted > 0 else (0, [])
