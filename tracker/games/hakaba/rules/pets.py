"""Pets: creatures that belong to a hero, and the field that lists them."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import Words
from tracker.games.hakaba.rules.npcs import Creature
from tracker.rules import editing
from tracker.rules.sheets import Character


def of(campaign: Campaign, owner: Character) -> list[Creature]:
    return [creature for creature in campaign.all(Creature) if creature.owner == owner.id]


def gain(campaign: Campaign, owner: Character, name: str, slot: str = "metaphysical") -> Events:
    """Raise their own pet by a level, take on a creature that has no owner, or make a new one."""
    pet = next(iter(campaign.candidates(name, Creature, whole=True)), None)
    if pet and pet.owner == owner.id:
        pet.level += 1
        yield Event(f"{pet} reaches level {pet.level}", pet)
        return
    effects: list[Event] = []
    if pet is None or pet.owner is not None:
        pet = Creature(name=name, role="pet", hidden=owner.hidden)
        _, *effects = editing.create(campaign, pet, {})
    pet.owner, pet.slot = owner.id, slot
    yield Event(f"{owner} gains a pet: {pet}", owner, pet)
    yield from effects


class Pets(Words):
    """A hero's pets by name. A new name makes a creature, and one left out loses its owner."""

    def __init__(self, campaign: Campaign, owner: Character, about: str) -> None:
        self.campaign, self.owner, self.pets = campaign, owner, of(campaign, owner)
        listed = {"pets": [pet.name for pet in self.pets]}
        super().__init__(listed, "pets", group="Traits", about=about, quiet=not self.pets)
        self.rule, self.on_creation = self._replace, True

    def referred(self) -> list[int]:
        return [pet.id for pet in self.pets]

    def _replace(self, typed: list[str]) -> Events:
        wanted = {names.fold(name): name for name in typed}
        for pet in self.pets:
            if not wanted.pop(names.fold(pet.name), None):
                pet.owner = None
                yield Event(f"{pet} is no longer {self.owner}'s pet", pet, self.owner)
        for name in wanted.values():
            yield from gain(self.campaign, self.owner, name)
        if typed == self.value:
            yield Event(f"{self.owner}'s pets are unchanged", self.owner)
