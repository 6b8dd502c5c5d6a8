"""A scene's Difficulty, its steps, and the six phases of its rounds."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Field, Number, Reference
from tracker.core.models import model_for
from tracker.core.things import Link, Links
from tracker.games.hunt.rules.characters import active_hunters
from tracker.games.hunt.rules.factions import HuntFaction, opposed
from tracker.games.hunt.rules.obstacles import Shared, SharedDifficulty, tasks_of
from tracker.games.hunt.rules.questions import HitFaction
from tracker.games.hunt.rules.tables import WORST_SEVERITY
from tracker.rules import scenes
from tracker.rules.scenes import Scene

STEPS = ("setup", "definition", "action", "resolution", "conclusion")
PHASES = ("think", "speak", "shoot", "melee", "move", "attack after moving")


class HuntScene(Scene, Shared):
    game = "hunt"
    noun = "scene"
    stepped = "difficulty"
    knock_ons = ("worn", "spare", "acted", "stunned", "attacked_with")
    creation_fields = ("difficulty", "severity", "hunt", "notes", "gm-note", "enemies")

    base: int = 0
    step: str = "setup"
    phase: str = PHASES[0]
    spare: int = 0
    hunt: Link = None
    faction: Link = None
    skill: str = ""
    # Who loses their turn in the next round.
    stunned: Links = []
    # The gear that has been attacked with, and so has had its once-a-scene reminders.
    attacked_with: Links = []

    @property
    def usual_severity(self) -> int:
        """Severity is never multiplied."""
        return self.severity or min(self.each, WORST_SEVERITY)

    @property
    def won(self) -> bool:
        return not self.difficulty and (self.full > 0 or self.step == "resolution")

    def share_out(self, campaign: Campaign) -> None:
        """A prepared scene waits for its start, when the hunters or tasks are counted."""
        if self.in_play:
            counted = active_hunters(campaign) if self.per == "hunter" else tasks_of(campaign, self)
            self.multiply(len(counted))
            self.per = ""

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield SharedDifficulty(campaign, self, ["hunter", "task"])
        yield from self.figure_fields()
        yield Number(self, "spare", group="Figures", quiet=not self.spare)
        yield Choice(self, "step", STEPS, quiet=not self.in_play)
        yield Choice(self, "phase", PHASES, quiet=True)
        about = "The quarry that it is about, on whom the Obsessed may spend MD."
        yield Reference(campaign, self, "hunt", model_for("hunt", "hunt"), about=about)


def running(campaign: Campaign) -> HuntScene | None:
    scene = scenes.running(campaign)
    return scene if isinstance(scene, HuntScene) else None


def make_mission(scene: HuntScene, faction: HuntFaction, skill: str) -> None:
    """A mission against a faction has that skill's Difficulty, times its scale."""
    scene.faction, scene.skill = faction.id, skill
    scene.each, scene.per = opposed(faction).difficulty(skill), ""
    scene.base = scene.each * faction.scale


def begin(campaign: Campaign, scene: HuntScene) -> Events:
    if scene.per:
        scene.share_out(campaign)
    scene.step, scene.phase, scene.spare = STEPS[0], PHASES[0], 0
    scene.stunned, scene.attacked_with = [], []
    if scene.difficulty:
        yield Event(f"Scene Difficulty {scene.difficulty}", scene)


def begin_round(campaign: Campaign, scene: HuntScene) -> Events:
    scene.step, scene.phase = "action", PHASES[0]
    stunned, scene.stunned = scene.stunned, []
    scene.acted += stunned
    for id_ in stunned:
        yield Event(f"{campaign.name_of(id_)} is stunned, and loses this turn", id_)


def recount(campaign: Campaign, change: int) -> Events:
    """Count more successes toward the scene, or fewer after a reroll. A won scene stays won."""
    scene = running(campaign)
    if change >= 0:
        yield from lower(campaign, change)
    elif scene and scene.difficulty and scene.worn:
        before, scene.worn = scene.difficulty, max(0, scene.worn + change)
        yield Event(f"Scene Difficulty {before} → {scene.difficulty}", scene)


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
        if isinstance(scene, HuntScene):
            scene.step = "resolution"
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
