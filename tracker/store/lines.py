"""An event as the journal keeps it."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event
from tracker.core.mentions import mentioned
from tracker.core.words import sentence
from tracker.store.entries import Line


def line_for(campaign: Campaign, event: Event) -> Line:
    about = {thing.id: thing for thing in (*campaign.named_in(event.text), *event.about)}
    if event.prose:
        about |= {thing.id: thing for thing in mentioned(campaign, event.text)}
    text = event.text if event.prose else sentence(event.text)
    # What was done in secret stays secret: revealing a thing does not publish its prep.
    prep = not event.prose and any(thing.hidden for thing in about.values())
    return Line(text=text, about=sorted(about), prose=event.prose, secret=event.secret or prep)
