"""Action, resistance and fortune rolls."""

import click

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.fields import Number
from tracker.core.words import because, listed, one_line
from tracker.games.scum.commands.values import CLOCK, FEAT_COST, OPEN_CLOCK, SKILL, WHO, bonus
from tracker.games.scum.rules import fortune, pools, resistance
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.fortune import FINDINGS, FORTUNES
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.pools import Chances
from tracker.games.scum.rules.resistance import Relief
from tracker.games.scum.rules.rolls import EFFECTS, POSITIONS, ActionRoll, Terms
from tracker.games.scum.rules.ship_records import RATINGS
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.tables import ATTRIBUTES, SKILL_WORDS, SKILLS, skill_called
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Given, Named, Pick, Value, anyone, between
from tracker.rules.clocks import Clock
from tracker.rules.lookup import field_of
from tracker.rules.sheets import Person, Sheet


def _ratings(campaign: Campaign, given: Given) -> dict[str, str]:
    roller = campaign.find(given.get("what", ""), Sheet)
    if isinstance(roller, Outlaw):
        known = sorted(SKILLS, key=roller.dots, reverse=True)
    elif isinstance(roller, ScumShip):
        known = list(RATINGS)
    else:
        known = [f.name for f in roller.fields(campaign) if isinstance(f, Number) and not f.quiet]
    return {name: f"{dice}d" for name, dice in (fortune.rating(campaign, roller, n) for n in known)}


def _feats(campaign: Campaign, given: Given) -> list[str]:
    return list(campaign.find(given.get("what", ""), Outlaw).feats)


def _rolled(campaign: Campaign, what: str, skill: str) -> tuple[Sheet, str]:
    """Who rolls, and the full name of what they roll."""
    roller = campaign.find(what, Sheet)
    if not skill:
        raise click.UsageError(f"Say what {roller} rolls: roll NAME SKILL.")
    if isinstance(roller, Outlaw) and names.matches(skill, SKILL_WORDS):
        return roller, skill_called(skill)
    return roller, field_of(campaign, roller, skill).name


def _refuse_action_terms(terms: Terms) -> None:
    plain = Terms(bonus=terms.bonus, clock=terms.clock)
    if terms not in (plain, plain._replace(position="risky")):
        raise Refusal(
            "Only a character's skill makes an action roll. This takes --bonus and --clock."
        )


def _roll_odds(campaign: Campaign, what: str, skill: str, terms: Terms) -> Chances:
    roller, name = _rolled(campaign, what, skill)
    if isinstance(roller, Outlaw) and name in SKILLS:
        return ActionRoll(campaign, roller, name, terms).chances()
    if isinstance(roller, Outlaw) and name in ATTRIBUTES:
        return resistance.chances(campaign, roller, name, terms.bonus)
    return pools.best_of([fortune.rating(campaign, roller, name)[1] + terms.bonus], FORTUNES)


@change("roll", "roll Vex helm --position desperate --push", odds=_roll_odds)
@argument("what", anyone(Person))
@text("skill", Value(name="skill", suggest=_ratings))
@option(
    "--position",
    Pick(POSITIONS, "position"),
    "How bad it could get: risky, or for a job's first roll the engagement's.",
)
@option("--effect", Pick(EFFECTS, "effect"), "How much it could do.", default="standard")
@flag("--push", "+1d for 2 stress.")
@option("--assist", WHO, "+1d for 1 of this crewmate's stress.")
@flag("--gambit", "+1d for one of the crew's gambits.")
@flag("--bargain", "+1d for a devil's bargain.")
@option("--clock", CLOCK, "A clock that success ticks by its effect.")
@option("--danger", CLOCK, "A clock that a consequence ticks by the position.")
@bonus
@flag("--hurt", "Their harm hinders this: less effect for level 1, -1d for level 2.")
@flag("--push-effect", "+1 effect for 2 stress.")
@flag("--push-through", "Act despite level 3 harm, for 2 stress.")
@option("--group", WHO, "Lead this crewmate in a group action.", many=True)
@option("--setup", WHO, "Success gives this crewmate's next roll +1 effect.", many=True)
@flag("--setup-position", "The setup betters their position instead.")
@option("--feat", Value(suggest=_feats), "A xeno feat. One that costs 2 gives +1d.")
@option("--feat-cost", FEAT_COST, "The feat's stress, if it is new or not at its usual cost.")
@flag("--feat-effect", "The feat gives +1 effect instead.")
@flag("--way", "The Way: a gambit pays for one push.")
def roll(campaign: Campaign, what: str, skill: str, terms: Terms) -> Events:
    """Roll a skill as an action, an attribute to resist, or any other rating for fortune.

    In a group action the leader's dice come first, then each crewmate's in the order named.
    """
    roller, name = _rolled(campaign, what, skill)
    if isinstance(roller, Outlaw) and name in SKILLS:
        return ActionRoll(campaign, roller, name, terms).play()
    _refuse_action_terms(terms)
    if isinstance(roller, Outlaw) and name in ATTRIBUTES:
        return resistance.roll(campaign, roller, name, terms.bonus, Relief())
    return fortune.roll_rating(campaign, roller, name, terms.bonus, terms.clock)


