"""The two ways to win at a price: Collateral Damage and Let Them Loose."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.games.hunt.rules import advancement, chases, hunts, leads, obstacles, scenes
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.obstacles import Obstacle
from tracker.rules import ire


def collateral_damage(campaign: Campaign, hunter: Hunter, what: str) -> Events:
    """The scene is won, the hunter is Haunted, and Ire rises."""
    yield Event(f"{hunter} causes Collateral Damage", hunter, fact=Milestone())
    yield from scenes.win(campaign)
    if chases.running(campaign):
        yield from chases.end(campaign, won=True)
    yield from advancement.haunt(hunter, names.proper(what or "Collateral Damage"))
    yield from ire.provoke(campaign, "hunter-action", f"Collateral Damage by {hunter}")


def let_them_loose(campaign: Campaign, hunter: Hunter, hunt: Hunt, task: Obstacle | None) -> Events:
    """The scene or task is won, but the quarry escapes, its leads go cold, and Ire rises."""
    yield Event(f"{hunter} lets {hunt.wanted} loose", hunter, hunt)
    yield from obstacles.wear(task, task.difficulty) if task else scenes.win(campaign)
    if (chase := chases.running(campaign)) and chase.hunt in (None, hunt.id):
        campaign.remove(chase)
        yield Event("The chase is over")
    yield from hunts.escape(campaign, hunt)
    yield from leads.go_cold(campaign, hunt)
    yield from hunts.obsess(hunter, hunt)
    # A note that names someone hidden would be kept from the players.
    unnamed = hunt.quarry is not None and campaign[hunt.quarry].hidden
    quarry = "their quarry" if unnamed else hunt.wanted
    yield from ire.provoke(campaign, "hunter-action", f"{hunter} let {quarry} loose")
