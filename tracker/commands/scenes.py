"""Scenes."""

from typing import TypeVar

from tracker.commands.world import game_option
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.events import Event, Events
from tracker.language.declarations import always_hidden, argument, change, flag, pairs
from tracker.language.values import Named, Value, names_of
from tracker.rules import editing, scenes
from tracker.rules.editing import Pairs
from tracker.rules.jobs import Job
from tracker.rules.lookup import model_in
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Person

T = TypeVar("T", Scene, Job)
new_one = flag("--new", "It is a new one, however like a prepared one its name is.")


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
@new_one
def start(campaign: Campaign, name: str, game: str | None, new: bool) -> Events:
    """Start a prepared scene, revealing it and its enemies, or a new one."""
    scene, remarks = prepared_or_new(campaign, Scene, name, game, new)
    yield from scenes.start(campaign, scene)
    yield from remarks


@change("scene end", "scene end", rolls=True)
def end(campaign: Campaign) -> Events:
    """End the running scene."""
    return scenes.end(campaign)


@change("scene round", "scene round", rolls=True)
def round_(campaign: Campaign) -> Events:
    """Begin the next round, in which everyone may act again."""
    return scenes.next_round(campaign)


@change("scene act", "scene act Ilse")
@argument("who", Named(Person), spaced=True)
def act(campaign: Campaign, who: Person) -> Events:
    """Mark that someone has acted this round."""
    return scenes.act(campaign, who)
