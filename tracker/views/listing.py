"""A thing as a row in a list."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label, Tone
from tracker.core.things import Thing
from tracker.rules.sheets import Person
from tracker.views.actions import Action
from tracker.views.game import views_of
from tracker.views.panels import Row
from tracker.views.summaries import summary

GM_MARK = " (GM)"


def name_cell(thing: Thing, text: str = "", tone: Tone = "plain") -> Label:
    """Its name, or some text for it, marked if only the GM can see it."""
    text = text or thing.name
    return Label(text + GM_MARK, "warn") if thing.hidden else Label(text, tone)


def listing(campaign: Campaign, thing: Thing, actions: Sequence[Action] = ()) -> Row:
    return Row([name_cell(thing), *summary(campaign, thing)], thing.id, actions=actions)


def person_row(
    campaign: Campaign,
    person: Person,
    actions: Sequence[Action] = (),
    *,
    cells: Sequence[Cell] = (),
) -> Row:
    """Their harm and conditions stand under the name, where no width can crowd them out."""
    troubles = [*views_of(person.game).harm(campaign, person), *person.timed_conditions(campaign)]
    below = [Label(f"  {', '.join(dict.fromkeys(troubles))}", "warn")] if troubles else []
    cells = cells or [name_cell(person), *summary(campaign, person)]
    return Row(cells, person.id, actions=actions, below=below)
