"""Reminders: entries of the data that change no number, shown when the GM should apply them."""

from collections.abc import Iterable, Mapping

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.hunt.rules import descriptors, gear, scenes
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.tables import table


def remind(
    who: Thing, name: str, entry: Mapping[str, str], moment: str, source: Gear | None = None
) -> Events:
    """The entry's reminder, if it has one for this moment."""
    if entry.get("when") == moment:
        yield Event(f"Reminder for {who}: {name}, {entry['reminder']}", who, source)


def for_gear(who: Thing, items: Iterable[Gear], moment: str) -> Events:
    for item in items:
        for text in item.descriptors:
            yield from remind(
                who, text, descriptors.rows()[descriptors.read(text).sort], moment, item
            )


def for_attack(campaign: Campaign, who: Thing, used: list[Gear]) -> Events:
    yield from for_gear(who, used, "attack")
    scene = scenes.running(campaign)
    for item in used:
        if scene and item.id in scene.attacked_with:
            continue
        events = list(for_gear(who, [item], "first attack"))
        # Gear with a single use may be gone by now.
        if events and scene and item.id in campaign.records:
            scene.attacked_with.append(item.id)
        yield from events


def for_resistance_task(who: Thing) -> Events:
    for name in who.lasting_techniques if isinstance(who, Hunter) else ():
        yield from remind(who, name, table("techniques")[name], "resistance task")


def for_chase(campaign: Campaign) -> Events:
    for hunter in active_hunters(campaign):
        yield from remind(hunter, hunter.species, table("species").get(hunter.species, {}), "chase")
        held = gear.carried(campaign, hunter)
        worn = [each for each in held if each.fitted or not each.is_chassis]
        yield from for_gear(hunter, worn, "chase")
