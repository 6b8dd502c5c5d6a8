"""Downtime activities: what each costs, and which rule it goes to."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.scum.rules import (
    activity_rolls,
    checklist,
    cult,
    pools,
    reminders,
    settings,
    vice,
)
from tracker.games.scum.rules.activity_rolls import GRADED, ChosenActivity
from tracker.games.scum.rules.advancement import TRACKS
from tracker.games.scum.rules.characters import Outlaw, outlaws
from tracker.games.scum.rules.moves import charge
from tracker.games.scum.rules.pools import CRITICAL, OUTCOMES, Chances
from tracker.games.scum.rules.ships import ScumShip, require_ship
from tracker.games.scum.rules.tables import bonus
from tracker.rules import clocks, downtime, ships
from tracker.rules.downtime import Downtime

ACTIVITIES = {
    "vice": "shed stress",
    "recover": "heal harm",
    "train": "mark xp on a track",
    "repair": "1 cred mends 1 damage",
    "project": "work on a clock",
    "acquire": "borrow an asset for the next job",
    "craft": "build something from a design",
    "lay-low": "cool a system that the crew is not in",
    "divine": "Touch The Divine, for devotion",
}
OTHER_NAMES = {"indulge": "vice", "heal": "recover", "fix": "repair", "lie-low": "lay-low"}


def called(typed: str) -> str:
    """One of the game's activities, or else one of the table's own."""
    typed = OTHER_NAMES.get(typed.lower(), typed)
    if names.matches(typed, ACTIVITIES) or names.near_miss(typed, ACTIVITIES, 0.74):
        return names.pick(typed, ACTIVITIES, "activity")
    return names.proper(typed)


def take(campaign: Campaign, who: Outlaw, chosen: ChosenActivity) -> Events:
    """Spend an activity and carry it out. The first one after a job starts the downtime."""
    if not campaign.only(Downtime).open and checklist.awaits(campaign, "activities"):
        yield from downtime.start(campaign)
    who.check_in_play(campaign)
    perk = _extra_activity(campaign, who, chosen.activity)
    yield from _spend(campaign, who, chosen.activity, perk)
    who.effort = who.effort_on = None
    if chosen.size is not None:
        if chosen.activity != "project":
            raise Refusal("Only a project takes --size.")
        yield from activity_rolls.start_project(campaign, who, chosen.what, chosen.size)
    if chosen.activity == "vice":
        yield from vice.indulge(campaign, who, vice.pool(campaign, who) + chosen.aid)
    elif chosen.activity == "train":
        yield from _train(campaign, who, names.pick(chosen.what or "playbook", TRACKS, "xp track"))
    elif chosen.activity == "repair":
        yield from _repair(campaign, who, chosen.what, free=bool(perk))
    elif chosen.activity == "divine":
        yield from cult.touch_the_divine(campaign, who, chosen.what)
    elif chosen.activity in GRADED and chosen.ticks is None:
        yield from activity_rolls.work(campaign, who, chosen)
    elif chosen.what or chosen.activity in GRADED:
        yield from clocks.tick(
            campaign, activity_rolls.project(campaign, who, chosen.what), chosen.ticks or 1
        )
    else:
        yield Event(f"No rule covers {chosen.activity}, so what comes of it is the GM's call")
    if chosen.activity in GRADED:
        yield from reminders.at(chosen.activity, who, who.aboard(campaign))


def chances(campaign: Campaign, who: Outlaw, chosen: ChosenActivity) -> Chances:
    if chosen.activity == "vice":
        return vice.chances(who, vice.pool(campaign, who) + chosen.aid)
    if chosen.activity not in GRADED:
        raise Refusal(f"There is no roll for {chosen.activity}.")
    size = activity_rolls.pool(campaign, who, chosen)
    return pools.chances(size, lambda rolled: OUTCOMES[min(CRITICAL, rolled.band + chosen.pay)])


def _extra_activity(campaign: Campaign, who: Outlaw, activity: str) -> str:
    """An ability that gives this activity for nothing, and has not yet done so this downtime."""
    unused = (perk for perk in who.perks(campaign) if perk not in who.used)
    return next((perk for perk in unused if bonus([perk], f"extra-{activity}")), "")


def _spend(campaign: Campaign, who: Outlaw, activity: str, perk: str) -> Events:
    bought = not (perk or who.activities)
    if perk or bought:
        who.activities += 1
    if perk:
        who.used.append(perk)
    downtime.use_activity(campaign, who)
    left = f"by {perk}" if perk else "an extra one" if bought else f"{who.activities} left"
    yield Event(f"{who} spends an activity: {activity} ({left})", who)
    if bought:
        yield from charge(campaign, who, 1, "an extra activity")


def _train(campaign: Campaign, who: Outlaw, track: str) -> Events:
    reason = f"{who} has trained {track} this downtime."
    campaign.require(track not in who.used, "each track once a downtime", reason)
    who.used.append(track)
    yield from who.mark_xp(campaign, track, 2 if who.bonus(campaign, f"train-{track}") else 1)


def _repair(campaign: Campaign, who: Outlaw, system: str, *, free: bool) -> Events:
    ship = require_ship(who.aboard(campaign))
    if not ship.damaged:
        raise Refusal(f"{ship} has no damage.")
    yield from ships.damage(ship, system or ship.damaged[0], -1)
    if not free:
        yield from charge(campaign, who, 1, "repairs")
    if ship.disabled and not ship.damaged:
        yield Event(f"Working again on {ship}: {listed(ship.disabled)}", ship)
        ship.disabled = []


def begin_downtime(campaign: Campaign) -> None:
    for who in campaign.all(Outlaw):
        who.used, who.armor_spent = [], []
        who.move_on()
    for who in outlaws(campaign):
        who.activities = who.activities_due(campaign)
    for ship in campaign.all(ScumShip):
        ship.armor_spent = []


def end_downtime(campaign: Campaign) -> Events:
    for who in outlaws(campaign):
        who.effort = who.effort_on = None
        who.won_convert = False
        yield from vice.go_without(campaign, who)
    if checklist.awaits(campaign, "activities"):
        yield from checklist.tick_off(campaign, "activities", "done")


def on_offer(campaign: Campaign) -> dict[str, str]:
    esoteric = settings.ESOTERIC.of(campaign)
    return {name: about for name, about in ACTIVITIES.items() if name != "divine" or esoteric}
