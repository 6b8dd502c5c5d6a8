"""A thing as a row in a list."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.parts import Label, Offer, Row, Tone
from tracker.core.things import Thing

GM_MARK = " (GM)"


def name_cell(thing: Thing, text: str = "", tone: Tone = "plain") -> Label:
    """Its name, or some text for it, marked if only the GM can see it."""
    text = text or thing.name
    return Label(text + GM_MARK, "warn") if thing.hidden else Label(text, tone)


def listing(campaign: Campaign, thing: Thing, offers: Sequence[Offer] = ()) -> Row:
    return Row([name_cell(thing), *thing.glance(campaign)], thing.id, offers=offers)
