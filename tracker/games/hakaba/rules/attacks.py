"""Attacks, the tags of weapons, and reloading."""

from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.hakaba.rules import gear, harm, npcs, reminders, rolls, tables
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.questions import Reload, TakeBurst
from tracker.rules import inventory
from tracker.rules.bulk import STONE

CHARGE_INJURIES = 2
BLINDS_ON = 6


class Attack(NamedTuple):
    """`tag` is the weapon tag that the attack uses: `burst`, `mounted` or none."""

    weapon: str
    tag: str
    edge: int


def attack(campaign: Campaign, hero: Hero, target: Creature | None, asked: Attack) -> Events:
    """A hit injures. A miss marks an ammo strike, or in melee hurts the attacker."""
    weapon = _weapon_of(campaign, hero, asked.weapon)
    harm.require_usable(campaign, hero, weapon.name if weapon else "")
    _require_ready(campaign, weapon, asked.tag)
    hero.rests = 0
    attacks = f"attacks {target}" if target else "attacks"
    doing = f"{attacks} with {weapon}" if weapon else f"{attacks} unarmed"
    if weapon and asked.tag == "burst":
        yield Event(f"{hero} {doing} in a burst", weapon, hero, target)
        yield from _burst(campaign, hero, weapon, target)
        return
    face, rolled = rolls.roll(campaign, hero, doing, asked.edge)
    rolled.about += filter(None, (weapon, target))
    yield rolled
    if face >= tables.PASS:
        yield from _hit(campaign, weapon, target, face, CHARGE_INJURIES if asked.tag else 1)
        if weapon and "frag" in weapon.tags and (not target or target.defeated):
            yield from _remind("kill", hero, "frag", weapon, target)
    elif weapon and weapon.sort == "ranged":
        weapon.strikes = min(weapon.strikes + 1, most := weapon.strikes_to_empty(campaign))
        yield Event(f"{weapon.title(campaign)} has {weapon.strikes} of {most} ammo strikes", weapon)
        yield from _offer_reload(campaign, hero, weapon)
    else:
        yield from gear.take_hits(campaign, hero, 1)


def _weapon_of(campaign: Campaign, hero: Hero, typed: str) -> Gear | None:
    """The weapon named, or else the first that is fit to use. None is bare hands."""
    held = gear.weapons(campaign, hero)
    if typed:
        name = names.pick(typed, [*(weapon.name for weapon in held), "unarmed"], "weapon")
        held = [weapon for weapon in held if weapon.name == name]
    return gear.ready(campaign, held[0]) if held else None


def _require_ready(campaign: Campaign, weapon: Gear | None, tag: str) -> None:
    if tag:
        tagged = weapon and tag in weapon.tags
        campaign.require(tagged, "weapon tags", f"That takes a weapon with the {tag} tag.")
    if weapon:
        title = weapon.title(campaign)
        campaign.require(not weapon.broken, "broken gear", f"{title} is broken.")
        campaign.require(not weapon.empty(campaign), "ammo", f"{title} is empty. Reload it.")


def _immune(target: Creature, weapon: Gear | None) -> bool:
    means = [weapon.name, weapon.sort, *weapon.tags] if weapon else ["unarmed", "melee"]
    return not set(map(names.fold, target.immune)).isdisjoint(map(names.fold, means))


def _remind(moment: str, hero: Hero, tag: str, weapon: Gear, target: Creature | None) -> Events:
    sources = filter(None, (weapon, target))
    return reminders.remind(moment, hero, tag, tables.table("gear", "tags")[tag], *sources)


def _burst(campaign: Campaign, hero: Hero, weapon: Gear, target: Creature | None) -> Events:
    weapon.strikes = weapon.strikes_to_empty(campaign)
    yield from _remind("burst", hero, "burst", weapon, target)
    if target and _immune(target, weapon):
        yield Event(f"{target} is immune to that", target, weapon)
    elif target:
        yield Event(f"{target} must choose", target, weapon, question=TakeBurst(target))
    yield from _offer_reload(campaign, hero, weapon)


def _hit(
    campaign: Campaign, weapon: Gear | None, target: Creature | None, face: int, injuries: int
) -> Events:
    if target and _immune(target, weapon):
        yield Event(f"{target} is immune to that", target)
        return
    if target:
        yield from npcs.wound(target, injuries)
    if weapon and "blinding" in weapon.tags and face == BLINDS_ON:
        yield from _blind(campaign, target)


def _blind(campaign: Campaign, target: Creature | None) -> Events:
    lasting = (face := campaign.dice.die()) == BLINDS_ON
    how_long = "perhaps for good" if lasting else "briefly"
    yield Event(f"{target or 'The target'} is blinded: {face}, {how_long}", target)
    condition = f"blinded ({how_long})" if lasting else "blinded"
    if target and condition not in target.conditions:
        target.conditions.append(condition)


def _offer_reload(campaign: Campaign, hero: Hero, weapon: Gear) -> Events:
    if weapon.empty(campaign):
        question = Reload(hero, weapon.name, blood=weapon.name in hero.implants)
        yield Event(f"{weapon.title(campaign)} is empty", weapon, question=question)


def reload(campaign: Campaign, hero: Hero, typed: str, blood: bool) -> Events:
    """Use a stone of ammo, the weapon's own first. An empty implant can take an injury instead."""
    spent = [weapon for weapon in gear.carried(campaign, hero, "ranged") if weapon.strikes]
    spent = [weapon for weapon in spent if not typed or names.matches(typed, [weapon.name])]
    if not spent:
        raise Refusal(f"{hero} has no {typed or 'weapon'} that needs reloading.")
    weapon = gear.ready(campaign, max(spent, key=lambda weapon: weapon.strikes))
    if blood:
        campaign.require(weapon.name in hero.implants, "implants", f"{weapon} is no implant.")
        early = f"An injury reloads the {weapon} only once it is empty."
        campaign.require(weapon.empty(campaign), "implants", early)
        yield from harm.injure(campaign, hero)
    else:
        fitting = ("ammo", names.fold(f"{weapon} ammo"))
        ammo = [item for item in hero.items(campaign) if names.fold(item.name) in fitting]
        enough = sum(item.bulk for item in ammo) >= STONE
        campaign.require(enough, "ammo", f"{hero} has no stone of ammo for the {weapon}.")
        inventory.consume(campaign, sorted(ammo, key=lambda item: -len(item.name)), STONE)
    weapon.strikes = 0
    cost = "an injury" if blood else "a stone of ammo"
    yield Event(f"{hero} reloads the {weapon} with {cost}", weapon, hero)
