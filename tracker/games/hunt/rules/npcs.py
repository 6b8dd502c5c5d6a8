"""NPCs as enemies: the figures to defeat them, their Enemy Tasks and their talents."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import model_validator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import NOTHING, Choice, Field, Number, Text, Words
from tracker.core.things import Thing
from tracker.core.words import listed
from tracker.games.hunt.rules.obstacles import Figures, Obstacle
from tracker.games.hunt.rules.skills import TalentsInUse
from tracker.games.hunt.rules.tables import ATTACK_SKILLS, ATTACKS, SKILLS, WORST_SEVERITY, table
from tracker.rules import editing, new_names, turns
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Npc


class Enemy(Npc, Obstacle):
    """Every NPC has an enemy's figures, since any of them may come to oppose the hunters."""

    game = "hunt"
    stepped = "difficulty"
    knock_ons = ("worn", "edge", "shields", "shields_off")
    creation_fields = ("role", "stock", "difficulty", "threshold", "severity", "notes", "gm-note")
    set_first = ("stock", "difficulty", "talents")

    stock: str = ""
    # Its Enemy Tasks: the Difficulty, Threshold and Severity of its own skills.
    by_skill: dict[str, list[int]] = {}
    talents: list[str] = []
    # The talents that are not relevant now. Saves that lack this had every talent counted.
    unused: list[str] = []
    armor: int = 0
    shields: int = 0
    # The Shields that an EMP has switched off for the scene.
    shields_off: int = 0
    attack: str = "ranged"
    edge: int = 0
    ignores_armor: int = 0
    ignores_shields: int = 0
    nature: str = "organics"
    who: str = ""
    what: str = ""
    approach: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_hunter(cls, record: Any) -> Any:
        """An NPC that is copied from a hunter takes their talents, ungraded and not in use."""
        if isinstance(record, dict) and isinstance(graded := record.get("talents"), dict):
            return record | {"talents": list(graded), "unused": list(graded)}
        return record

    @property
    def using(self) -> list[str]:
        return [talent for talent in self.talents if talent not in self.unused]

    @property
    def full(self) -> int:
        return self.base + len(self.using)

    @property
    def has_figures(self) -> bool:
        """Whether they have been given a Difficulty, a Threshold or a Severity."""
        return self.full != 1 or any((self.worn, self.threshold, self.severity))

    @property
    def is_bystander(self) -> bool:
        """Whether they are only a name and a role."""
        return not (self.has_figures or self.armor or self.shields)

    def use_only(self, talents: list[str], using: list[str]) -> None:
        """Set its talents and those in use. An enemy that is overcome stays so."""
        overcome = not self.difficulty
        self.talents, self.unused = talents, [each for each in talents if each not in using]
        self.base = max(self.base, -len(self.using))
        if overcome:
            self.worn = self.full

    def enemy_task(self, skill: str) -> Figures:
        """What a hunter must beat when the enemy uses a skill. Wearing it down changes nothing."""
        if skill not in self.by_skill:
            return Figures(max(1, self.full), self.threshold, self.usual_severity)
        difficulty, threshold, severity = self.by_skill[skill]
        return Figures(difficulty + len(self.using), threshold, severity)

    def attack_severity(self, attack: str | None = None) -> int:
        """That of its Coordination for a shot and its Might for a blow, with any edge."""
        skill = ATTACK_SKILLS.get(attack or self.attack, "")
        return self.enemy_task(skill).severity + self.edge

    def counts_as(self, word: str) -> bool:
        """Whether the descriptor `effective against WORD` applies to this enemy."""
        stem = word.removesuffix("s")
        return bool(names.matches(stem, (self.nature, self.name, self.stock, self.role, self.what)))

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from super().fields(campaign)
        group = "Figures"
        yield Choice(self, "attack", ATTACKS, group=group)
        for key in ("armor", "shields", "ignores_armor", "ignores_shields"):
            yield Number(self, key, 0, 9, group=group, implied=0)
        about = "Added to the Severity of its next attack."
        yield Number(
            self,
            "edge",
            0,
            WORST_SEVERITY,
            firm=True,
            group=group,
            quiet=not self.edge,
            about=about,
        )
        for skill in SKILLS:
            yield _EnemyTask(self.by_skill, skill, group=group, quiet=skill not in self.by_skill)
        yield _Talents(self, "talents", about="Each adds 1 to its Difficulty while it is in use.")
        yield TalentsInUse(self, self.talents, self._use)
        about = "Start from a stock enemy's figures."
        stock = table("enemies")
        yield Choice(
            self, "stock", stock, quiet=True, rule=self.copy_stock, on_creation=True, about=about
        )
        yield Text(self, "nature", implied="organics", about="What gear may be effective against.")
        yield Text(self, "who", secret=True, about="Personality. Only the GM sees it.")
        yield Text(self, "what", about="Looks and trade.")
        yield Text(self, "approach", secret=True, about="Toward the crew. Only the GM sees it.")

    def conceal(self) -> None:
        super().conceal()
        self.who = self.approach = ""

    def _use(self, talents: list[str]) -> Events:
        self.use_only(self.talents, talents)
        used = listed(self.using) or "no talent"
        yield Event(f"{self} is using {used}: Difficulty {self.difficulty}", self)

    def copy_stock(self, stock: str) -> Events:
        row = table("enemies")[stock]
        self.stock, self.base, self.worn = stock, row["difficulty"], 0
        self.threshold, self.severity = row["threshold"], row["severity"]
        self.attack, self.nature = row.get("attack", "ranged"), row.get("nature", "organics")
        yield Event(f"{self} has the figures of a stock {stock}: {self.figures}", self)


