"""Story prompts for a misfortune and an encounter, from tables of our own."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.facts import TableResult
from tracker.games.hakaba.rules import settings, tables
from tracker.games.hakaba.rules.convoy import Convoy

# Faces of the encounter's dice for distance and number.
ONLY_TRACKS = 6
ONE, NONE_ALIVE = 5, 6


def for_misfortune(campaign: Campaign, convoy: Convoy, row: tables.Entry) -> Events:
    """How a row of the general table came about. A table of the user's tells its own story."""
    if row and settings.STORY_PROMPTS.of(campaign):
        prompts = tables.table("omens", "misfortune")[row["story"]]
        number = _drawn(campaign, len(prompts))
        yield _told(convoy, "On the road", number + 1, prompts[number])


def for_encounter(campaign: Campaign, convoy: Convoy, faces: list[int]) -> Events:
    """Who is met and what they are doing, to suit the dice for distance, number and attitude."""
    if not settings.STORY_PROMPTS.of(campaign):
        return
    distance, number, attitude = faces
    met = [(sort, who) for sort in tables.table("omens", "encounter") for who in sort["who"]]
    sort, (one, several) = met[drawn := _drawn(campaign, len(met))]
    if number == NONE_ALIVE:
        states = sort["remains"]
    elif distance == ONLY_TRACKS:
        states = sort["tracks"]
    else:
        states = sort["doing"][attitude - 1]
    state = states[_drawn(campaign, len(states))]
    yield _told(convoy, "Perhaps", drawn + 1, f"{one if number == ONE else several}, {state}")


def _drawn(campaign: Campaign, rows: int) -> int:
    """No die at the table stands for a prompt, so it takes no typed face."""
    return campaign.dice.chance.randrange(rows)


def _told(convoy: Convoy, heading: str, number: int, text: str) -> Event:
    fact = TableResult(table=heading, total=number, text=text)
    return Event(f"{heading}: {text}", convoy, fact=fact)
