"""A scene's Difficulty, its steps, and the six phases of its rounds."""

import re
from collections.abc import Iterator
from typing import Any

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Field, Number, Reference
from tracker.core.models import model_for
from tracker.core.things import Link
from tracker.games.hunt.rules.characters import active_hunters
from tracker.games.hunt.rules.factions import HuntFaction, opposed
from tracker.games.hunt.rules.obstacles import Difficulty, Worn, tasks_of
from tracker.games.hunt.rules.questions import HitFaction
from tracker.games.hunt.rules.tables import WORST_SEVERITY
from tracker.rules import scenes
from tracker.rules.scenes import Scene

STEPS = ("setup", "definition", "action", "resolution", "conclusion")
PHASES = ("think", "speak", "shoot", "melee", "move", "attack after moving")


class HuntScene(Scene, Worn):
    game = "hunt"
    noun = "scene"
    stepped = "difficulty"
    creation_fields = ("difficulty", "severity", "hunt", "notes", "gm-note", "enemies")

    base: int = 0
    # The Difficulty of one task, and what multiplies it when the scene starts: hunter or task.
    each: int = 0
    per: str = ""
    step: str = "setup"
    phase: str = PHASES[0]
    spare: int = 0
    hunt: Link = None
    faction: Link = None
    skill: str = ""

    @property
    def usual_severity(self) -> int:
        """Severity is never multiplied."""
        return self.severity or min(self.each, WORST_SEVERITY)

    def multiply(self, campaign: Campaign) -> None:
        heads = active_hunters(campaign) if self.per == "hunter" else tasks_of(campaign, self)
        self.base, self.worn, self.per = self.each * max(1, len(heads)), 0, ""

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield _SceneDifficulty(campaign, self)
        yield from self.figure_fields()
        yield Number(self, "spare", group="Figures", quiet=not self.spare)
        yield Choice(self, "step", STEPS, quiet=not self.in_play)
        yield Choice(self, "phase", PHASES, quiet=True)
        about = "The quarry that it is about, on whom the Obsessed may spend MD."
        yield Reference(campaign, self, "hunt", model_for("hunt", "hunt"), about=about)


class _SceneDifficulty(Difficulty):
    """A number, or `3/hunter` or `2/task`, which is multiplied when the scene starts."""

    def __init__(self, campaign: Campaign, scene: HuntScene) -> None:
        super().__init__(scene, "A number, or so much each: 3/hunter, 2/task.")
        self.campaign, self.scene = campaign, scene

    def parse(self, campaign: Campaign, typed: str) -> Any:
        if match := re.fullmatch(r"([1-5]) ?/ ?(hunter|task)s?", typed.lower()):
            return int(match[1]), match[2]
        return super().parse(campaign, typed)

    def store(self, value: int | tuple[int, str]) -> None:
        if isinstance(value, int):
            self.scene.per = ""
            super().store(value)
            return
        self.scene.each, self.scene.per = value
        if self.scene.in_play:
            self.scene.multiply(self.campaign)

    def text(self) -> str:
        return f"{self.scene.each}/{self.scene.per}" if self.scene.per else super().text()


def running(campaign: Campaign) -> HuntScene | None:
    scene = scenes.running(campaign)
    return scene if isinstance(scene, HuntScene) else None


def aim_at(scene: HuntScene, faction: HuntFaction, skill: str) -> None:
    """A mission against a faction has that skill's Difficulty, times its scale."""
    scene.faction, scene.skill = faction.id, skill
    scene.each, scene.per = opposed(faction).difficulty(skill), ""
    scene.base = scene.each * faction.scale


def begin(campaign: Campaign, scene: HuntScene) -> Events:
    if scene.per:
        scene.multiply(campaign)
    scene.step, scene.phase, scene.spare = STEPS[0], PHASES[0], 0
    if scene.difficulty:
        yield Event(f"Scene Difficulty {scene.difficulty}", scene)


def lower(campaign: Campaign, successes: int) -> Events:
    scene = running(campaign)
    if not (scene and scene.difficulty and successes):
        return
    before = scene.difficulty
    scene.worn += min(before, successes)
    scene.step = "action" if scene.difficulty else "resolution"
    yield Event(f"Scene Difficulty {before} → {scene.difficulty}", scene)
    if not scene.difficulty:
        yield from _won(campaign, scene)


def win(campaign: Campaign) -> Events:
    """Win the running scene outright, whatever is left of its Difficulty."""
    scene = scenes.running(campaign)
    if isinstance(scene, HuntScene) and scene.difficulty:
        yield from lower(campaign, scene.difficulty)
    elif scene:
        yield Event(f"The scene is won: {scene}", scene)


def _won(campaign: Campaign, scene: HuntScene) -> Events:
    yield Event(f"The scene is won: {scene}", scene)
    if scene.faction is not None:
        faction = campaign[scene.faction]
        hit = HitFaction(faction, scene.skill)
        yield Event(f"The mission against {faction} succeeds", faction, question=hit)


def next_phase(campaign: Campaign, phase: str | None) -> Events:
    """After the last phase, or before any round, comes the first phase of a new round."""
    scene = campaign.adopt(scenes.current(campaign), HuntScene)
    if not scene.round or (phase is None and scene.phase == PHASES[-1]):
        yield from scenes.next_round(campaign)
        scene.phase = phase or PHASES[0]
    else:
        scene.phase = phase or PHASES[PHASES.index(scene.phase) + 1]
    yield Event(f"Phase: {scene.phase}", scene)
