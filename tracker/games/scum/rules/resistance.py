"""Resisting a consequence, by a roll or with armour, and what that does to it."""

from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.scum.rules import complications, harm, moves, pools, stress
from tracker.games.scum.rules.characters import ARMOR, Outlaw
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.pools import Chances, Roll
from tracker.games.scum.rules.questions import ApplyResistance
from tracker.games.scum.rules.records import Injury
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.tables import table
from tracker.rules import ships
from tracker.rules.clocks import Clock
from tracker.rules.rolls import last_roll


class Relief(NamedTuple):
    """What the GM says that a resistance does, and to which consequence."""

    reduce: bool = False
    avoid: bool = False
    clock: Clock | None = None
    protect: Outlaw | None = None

    @property
    def given(self) -> bool:
        return self.reduce or self.avoid

    def check(self) -> None:
        if self.reduce and self.avoid:
            raise Refusal("A consequence is reduced or avoided, not both. Choose one.")
        if self.clock and not self.given:
            raise Refusal("Say what becomes of the clock's ticks: add --reduce or --avoid.")


def _pool(campaign: Campaign, who: Outlaw, attribute: str, bonus: int) -> int:
    return who.attribute(campaign, attribute) + who.bonus(campaign, "resistance") + bonus


def _price(rolled: Roll) -> int:
    return -1 if rolled.critical else 6 - rolled.kept


def chances(campaign: Campaign, who: Outlaw, attribute: str, bonus: int) -> Chances:
    size = _pool(campaign, who, attribute, bonus)
    prices = reversed(pools.chances(size, lambda rolled: f"{_price(rolled):+} stress").items())
    return {price: chance for price, chance in prices if chance}


def roll(campaign: Campaign, who: Outlaw, attribute: str, bonus: int, relief: Relief) -> Events:
    """Resisting always works. The dice only set its price."""
    if relief.given:
        _use_the_one_roll(campaign, who, relief)
    rolled = pools.roll(campaign, _pool(campaign, who, attribute, bonus))
    price = (
        "a critical, which sheds 1 stress" if rolled.critical else f"for {_price(rolled)} stress"
    )
    protecting = f"protects {relief.protect} and " if relief.protect else ""
    yield Event(
        f"{who} {protecting}resists with {attribute}, {rolled}, {price}",
        who,
        relief.protect,
        fact=last_roll(campaign, f"{who} resists with {attribute}"),
    )
    if relief.given:
        yield from _apply(campaign, who, relief)
    yield from stress.take(campaign, who, _price(rolled))
    if not relief.given and (injury := _fresh(who, relief)) and not injury.rolled_against:
        injury.rolled_against = True
        yield from _offer(who, injury, relief)


def _use_the_one_roll(campaign: Campaign, who: Outlaw, relief: Relief) -> None:
    consequence = (
        complications.on_clock(relief.protect or who, relief.clock)
        if relief.clock
        else harm.newest_injury(_sufferer(who, relief))
    )
    reason = "That has had its resistance roll. Armour can still be spent on it."
    if isinstance(consequence, Injury) and "reduce" in consequence.offers:
        reason = "That has had its resistance roll. To apply that one, leave out the attribute."
    campaign.require(not consequence.rolled_against, "one roll a consequence", reason)
    consequence.rolled_against = True


def armor_of(who: Playsheet) -> list[str]:
    if isinstance(who, ScumShip):
        return [module for module in table("modules")["armor"] if module in who.perks]
    return list(ARMOR)


def spend_armor(campaign: Campaign, who: Playsheet, box: str, relief: Relief) -> Events:
    """Spend a box in place of a resistance roll."""
    campaign.require(box not in who.armor_spent, "armour", f"{who} has spent that box already.")
    if isinstance(who, Outlaw) and box == "special":
        reason = f"Special armour needs an ability. Name it in {who}'s special-armor."
        campaign.require(who.special_armor, "special armour", reason)
    if isinstance(who, Outlaw) and box == "armor" and who.loadout and box not in who.gear:
        yield from moves.declare(campaign, who, box, None)
    if box not in who.armor_spent:
        who.armor_spent.append(box)
    yield Event(f"{who} spends a box of armour: {box}", who)
    if isinstance(who, ScumShip) and relief.given:
        yield from _shield(who, relief)
    elif isinstance(who, Outlaw) and relief.given:
        yield from _apply(campaign, who, relief)
    elif isinstance(who, Outlaw) and (injury := _fresh(who, relief)):
        yield from _offer(who, injury, relief)


def _shield(ship: ScumShip, relief: Relief) -> Events:
    if relief.clock or relief.protect:
        raise Refusal("A ship's armour reduces or avoids only its own damage.")
    system, points = ship.newest_damage()
    yield from ships.damage(ship, system, -points if relief.avoid else -1)


def _offer(who: Outlaw, injury: Injury, relief: Relief) -> Events:
    injury.offers = ["reduce", "avoid"]
    for avoid, told in ((False, "may be reduced a level"), (True, "may be avoided")):
        yield Event(
            f"The harm {told}: {injury.what}",
            who,
            secret=True,
            question=ApplyResistance(who, avoid, relief.protect),
        )


def apply_paid(campaign: Campaign, who: Outlaw, relief: Relief) -> Events:
    """Rule on a resistance that is paid for. Harm that it reduced may yet be avoided instead."""
    theirs = harm.fresh_injury(relief.protect) if relief.protect else None
    if not (theirs and theirs.offers):
        relief = relief._replace(protect=None)
    injury = harm.newest_injury(_sufferer(who, relief))
    if relief.clock or ("avoid" if relief.avoid else "reduce") not in injury.offers:
        raise Refusal(f"{who} has no resistance left to apply. Name an attribute or armour.")
    injury.offers = ["avoid"]
    yield from _apply(campaign, who, relief)


def _sufferer(who: Outlaw, relief: Relief) -> Outlaw:
    """Whose sheet the harm is on: the protected crewmate's if they have just taken some."""
    return relief.protect if relief.protect and harm.fresh_injury(relief.protect) else who


def _fresh(who: Outlaw, relief: Relief) -> Injury | None:
    return harm.fresh_injury(_sufferer(who, relief))


def _apply(campaign: Campaign, who: Outlaw, relief: Relief) -> Events:
    if relief.clock:
        roller = relief.protect or who
        yield from complications.take_back(campaign, roller, relief.clock, all_ticks=relief.avoid)
        return
    sufferer = _sufferer(who, relief)
    injury = harm.newest_injury(sufferer)
    if sufferer is who and relief.reduce:
        yield from harm.reduce(campaign, who, injury)
        return
    yield from harm.avoid(campaign, sufferer, injury)
    if relief.reduce and injury.level > 1:
        # A protector takes what is left of it.
        injury.level -= 1
        yield from harm.inflict(campaign, who, injury)
