"""End-of-play xp, and what a full track buys a character or the crew."""

from collections.abc import Sequence

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import brief
from tracker.games.scum.rules import checklist, modules
from tracker.games.scum.rules.characters import MOST_STASH, Outlaw, crew_of
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.ship_records import RATINGS
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.tables import ATTRIBUTES, SKILL_WORDS, SKILLS, skill_called
from tracker.rules import money

TRACKS = ("playbook", *ATTRIBUTES)
CREW_ADVANCES = {
    "ability": "a ship ability",
    "upgrade": "two upgrade boxes",
    **dict.fromkeys(RATINGS, "+1 to the system"),
    "crew": "+1 crew quality, for 4 cred times the new rating",
}
CRED_PER_QUALITY = 4


def debrief(campaign: Campaign, who: Playsheet, xp: int, tracks: Sequence[str]) -> Events:
    """The xp is dealt out over the tracks in turn."""
    if not xp:
        yield Event(f"{who} marks no xp at the end of play", who)
    for track, share in zip(tracks, money.shares(xp, len(tracks)), strict=True):
        if share:
            yield from who.mark_xp(campaign, track, share, "end of play")
    yield from checklist.debriefed(campaign, who)


def advance(campaign: Campaign, who: Outlaw, choice: str) -> Events:
    """A skill takes an advance in its attribute. Any other name is a special ability."""
    if not names.matches(choice, SKILL_WORDS):
        slip = names.near_miss(choice, SKILLS, 0.75)
        doubt = f"'{brief(choice)}' would be a new ability. Did you mean the skill {slip}?"
        campaign.require(not slip, "advances", doubt)
        who.spend_advance(campaign, "playbook")
        yield from who.learn(campaign, choice)
        return
    skill = skill_called(choice)
    who.spend_advance(campaign, SKILLS[skill])
    dots = who.dots(skill)
    campaign.require(dots < who.skill_cap, "skills", f"{who}'s {skill} stops at {who.skill_cap}.")
    who.skills[skill] = dots + 1
    yield Event(f"{who} {skill} {dots} → {dots + 1}", who)


def advance_crew(campaign: Campaign, ship: ScumShip, choice: str, what: str) -> Events:
    """Whatever the crew takes, each of them gains its quality and 2 more in stash."""
    ship.spend_advance(campaign, "crew")
    if choice == "ability":
        if not what:
            raise Refusal(f"Name the ability: ship advance {ship} ability NAME.")
        yield from ship.learn(campaign, what)
    elif choice == "upgrade":
        yield from _upgrade(campaign, ship, what)
    else:
        yield from ship.raise_rating(campaign, choice)
    if choice == "crew":
        price = CRED_PER_QUALITY * ship.crew_quality
        yield from money.pay(campaign, ship, "out", price, "a better crew")
    for who in crew_of(campaign, ship):
        before, who.stash = who.stash, min(MOST_STASH, who.stash + ship.crew_quality + 2)
        yield Event(f"{who} stash {before} → {who.stash}", who)


def _upgrade(campaign: Campaign, ship: ScumShip, what: str) -> Events:
    named = [
        modules.called(campaign, ship, part) for part in map(str.strip, what.split(",")) if part
    ]
    if len(named) not in (1, 2):
        raise Refusal("Name two upgrades with a comma, or one that takes both boxes.")
    yield from modules.mark_box(campaign, ship, named[0])
    if len(named) == 1 and named[0] in ship.modules:
        raise Refusal(f"{named[0]} takes one of the two boxes. Name another after a comma.")
    yield from modules.mark_box(campaign, ship, named[-1])
