"""How the game's rules plug in."""

from collections.abc import Collection

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.core.game import Game, Moment
from tracker.core.things import Thing
from tracker.games.hunt.rules import (
    attempts,
    characters,
    disabling,
    gear,
    harm,
    hunts,
    leads,
    motivation,
    npcs,
    obstacles,
    scenes,
    techniques,
)
from tracker.games.hunt.rules.attempts import Attempt
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.chases import Chase
from tracker.games.hunt.rules.factions import HuntFaction
from tracker.games.hunt.rules.fallout import Consequence, Injury
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.leads import Clue, Crossroads, Lead
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.obstacles import Task
from tracker.games.hunt.rules.scenes import HuntScene
from tracker.games.hunt.rules.settings import SETTINGS
from tracker.games.hunt.rules.ships import Vehicle
from tracker.games.hunt.rules.tables import UNITS
from tracker.rules import scenes as any_scene


class HuntTheWicked(Game):
    currency = UNITS
    models = (
        *(Hunter, Enemy, HuntFaction, Vehicle, Gear, Injury, Consequence, Attempt),
        *(HuntScene, Task, Chase, Hunt, Crossroads, Lead),
    )
    settings = SETTINGS

    def review(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Events:
        if isinstance(thing, Hunter):
            yield from characters.review(campaign, thing)
        elif isinstance(thing, HuntFaction):
            thing.motivations = thing.motivations or thing.motives_of_maneuvers()
        elif isinstance(thing, Hunt):
            hunts.review(thing, given)
        elif isinstance(thing, Clue):
            leads.attach(campaign, thing)

    def react(self, campaign: Campaign, moment: Moment, thing: Thing) -> Events:
        if moment == "session start":
            for hunter in campaign.all(Hunter):
                hunter.rolled_for_favour = False
        elif moment == "scene start":
            obstacles.share_out_tasks(campaign, thing)
            if isinstance(thing, HuntScene):
                yield from npcs.enlist_enemies(campaign, thing)
                yield from scenes.begin(campaign, thing)
        elif moment == "scene round" and isinstance(thing, HuntScene):
            yield from scenes.begin_round(campaign, thing)
        elif moment == "scene end":
            yield from _conclude(campaign, thing)

    def upkeep(self, campaign: Campaign, span: Span) -> Events:
        attempts.forget(campaign)
        yield from harm.heal(campaign, span)
        if not any_scene.running(campaign):
            yield from _end_scene_effects(campaign)

    def item_sizes(self, campaign: Campaign) -> dict[str, str]:
        return {name: row["size"] for name, row in gear.common_gear().items()}


def _conclude(campaign: Campaign, scene: Thing) -> Events:
    """End a scene of any game, since hunters may be in it."""
    if isinstance(scene, HuntScene):
        scene.step = "conclusion"
    attempts.forget(campaign)
    yield from motivation.bank(campaign)
    yield from _end_scene_effects(campaign)


def _end_scene_effects(campaign: Campaign) -> Events:
    """End all that lasts for one scene. Between scenes, it lasts until time passes."""
    yield from harm.end_consequences(campaign)
    yield from harm.end_relief(campaign)
    yield from disabling.wear_off(campaign)
    techniques.end_lasting(campaign)


GAME = HuntTheWicked()
