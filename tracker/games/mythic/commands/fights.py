"""Fights."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.mythic.commands import values
from tracker.games.mythic.commands.values import BEING
from tracker.games.mythic.rules import attacks, damage, effects, exchanges, fights, gear
from tracker.games.mythic.rules.attacks import Plan
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.effects import DEFENSIVE, OFFENSIVE, Effects
from tracker.games.mythic.rules.exchanges import Exchange, Terms
from tracker.games.mythic.rules.fights import Fight
from tracker.games.mythic.rules.tables import COMBAT, SIZES
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Given, Named, Pick, Value, between, names_of
from tracker.rules import turns
from tracker.rules.sheets import Npc, Person

ACTIONS = {"aim": "the next shot is a grade easier", "stand": "no longer prone", "move": ""}
WEAPON = values.own("weapon", lambda c, b: {n: g.summary for n, g in gear.arms(c, b).items()})
LOCATION = Pick({at: "" for body in COMBAT["bodies"].values() for at in body}, "location")


def _effect(among: Effects) -> Value:
    suggested = {name: each["about"] for name, each in among.items()}
    return Value(partial(effects.named, among=among), "effect", lambda campaign, given: suggested)


def _effects(typed: str, among: Effects) -> list[str]:
    return [effects.named(each.strip(), among) for each in typed.split(",") if each.strip()]


def _can_fight(person: Person) -> bool:
    return not person.dead if isinstance(person, Being) else turns.lacks_sheet(person)


class Foe(Named):
    """Offers those with a sheet first, and then anyone who would be given one."""

    def choices(self, campaign: Campaign, given: Given) -> dict[str, str]:
        attacker = campaign.find(given.get("who", ""), Person)
        others = fights.likeliest_foes(campaign, attacker)
        without_sheets = (
            each for each in campaign.all(Npc) if turns.lacks_sheet(each) and each is not attacker
        )
        return {being.name: being.helpless for being in others} | names_of(campaign, without_sheets)


FIGHTER = Named(Person, _can_fight)
ENEMIES = Value(name="names", suggest=Named(Npc, _can_fight).choices)
EFFECT, THEIR_EFFECT = _effect(OFFENSIVE), _effect(DEFENSIVE)
THEIR_WEAPON = values.own("weapon", lambda c, b: list(gear.arms(c, b)), "target")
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


@change("fight leave", "fight leave Jo", title="Leave the fight")
@argument("who", BEING, spaced=True)
def leave(campaign: Campaign, who: Being) -> Events:
    """Take someone out of the turn order."""
    return fights.leave(campaign, turns.current(campaign, Fight), who)


@change("fight next", "fight next", rolls=True, title="Pass the turn")
def next_(campaign: Campaign) -> Events:
    """Pass the turn. The round ends when the Action Points run out, or everyone passes."""
    return fights.next_turn(campaign, turns.current(campaign, Fight))


@change("fight end", "fight end")
def end(campaign: Campaign) -> Events:
    """End the fight. Its scene goes on."""
    return fights.end(campaign, turns.current(campaign, Fight))


class Sides(NamedTuple):
    """Who attacks whom, before anyone who lacks a sheet has been given one."""

    who: Person
    target: Person
    weapon: str | None


def _exchange(campaign: Campaign, sides: Sides, terms: Terms) -> Exchange:
    who, target = (campaign.get(each.id, Being) for each in (sides.who, sides.target))
    return exchanges.declare(
        campaign, who, target, gear.weapon_of(campaign, who, sides.weapon), terms
    )


def _attack_odds(campaign: Campaign, sides: Sides, terms: Terms) -> dict[str, float]:
    list(fights.enlist(campaign, [sides.who, sides.target]))
    return exchanges.odds(_exchange(campaign, sides, terms))


@change("attack", "attack Jo Sergeant --defence evade --effect bleed", odds=_attack_odds)
@argument("who", FIGHTER)
@argument("target", Foe(Person), spaced=True)
@option("--with weapon", WEAPON, "The weapon, if not the one in hand.")
@option("--defence", Pick(exchanges.DEFENCES, "defence"), "Whoever can parry does, unless told.")
@option("--intensity", between(1, 20), "Of a defence by telekinesis.")
@values.rolled_grade
@option("--manner", Pick(exchanges.MANNERS, "manner"), "A charge, a burst.", default="plain")
@values.augment
@option("--skill", values.skill(), "The skill, if not their best for the weapon.")
@flag("--prepared", "They lie prone in a prepared firing position.")
@option("--parry-with", THEIR_WEAPON, "What parries, if not their first melee weapon.")
@option("--parry-size", Pick(SIZES, "size"), "The size of anything else that parries.")
@option("--damage", Value(lambda typed: notation.parse(typed).text), "A new weapon's dice.")
@option("--effect", EFFECT, "Special Effects to take, as far as they are earned.", many=True)
@option("--their-effect", THEIR_EFFECT, "The defender's, as far as earned.", many=True)
@aimed_at
@flag("--hold", "Stop where there are Special Effects to choose, or Luck to spend.")
def attack(
    campaign: Campaign, sides: Sides, terms: Terms, plan: Plan, damage: str | None
) -> Events:
    """Attack. The dice are the attack, the defence, the damage, the location, then the wound's."""
    yield from fights.enlist(campaign, [sides.who, sides.target])
    if damage:
        weapon = gear.weapon_of(campaign, campaign.get(sides.who.id, Being), sides.weapon)
        yield from gear.keep(campaign, weapon.name, "damage", damage)
    yield from attacks.attack(campaign, _exchange(campaign, sides, terms), plan)


@change("strike", "strike Jo choose-location --at head", rolls=True, title="Roll damage")
@values.who
@text("effects", Value(name="effects", suggest=EFFECT.suggest))
@aimed_at
@flag("--hold", "Stop before dealing damage that its target might spend Luck on.")
def strike(campaign: Campaign, who: Being, effects: str, at: str | None, hold: bool) -> Events:
    """Roll the damage of a held attack, with its Special Effects (with commas)."""
    return damage.strike(campaign, who, _effects(effects, OFFENSIVE), at, hold=hold)


@change("effect", "effect Jo trip", rolls=True, title="Take Special Effects")
@values.who
@text("effects", Value(name="effects", suggest=THEIR_EFFECT.suggest), required=True)
def effect(campaign: Campaign, who: Being, effects: str) -> Events:
    """Take the Special Effects that a parry or an evasion has just earned (with commas)."""
    return attacks.take_their_effects(campaign, who, _effects(effects, DEFENSIVE))


@change("action", "action Jo aim", rolls=True, title="Take an action")
@values.who
@text("what", Value(suggest=lambda campaign, given: ACTIONS), required=True)
@option("--against", BEING, "A foe who is engaged with them, and opposes their standing up.")
def action(campaign: Campaign, who: Being, what: str, against: Being | None) -> Events:
    """Spend a turn and an Action Point on anything but an attack or a Talent."""
    return fights.act(campaign, who, what, against)


@change("frenzy", "frenzy Jo", rolls=True, title="Resist frenzy")
@argument("who", BEING, spaced=True)
def frenzy(campaign: Campaign, who: Being) -> Events:
    """Roll Willpower for a wounded Wookiee, who frenzies on a failure."""
    return fights.resist_frenzy(campaign, who)
