"""The game's actions on each of its things."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.games.scum.rules import activity_rolls, aftermath, checklist, settings
from tracker.games.scum.rules.characters import Outlaw, outlaws
from tracker.games.scum.rules.cult import Acolytes
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.world import ScumFaction, ScumNpc, ScumPlace
from tracker.games.scum.views import prompts
from tracker.rules.downtime import Downtime
from tracker.views.actions import Action, call, form


def for_thing(campaign: Campaign, thing: Thing) -> Iterator[Action]:
    if isinstance(thing, Outlaw):
        yield from _for_outlaw(campaign, thing)
        yield from _for_optional_rules(campaign, thing)
    elif isinstance(thing, ScumShip):
        yield from _for_ship(thing)
    elif isinstance(thing, ScumFaction):
        yield form("r", "roll tier", call("roll", thing, "tier"))
        yield Action("g", "work at its goal", call("faction turn", thing))
    elif isinstance(thing, ScumPlace):
        yield form("r", "roll wealth", call("roll", thing, "wealth"))
    elif isinstance(thing, Acolytes | ScumNpc):
        yield form("r", "roll quality", call("roll", thing, "quality"))
    elif isinstance(thing, ScumJob) and not thing.finished and settings.MILITARY.of(campaign):
        yield Action("m", "send a soldier", call("legion assign", "", thing))


def _for_outlaw(campaign: Campaign, who: Outlaw) -> Iterator[Action]:
    yield form("r", "roll", call("roll", who))
    yield form("x", "harm", call("harm", who))
    yield form("z", "resist", call("resist", who))
    if campaign.only(Downtime).open or checklist.awaits(campaign, "activities"):
        yield form("y", "activity", call("downtime", who))
    else:
        yield form("g", "gear", call("declare", who))
    if activity_rolls.improvable(campaign, who):
        yield Action("B", "boost for 1 cred", call("boost", who))
    if any(who.advances.values()):
        yield prompts.take_advance(who)._replace(label="advance")
    yield form("", "flash back", call("flashback", who))
    yield form("", "gather information", call("gather", who))
    yield form("", "stash cred, or draw on the stash", call("stash", who))
    yield form("", "add an ability, or a note on one", call("ability", who))
    yield form("", "mark end-of-play xp", call("debrief", who))
    yield form("", "take or name a trauma", call("trauma", who))
    yield form("", "meet a fate", call("crew fate", who))


def _for_optional_rules(campaign: Campaign, who: Outlaw) -> Iterator[Action]:
    if who.has_feats:
        yield form("", "use a xeno feat", call("xeno feat", who))
    if who.is_xeno:
        yield form("", "suffer a xeno weakness", call("xeno weakness", who))
    if settings.ESOTERIC.of(campaign):
        yield form("", "win a convert", call("cult convert", who))
    if settings.MILITARY.of(campaign):
        yield form("M", "mission", call("legion assign", who))
        yield form("", "promote", call("legion promote", who))
        yield form("", "decorate", call("legion decorate", who))


def _for_ship(ship: ScumShip) -> Iterator[Action]:
    yield form("r", "roll", call("roll", ship))
    yield form("x", "damage", call("ship damage", ship))
    yield form("m", "buy a module", call("ship fit", ship))
    if any(ship.advances.values()):
        yield prompts.take_advance(ship)._replace(label="advance")
    yield form("", "spend the ship's armour", call("resist", ship))
    yield form("", "patch a system for this job", call("ship patch", ship))
    yield form("", "move the newest damage", call("ship redirect", ship))
    yield form("", "pay or skip upkeep", call("ship upkeep", ship))
    yield form("", "repay debt", call("ship repay", ship))
    yield form("", "add an ability, or a note on one or a module", call("ability", ship))
    yield form("", "mark end-of-play xp", call("ship debrief", ship))


def step_action(campaign: Campaign, job: ScumJob, step: str) -> Action:
    """The action that does a step of the checklist, or its next part."""
    ship = job.vessel(campaign)
    locate = aftermath.where_it_ends if step == "entanglement" else aftermath.whereabouts
    where = locate(campaign, job)
    system = [] if where is None else [campaign.name_of(where)]
    if step == "payoff":
        return Action("", step, call("job payoff"))
    if step == "upkeep" and ship:
        return form("", step, call("ship upkeep", ship))
    if step == "heat":
        return Action("", step, call("job heat", "", *system))
    if step == "entanglement":
        return form(
            "", step, call("job settle") if job.entanglement else call("job entangle", *system)
        )
    if step == "activities":
        if not campaign.only(Downtime).open:
            return Action("", "start downtime", call("downtime start"))
        idle = [who for who in outlaws(campaign) if who.activities]
        ending = Action("", "end downtime", call("downtime end"))
        return form("", "activity", call("downtime", idle[0])) if idle else ending
    if step == "factions":
        has_rolls = any(faction.goals(campaign) for faction in campaign.all(ScumFaction))
        return Action("", step, call("faction turn"), form=has_rolls)
    if step == "xp" and (owed := checklist.owed_xp(campaign, job)):
        return debriefing(owed[0])
    return Action("", f"skip {step}", call("job skip", step))


def debriefing(who: Playsheet) -> Action:
    return form("", "xp", call("ship debrief", who) if who.kind == "ship" else call("debrief", who))
