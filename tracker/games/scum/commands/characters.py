"""A character's harm, gear, stash and growth."""

import click

from tracker.commands.people import amount_and_name
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.words import one_line
from tracker.games.scum.commands.values import FEAT_COST, WHO, how_often, of_who
from tracker.games.scum.rules import advancement, harm, moves, stress
from tracker.games.scum.rules.characters import Outlaw, outlaws
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.tables import SKILLS, choices
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import TEXT, Named, Pick, Value, anyone, between
from tracker.rules import conditions
from tracker.rules.sheets import Person

ABILITY = Value(suggest=lambda c, given: c.find(given.get("who", ""), Playsheet).takes_notes())


@change("harm", "harm Vex 2 burned")
@argument("who", Named(Person))
@text("injury", required=True)
def harm_(campaign: Campaign, who: Person, injury: str) -> Events:
    """Harm someone: a level from 1 to 4, then what it is. A full level rolls it up."""
    level, what = amount_and_name(injury)
    if not isinstance(who, Outlaw):
        return conditions.harm(who, level, what)
    if level is None or not 1 <= level <= harm.FATAL:
        raise click.UsageError(f"Give a level from 1 to {harm.FATAL} first, as in: 2 burned")
    return harm.suffer(campaign, who, level, what)


@change("treat", "treat Juno sprained")
@argument("who", Named(Person))
@text("what", of_who(lambda _, who: [*(what for _, what in who.wounds), *who.conditions]))
def treat(campaign: Campaign, who: Person, what: str) -> Events:
    """Heal a harm outright: the one named, or else the worst."""
    if isinstance(who, Outlaw) and not _means_a_condition(who, what):
        return harm.treat(who, what)
    return conditions.treat(who, what)


def _means_a_condition(who: Outlaw, what: str) -> bool:
    if what:
        return bool(names.matches(what, who.conditions))
    return bool(who.conditions) and not who.wounds


@change("trauma", "trauma Vex haunted")
@argument("who", WHO)
@argument("trauma", Pick(choices("traumas"), "trauma"))
def trauma(campaign: Campaign, who: Outlaw, trauma: str) -> Events:
    """Name the trauma that stress brought, or take a new one."""
    return stress.name_trauma(campaign, who, trauma)


@change("crew fate", "crew fate Vex maimed lost an eye", title="Meet a fate")
@argument("who", WHO)
@argument("fate", Pick(harm.FATES, "fate"))
@text("how")
def fate(campaign: Campaign, who: Outlaw, fate: str, how: str) -> Events:
    """Settle fatal harm, or take a character out of play."""
    return harm.meet_fate(who, fate, how)


@change("declare", "declare Vex heavy blaster --load 2", title="Declare gear")
@argument("who", WHO)
@text("item", required=True)
@option("--load", between(0, 8), "What it weighs, if not 1. Armour weighs 2.")
def declare(campaign: Campaign, who: Outlaw, item: str, load: int | None) -> Events:
    """Declare an item as part of a character's load for this job."""
    return moves.declare(campaign, who, item, load)


@change("flashback", "flashback Vex 1 bribed the dock clerk")
@argument("who", WHO)
@argument("cost", between(0, 9))
@text("what")
@flag("--activity", "It was a downtime activity, which costs 1 cred.")
def flashback(campaign: Campaign, who: Outlaw, cost: int, what: str, activity: bool) -> Events:
    """Flash back to a preparation, for the stress that the GM asks."""
    return moves.flashback(campaign, who, cost, what, activity)


@change("stash", "stash Vex 2")
@argument("who", WHO)
@argument("cred", between(1, 1000))
@flag("--withdraw", "Draw this much cred out, for twice as much stash.")
def stash(campaign: Campaign, who: Outlaw, cred: int, withdraw: bool) -> Events:
    """Move cred into a character's stash, or out of it."""
    return moves.stash(campaign, who, -cred if withdraw else cred)


@change("ability", 'ability Vex Keen Eye --note "+1d to spot an ambush"')
@argument("who", Named(Playsheet))
@text("name", ABILITY, required=True)
@option("--note", TEXT, "What it does, in your own words.", default="")
def ability(campaign: Campaign, who: Playsheet, name: str, note: str) -> Events:
    """Give a character or ship an ability, or write a note on an ability or module that it has."""
    return who.learn(campaign, name, note)


@change("award", "award crew 1 a daring escape", title="Award xp")
@argument("who", anyone(Outlaw, "crew"))
@argument("xp", between(1, 100))
@text("why")
@option("--on", Pick(advancement.TRACKS, "track"), "The track to mark.", default="playbook")
def award(campaign: Campaign, who: str, xp: int, why: str, on: str) -> Events:
    """Mark xp for a character, or for each of the crew."""
    earners = outlaws(campaign) if names.means_crew(who) else [campaign.find(who, Outlaw)]
    if not earners:
        raise Refusal("The crew has nobody to award. `crew add NAME --game scum` adds someone.")
    for each in earners:
        yield from each.mark_xp(campaign, on, xp, one_line(why))


@change("debrief", "debrief Vex 2 1 0 --on prowess", title="End-of-play xp")
@argument("who", WHO)
@argument("trigger", how_often("tackled a problem with {}"))
@argument("beliefs", how_often("acted on their beliefs or origins", "heritage", "background"))
@argument("trouble", how_often("had trouble from their vice or trauma", "vices", "traumas"))
@option(
    "--on",
    Pick(advancement.TRACKS, "track"),
    "The tracks to deal it over, if not playbook.",
    many=True,
)
def debrief(
    campaign: Campaign, who: Outlaw, trigger: int, beliefs: int, trouble: int, on: tuple[str, ...]
) -> Events:
    """Mark a character's end-of-play xp: 0, 1 or 2 for each of three questions."""
    return advancement.debrief(campaign, who, trigger + beliefs + trouble, on or ["playbook"])


def _skills_to_raise(campaign: Campaign, who: Outlaw) -> dict[str, str]:
    earned = (skill for skill, attribute in SKILLS.items() if who.advances.get(attribute))
    return {skill: f"now {who.dots(skill)}" for skill in earned if who.dots(skill) < who.skill_cap}


@change("advance", "advance Vex scrap", title="Take an advance")
@argument("who", WHO)
@text("choice", of_who(_skills_to_raise), required=True)
def advance(campaign: Campaign, who: Outlaw, choice: str) -> Events:
    """Take an advance: a dot in a skill, or by any other name a special ability."""
    return advancement.advance(campaign, who, choice)


@change("xeno feat", "xeno feat Ketch leap", title="Use a feat")
@argument("who", WHO)
@text(
    "feat", of_who(lambda _, who: {k: f"{v} stress" for k, v in who.feats.items()}), required=True
)
@option("--cost", FEAT_COST, "Its stress, if it is new or not at its usual cost.")
def feat(campaign: Campaign, who: Outlaw, feat: str, cost: int | None) -> Events:
    """Use any xeno feat without a roll, for 0 to 2 stress."""
    return moves.use_feat(campaign, who, feat, cost)


@change("xeno weakness", "xeno weakness Ketch cold", title="Suffer a weakness")
@argument("who", WHO)
@text("weakness", of_who(lambda _, who: who.weaknesses), required=True)
def weakness(campaign: Campaign, who: Outlaw, weakness: str) -> Events:
    """A xeno's serious weakness bites, which earns the crew a gambit."""
    return moves.suffer_weakness(campaign, who, weakness)
