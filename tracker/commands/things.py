"""Changing any thing."""

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.core.things import Thing
from tracker.language.declarations import argument, change, text
from tracker.language.values import Named
from tracker.rules import editing


@change("rename", "rename Ilse Ilse Varga-Brandt")
@argument("thing", Named())
@text("name", required=True)
def rename(campaign: Campaign, thing: Thing, name: str) -> Events:
    """Rename something. All that refers to it follows."""
    return editing.rename(campaign, thing, name)


@change("remove", 'remove "Brother Anselm"')
@argument("thing", Named(whole=True), spaced=True)
def remove(campaign: Campaign, thing: Thing) -> Events:
    """Remove something, by its whole name, with its items and favours."""
    return editing.remove(campaign, thing)


@change("hide", "hide Anselm")
@argument("thing", Named(where=lambda thing: not thing.hidden), spaced=True)
def hide(campaign: Campaign, thing: Thing) -> Events:
    """Keep something from the players."""
    return editing.hide(campaign, thing)


@change("reveal", "reveal informer")
@argument("thing", Named(where=lambda thing: thing.hidden), spaced=True)
def reveal(campaign: Campaign, thing: Thing) -> Events:
    """Let the players see something that was hidden."""
    return editing.reveal(campaign, thing)
