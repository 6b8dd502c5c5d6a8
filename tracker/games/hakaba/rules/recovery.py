"""Rest: what it mends, and which weeks earn it."""

from collections.abc import Sequence

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.hakaba.rules import harm, reminders, settings
from tracker.games.hakaba.rules.characters import STATS, Hero
from tracker.games.hakaba.rules.convoy import Convoy, Week, within_reach
from tracker.games.hakaba.rules.npcs import SLOT_KINDS
from tracker.games.hakaba.rules.questions import ChooseRecovery

RECOVERIES = ("injuries", *STATS, *SLOT_KINDS)


def needs(hero: Hero) -> list[str]:
    """What a rest could mend, the most pressing first."""
    wanting = {"injuries": hero.injuries}
    wanting |= {kind: len(hero.conditions_of(kind)) for kind in SLOT_KINDS}
    wanting |= {stat: hero.maximum(stat) - hero.stat(stat) for stat in STATS}
    return [name for name, amount in wanting.items() if amount > 0]


def rest(campaign: Campaign, hero: Hero, recovery: str = "", first: Sequence[str] = ()) -> Events:
    """Mend one thing. Conditions go oldest first, after any that are named in `first`."""
    if not (recovery := recovery or next(iter(needs(hero)), "")):
        raise Refusal(f"{hero} has nothing to recover.")
    if first and recovery not in SLOT_KINDS:
        raise Refusal("--first goes with a rest for physical or metaphysical conditions.")
    hero.rests = max(0, hero.rests - 1)
    if recovery == "injuries":
        before, hero.injuries = hero.injuries, 0
        yield Event(f"{hero} rests: injuries {before} → 0", hero)
    elif recovery in STATS:
        before, hero.stats[recovery] = hero.stat(recovery), hero.maximum(recovery)
        yield Event(f"{hero} rests: {recovery} {before} → {hero.stat(recovery)}", hero)
    else:
        yield from _clear_conditions(campaign, hero, recovery, first)
    yield from reminders.of_gear("rest", hero, within_reach(campaign, hero))


def _clear_conditions(campaign: Campaign, hero: Hero, kind: str, first: Sequence[str]) -> Events:
    held = hero.conditions_of(kind)
    for typed in reversed(first):
        held.remove(condition := names.pick(typed, held, f"{kind} condition of {hero}"))
        held.insert(0, condition)
    faces = campaign.dice.pool(2)
    freed, held[:] = held[: sum(faces)], held[sum(faces) :]
    outcome = f"recovers from {listed(freed) or 'nothing'}; {len(held) or 'none'} left"
    yield Event(f"{hero} rests, rolls {spaced(faces)} and {outcome}", hero, quotes=outcome)
    yield from harm.check_mind(campaign, hero)


def _restful(campaign: Campaign, week: Week) -> bool:
    return not week.moving or settings.TRAVEL_RESTS.of(campaign)


def start_week(campaign: Campaign, convoy: Convoy, week: Week) -> Events:
    """Take an owed rest for whoever has only one thing to mend.

    Rests do not pile up: the week ends with one owed at most, and one more for this week's care.
    """
    for hero in convoy.heroes(campaign):
        while hero.rests and len(needs(hero)) == 1:
            yield from rest(campaign, hero)
        # A restful week brings a rest of its own, in place of the one that is owed.
        kept = (0 if _restful(campaign, week) else 1) + (1 if hero.cared_for else 0)
        hero.rests = min(hero.rests, kept) if needs(hero) else 0


def end_week(campaign: Campaign, convoy: Convoy, week: Week) -> Events:
    """Owe a rest to whoever is hurt. It is not taken yet, since fighting the encounter loses it."""
    hurt = [hero for hero in convoy.heroes(campaign) if needs(hero)]
    if hurt and _restful(campaign, week):
        for hero in hurt:
            hero.rests += 1
        yield Event(f"{listed(hurt)} may rest", *hurt)
    for hero in hurt:
        if hero.rests and len(needs(hero)) > 1:
            told = f"{hero} can mend {listed(needs(hero), 'or')}"
            yield Event(told, hero, question=ChooseRecovery(hero))
