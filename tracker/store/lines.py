"""An event as the journal keeps it."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event
from tracker.core.links import LinkTargets, written_links
from tracker.core.mentions import mentioned
from tracker.core.things import Thing
from tracker.core.words import sentence
from tracker.store.entries import Line


def line_for(campaign: Campaign, event: Event, typed: str = "") -> Line:
    """`typed` is the free text that the user gave the command, which the event may repeat."""
    things = [campaign.recall(each) if isinstance(each, int) else each for each in event.about]
    # An item, a favour or an injury goes by those whose it is.
    things += [campaign.recall(id_) for each in things if not each.unique for id_ in each.needed()]
    things += _named_by_the_user(
        campaign, event, [typed, *(each.name for each in things if not each.unique)]
    )
    # What was done in secret stays secret: revealing a thing does not publish its prep.
    prep = not event.prose and any(thing.hidden for thing in things)
    return Line.model_validate(
        {
            "text": event.text if event.prose else sentence(event.text),
            "about": list(dict.fromkeys(thing.id for thing in things)),
            "prose": event.prose,
            "secret": event.secret or prep,
            **({event.fact.key: event.fact} if event.fact else {}),
        }
    )


def _named_by_the_user(campaign: Campaign, event: Event, theirs: list[str]) -> list[Thing]:
    """Only a user's own words are searched for names. Ours could hold one by chance."""
    if event.prose:
        linked = LinkTargets(campaign).ids_in(event.text) if written_links(event.text) else []
        found = [*campaign.named_in(event.text), *mentioned(campaign, event.text)]
        return [*found, *(campaign[id_] for id_ in linked)]
    words = "\n".join([*theirs, event.quotes]).strip()
    named = campaign.named_in(words) if words else []
    return [thing for thing in campaign.named_in(event.text) if thing in named] if named else []