def _defences(campaign: Campaign, who: Playsheet) -> dict[str, str]:
    boxes = {
        box: "spent" if box in who.armor_spent else "a box" for box in resistance.armor_of(who)
    }
    if not isinstance(who, Outlaw):
        return boxes
    return {name: f"{who.attribute(campaign, name)}d" for name in ATTRIBUTES} | boxes


def _resist_odds(campaign: Campaign, who: Playsheet, how: str, bonus: int) -> Chances:
    how = names.pick(how, _defences(campaign, who), f"defence of {who}")
    if not (isinstance(who, Outlaw) and how in ATTRIBUTES):
        raise Refusal("Armour takes no roll.")
    return resistance.chances(campaign, who, how, bonus)


DEFENCE = Value(suggest=lambda c, given: _defences(c, c.find(given.get("who", ""), Playsheet)))


@change("resist", "resist Vex prowess", odds=_resist_odds)
@argument("who", Named(Playsheet))
@argument("how", DEFENCE, default="")
@flag("--reduce", "Their newest harm is a level lower, or a ship's newest damage a point.")
@flag("--avoid", "It is removed altogether.")
@option("--clock", OPEN_CLOCK, "Take back their last roll's ticks on this clock instead.")
@bonus
@option("--protect", WHO, "The consequence was meant for this crewmate.")
def resist(campaign: Campaign, who: Playsheet, how: str, bonus: int, relief: Relief) -> Events:
    """Resist a consequence: roll an attribute for the stress it costs, or spend a box of armour.

    With no HOW, --reduce or --avoid applies a resistance to harm that is already paid for.
    """
    relief.check()
    defences = _defences(campaign, who)
    if not how and isinstance(who, Outlaw) and relief.given:
        return resistance.apply_paid(campaign, who, relief)
    if not how:
        raise click.UsageError(f"Say how {who} resists: {listed(defences, 'or') or 'no armour'}.")
    how = names.pick(how, defences, f"defence of {who}")
    if isinstance(who, Outlaw) and how in ATTRIBUTES:
        return resistance.roll(campaign, who, how, bonus, relief)
    return resistance.spend_armor(campaign, who, how, relief)


@change(
    "fortune",
    "fortune 2 does the patrol turn back",
    odds=lambda campaign, pool: pools.best_of([pool], FORTUNES),
)
@argument("pool", between(0, 20), default=1)
@text("question")
@option("--clock", CLOCK, "A clock that it ticks by 1, 2, 3 or 5.")
def fortune_(campaign: Campaign, pool: int, question: str, clock: Clock | None) -> Events:
    """Leave something to luck: 1 die, and one more or less for each big edge or handicap."""
    return fortune.roll(campaign, f"Fortune{because(one_line(question))}", pool, clock)


@change(
    "gather",
    "gather Vex study",
    title="Gather information",
    odds=lambda campaign, who, skill, bonus: pools.best_of([who.dots(skill) + bonus], FINDINGS),
)
@argument("who", WHO)
@argument("skill", SKILL)
@bonus
def gather(campaign: Campaign, who: Outlaw, skill: str, bonus: int) -> Events:
    """Gather information that nobody is guarding. If someone is, it is an action roll."""
    return fortune.gather(campaign, who, skill, bonus)
