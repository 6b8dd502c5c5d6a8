"""What a character does without a roll: gear, flashbacks, xeno feats and cred."""

from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, one_line
from tracker.games.scum.rules import settings, stress
from tracker.games.scum.rules.characters import MOST_STASH, Outlaw
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.ships import require_ship
from tracker.rules import money

ARMOR_LOAD = 2
STASH_PER_CRED = 2


class Feat(NamedTuple):
    name: str
    cost: int


def declare(campaign: Campaign, who: Outlaw, typed: str, load: int | None) -> Events:
    """Add an item to their load. If they have chosen no load, it is a normal one."""
    item = names.proper(typed)
    if names.fold(item) == "armor":
        item, load = "armor", ARMOR_LOAD if load is None else load
    if item in who.gear:
        raise Refusal(f"{who} has declared {item} already.")
    if not who.loadout:
        spent = who.armor_spent
        yield from who.load_up(campaign, "normal")
        who.armor_spent = spent
    who.gear[item] = 1 if load is None else load
    carried, most = sum(who.gear.values()), who.most_load(campaign)
    campaign.require(carried <= most, "load", f"That makes {who}'s load {carried}, of {most}.")
    yield Event(f"{who} has {item}: load {carried} of {most}", who)


def flashback(campaign: Campaign, who: Outlaw, cost: int, what: str, activity: bool) -> Events:
    yield Event(f"{who} flashes back{because(one_line(what))}", who)
    yield from stress.take(campaign, who, cost)
    if activity:
        yield from charge(campaign, who, 1, "an activity in flashback")


def price_feat(campaign: Campaign, who: Outlaw, typed: str, cost: int | None) -> Feat:
    """Any feat at the cost that is given, or else one on their sheet at its usual cost."""
    reason = f"{who} has not swapped their starting ability for a xeno's feats."
    campaign.require(who.has_feats, "xeno feats", reason)
    if cost is not None:
        return Feat(_listed_or_own(typed, list(who.feats)), cost)
    if not names.matches(typed, who.feats):
        missing = names.not_found(typed, who.feats, f"usual feat of {who}", most_listed=12)
        raise Refusal(f"{missing} A new one needs its cost, from 0 to 2.")
    name = names.pick(typed, who.feats, "feat")
    return Feat(name, who.feats[name])


def _listed_or_own(typed: str, listed: list[str]) -> str:
    found = names.matches(typed, listed)
    return found[0] if len(found) == 1 else names.proper(typed)


def announce_feat(who: Outlaw, feat: Feat) -> Event:
    return Event(f"{who} uses a feat: {feat.name}", who, quotes=feat.name)


def use_feat(campaign: Campaign, who: Outlaw, typed: str, cost: int | None) -> Events:
    feat = price_feat(campaign, who, typed, cost)
    yield announce_feat(who, feat)
    yield from stress.take(campaign, who, feat.cost)


def suffer_weakness(campaign: Campaign, who: Outlaw, typed: str) -> Events:
    campaign.require(who.is_xeno, "xeno weaknesses", f"{who} is no xeno.")
    weakness = _listed_or_own(typed, who.weaknesses)
    yield Event(f"{who}'s weakness bites: {weakness}", who, quotes=weakness)
    if settings.WEAKNESS_GAMBIT.of(campaign):
        yield from require_ship(who.aboard(campaign)).gain_gambit("a xeno's weakness")


def charge(
    campaign: Campaign, who: Outlaw, cred: int, why: str, to: money.Party | str = "out"
) -> Events:
    """A character pays what they can, and their ship the rest."""
    ship = who.aboard(campaign)
    purses: list[Playsheet] = [who, ship] if ship else [who]
    held = sum(max(0, purse.money) for purse in purses)
    reason = f"{who} needs {cred} cred for {why}, and has {held}, counting the ship's."
    campaign.require(held >= cred, "purses", reason)
    for purse in purses:
        if (share := min(cred, purse.money)) > 0:
            cred -= share
            yield from money.pay(campaign, purse, to, share, why)


def stash(campaign: Campaign, who: Outlaw, cred: int) -> Events:
    """Put cred away, or with a negative amount draw it out at half its worth."""
    before = who.stash
    if cred < 0:
        cost = -cred * STASH_PER_CRED
        campaign.require(
            cost <= before, "stash", f"That takes {cost} stash, and {who} has {before}."
        )
        who.stash = max(0, before - cost)
    else:
        campaign.require(cred <= who.money, "purses", f"{who} has {who.money} cred, not {cred}.")
        campaign.require(
            before + cred <= MOST_STASH, "stash", f"A stash holds {MOST_STASH} at most."
        )
        who.stash += cred
    held, who.money = who.money, max(0, who.money - cred)
    yield Event(f"{who} stash {before} → {who.stash}, cred {held} → {who.money}", who)
