"""Losing HP, going down, dying, and the ways back."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.synthicide.rules import fights, purses, resolve
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.settings import SHOCK
from tracker.games.synthicide.rules.tables import DIE
from tracker.rules import money

SURGERY_HEALS = 20
MEDIBOT_FEE = 15
SHOCK_BASE = 10


def felt(who: Combatant, damage: int, *, psychic: bool) -> int:
    return damage // 2 if psychic and who.has("immunity") else damage


def hit(campaign: Campaign, who: Combatant, damage: int, *, psychic: bool = False) -> Events:
    """Take the damage of one blow, allowing for Immunity and the shock rule."""
    if psychic and who.has("immunity"):
        damage = felt(who, damage, psychic=True)
        yield Event(f"{who}'s Immunity halves it to {damage}", who)
    before = who.hp(campaign)
    yield from wound(campaign, who, damage)
    if SHOCK.of(campaign) and not who.dead and damage > shock_threshold(campaign, who):
        yield from _shock(campaign, who, damage, before)


def wound(campaign: Campaign, who: Combatant, damage: int) -> Events:
    """At 0 HP or less they are down. Any damage to someone already below 0 kills."""
    if who.dead:
        raise Refusal(f"{who} is dead already.")
    before = who.hp(campaign)
    who.lost_hp += damage
    yield _hp_change(campaign, who, before)
    if damage and before < 0:
        who.die()
        yield Event(f"{who} dies", who)
    elif before > 0 >= who.hp(campaign):
        yield from _fall(campaign, who)


def _fall(campaign: Campaign, who: Combatant) -> Events:
    yield Event(f"{who} is down", who)
    yield from fights.last_command(campaign, who)


def shock_threshold(campaign: Campaign, who: Combatant) -> int:
    worn = who.worn(campaign)
    return SHOCK_BASE + who.number(campaign, "armor-defense") + (worn.shock if worn else 0)


def _shock(campaign: Campaign, who: Combatant, damage: int, had: int) -> Events:
    """Roll Toughness against a great hit. `had` is their HP before it."""
    total = campaign.dice.die(DIE) + who.now(campaign, "toughness") + sum(who.penalties().values())
    rolled = f"{total} against {damage // 5}"
    if total > damage // 5:
        yield Event(f"{who} withstands the shock: {rolled}", who)
    elif damage > had:
        who.die()
        yield Event(f"{who} dies of shock: {rolled}", who)
    else:
        who.lost_hp += who.hp(campaign) + 1
        yield Event(f"Shock takes {who} to -1 HP: {rolled}", who)
        if damage < had:
            yield from _fall(campaign, who)


def heal(campaign: Campaign, who: Combatant, points: int) -> Events:
    if who.dead:
        raise Refusal(f"{who} is dead. Only `revive` helps.")
    before = who.hp(campaign)
    who.lost_hp -= max(0, min(points, who.lost_hp))
    yield _hp_change(campaign, who, before)
    if before <= 0 < who.hp(campaign):
        yield Event(f"{who} comes round", who)


def treatments(who: Combatant) -> dict[str, str]:
    found = {"surgery": f"one that worked: {SURGERY_HEALS} HP"}
    found["medi-bot"] = f"half their HP, for §{MEDIBOT_FEE * who.level}"
    if isinstance(who, Sharper):
        found |= {"meal": "today's, now", "illuminix": "today's dose, now"}
    return found | dict.fromkeys(who.conditions, "a condition")


def require_hurt(who: Combatant) -> None:
    if who.lost_hp <= 0:
        raise Refusal(f"{who} has lost no HP.")


def medibot(campaign: Campaign, who: Combatant) -> Events:
    require_hurt(who)
    fee = MEDIBOT_FEE * who.level
    yield from money.pay(campaign, purses.able_to_pay(campaign, who, fee) or who, "a medi-bot", fee)
    yield from heal(campaign, who, who.number(campaign, "hp.max") // 2)


def revive(campaign: Campaign, sharper: Sharper) -> Events:
    """Bring someone back from death at 1 HP, for 1 of their Resolve."""
    if not sharper.dead:
        raise Refusal(f"{sharper} is not dead.")
    yield from resolve.spend(campaign, sharper)
    sharper.status, sharper.unfed = "active", 0
    sharper.lost_hp = sharper.number(campaign, "hp.max") - 1
    yield Event(f"{sharper} is brought back to life with 1 HP", sharper)


def _hp_change(campaign: Campaign, who: Combatant, before: int) -> Event:
    return Event(f"{who} hp {before} → {who.hp(campaign)} of {who.number(campaign, 'hp.max')}", who)
