"""Scenes: prepared in secret, started by name, and played in rounds if need be."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events, Question
from tracker.core.facts import Milestone
from tracker.core.fields import Derived, Field, Number, Reference, References
from tracker.core.game import announce
from tracker.core.things import Link, Links
from tracker.core.words import listed
from tracker.rules import conditions
from tracker.rules.sheets import Npc, Person, Sheet
from tracker.rules.world import Place


class Scene(Sheet):
    kind = "scene"
    noun = "scene"
    creation_fields: ClassVar[Sequence[str]] = ("notes", "gm-note", "enemies", "place")

    state: str = "prepared"
    place: Link = None
    enemies: Links = []
    round: int = 0
    acted: Links = []

    @property
    def in_play(self) -> bool:
        return self.state == "running"

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Derived("state", self.state, quiet=True)
        yield Reference(campaign, self, "place", Place)
        about = "NPCs who are in the campaign already. Others can be added to it later."
        yield References(campaign, self, "enemies", Npc, about=about)
        yield Number(self, "round", firm=True, quiet=not self.round)
        yield References(campaign, self, "acted", Person, quiet=True)
        yield from super().common_fields(campaign)


def running(campaign: Campaign) -> Scene | None:
    return next((scene for scene in campaign.all(Scene) if scene.in_play), None)


def current(campaign: Campaign) -> Scene:
    if scene := running(campaign):
        return scene
    raise Refusal("No scene is running. `scene start NAME` starts one.")


def start(campaign: Campaign, scene: Scene) -> Events:
    """Starting a scene ends the one before, and reveals it and its enemies."""
    if scene.in_play:
        raise Refusal(f"{scene} is running already.")
    if running(campaign):
        yield from end(campaign)
    scene.state, scene.hidden, scene.round, scene.acted = "running", False, 0, []
    yield Event(f"Scene: {scene}", scene, fact=Milestone(opens="scene", title=scene.name))
    if enemies := [campaign[enemy] for enemy in scene.enemies]:
        for enemy in enemies:
            enemy.hidden = False
        yield Event(f"The crew faces {listed(enemies)}", *enemies)
    yield from announce(campaign, "scene start", scene)


def end(campaign: Campaign, question: Question | None = None) -> Events:
    scene = current(campaign)
    yield Event(f"The scene ends: {scene}", scene, question=question)
    yield from announce(campaign, "scene end", scene)
    yield from conditions.scene_ends(campaign)
    scene.state, scene.acted = "ended", []


def next_round(campaign: Campaign) -> Events:
    scene = current(campaign)
    scene.round, scene.acted = scene.round + 1, []
    yield Event(f"Round {scene.round}", scene)
    if scene.round > 1:
        yield from conditions.round_ends(campaign)
    yield from announce(campaign, "scene round", scene)


def act(campaign: Campaign, person: Person) -> Events:
    """Mark that someone has had their turn. The first to act opens the first round."""
    scene = current(campaign)
    if not scene.round:
        yield from next_round(campaign)
    again = person.id in scene.acted
    campaign.require(not again, "one turn a round", f"{person} has acted this round.")
    scene.acted += [] if again else [person.id]
    yield Event(f"{person} has acted in round {scene.round}", scene, person)
