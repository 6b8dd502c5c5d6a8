"""Scenes."""

from typing import TypeVar

import click

from tracker.commands.world import game_option
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.events import Event, Events
from tracker.language.declarations import (
    always_hidden,
    argument,
    change,
    flag,
    option,
    pairs,
    yields_to_names,
)
from tracker.language.values import Asked, Named, Value, names_of
from tracker.rules import editing, scenes
from tracker.rules.editing import Pairs
from tracker.rules.jobs import Job
from tracker.rules.lookup import model_in
from tracker.rules.questions import WrapScene
from tracker.rules.scenes import Scene
from tracker.rules.settings import tension_of
from tracker.rules.sheets import Person
from tracker.rules.world import Place, Thread

T = TypeVar("T", Scene, Job)
new_one = flag("--new", "It is a new one, however like a prepared one its name is.")
tested = flag("--test", "Roll against the tension, to see whether it begins as expected.")
STEPS = {"up": "it got out of hand", "down": "you stayed in control", "same": ""}


def _waiting(campaign: Campaign, model: type[T]) -> list[T]:
    return [each for each in campaign.all(model) if each.state in ("prepared", "offered")]


def startable(model: type[T]) -> Value:
    return Value(name="name", suggest=lambda c, _: names_of(c, _waiting(c, model)))


def prepared_or_new(
    campaign: Campaign, model: type[T], name: str, game: str | None, new: bool
) -> tuple[T, list[Event]]:
    """The scene or job that a name means, made now if none is waiting under it."""
    waiting = {each.name: each for each in _waiting(campaign, model)}
    if campaign.candidates(name, model, whole=True):
        return campaign.find(name, model), []
    if not new and names.matches(name, waiting):
        return waiting[names.pick(name, waiting, model.noun)], []
    if not new and (guess := names.near_miss(name, waiting, 0.8)):
        raise NotFound(f"'{name}' is not prepared. Did you mean {guess}? If not, add --new.")
    made = model_in(campaign, model.kind, game)(name=name)
    # That it is new goes without saying once it has started.
    _, *remarks = editing.create(campaign, made, {})
    return campaign.get(made.id, model), remarks


def scene_test(campaign: Campaign) -> Events:
    from tracker.rules.oracles import tension

    return tension.roll_for_scene(campaign)


@change("scene add", 'scene add "Pump house" enemies=Anselm notes="Knee-deep water"')
@argument("name", spaced=True)
@pairs("scene")
@game_option
@always_hidden
def add(campaign: Campaign, name: str, pairs: Pairs, game: str | None, hidden: bool) -> Events:
    """Prepare a scene, hidden, with its notes and enemies."""
    return editing.create(
        campaign, model_in(campaign, "scene", game)(name=name, hidden=True), pairs
    )


@change("scene start", "scene start customs", rolls=True)
@argument("name", startable(Scene), spaced=True)
@game_option
@tested
@new_one
def start(campaign: Campaign, name: str, game: str | None, test: bool, new: bool) -> Events:
    """Start a prepared scene, revealing it and its enemies, or a new one.

    The name of a place starts a scene there.
    """
    places = [each for each in campaign.candidates(name, Place, whole=True) if not each.hidden]
    if places and not names.matches(name, map(str, _waiting(campaign, Scene))):
        name, new = f"At {places[0]}", True
    scene, remarks = prepared_or_new(campaign, Scene, name, game, new)
    scene.place = scene.place or next((each.id for each in places), None)
    yield from scenes.start(campaign, scene)
    yield from remarks
    if test:
        yield from scene_test(campaign)


@change("scene end", "scene end", rolls=True)
def end(campaign: Campaign) -> Events:
    """End the running scene. With tension or an open thread, it asks for `scene wrap`."""
    asks = tension_of(campaign) or _open_threads(campaign)
    return scenes.end(campaign, WrapScene() if asks else None)


def _open_threads(campaign: Campaign) -> list[str]:
    return [campaign.name_of(id_) for id_ in campaign.having("thread", "status", "open")]


class _Threads(Asked):
    separator = ";"


_OPEN_THREADS = _Threads(name="name", suggest=lambda campaign, _: _open_threads(campaign))
_STEP = Asked(lambda typed: names.pick(typed, STEPS, "step"), "up|down", lambda *_: STEPS)


@yields_to_names
@change(
    "scene wrap",
    'scene wrap --opened "Who paid the ferryman?" --tension up',
    title="Wrap up the scene",
)
@option("--closed", _OPEN_THREADS, "A thread that it settled.", many=True)
@option("--opened", _Threads(name="name"), "A question that it raised.", many=True)
@option("--tension step", _STEP, "Up if it got out of hand, down if you stayed in control.")
def wrap(
    campaign: Campaign, closed: tuple[str, ...], opened: tuple[str, ...], step: str | None
) -> Events:
    """Say what a scene closed and opened, and move the tension."""
    from tracker.rules.oracles import tension

    if not (closed or opened or step):
        raise click.UsageError("Give any of --closed THREAD, --opened TEXT and --tension up|down.")
    if step == "same" and not (closed or opened):
        return iter([Event("Nothing opened, and nothing closed")])
    threads = [campaign.find(name, Thread) for name in closed]
    return tension.wrap_scene(campaign, opened, threads, {"up": 1, "down": -1}.get(step or "", 0))


@change("scene round", "scene round", title="Next round", rolls=True)
def round_(campaign: Campaign) -> Events:
    """Begin the next round, in which everyone may act again."""
    return scenes.next_round(campaign)


@change("scene act", "scene act Ilse", title="Mark who has acted")
@argument("who", Named(Person), spaced=True)
def act(campaign: Campaign, who: Person) -> Events:
    """Mark that someone has acted this round."""
    return scenes.act(campaign, who)
