"""What successes wear down: long tasks and enemies. A scene's Difficulty works the same way."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import NOTHING, Choice, Field, Number, Text, Words
from tracker.core.things import Needs, Thing
from tracker.games.hunt.rules.tables import ATTACKS, SKILLS, WORST_SEVERITY, table
from tracker.rules import editing
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Npc

HIGHEST_THRESHOLD = 4
HARDEST = 25


class Worn(Editable):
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
        """What is left of it."""
        return max(0, self.full - self.worn)

    @property
    def usual_severity(self) -> int:
        return self.severity or min(self.full, WORST_SEVERITY)

    def figure_fields(self) -> Iterator[Field]:
        yield Number(self, "threshold", 0, HIGHEST_THRESHOLD, group="Figures")
        about = "1 to 5; 0 follows the Difficulty."
        yield _Severity(self, "severity", 0, WORST_SEVERITY, group="Figures", about=about)


class _Severity(Number):
    """Shown as what it comes to, where it follows the Difficulty."""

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


class Obstacle(Worn):
    noun = "task or enemy"
    stepped = "difficulty"

    scale: int = 1

    def figures(self, skill: str) -> tuple[int, int, int]:
        """The Difficulty left, the Threshold and the Severity that a roll of a skill meets."""
        return self.difficulty, self.threshold, self.usual_severity

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Difficulty(self)
        yield from self.figure_fields()
        yield Number(self, "scale", 1, 5, group="Figures", quiet=self.scale == 1)


class Task(Obstacle):
    kind = "task"
    noun = "task"
    unique = False
    creation_fields = ("difficulty", "threshold", "severity")

    scene: Needs = 0


class Enemy(Npc, Obstacle):
    """Every NPC has an enemy's figures, since any of them may come to oppose the hunters."""

    game = "hunt"
    stepped = "difficulty"
    creation_fields = ("role", "stock", "difficulty", "threshold", "severity", "notes", "gm-note")
    set_first = ("stock", "difficulty")

    stock: str = ""
    by_skill: dict[str, list[int]] = {}
    # An NPC that is copied from a hunter takes their talents, without the grades.
    talents: Annotated[list[str], BeforeValidator(list)] = []
    armor: int = 0
    shields: int = 0
    attack: str = "ranged"
    ignores_armor: int = 0
    ignores_shields: int = 0
    nature: str = "organics"
    who: str = ""
    what: str = ""
    approach: str = ""

    @property
    def full(self) -> int:
        return self.base + len(self.talents)

    def figures(self, skill: str) -> tuple[int, int, int]:
        if skill not in self.by_skill or not self.difficulty:
            return super().figures(skill)
        difficulty, threshold, severity = self.by_skill[skill]
        return max(1, difficulty + len(self.talents) - self.worn), threshold, severity

    def counts_as(self, word: str) -> bool:
        """Whether gear that is effective against something is so against this."""
        stem = word.removesuffix("s")
        return bool(names.matches(stem, (self.nature, self.name, self.stock, self.role, self.what)))

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from super().fields(campaign)
        group = "Figures"
        yield Choice(self, "attack", ATTACKS, group=group)
        for key in ("armor", "shields", "ignores_armor", "ignores_shields"):
            yield Number(self, key, 0, 9, group=group)
        for skill in SKILLS:
            yield _Figures(self.by_skill, skill, group=group, quiet=skill not in self.by_skill)
        yield Words(self, "talents", about="Each adds 1 to its Difficulty.")
        about = "Start from a stock enemy's figures."
        yield Choice(
            self,
            "stock",
            table("enemies"),
            quiet=True,
            rule=self._be,
            on_creation=True,
            about=about,
        )
        yield Text(self, "nature", about="What gear may be effective against.")
        for key in ("who", "what", "approach"):
            yield Text(self, key)

    def _be(self, stock: str) -> Events:
        row = table("enemies")[stock]
        self.stock, self.base, self.worn = stock, row["difficulty"], 0
        self.threshold, self.severity = row["threshold"], row["severity"]
        self.attack, self.nature = row.get("attack", "ranged"), row.get("nature", "organics")
        yield Event(f"{self} has the figures of a stock {stock}", self)


class _Figures(Field):
    """An enemy's own Difficulty, Threshold and Severity against one skill: `5/2/4`, or just `5`."""

    def parse(self, campaign: Campaign, typed: str) -> list[int] | None:
        if typed.lower() in NOTHING:
            return None
        if not (match := re.fullmatch("([1-5])(?:/([0-4]))?(?:/([1-5]))?", typed)):
            raise Refusal(f"Give {self.name} as Difficulty/Threshold/Severity, as in 5/2/4.")
        return [int(match[1]), int(match[2] or 0), int(match[3] or match[1])]

    def store(self, value: list[int] | None) -> None:
        assert isinstance(self.home, dict)
        self.home.pop(self.key, None)
        if value:
            super().store(value)

    def text(self) -> str:
        return "/".join(map(str, self.value or ()))


def tasks_of(campaign: Campaign, scene: Scene) -> list[Task]:
    return [task for task in campaign.all(Task) if task.scene == scene.id]


def wear(obstacle: Obstacle, successes: int, skill: str = "") -> Events:
    before = obstacle.figures(skill)[0]
    if successes >= before:
        obstacle.worn = obstacle.full
        yield Event(f"{obstacle} Difficulty {before} → 0: overcome", obstacle)
        return
    # Against a skill that it is better at, it must not drop out by its ordinary Difficulty.
    obstacle.worn += successes
    if skill and obstacle.worn >= obstacle.full:
        obstacle.base += obstacle.worn - obstacle.full + 1
    yield Event(f"{obstacle} Difficulty {before} → {before - successes}", obstacle)


def muster(
    campaign: Campaign,
    scene: Scene | None,
    stock: str,
    name: str,
    copies: int,
    *,
    hidden: bool = False,
) -> Events:
    """Put stock enemies in a scene. They are hidden for as long as it is."""
    if copies == 1 and campaign.candidates(name, Thing, whole=True):
        called = editing.numbered(campaign, name, 2)[:1]
    else:
        called = editing.numbered(campaign, name, copies)
    for each in called:
        enemy = campaign.add(Enemy(name=each, hidden=hidden or bool(scene and scene.hidden)))
        editing.fill(campaign, enemy, {"stock": stock})
        figures = "Difficulty {}, Threshold {}, Severity {}".format(*enemy.figures(""))
        if scene:
            scene.enemies.append(enemy.id)
        yield Event(
            f"{enemy} joins {scene}: {figures}" if scene else f"{enemy}: {figures}", enemy, scene
        )
