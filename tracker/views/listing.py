"""A thing as a row in a list."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.cells import Label, Tone
from tracker.core.things import Thing
from tracker.views.actions import Action
from tracker.views.panels import Row
from tracker.views.summaries import summary

GM_MARK = " (GM)"


def name_cell(thing: Thing, text: str = "", tone: Tone = "plain") -> Label:
    """Its name, or some text for it, marked if only the GM can see it."""
    text = text or thing.name
    return Label(text + GM_MARK, "warn") if thing.hidden else Label(text, tone)


def listing(campaign: Campaign, thing: Thing, actions: Sequence[Action] = ()) -> Row:
    return Row([name_cell(thing), *summary(campaign, thing)], thing.id, actions=actions)
