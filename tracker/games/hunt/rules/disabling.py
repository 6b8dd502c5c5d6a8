"""Stun and EMP, which do no injury: one costs a turn, and the other switches gear off."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.hunt.rules import gear, scenes
from tracker.games.hunt.rules.attempts import Attempt
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.scenes import HuntScene
from tracker.rules import scenes as any_scene
from tracker.rules.sheets import Person

KINDS = ("stun", "emp")


def disable(campaign: Campaign, victim: Thing, kind: str, attempt: Attempt) -> Events:
    """Apply a stun or an EMP, noting on the roll what it did so that it can be taken back."""
    if kind == "stun":
        attempt.lost_round = _take_turn_from(campaign, victim)
        yield Event(f"{victim} is stunned, and loses a turn", victim)
        return
    yield Event(f"{victim} is hit by an EMP", victim)
    for each in gear.carried(campaign, victim):
        if each.powered and each.state == "ready":
            each.state = "switched off"
            attempt.switched_off.append(each.id)
            yield Event(f"{each.title(campaign)} is switched off for the scene", each)
    if isinstance(victim, Enemy) and victim.shields:
        yield Event(f"{victim} shields {victim.shields} → 0", victim)
        victim.shields_off, victim.shields = victim.shields, 0


def _take_turn_from(campaign: Campaign, victim: Thing) -> int | None:
    """Take this round's turn, or the next one's if it has been had. Returns which round that is."""
    scene = any_scene.running(campaign)
    if not (scene and isinstance(victim, Person)):
        return None
    if victim.id not in scene.acted:
        scene.acted.append(victim.id)
        if scene.round:
            return scene.round
    if not isinstance(scene, HuntScene) or victim.id in scene.stunned:
        return None
    scene.stunned.append(victim.id)
    return scene.round + 1


def take_back(campaign: Campaign, victim: Thing, attempt: Attempt) -> Events:
    """Undo the stun or EMP of a defence that has now succeeded."""
    for id_ in attempt.switched_off:
        yield from _switch_on(campaign, campaign.get(id_, Gear))
    if attempt.lost_round is None or not (scene := any_scene.running(campaign)):
        return
    if scene.round in (0, attempt.lost_round):
        scene.acted = [id_ for id_ in scene.acted if id_ != victim.id]
    if (ours := scenes.running(campaign)) and attempt.lost_round > scene.round:
        ours.stunned = [id_ for id_ in ours.stunned if id_ != victim.id]
    yield Event(f"{victim} is not stunned after all", victim)


def wear_off(campaign: Campaign) -> Events:
    """Switch on all the gear and Shields that an EMP switched off."""
    for item in campaign.all(Gear):
        yield from _switch_on(campaign, item)
    for enemy in campaign.all(Enemy):
        if enemy.shields_off:
            enemy.shields, enemy.shields_off = enemy.shields or enemy.shields_off, 0
            yield Event(f"{enemy}'s Shields work again", enemy)


def _switch_on(campaign: Campaign, item: Gear) -> Events:
    if item.state == "switched off":
        item.state = "ready"
        yield Event(f"{item.title(campaign)} works again", item)
