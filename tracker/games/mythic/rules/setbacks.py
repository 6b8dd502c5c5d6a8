"""Lost rolls to resist something, kept so that Luck can take back what came of them."""

from typing import Any

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.mythic.rules import rolls
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Roll
from tracker.games.mythic.rules.questions import RerollEndurance
from tracker.games.mythic.rules.roll_records import Setback
from tracker.games.mythic.rules.rolls import Attempt

State = dict[str, Any]
# All that losing such a roll can change.
AT_STAKE = {
    *("wounds", "conditions", "afflictions", "fatigue", "rested", "out", "dying", "status"),
    *("slain", "reeling", "frenzy", "held", "ap_spent"),
}


def state_of(being: Being) -> State:
    return being.model_dump(mode="json", include=AT_STAKE)


def keep(being: Being, setback: Setback, before: State) -> Events:
    """Record a lost roll, once all that comes of it has happened."""
    after = state_of(being)
    setback.before = {key: value for key, value in before.items() if value != after[key]}
    setback.after = {key: after[key] for key in setback.before}
    being.setbacks = [*(each for each in being.setbacks if each.name != setback.name), setback]
    if setback.skill == "endurance" and being.is_offered_luck:
        question = RerollEndurance(being, setback.name)
        said = f"{being} may spend Luck against {setback.name}"
        yield Event(said, being, setback.source, quotes=setback.name, question=question)


def suffer(tried: Attempt, name: str, rolled: Roll, against: Roll | None, cost: Events) -> Events:
    """Bring about the `cost` of a lost roll, and record it."""
    before = state_of(tried.being)
    yield from cost
    setback = Setback(name=name, skill=tried.skill, roll=rolled, against=against)
    yield from keep(tried.being, setback, before)


def resist(campaign: Campaign, tried: Attempt, name: str, against: Roll, cost: Events) -> Events:
    """Oppose a roll that has been made already, and suffer the `cost` of losing."""
    rolled, against = rolls.oppose(campaign, tried, against)
    yield rolls.roll_event(tried, rolled)
    if rolled.beats(against):
        yield Event(f"{tried.being} resists {name}", tried.being)
    else:
        yield from suffer(tried, name, rolled, against, cost)


def take_back(being: Being, setback: Setback) -> Events:
    now = state_of(being)
    if any(now.get(key) != value for key, value in setback.after.items() if key != "conditions"):
        raise Refusal(f"Too much has happened to {being} since that roll. `set` can correct it.")
    gained = {*setback.after.get("conditions", ())} - {*setback.before.get("conditions", ())}
    lost = {*setback.before.get("conditions", ())} - {*setback.after.get("conditions", ())}
    conditions = [*(each for each in being.conditions if each not in gained), *sorted(lost)]
    earlier = being.model_validate(being.model_dump() | setback.before | {"conditions": conditions})
    for key in setback.before:
        setattr(being, key, getattr(earlier, key))
    yield Event(f"{being} escapes {setback.name}", being, setback.source, quotes=setback.name)
