"""Casting, its price, and corruption."""

from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.hakaba.rules import harm, tables
from tracker.games.hakaba.rules.characters import STATS, Hero
from tracker.games.hakaba.rules.npcs import SLOT_KINDS
from tracker.games.hakaba.rules.questions import LowerStat, PayForSpell
from tracker.rules import rolls
from tracker.rules.rolls import last_roll

PRICES = (*STATS, "injury", *SLOT_KINDS)


class Charge(NamedTuple):
    """`risk` is the highest second die that corrupts, and `exposure` is added to the d20."""

    power: int
    risk: int
    exposure: int


NORMAL = Charge(1, 1, 0)
OVERCHARGED = Charge(2, 3, -2)


def cast(
    campaign: Campaign, hero: Hero, spell: str, charge: Charge, price: str | None, *, ask: bool
) -> Events:
    """Roll a spell. A price that is not named is the fullest stat, or if `ask` is left owing."""
    spell = next(iter(names.matches(spell, hero.spells + hero.spellbooks)), spell)
    harm.require_usable(campaign, hero, spell)
    unpaid = f"{hero}'s last spell is not paid for. `spell pay` settles it."
    campaign.require(not hero.unpaid_spells, "a spell's price", unpaid)
    if not (price or ask):
        price = usual_price(hero)
    if price:
        _require_payable(campaign, hero, price)
    faces = [campaign.dice.die()]
    if faces == [1]:
        faces.append(campaign.dice.die())
    corrupts = len(faces) > 1 and faces[1] <= charge.risk
    outcome = "free" if faces[0] >= tables.PASS else "corruption" if corrupts else "paid"
    rolls.remember(campaign, faces, total=faces[0], outcome=outcome)
    power = f" at power ×{charge.power}" if charge.power > 1 else ""
    rolled = " then ".join(map(str, faces))
    casting = f"{hero} casts {spell or 'a spell'}"
    said = "at a price" if outcome == "paid" and not price else outcome
    yield Event(f"{casting}{power}: {rolled}, {said}", hero, fact=last_roll(campaign, casting))
    if outcome != "free" and price:
        yield from _take_price(campaign, hero, price)
    elif outcome != "free":
        hero.unpaid_spells += 1
        yield Event(f"{hero} owes the spell's price", hero, question=PayForSpell(hero))
    if corrupts:
        yield from corrupt(campaign, hero, charge.exposure)


def odds(charge: Charge) -> dict[str, float]:
    return {"free": 1 / 2, "paid": 1 / 2 - charge.risk / 36, "corruption": charge.risk / 36}


def pay(campaign: Campaign, hero: Hero, price: str) -> Events:
    if not hero.unpaid_spells:
        raise Refusal(f"{hero} owes nothing for a spell.")
    _require_payable(campaign, hero, price)
    hero.unpaid_spells -= 1
    return _take_price(campaign, hero, price)


def payable(hero: Hero) -> list[str]:
    """The prices that a hero could pay now."""
    stats = [stat for stat in STATS if hero.stat(stat)]
    return [*stats, "injury"] if stats else ["injury", *SLOT_KINDS]


def usual_price(hero: Hero) -> str:
    """The fullest stat, or an injury once all three are 0."""
    fullest = max(STATS, key=hero.stat)
    return fullest if hero.stat(fullest) > 0 else "injury"


def _require_payable(campaign: Campaign, hero: Hero, price: str) -> None:
    if price in STATS:
        campaign.require(hero.stat(price), "a spell's price", f"{hero} has no {price} to pay with.")
    elif price in SLOT_KINDS:
        early = "A condition pays for a spell only when ha, ka and ba are all 0."
        campaign.require(not any(map(hero.stat, STATS)), "a spell's price", early)


def _take_price(campaign: Campaign, hero: Hero, price: str) -> Events:
    if price in STATS:
        return harm.lose(campaign, hero, price)
    if price in SLOT_KINDS:
        return harm.afflict(campaign, hero, price, "spell-burnt")
    return harm.injure(campaign, hero)


def corrupt(campaign: Campaign, hero: Hero, modifier: int) -> Events:
    """Roll exposure, and keep each effect with its own d20, to be looked up in the book."""
    exposure = max(1, campaign.dice.die(20) + modifier)
    kinds = tables.row("heroes", "corruption", exposure)["effects"]
    effects = [f"{kind} {campaign.dice.die(20)}" for kind in kinds]
    hero.corruption += effects
    yield Event(f"{hero} is corrupted, exposure {exposure}: {listed(effects)}", hero)
    if "harmful" in kinds:
        hero.stats_to_lower += 1
        yield Event(f"{hero} must lower a stat by 1 for good", hero, question=LowerStat(hero))
