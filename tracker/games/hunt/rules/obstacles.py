"""What successes wear down: the Difficulty of a long task, an enemy or a scene."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.editable import Editable
from tracker.core.events import Event, Events
from tracker.core.fields import Field, Number
from tracker.core.things import Thing
from tracker.games.hunt.rules.characters import active_hunters
from tracker.games.hunt.rules.tables import WORST_SEVERITY
from tracker.rules import scenes
from tracker.rules.scenes import Scene

HIGHEST_THRESHOLD = 4
HARDEST = 25


class Figures(NamedTuple):
    difficulty: int
    threshold: int
    severity: int

    def __str__(self) -> str:
        return "Difficulty {}, Threshold {}, Severity {}".format(*self)


class Worn(Editable):
    """Anything with a Difficulty that successes wear down."""

    game = "hunt"

    base: int = 1
    worn: int = 0
    threshold: int = 0
    # 0 leaves it to follow the Difficulty.
    severity: int = 0

    @property
    def full(self) -> int:
        return self.base

    @property
    def difficulty(self) -> int:
        """The Difficulty that is left."""
        return max(0, self.full - self.worn)

    @property
    def usual_severity(self) -> int:
        return self.severity or min(self.full, WORST_SEVERITY)

    def figure_fields(self) -> Iterator[Field]:
        yield Number(self, "threshold", 0, HIGHEST_THRESHOLD, group="Figures")
        about = "1 to 5; 0 follows the Difficulty."
        yield _Severity(self, "severity", 0, WORST_SEVERITY, group="Figures", about=about)


class _Severity(Number):
    """Typed as 0 to follow the Difficulty, and shown as the resulting number."""

    def text(self) -> str:
        assert isinstance(self.home, Worn)
        return str(self.home.usual_severity)

    def typed(self) -> str:
        return str(self.value)

    def data(self) -> object:
        return int(self.text())


class Difficulty(Number):
    def __init__(self, worn: Worn, about: str = "") -> None:
        super().__init__(worn, "difficulty", 0, HARDEST, group="Figures", about=about)
        self.worn = worn

    def store(self, value: int) -> None:
        self.worn.base += value - (self.worn.full - self.worn.worn)


class Shared(Worn):
    """A scene or task, whose Difficulty may be given as so much for each hunter."""

    # The Difficulty for one, and what is still to multiply it at the scene's start: hunter or task.
    each: int = 0
    per: str = ""

    def multiply(self, count: int) -> None:
        self.base, self.worn = self.each * max(1, count), 0

    def share_out(self, campaign: Campaign) -> None:
        """Work the Difficulty out from `each` and `per`."""
        raise NotImplementedError


class SharedDifficulty(Difficulty):
    """A number, or so much for each of one of the `units`, as in `3/hunter`."""

    def __init__(self, campaign: Campaign, shared: Shared, units: Sequence[str]) -> None:
        examples = ", ".join(f"2/{unit}" for unit in units)
        super().__init__(shared, f"A number, or so much each: {examples}.")
        self.campaign, self.shared, self.units = campaign, shared, units

    def parse(self, campaign: Campaign, typed: str) -> Any:
        if match := re.fullmatch(rf"([1-5]) ?/ ?({'|'.join(self.units)})s?", typed.lower()):
            return int(match[1]), match[2]
        return super().parse(campaign, typed)

    def store(self, value: int | tuple[int, str]) -> None:
        if isinstance(value, int):
            self.shared.per = ""
            super().store(value)
        else:
            self.shared.each, self.shared.per = value
            self.shared.share_out(self.campaign)

    def text(self) -> str:
        return f"{self.shared.each}/{self.shared.per}" if self.shared.per else super().text()


class Obstacle(Worn):
    noun = "task or enemy"
    stepped = "difficulty"
    knock_ons: ClassVar[Collection[str]] = ("worn",)

    scale: int = 1

    @property
    def figures(self) -> Figures:
        """What a roll to overcome it meets, whatever the skill."""
        return Figures(self.difficulty, self.threshold, self.usual_severity)

    def difficulty_field(self, campaign: Campaign) -> Field:
        return Difficulty(self)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield self.difficulty_field(campaign)
        yield from self.figure_fields()
        yield Number(self, "scale", 1, 5, group="Figures", quiet=self.scale == 1)


class Task(Obstacle, Shared):
    kind = "task"
    noun = "task"
    unique = False
    creation_fields = ("difficulty", "threshold", "severity")

    # Empty for a task that is worked at between scenes.
    scene: Annotated[int | None, "needs"] = None

    @property
    def usual_severity(self) -> int:
        """Severity is never multiplied."""
        return self.severity or min(self.each or self.full, WORST_SEVERITY)

    def share_out(self, campaign: Campaign) -> None:
        """In a prepared scene it is worked out again at the start, for the hunters there then."""
        self.multiply(len(active_hunters(campaign)))
        if self.scene is None or campaign.get(self.scene, Scene).state != "prepared":
            self.per = ""

    def difficulty_field(self, campaign: Campaign) -> Field:
        return SharedDifficulty(campaign, self, ["hunter"])


def tasks_of(campaign: Campaign, scene: Thing) -> list[Task]:
    return [task for task in campaign.all(Task) if task.scene == scene.id]


def tasks_at_hand(campaign: Campaign) -> list[Task]:
    """The running scene's tasks, and the unfinished ones that belong to no scene."""
    scene = scenes.running(campaign)
    loose = [task for task in campaign.all(Task) if task.scene is None and task.difficulty]
    return [*tasks_of(campaign, scene), *loose] if scene else loose


def share_out_tasks(campaign: Campaign, scene: Thing) -> None:
    for task in tasks_of(campaign, scene):
        if task.per:
            task.share_out(campaign)


def wear(obstacle: Obstacle, successes: int) -> Events:
    before = obstacle.difficulty
    obstacle.worn += min(before, successes)
    after = obstacle.difficulty or "0: overcome"
    yield Event(f"{obstacle} Difficulty {before} → {after}", obstacle)
