"""Fights."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.core import names, notation
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.mythic.commands import values
from tracker.games.mythic.commands.values import BEING
from tracker.games.mythic.rules import attacks, damage, fights, gear
from tracker.games.mythic.rules.attacks import EFFECTS, Exchange
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.fights import Fight
from tracker.games.mythic.rules.tables import COMBAT, SIZES
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Given, Named, Pick, Value, names_of
from tracker.rules import turns
from tracker.rules.sheets import Npc, Person

ACTIONS = {"aim": "the next shot is a grade easier", "stand": "no longer prone", "move": ""}
WEAPON = values.own("weapon", lambda c, b: {n: g.summary for n, g in gear.arms(c, b).items()})
LOCATION = Pick({at: "" for body in COMBAT["bodies"].values() for at in body}, "location")


def _effect(typed: str) -> str:
    """An effect that changes no number is kept as a note."""
    return names.pick(typed, EFFECTS, "") if names.matches(typed, EFFECTS) else names.proper(typed)


def _can_fight(person: Person) -> bool:
    return not person.dead if isinstance(person, Being) else turns.lacks_sheet(person)


class Foe(Named):
    """Offers the other side first, and those in the fight before the rest."""

    def choices(self, campaign: Campaign, given: Given) -> dict[str, str]:
        attacker = campaign.find(given.get("who", ""), Person)
        others = [b for b in campaign.all(Being) if b is not attacker and not b.dead]
        others.sort(key=lambda b: (not fights.fight_of(campaign, b), b.kind == attacker.kind))
        without_sheets = (
            each for each in campaign.all(Npc) if turns.lacks_sheet(each) and each is not attacker
        )
        return {being.name: being.helpless for being in others} | names_of(campaign, without_sheets)


FIGHTER = Named(Person, _can_fight)
ENEMIES = Value(name="names", suggest=Named(Npc, _can_fight).choices)
EFFECT = Value(_effect, "effect", lambda campaign, given: EFFECTS)
aimed_at = option("--at", LOCATION, "Where to hit, for choose-location or marksman.")


@change("fight start", "fight start Sergeant --surprised Jo", rolls=True)
@text("enemies", ENEMIES)
@option("--surprised", FIGHTER, "Who is surprised.", many=True)
def start(campaign: Campaign, enemies: str, surprised: Sequence[Person]) -> Events:
    """Roll initiative for the crew, the scene's enemies and any more (with commas), in order."""
    more = [campaign.find(each.strip(), Person) for each in enemies.split(",") if each.strip()]
    return fights.start(campaign, more, surprised)


@change("fight join", "fight join Sergeant", rolls=True)
@argument("who", FIGHTER, spaced=True)
@flag("--ally", "An NPC is on the crew's side.")
@flag("--surprised", "They are surprised.")
def join(campaign: Campaign, who: Person, ally: bool, surprised: bool) -> Events:
    """Roll initiative for a latecomer, or roll it anew."""
    fight = turns.current(campaign, Fight)
    yield from fights.enlist(campaign, [who])
    being = campaign.get(who.id, Being)
    yield from fights.join(campaign, fight, being, surprised=surprised, ally=ally)


@change("fight leave", "fight leave Jo")
@argument("who", BEING, spaced=True)
def leave(campaign: Campaign, who: Being) -> Events:
    """Take someone out of the turn order."""
    return fights.leave(campaign, turns.current(campaign, Fight), who)


@change("fight next", "fight next", rolls=True)
def next_(campaign: Campaign) -> Events:
    """Pass the turn. The round ends when the Action Points run out, or everyone passes."""
    return fights.next_turn(campaign, turns.current(campaign, Fight))


@change("fight end", "fight end")
def end(campaign: Campaign) -> Events:
    """End the fight. Its scene goes on."""
    return fights.end(campaign, turns.current(campaign, Fight))


class Attack(NamedTuple):
    """An attack as it is declared, before anyone who lacks a sheet has been given one."""

    who: Person
    target: Person
    weapon: str | None
    skill: str | None
    grade: str
    augment: str | None
    manner: str
    defence: str | None
    parry_size: str | None


def _exchange(campaign: Campaign, declared: Attack) -> Exchange:
    who, target = (campaign.get(each.id, Being) for each in (declared.who, declared.target))
    return attacks.declare(
        campaign,
        who,
        target,
        gear.weapon_of(campaign, who, declared.weapon),
        skill=declared.skill,
        grade=declared.grade,
        augment=declared.augment,
        manner=declared.manner,
        defence=declared.defence,
        parry_size=declared.parry_size,
    )


def _attack_odds(campaign: Campaign, declared: Attack) -> dict[str, float]:
    list(fights.enlist(campaign, [declared.who, declared.target]))
    return attacks.odds(_exchange(campaign, declared))


@change("attack", "attack Jo Sergeant --defence evade --effect bleed", odds=_attack_odds)
@argument("who", FIGHTER)
@argument("target", Foe(Person), spaced=True)
@option("--with weapon", WEAPON, "The weapon, if not the one in hand.")
@option("--defence", Pick(attacks.DEFENCES, "defence"), "Whoever can parry does, unless told.")
@values.rolled_grade
@option("--manner", Pick(attacks.MANNERS, "manner"), "A charge, a burst.", default="plain")
@values.augment
@option("--skill", values.skill(), "The skill, if not their best Combat Style.")
@option("--parry-size", Pick(SIZES, "size"), "What it is parried with, as by a Talent.")
@option("--damage", Value(lambda typed: notation.parse(typed).text), "A new weapon's dice.")
@option("--effect", EFFECT, "Special Effects to take, as far as they are earned.", many=True)
@aimed_at
@flag("--hold", "Stop where there are Special Effects to choose, or Luck to spend.")
def attack(
    campaign: Campaign,
    declared: Attack,
    damage: str | None,
    effect: Sequence[str],
    at: str | None,
    hold: bool,
) -> Events:
    """Attack. The dice are the attack, the defence, the damage, the location, then the wound's."""
    yield from fights.enlist(campaign, [declared.who, declared.target])
    who = campaign.get(declared.who.id, Being)
    if damage:
        weapon = gear.weapon_of(campaign, who, declared.weapon)
        yield from gear.keep(campaign, weapon.name, "damage", damage)
    yield from attacks.attack(campaign, _exchange(campaign, declared))
    yield from attacks.follow_up(campaign, who, effect, at, hold=hold)


@change("strike", "strike Jo choose-location --at head", rolls=True)
@values.who
@text("effects", Value(name="effects", suggest=EFFECT.suggest))
@aimed_at
@flag("--hold", "Stop before dealing damage that its target might spend Luck on.")
def strike(campaign: Campaign, who: Being, effects: str, at: str | None, hold: bool) -> Events:
    """Roll the damage of a held attack, with its Special Effects (with commas)."""
    chosen = [_effect(each.strip()) for each in effects.split(",") if each.strip()]
    return damage.strike(campaign, who, chosen, at, hold=hold)


@change("action", "action Jo aim")
@values.who
@text("what", Value(suggest=lambda campaign, given: ACTIONS), required=True)
def action(campaign: Campaign, who: Being, what: str) -> Events:
    """Spend a turn and an Action Point on anything but an attack or a Talent."""
    return fights.act(campaign, who, what)


@change("frenzy", "frenzy Jo", rolls=True)
@argument("who", BEING, spaced=True)
def frenzy(campaign: Campaign, who: Being) -> Events:
    """Roll Willpower for a wounded Wookiee, who frenzies on a failure."""
    return fights.resist_frenzy(campaign, who)
