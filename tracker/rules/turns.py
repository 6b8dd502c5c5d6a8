"""Fights: scenes in which people take turns in an order of initiative."""

import itertools
from collections.abc import Callable, Iterator
from typing import TypeVar

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Derived, Field, Reference
from tracker.core.game import title_of
from tracker.core.things import Link, Model, Thing
from tracker.core.words import count
from tracker.rules import editing, scenes
from tracker.rules.lookup import fields_called
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Npc, Person, active_crew


class Initiative(Model):
    who: int
    total: int
    tiebreak: int = 0


class Fight(Scene):
    """The base of a game's scene. The game calls `open_round` when it hears of a new round."""

    order: list[Initiative] = []
    turn: Link = None

    @property
    def begun(self) -> bool:
        """Whether turns are being taken, which in some games is so before the first round."""
        return self.round > 0

    def can_act(self, campaign: Campaign, person: Person) -> bool:
        """Whether someone gets a turn when it comes to them."""
        return True

    def goes_round_again(self, campaign: Campaign) -> bool:
        """Whether the round goes on, from the top, once everyone has had a turn."""
        return False

    def turn_begins(self, campaign: Campaign, person: Person) -> Events:
        yield Event(f"It is {person}'s turn", person)

    def fighters(self, campaign: Campaign) -> list[Person]:
        return [campaign.get(each.who, Person) for each in self.order]

    def includes(self, person: Person) -> bool:
        return any(each.who == person.id for each in self.order)

    def bystanders(self, campaign: Campaign) -> list[Person]:
        """The crew and the scene's enemies who have no place in the order."""
        present = [*active_crew(campaign), *(campaign.get(each, Person) for each in self.enemies)]
        return [person for person in present if not self.includes(person)]

    def without_sheets(self, campaign: Campaign) -> list[Person]:
        """The free-form enemies in the open, who need a sheet to take turns."""
        return [each for each in self.bystanders(campaign) if lacks_sheet(each) and not each.hidden]

    def face(self, person: Person, *, ally: bool = False) -> None:
        """Bring someone into the open. An NPC is an enemy unless they are called an ally."""
        person.hidden = False
        if person.kind == "npc" and not ally and person.id not in self.enemies:
            self.enemies.append(person.id)

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        order = [campaign.name_of(each.who) for each in self.order]
        yield Reference(campaign, self, "turn", Person, quiet=not order)
        yield Derived("order", order, quiet=True)
        yield from super().common_fields(campaign)

    def referred(self) -> Iterator[int]:
        yield from (each.who for each in self.order)
        yield from super().referred()

    def forget(self, gone: set[int]) -> bool:
        self.order = [each for each in self.order if each.who not in gone]
        return super().forget(gone)


F = TypeVar("F", bound=Fight)
N = TypeVar("N", bound=Npc)


def under_way(campaign: Campaign, model: type[F]) -> F | None:
    """The running scene, if it is of one game and has a turn order."""
    scene = scenes.running(campaign)
    return scene if isinstance(scene, model) and scene.order else None


def current(campaign: Campaign, model: type[F]) -> F:
    if fight := under_way(campaign, model):
        return fight
    raise Refusal("No fight is under way. `fight start` rolls the turn order.")


def stage(campaign: Campaign, model: type[F]) -> tuple[F, list[Event]]:
    """The running scene made ready for a fight, or else a scene started for it."""
    if under_way(campaign, Fight):
        raise Refusal("A fight is under way. `fight join` adds someone, and `fight end` ends it.")
    scene = scenes.running(campaign)
    if scene and scene.game and not isinstance(scene, Fight):
        title = title_of(campaign, scene.game)
        raise Refusal(f"{scene} runs by the rules of {title}. `scene end` ends it.")
    started: list[Event] = []
    if not scene or scene.game not in ("", model.game):
        names = (f"Fight {number}" for number in itertools.count(1))
        name = next(each for each in names if not campaign.candidates(each, Thing, whole=True))
        started += scenes.start(campaign, campaign.add(model(name=name)))
    fight = campaign.adopt(scenes.current(campaign), model)
    disband(fight)
    return fight, started


def lacks_sheet(thing: Thing) -> bool:
    """A free-form NPC, who is given a game's sheet when they first fight by its rules."""
    return isinstance(thing, Npc) and not thing.game


def enlist(
    campaign: Campaign, person: Person, model: type[N], prepare: Callable[[N], None] | None = None
) -> Events:
    """Give a free-form NPC the game's sheet. Their own fields fill those of the same name."""
    person, title = campaign.get(person.id, Person), title_of(campaign, model.game)
    if person.game == model.game:
        return
    if not lacks_sheet(person):
        raise Refusal(f"{person} has no {title} sheet to fight with. Use `roll` and `harm`.")
    typed = {field.name: field.typed() for field in person.common_fields(campaign)}
    npc = campaign.adopt(person, model)
    if prepare:
        prepare(npc)
    fields, own = list(npc.fields(campaign)), npc.own_fields()
    shared = [name for name in own if fields_called(fields, name, whole=True)]
    shared.sort(key=lambda name: name not in npc.fields_set_first(campaign))
    for name in shared:
        del own[name][name]
    told = f"{npc} gets a {title} sheet, with ordinary numbers that are yours to change"
    yield Event(told, npc, secret=True)
    for name in shared:
        try:
            yield from editing.fill(campaign, npc, {name: typed[name]})
        except Refusal:
            yield Event(f"{npc}'s {name} was {typed[name]}, which that sheet does not take", npc)


def join(fight: Fight, person: Person, total: int, tiebreak: int = 0) -> None:
    """Give someone a place in the order, or a new one. A full tie goes to whoever came first."""
    others = [each for each in fight.order if each.who != person.id]
    joined = [*others, Initiative(who=person.id, total=total, tiebreak=tiebreak)]
    fight.order = sorted(joined, key=lambda each: (-each.total, -each.tiebreak))


def leave(fight: Fight, person: Person) -> Events:
    if not fight.includes(person):
        raise Refusal(f"{person} is not in the turn order.")
    fight.forget({person.id})
    yield Event(f"{person} leaves the fight", person)


def end(fight: Fight) -> Events:
    yield Event(f"The fight ends after {count(max(1, fight.round), 'round')}", fight)
    disband(fight)


def disband(fight: Fight) -> None:
    fight.order, fight.turn, fight.round, fight.acted = [], None, 0, []


def next_turn(campaign: Campaign, fight: Fight) -> Events:
    """Pass the turn down the order. After the last comes a new round."""
    if not fight.order:
        raise Refusal(f"{fight} has no turn order yet. Roll initiative first.")
    if fight.turn is not None and fight.turn not in fight.acted:
        fight.acted.append(fight.turn)
    if fight.begun and not _waiting(campaign, fight) and fight.goes_round_again(campaign):
        fight.acted = []
    if fight.begun and _waiting(campaign, fight):
        yield from _hand_on(campaign, fight)
    else:
        yield from scenes.next_round(campaign)


def open_round(campaign: Campaign, fight: Fight) -> Events:
    """Give the first turn of a round to the first in the order who can act."""
    return _hand_on(campaign, fight)


def _waiting(campaign: Campaign, fight: Fight) -> list[Person]:
    fighters = fight.fighters(campaign)
    return [p for p in fighters if p.id not in fight.acted and fight.can_act(campaign, p)]


def _hand_on(campaign: Campaign, fight: Fight) -> Events:
    fight.turn = None
    if waiting := _waiting(campaign, fight):
        fight.turn = waiting[0].id
        yield from fight.turn_begins(campaign, waiting[0])
