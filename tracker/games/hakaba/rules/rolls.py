"""Actions, saves and attacks: a d6 that passes on 4 or more, whatever the odds."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.hakaba.rules import gear, harm, implants, npcs, tables
from tracker.games.hakaba.rules.characters import STATS, Hero
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.questions import Reload
from tracker.rules import inventory, rolls
from tracker.rules.bulk import STONE
from tracker.rules.rolls import last_roll

EVEN_ODDS = {"pass": 1 / 2, "fail": 1 / 2}
HARD_TASKS = {
    "expert": "an expert needs no roll for a hard task",
    "master": "a master needs no roll for a hard task, and does it with extras",
}
# What a hero may have for a hard task, apart from the skill.
MEANS = {"both": 2, "time": 1, "gear": 1, "neither": 0}
TO_TRY, TO_SUCCEED = 2, 3
CHARGE_INJURIES = 2


def _roll(campaign: Campaign, hero: Hero, doing: str, edge: int) -> tuple[int, Event]:
    """Advantage colours the outcome and never the die. Being over a slot limit counts against."""
    face = campaign.dice.die()
    outcome = "pass" if face >= tables.PASS else "fail"
    rolls.remember(campaign, [face], total=face, outcome=outcome)
    edge -= hero.burdened(campaign)
    colour = ", with advantage" if edge > 0 else ", at a disadvantage" if edge else ""
    return face, Event(
        f"{hero} {doing}: {face}, a {outcome}{colour}",
        hero,
        fact=last_roll(campaign, f"{hero} {doing}"),
    )


def _meant(hero: Hero, what: str) -> str:
    return next(iter(names.matches(what, [*STATS, *hero.skills])), what)


def _assured(campaign: Campaign, hero: Hero, what: str, means: str | None) -> bool:
    """Of time, gear and skill, a hard task takes two to try and all three to need no roll."""
    if means is None:
        return False
    have = MEANS[means] + (what in hero.skills)
    lacking = f"{hero} has {have} of time, gear and skill, and needs {TO_TRY} to try."
    campaign.require(have >= TO_TRY, "hard tasks", lacking)
    return have == TO_SUCCEED


def test_odds(campaign: Campaign, hero: Hero, what: str, means: str | None) -> dict[str, float]:
    return {"pass": 1} if _assured(campaign, hero, _meant(hero, what), means) else EVEN_ODDS


def test(
    campaign: Campaign, hero: Hero, what: str, edge: int, implant: bool, means: str | None = None
) -> Events:
    what = _meant(hero, what)
    if what not in STATS:
        harm.require_usable(campaign, hero, what)
    if _assured(campaign, hero, what, means):
        rolls.remember(campaign, [], total=0, outcome="pass")
        yield Event(
            f"{hero} has the time, the gear and the skill for {what}: a pass, with no roll", hero
        )
        return
    if implant:
        yield from implants.draw_on(campaign, hero, what)
    yield _roll(campaign, hero, f"rolls {what}".strip(), edge + implant)[1]
    if what in hero.skills and hero.rank(what) in HARD_TASKS:
        yield Event(HARD_TASKS[hero.rank(what)].capitalize())


def weapon_of(campaign: Campaign, hero: Hero, typed: str) -> Gear | None:
    """The weapon named, or else the first that is fit to use. None is bare hands."""
    held = gear.carried(campaign, hero, "melee", "ranged")
    held.sort(key=lambda weapon: (weapon.broken, weapon.empty(campaign)))
    if typed:
        name = names.pick(typed, [*(weapon.name for weapon in held), "unarmed"], "weapon")
        held = [weapon for weapon in held if weapon.name == name]
    return gear.in_hand(campaign, held[0]) if held else None


def attack(
    campaign: Campaign, hero: Hero, target: Creature | None, typed: str, use: str, far: bool
) -> Events:
    """`use` is the weapon tag that is called on: `burst`, `mounted` or none."""
    harm.require_usable(campaign, hero)
    weapon = weapon_of(campaign, hero, typed)
    _require_ready(campaign, weapon, use)
    hero.rests = 0
    doing = f"attacks{f' {target}' if target else ''} {f'with {weapon}' if weapon else 'unarmed'}"
    if weapon and use == "burst":
        weapon.strikes = weapon.strikes_to_empty(campaign)
        choice = "each in the area takes an injury, or takes cover and loses a move"
        yield Event(f"{hero} {doing} in a burst: {choice}", weapon, hero, target)
        yield from _run_dry(campaign, hero, weapon)
        return
    face, rolled = _roll(campaign, hero, doing, -far)
    rolled.about += filter(None, (weapon, target))
    yield rolled
    if face >= tables.PASS:
        yield from _hit(campaign, weapon, target, face, CHARGE_INJURIES if use else 1)
    elif weapon and weapon.sort == "ranged":
        weapon.strikes = min(weapon.strikes + 1, most := weapon.strikes_to_empty(campaign))
        yield Event(f"{weapon.title(campaign)} has {weapon.strikes} of {most} ammo strikes", weapon)
        yield from _run_dry(campaign, hero, weapon)
    else:
        yield from gear.take_hits(campaign, hero, 1)


def _require_ready(campaign: Campaign, weapon: Gear | None, use: str) -> None:
    if use:
        tagged = weapon and use in weapon.tags
        campaign.require(tagged, "weapon tags", f"That takes a weapon with the {use} tag.")
    if weapon:
        title = weapon.title(campaign)
        campaign.require(not weapon.broken, "broken gear", f"{title} is broken.")
        campaign.require(not weapon.empty(campaign), "ammo", f"{title} is empty. Reload it.")


def _hit(
    campaign: Campaign, weapon: Gear | None, target: Creature | None, face: int, injuries: int
) -> Events:
    tags = weapon.tags if weapon else []
    means = [weapon.name, weapon.sort, *tags] if weapon else ["unarmed", "melee"]
    if target and set(map(names.fold, target.immune)) & set(map(names.fold, means)):
        yield Event(f"{target} is immune to that", target)
        return
    if target:
        yield from npcs.wound(target, injuries)
    if "blinding" in tags and face == 6:
        how_long = "perhaps for good" if (again := campaign.dice.die()) == 6 else "briefly"
        yield Event(f"{target or 'The target'} is blinded: {again}, {how_long}", target)
    if "frag" in tags and target and target.defeated:
        yield Event(f"{target} bursts, harming those nearby", target)


def _run_dry(campaign: Campaign, hero: Hero, weapon: Gear) -> Events:
    if weapon.empty(campaign):
        question = Reload(hero, weapon.name, blood=weapon.name in hero.implants)
        yield Event(f"{weapon.title(campaign)} is empty", weapon, question=question)


def reload(campaign: Campaign, hero: Hero, typed: str, blood: bool) -> Events:
    """It takes a stone of ammo, for choice the weapon's own. An implant can take an injury."""
    spent = [weapon for weapon in gear.carried(campaign, hero, "ranged") if weapon.strikes]
    spent = [weapon for weapon in spent if not typed or names.matches(typed, [weapon.name])]
    if not spent:
        raise Refusal(f"{hero} has no {typed or 'weapon'} that needs reloading.")
    weapon = gear.in_hand(campaign, max(spent, key=lambda weapon: weapon.strikes))
    if blood:
        campaign.require(weapon.name in hero.implants, "implants", f"{weapon} is no implant.")
        yield from harm.injure(campaign, hero)
    else:
        fitting = ("ammo", names.fold(f"{weapon} ammo"))
        ammo = [item for item in hero.items(campaign) if names.fold(item.name) in fitting]
        enough = sum(item.bulk for item in ammo) >= STONE
        campaign.require(enough, "ammo", f"{hero} has no stone of ammo for the {weapon}.")
        inventory.consume(campaign, sorted(ammo, key=lambda item: -len(item.name)), STONE)
    weapon.strikes = 0
    yield Event(
        f"{hero} reloads the {weapon}{' with a stone of ammo' if not blood else ''}", weapon, hero
    )
