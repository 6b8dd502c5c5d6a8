"""Rolls, attacks and spells."""

from typing import NamedTuple

import click

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.hakaba.commands.values import PRICE, Offering, of_hero, who
from tracker.games.hakaba.rules import attacks, gear, magic, npcs, rolls, spell_buying
from tracker.games.hakaba.rules.characters import STATS, Hero
from tracker.games.hakaba.rules.magic import Charge
from tracker.games.hakaba.rules.npcs import Creature
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Named, Pick, between
from tracker.rules.sheets import Person

WEAPON = of_hero(lambda campaign, hero: map(str, gear.carried(campaign, hero, "melee", "ranged")))
SHIFT = between(-20, 20)
advantage = flag("--advantage", "A better outcome, on the same die.")
disadvantage = flag("--disadvantage", "A worse outcome, on the same die.")


def _roll_odds(campaign: Campaign, who: Person, what: str, hard: str | None) -> dict[str, float]:
    if isinstance(who, Creature):
        return npcs.morale_odds(who)
    return rolls.odds(campaign, campaign.get(who.id, Hero), what, hard)


@change("roll", "roll Tam riding", odds=_roll_odds)
@argument("who", Named(Person))
@text("what", of_hero(lambda campaign, hero: [*STATS, *hero.skills]))
@advantage
@disadvantage
@flag("--implant", "Spend an implant's daily use on this save.")
@option(
    "--hard",
    Pick(list(rolls.MEANS), "choice"),
    "For a hard task: has time, gear, both or neither.",
)
def roll(
    campaign: Campaign,
    who: Person,
    what: str,
    advantage: bool,
    disadvantage: bool,
    implant: bool,
    hard: str | None,
) -> Events:
    """Roll an action or a save: a d6 that passes on 4 or more. A creature rolls its morale."""
    if isinstance(who, Creature):
        return npcs.check_morale(campaign, who)
    hero = campaign.get(who.id, Hero)
    return rolls.test(campaign, hero, rolls.Test(what, advantage - disadvantage, implant, hard))


def _attack_odds(campaign: Campaign, burst: bool) -> dict[str, float]:
    return {"no roll": 1} if burst else rolls.EVEN_ODDS


@change("attack", "attack Tam Vome --with bolter", odds=_attack_odds)
@who
@argument("target", Named(Creature, lambda each: not each.defeated), default=None, spaced=True)
@option("--with weapon", WEAPON, "The weapon, or `unarmed`, if not the first that is ready.")
@advantage
@disadvantage
@flag("--far", "Past the weapon's best range: at a disadvantage.")
@flag("--charge", "A charge with a mounted weapon: 2 injuries.")
@flag("--burst", "Empty a burst weapon over a small area.")
def attack(
    campaign: Campaign,
    who: Hero,
    target: Creature | None,
    weapon: str | None,
    advantage: bool,
    disadvantage: bool,
    far: bool,
    charge: bool,
    burst: bool,
) -> Events:
    """Attack. A hit deals an injury; a miss takes one in melee, or marks an ammo strike."""
    if charge and burst:
        raise click.UsageError("Give --charge or --burst, not both.")
    tag = "burst" if burst else ("mounted" if charge else "")
    asked = attacks.Attack(weapon or "", tag, advantage - disadvantage - far)
    return attacks.attack(campaign, who, target, asked)


@change("reload", "reload Tam bolter")
@who
@text("weapon", WEAPON)
@flag("--blood", "A slagger implant takes an injury in place of ammo.")
def reload(campaign: Campaign, who: Hero, weapon: str, blood: bool) -> Events:
    """Clear a weapon's strikes with a stone of ammo."""
    return attacks.reload(campaign, who, weapon, blood)


class Overcharge(NamedTuple):
    """The flags that set a spell's charge. One that is None keeps its usual value."""

    overcharge: bool
    power: int | None
    risk: int | None
    exposure: int | None


def _charge(asked: Overcharge) -> Charge:
    overcharge, power, risk, exposure = asked
    usual = magic.OVERCHARGED if overcharge or power else magic.NORMAL
    shift = usual.exposure if exposure is None else exposure
    return Charge(power or usual.power, risk or usual.risk, shift)


def _cast_odds(campaign: Campaign, asked: Overcharge) -> dict[str, float]:
    return magic.odds(_charge(asked))


@change("cast", "cast Oda --overcharge --pay ka", odds=_cast_odds)
@who
@text("spell", of_hero(lambda campaign, hero: hero.spells + hero.spellbooks))
@flag("--overcharge", "Double the power, and triple the risk.")
@option("--pay", Pick(magic.PRICES, "price"), "What a 1 to 3 costs, if not the fullest stat.")
@option("--power", between(2, 64), "Overcharge further: 4, 8 or 16.")
@option("--risk", between(1, 6), "The highest second die that corrupts.")
@option("--exposure", SHIFT, "What is added to the roll for corruption.")
@flag("--ask", "Choose the price after the roll, with `spell pay`.")
def cast(
    campaign: Campaign, who: Hero, spell: str, pay: str | None, ask: bool, asked: Overcharge
) -> Events:
    """Cast a spell: free on 4 or more, paid for below that, and on a 1 it may corrupt."""
    return magic.cast(campaign, who, spell, _charge(asked), pay, ask=ask)


@change("spell pay", "spell pay Oda ka", title="Pay for a spell")
@who
@argument("price", Offering(magic.PRICES, "price", magic.payable))
def spell_pay(campaign: Campaign, who: Hero, price: str) -> Events:
    """Pay for a spell cast with --ask: a point of a stat, an injury or a condition."""
    return magic.pay(campaign, who, price)


@change("spell buy", "spell buy Oda Glass Tongue 100", title="Buy a spell")
@who
@argument("spell", spaced=True)
@argument("price", PRICE)
@flag("--book", "It is a spellbook, in a physical slot.")
def spell_buy(campaign: Campaign, who: Hero, spell: str, price: int, book: bool) -> Events:
    """Buy a spell. In a hero's first week it takes a tie to Metropolis or the Violet Citadel."""
    return spell_buying.buy(campaign, who, spell, price, book=book)


@change("corrupt", "corrupt Oda", rolls=True, title="Roll for corruption")
@who
@option("--exposure", SHIFT, "What is added to the roll.", default=0)
def corrupt(campaign: Campaign, who: Hero, exposure: int) -> Events:
    """Roll for corruption from something other than a spell."""
    return magic.corrupt(campaign, who, exposure)
