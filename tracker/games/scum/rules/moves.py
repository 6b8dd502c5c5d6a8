"""What a character does besides acting: resisting, armour, gear, flashbacks, feats and cred."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, one_line
from tracker.games.scum.rules import pools, settings, stress
from tracker.games.scum.rules.characters import ARMOR, MOST_STASH, Outlaw
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.pools import Chances, Roll
from tracker.games.scum.rules.ships import ScumShip, needed
from tracker.games.scum.rules.tables import table
from tracker.rules import money
from tracker.rules.rolls import last_roll

ARMOR_LOAD = 2
STASH_PER_CRED = 2


def _resistance(campaign: Campaign, who: Outlaw, attribute: str, bonus: int) -> int:
    return who.attribute(campaign, attribute) + who.bonus(campaign, "resistance") + bonus


def _price(rolled: Roll) -> int:
    return -1 if rolled.critical else 6 - rolled.kept


def resist(
    campaign: Campaign, who: Outlaw, attribute: str, bonus: int = 0, ally: Outlaw | None = None
) -> Events:
    """Resisting always works. The dice only set its price."""
    rolled = pools.roll(campaign, _resistance(campaign, who, attribute, bonus))
    price = (
        "a critical, which sheds 1 stress" if rolled.critical else f"for {_price(rolled)} stress"
    )
    protecting = f"protects {ally} and " if ally else ""
    yield Event(
        f"{who} {protecting}resists with {attribute}, {rolled}, {price}",
        who,
        ally,
        fact=last_roll(campaign, f"{who} resists with {attribute}"),
    )
    yield from stress.take(campaign, who, _price(rolled))


def resistance_chances(campaign: Campaign, who: Outlaw, attribute: str, bonus: int = 0) -> Chances:
    size = _resistance(campaign, who, attribute, bonus)
    chances = reversed(pools.chances(size, lambda rolled: f"{_price(rolled):+} stress").items())
    return {price: chance for price, chance in chances if chance}


def armor_of(who: Playsheet) -> list[str]:
    if isinstance(who, ScumShip):
        return [module for module in table("modules")["armor"] if module in who.perks]
    return list(ARMOR)


def spend_armor(campaign: Campaign, who: Playsheet, box: str) -> Events:
    """A box stands in for a resistance roll."""
    campaign.require(box not in who.armor_spent, "armour", f"{who} has spent that box already.")
    if isinstance(who, Outlaw) and box == "special":
        reason = f"Special armour needs an ability. Name it in {who}'s special-armor."
        campaign.require(who.special_armor, "special armour", reason)
    if isinstance(who, Outlaw) and box == "armor" and who.loadout and box not in who.gear:
        yield from declare(campaign, who, box, ARMOR_LOAD)
    who.armor_spent += [box] if box not in who.armor_spent else []
    yield Event(f"{who} spends a box of armour: {box}", who)


def declare(campaign: Campaign, who: Outlaw, typed: str, load: int | None) -> Events:
    """Say what a character has had with them all along."""
    item = names.proper(typed)
    if names.fold(item) == "armor":
        item, load = "armor", ARMOR_LOAD if load is None else load
    if item in who.gear:
        raise Refusal(f"{who} has declared {item} already.")
    if not who.loadout:
        yield from who.load_up(campaign, "normal")
    who.gear[item] = 1 if load is None else load
    carried, most = sum(who.gear.values()), who.most_load(campaign)
    campaign.require(carried <= most, "load", f"That makes {who}'s load {carried}, of {most}.")
    yield Event(f"{who} has {item}: load {carried} of {most}", who)


def flashback(campaign: Campaign, who: Outlaw, cost: int, what: str, activity: bool) -> Events:
    yield Event(f"{who} flashes back{because(one_line(what))}", who)
    yield from stress.take(campaign, who, cost)
    yield from charge(campaign, who, int(activity), "an activity in flashback")


def use_feat(campaign: Campaign, who: Outlaw, typed: str) -> Events:
    feat = names.pick(typed, who.feats, f"feat of {who}")
    yield Event(f"{who} uses a feat: {feat}", who)
    yield from stress.take(campaign, who, who.feats[feat])


def suffer_weakness(campaign: Campaign, who: Outlaw, typed: str) -> Events:
    weakness = names.pick(typed, who.weaknesses, f"weakness of {who}")
    yield Event(f"{who}'s weakness bites: {weakness}", who)
    if settings.WEAKNESS_GAMBIT.of(campaign):
        yield from needed(who.aboard(campaign)).gain_gambit("a xeno's weakness")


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