class _Talents(Words):
    """A new talent is not in use."""

    def store(self, value: list[str]) -> None:
        assert isinstance(self.home, Enemy)
        self.home.use_only(list(dict.fromkeys(value)), self.home.using)


class _EnemyTask(Field):
    """The Difficulty, Threshold and Severity of one of an enemy's skills: `5/2/4`, or just `5`."""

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


def stock_figures() -> dict[str, Figures]:
    rows = table("enemies").items()
    return {
        name: Figures(row["difficulty"], row["threshold"], row["severity"]) for name, row in rows
    }


def add_stock(
    campaign: Campaign,
    scene: Scene | None,
    stock: str,
    name: str,
    copies: int,
    *,
    hidden: bool = False,
) -> Events:
    """Put stock enemies in a scene. They are hidden for as long as it is."""
    namesake = new_names.free_for_npc(campaign, name) if copies == 1 else None
    if copies == 1 and campaign.candidates(name, Thing, whole=True):
        called = editing.numbered(campaign, name, 2)[:1]
    else:
        called = editing.numbered(campaign, name, copies)
    for each in called:
        enemy = campaign.add(Enemy(name=each, hidden=hidden or bool(scene and scene.hidden)))
        editing.fill(campaign, enemy, {"stock": stock})
        if scene:
            scene.enemies.append(enemy.id)
        joins = f" joins {scene}" if scene else ""
        yield Event(f"{enemy}{joins}: {enemy.figures}", enemy, scene)
        if namesake:
            yield from namesake.link_to(enemy)


def enlist_enemies(campaign: Campaign, scene: Scene) -> Events:
    """Free-form ones, as from a vault, get figures so that they can be rolled against."""
    for enemy in (campaign.get(id_, Npc) for id_ in scene.enemies):
        if turns.lacks_sheet(enemy):
            yield from turns.enlist(campaign, enemy, Enemy)


def give_figures(campaign: Campaign, npc: Npc, stock: str) -> Events:
    """Give a stock enemy's figures to an NPC who has none. A free-form one gets a sheet first."""
    if turns.lacks_sheet(npc):
        yield from turns.enlist(campaign, npc, Enemy)
    if isinstance(enemy := campaign[npc.id], Enemy) and not enemy.has_figures:
        yield from enemy.copy_stock(stock)


def spend_edge(enemy: Enemy) -> Events:
    if enemy.edge:
        yield Event(f"{enemy} spends an edge of +{enemy.edge} Severity", enemy)
        enemy.edge = 0
