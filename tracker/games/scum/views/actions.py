"""What the game puts before the GM: the keys on each thing, and what needs attention."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.parts import Notice, Offer
from tracker.core.things import Thing
from tracker.core.words import count, listed
from tracker.games.scum.rules import (
    activity_rolls,
    aftermath,
    checklist,
    harm,
    settings,
    stress,
    vice,
)
from tracker.games.scum.rules.characters import Outlaw, outlaws
from tracker.games.scum.rules.cult import Acolytes
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.ships import GAMBIT_BOXES, ScumShip
from tracker.games.scum.rules.world import ScumFaction, ScumPlace
from tracker.rules.downtime import Downtime


def _form(key: str, label: str, command: str, thing: Thing, *rest: str) -> Offer:
    return Offer(key, label, [command, thing.ref, *rest], form=True)


def offers(campaign: Campaign, thing: Thing) -> Iterator[Offer]:
    if isinstance(thing, Outlaw):
        yield from _for_outlaw(campaign, thing)
        yield from _for_calling(campaign, thing)
    elif isinstance(thing, ScumShip):
        yield from _for_ship(thing)
    elif isinstance(thing, ScumFaction):
        yield _form("r", "roll tier", "roll", thing, "tier")
        yield Offer("g", "work at its goal", ["faction turn", thing.ref])
    elif isinstance(thing, ScumPlace):
        yield _form("r", "roll wealth", "roll", thing, "wealth")
    elif isinstance(thing, Acolytes):
        yield _form("r", "roll quality", "roll", thing, "quality")
    elif isinstance(thing, ScumJob) and not thing.finished and settings.MILITARY.of(campaign):
        yield Offer("m", "send a soldier", ["legion assign", "", thing.ref])


def _for_outlaw(campaign: Campaign, who: Outlaw) -> Iterator[Offer]:
    yield _form("r", "roll", "roll", who)
    yield _form("x", "harm", "harm", who)
    yield _form("z", "resist", "resist", who)
    if campaign.only(Downtime).open or checklist.awaits(campaign, "activities"):
        yield _form("y", "activity", "downtime", who)
    else:
        yield _form("g", "gear", "declare", who)
    if activity_rolls.improvable(campaign, who):
        yield Offer("B", "boost for 1 cred", ["boost", who.ref])
    if any(who.advances.values()):
        yield who.advance_offer()._replace(label="advance")
    yield _form("", "flash back", "flashback", who)
    yield _form("", "gather information", "gather", who)
    yield _form("", "stash cred, or draw on the stash", "stash", who)
    yield _form("", "add an ability, or a note on one", "ability", who)
    yield _form("", "mark end-of-play xp", "debrief", who)
    yield _form("", "take or name a trauma", "trauma", who)
    yield _form("", "meet a fate", "crew fate", who)


def _for_calling(campaign: Campaign, who: Outlaw) -> Iterator[Offer]:
    if who.feats:
        yield _form("", "use a xeno feat", "xeno feat", who)
    if who.weaknesses:
        yield _form("", "suffer a xeno weakness", "xeno weakness", who)
    if settings.ESOTERIC.of(campaign):
        yield _form("", "win a convert", "cult convert", who)
    if settings.MILITARY.of(campaign):
        yield _form("M", "mission", "legion assign", who)
        yield _form("", "promote", "legion promote", who)
        yield _form("", "decorate", "legion decorate", who)


def _for_ship(ship: ScumShip) -> Iterator[Offer]:
    yield _form("r", "roll", "roll", ship)
    yield _form("x", "damage", "ship damage", ship)
    yield _form("m", "buy a module", "ship fit", ship)
    if any(ship.advances.values()):
        yield ship.advance_offer()._replace(label="advance")
    yield _form("", "spend the ship's armour", "resist", ship)
    yield _form("", "patch a system for this job", "ship patch", ship)
    yield _form("", "pay or skip upkeep", "ship upkeep", ship)
    yield _form("", "repay debt", "ship repay", ship)
    yield _form("", "add an ability, or a note on one", "ability", ship)
    yield _form("", "mark end-of-play xp", "ship debrief", ship)


def step_offer(campaign: Campaign, job: ScumJob, step: str) -> Offer:
    """What carries a step of the checklist forward."""
    ship, where = job.vessel(campaign), aftermath.whereabouts(campaign, job)
    system = [] if where is None else [campaign.name_of(where)]
    if step == "payoff":
        return Offer("", step, ["job payoff"])
    if step == "upkeep" and ship:
        return _form("", step, "ship upkeep", ship)
    if step == "heat":
        return Offer("", step, ["job heat", "", *system])
    if step == "entanglement":
        words = ["job settle"] if job.entanglement else ["job entangle", *system]
        return Offer("", step, words, form=True)
    if step == "activities":
        if not campaign.only(Downtime).open:
            return Offer("", "start downtime", ["downtime start"])
        idle = [who for who in outlaws(campaign) if who.activities]
        ending = Offer("", "end downtime", ["downtime end"])
        return _form("", "activity", "downtime", idle[0]) if idle else ending
    if step == "factions":
        return Offer("", step, ["faction turn"], form=True)
    if step == "xp" and (owed := checklist.owed_xp(campaign, job)):
        return debriefing(owed[0])
    return Offer("", f"skip {step}", ["job skip", step])


def debriefing(who: Playsheet) -> Offer:
    return _form("", "xp", "ship debrief" if who.kind == "ship" else "debrief", who)


def attention(campaign: Campaign) -> Iterator[Notice]:
    if job := checklist.unfinished(campaign):
        offer = step_offer(campaign, job, job.to_do[0])
        yield Notice(f"Still to do after {job}: {listed(job.to_do)}", offer=offer)
    yield from choices_left(campaign)
    for who in outlaws(campaign):
        if who.near_trauma(campaign):
            yield Notice(f"One push would bring {who} a trauma")
    for ship in campaign.all(ScumShip):
        if ship.gambits > GAMBIT_BOXES:
            yield Notice(f"{ship} has {ship.gambits} gambits, and boxes for {GAMBIT_BOXES}")
        if ship.faults:
            fix = Offer("", "fix one", ["set", ship.ref, "faults", "-1"])
            yield Notice(f"{ship} has {count(ship.faults, 'minor fault')}", offer=fix)


def choices_left(campaign: Campaign) -> Iterator[Notice]:
    """What a rule has left for someone to decide."""
    for who in outlaws(campaign):
        if who.harm_4:
            yield Notice(f"{who} has fatal harm", True, harm.deciding(who))
        if who.overindulged:
            yield Notice(f"{who} has overindulged", True, vice.choosing(who))
        if who.trauma > len(who.traumas):
            yield Notice(f"{who} has a trauma to name", offer=stress.naming(who))
    sheets: list[Playsheet] = [*outlaws(campaign), *campaign.all(ScumShip)]
    for each in sheets:
        if tracks := [track for track, earned in each.advances.items() if earned]:
            text = f"{each} has an advance to take: {listed(tracks)}"
            yield Notice(text, offer=each.advance_offer())
        if (surplus := each.money - each.most_cred()) > 0:
            offer = _form("", "share it out", "pay", each)
            if isinstance(each, Outlaw):
                offer = _form("", "stash it", "stash", each, str(surplus))
            yield Notice(f"{each} has {surplus} cred too many to hold", offer=offer)
