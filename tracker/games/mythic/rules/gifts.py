"""Taking and losing gifts, some of which roll dice when they are taken."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.tables import CHARACTERISTICS


def perfect(campaign: Campaign, being: Being, among: Sequence[str]) -> Event:
    """Species Perfection: a die for which characteristic, then the d6 that it gains."""
    which, bonus = among[campaign.dice.die(len(among)) - 1], campaign.dice.die(6)
    being.perfection = {which: bonus}
    return _shift(being, which, bonus)


def regenerate(campaign: Campaign, being: Being) -> Event:
    being.regeneration = sum(campaign.dice.pool(2, 2))
    return _healing_rate(being)


def languages(campaign: Campaign, being: Being) -> Event:
    return Event(f"{being} knows {campaign.dice.die(3) + 1} more languages", being)


def change(campaign: Campaign, being: Being, gifts: list[str]) -> Events:
    """Set their gifts. What a gift rolled when it was taken goes with it."""
    before, being.gifts = being.gifts, gifts
    said = f"{', '.join(before) or 'none'} → {', '.join(gifts) or 'none'}"
    yield Event(f"{being} gifts {said}", being)
    if "species-perfection" not in gifts:
        yield from (_shift(being, which, -bonus) for which, bonus in being.perfection.items())
        being.perfection = {}
    if "regenerative" in before and "regenerative" not in gifts:
        being.regeneration = 0
        yield _healing_rate(being)
    taken = [each for each in dict.fromkeys(gifts) if each not in before]
    for gift in taken:
        if gift == "species-perfection":
            yield perfect(campaign, being, CHARACTERISTICS)
        elif gift == "regenerative":
            yield regenerate(campaign, being)
    if "linguistic-savant" in taken:
        yield languages(campaign, being)


def _shift(being: Being, characteristic: str, points: int) -> Event:
    before = being.total(characteristic)
    after = being.characteristics[characteristic] = max(0, min(before + points, 999))
    return Event(f"{being} {characteristic.upper()} {before} → {after}", being)


def _healing_rate(being: Being) -> Event:
    return Event(f"{being}'s Healing Rate is {being.healing_rate}", being)
