"""New names: telling one from a typo of a known one, and freeing one for a new NPC."""

from typing import TypeVar

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.core.words import brief, marked_hidden
from tracker.rules.lookup import model_in, subject
from tracker.rules.money import Party

T = TypeVar("T", bound=Thing)


class NamedAfterNpc(Thing):
    """A thing, such as a bounty, that may have an NPC's name until that NPC gets a sheet."""

    def release_name(self, campaign: Campaign) -> bool:
        """Take another name, so that a new NPC can have this one. False if it keeps the name."""
        raise NotImplementedError

    def link_to(self, npc: Thing) -> Events:
        """Record that the new NPC is the one whom it was named after."""
        raise NotImplementedError


def free_for_npc(campaign: Campaign, name: str) -> NamedAfterNpc | None:
    """Rename whatever was named after an NPC who is about to be added, and return it."""
    namesakes = campaign.candidates(names.proper(name), NamedAfterNpc, whole=True)
    return next((each for each in namesakes if each.release_name(campaign)), None)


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
    namesake = free_for_npc(campaign, typed)
    npc = campaign.add(model_in(campaign, "npc", None)(name=typed, hidden=hidden))
    events = [Event(marked_hidden(f"New NPC: {npc}", hidden), npc)]
    if namesake:
        events += namesake.link_to(npc)
    return campaign.get(npc.id, Party), events
