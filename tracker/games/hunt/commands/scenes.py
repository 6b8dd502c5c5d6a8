"""Scenes, with their tasks, enemies and phases, and missions against factions."""

import click

from tracker.commands.favours import TIER
from tracker.commands.scenes import new_one, prepared_or_new, scene_test, startable, tested
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import marked_hidden
from tracker.games.hunt.commands.values import HUNT, OBSTACLE, SKILL, STOCK, THRESHOLD, Debtor
from tracker.games.hunt.rules import factions, npcs, scenes, special_rolls
from tracker.games.hunt.rules.factions import HuntFaction
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.obstacles import Obstacle, Task
from tracker.games.hunt.rules.scenes import PHASES, HuntScene
from tracker.language.declarations import argument, change, hidden, option, pairs
from tracker.language.values import NUMBER, TEXT, Named, Pick, between
from tracker.rules import editing
from tracker.rules import scenes as any_scene
from tracker.rules.editing import Pairs
from tracker.rules.money import Party
from tracker.rules.scenes import Scene

FACTION = Named(HuntFaction, lambda faction: not faction.player)
for_scene = option(
    "--scene", Named(Scene, lambda scene: scene.state != "ended"), "Which, if not the running one."
)


@change("scene start", 'scene start "Dock fight" --difficulty 9', rolls=True)
@argument("name", startable(Scene), spaced=True)
@option("--difficulty", TEXT, "A number, or so much each: 3/hunter, 2/task.")
@option("--severity", between(1, 5), "Of its consequences.")
@option("--threshold", THRESHOLD, "Taken off every roll's successes.")
@option("--hunt", HUNT, "The quarry that it is about.")
@option("--against", FACTION, "A faction, whose skill times its scale is the Difficulty.")
@option("--skill", SKILL, "The faction's skill.")
@tested
@new_one
def start(
    campaign: Campaign,
    name: str,
    hunt: Hunt | None,
    against: HuntFaction | None,
    skill: str | None,
    test: bool,
    new: bool,
    difficulty: str | None,
    severity: int | None,
    threshold: int | None,
) -> Events:
    """Start a prepared scene, revealing it and its enemies, or a new one."""
    if bool(against) != bool(skill) or (against and difficulty):
        raise click.UsageError("Give --difficulty, or else both --against and --skill.")
    found, remarks = prepared_or_new(campaign, Scene, name, "hunt", new)
    scene = campaign.adopt(found, HuntScene)
    scene.worn, scene.hunt = 0, hunt.id if hunt else scene.hunt
    figures = {"difficulty": difficulty, "severity": severity, "threshold": threshold}
    editing.fill(campaign, scene, {k: str(v) for k, v in figures.items() if v is not None})
    if against and skill:
        scenes.make_mission(scene, against, skill)
    yield from any_scene.start(campaign, scene)
    yield from remarks
    if test:
        yield from scene_test(campaign)


@change("scene phase", "scene phase shoot", title="Go to a phase")
@argument("phase", Pick(PHASES, "phase"), default=None, spaced=True)
def phase(campaign: Campaign, phase: str | None) -> Events:
    """Go to the next phase of the round, or to the one named. After the sixth comes a new round."""
    return scenes.next_phase(campaign, phase)


@change("scene ease", "scene ease Harbourmaster", title="Lower a Difficulty with a favour")
@argument("debtor", Debtor(), spaced=True)
@option("--task", OBSTACLE, "Lower this task or enemy instead.")
@option("--tier", TIER, "Which of the debtor's favours, if not the oldest.")
def ease(campaign: Campaign, debtor: Party, task: Obstacle | None, tier: str | None) -> Events:
    """Call in a favour to lower the scene's Difficulty by 1, 2 or 3, as its tier is."""
    return special_rolls.ease(campaign, debtor, tier, task)


@change("task add", 'task add "Cut the lock" difficulty=5 threshold=1', title="Add a long task")
@argument("name", spaced=True)
@pairs("task", "hunt")
@for_scene
@hidden
def task_add(
    campaign: Campaign, name: str, pairs: Pairs, scene: Scene | None, hidden: bool
) -> Events:
    """Add a long task, to the running scene if there is one. `roll --against` wears it down."""
    scene = scene or any_scene.running(campaign)
    task = Task(name=names.proper(name), scene=scene.id if scene else None, hidden=hidden)
    added, *effects = editing.create(campaign, task, pairs)
    if scene:
        added = Event(marked_hidden(f"New task in {scene}: {task}", hidden), scene, task)
    yield from (added, *effects)


@change("enemy add", "enemy add mercenary --count 2", title="Add a stock enemy")
@argument("stock", STOCK, spaced=True)
@option("--count", NUMBER, "How many, each tracked alone.", default=1)
@option("--name", TEXT, "What to call it.")
@for_scene
@hidden
def enemy_add(
    campaign: Campaign, stock: str, count: int, name: str | None, scene: Scene | None, hidden: bool
) -> Events:
    """Put stock enemies in a scene. In a prepared one they are hidden until it starts."""
    scene = scene or any_scene.running(campaign)
    return npcs.add_stock(campaign, scene, stock, name or stock.capitalize(), count, hidden=hidden)


@change("faction hit", "faction hit Cartel awareness", title="Weaken a faction")
@argument("faction", FACTION, spaced=True)
@argument("skill", SKILL)
def hit(campaign: Campaign, faction: HuntFaction, skill: str) -> Events:
    """Record a successful mission against one of a faction's skills, which falls by 1."""
    return factions.hit(campaign, faction, skill)
