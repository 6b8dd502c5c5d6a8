"""Telling a new name from a typo of a known one."""

from typing import TypeVar

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.events import Event
from tracker.core.things import Thing
from tracker.core.words import brief
from tracker.rules.lookup import model_in, subject
from tracker.rules.money import Party

T = TypeVar("T", bound=Thing)


def known(campaign: Campaign, typed: str, model: type[T], *, new: bool = False) -> T | None:
    """What a name means, or None if it is new. One close to a known name must be said to be."""
    if names.fold(typed) == "caravan":
        return campaign.get(subject(campaign, typed).id, model)
    if campaign.candidates(typed, model, whole=new) or names.id_in(typed) is not None:
        return campaign.find(typed, model)
    if not new and (guess := names.near_miss(typed, [t.name for t in campaign.all(model)], 0.74)):
        raise NotFound(f"'{brief(typed)}' is unknown. Did you mean {guess}? If not, add --new.")
    return None


def meet(
    campaign: Campaign, typed: str, *, new: bool = False, hidden: bool = False
) -> tuple[Party, list[Event]]:
    """The party that a name means. An unknown name becomes an NPC, and the events say so."""
    if party := known(campaign, typed, Party, new=new):
        return party, []
    npc = campaign.add(model_in(campaign, "npc", None)(name=typed, hidden=hidden))
    return campaign.get(npc.id, Party), [
        Event(f"New NPC: {npc}" + (" (hidden)" if hidden else ""), npc)
    ]
