"""What can befall someone as a whole: conditions, fatigue, unconsciousness and death."""

from tracker.core import names
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.tables import FATIGUE


def suffer(being: Being, condition: str) -> Events:
    if not being.has_condition(condition):
        being.conditions.append(condition)
        yield Event(f"{being} is {condition}", being)


def stand_up(being: Being) -> Events:
    if being.prone:
        being.conditions = [each for each in being.conditions if names.fold(each) != "prone"]
        yield Event(f"{being} is standing", being)


def reel(being: Being, turns: int) -> Events:
    being.reeling = max(being.reeling, turns)
    yield Event(f"{being} cannot attack for {count(turns, 'turn')}", being)


def stop_concentrating(being: Being) -> Events:
    if dropped := being.concentrating_on:
        being.held = {talent: i for talent, i in being.held.items() if talent not in dropped}
        yield Event(f"{being} stops concentrating on {listed(dropped)}", being)


def check_concentration(being: Being) -> Events:
    """Nobody concentrates while unconscious."""
    if being.unconscious:
        yield from stop_concentrating(being)


def knock_out(being: Being, minutes: int) -> Events:
    being.out = max(being.out, minutes)
    yield Event(f"{being} is unconscious for {count(minutes, 'minute')}", being)
    yield from stop_concentrating(being)


def kill(being: Being, how: str) -> Events:
    being.mark_dead(True)
    being.dying, being.held, being.last = None, {}, None
    yield Event(f"{being} dies {how}", being)


def tire(being: Being, levels: int, cause: str = "exertion") -> Events:
    before = FATIGUE[len(being.fatigue)]
    if len(being.fatigue) + levels >= len(FATIGUE):
        yield from kill(being, f"of {cause}")
    elif levels:
        being.fatigue += [cause] * levels
        being.rested = 0
        yield Event(f"{being} fatigue {before} → {FATIGUE[len(being.fatigue)]}", being)
        yield from check_concentration(being)


def end_frenzy(being: Being) -> Events:
    being.frenzy = 0
    yield Event(f"{being}'s frenzy ends", being)
    yield from tire(being, max(0, FATIGUE.index("exhausted") - len(being.fatigue)))
    yield from check_concentration(being)


def end_last_act(being: Being) -> Events:
    """Whoever had a last act falls unconscious, until their Major Wounds mend."""
    if being.last_act:
        being.last_act = False
        for at in being.major_wounds():
            being.wounds[at].useless = True
        if being.major_wounds() and not being.dead:
            yield Event(f"{being} falls unconscious", being)
            yield from stop_concentrating(being)
