"""Hunts, and the two desperate ways to win a scene."""

from tracker.commands.favours import new_name
from tracker.commands.ire import OPEN_SOURCE
from tracker.commands.jobs import for_a_favour
from tracker.commands.people import AMOUNT
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.hunt.commands.values import HUNT, HUNTER, OBSTACLE, STOCK
from tracker.games.hunt.rules import bounties, desperation, hunts, leads
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.hunts import USUAL_QUARRY, Hunt
from tracker.games.hunt.rules.obstacles import Obstacle
from tracker.games.hunt.rules.tables import table
from tracker.language.declarations import argument, change, flag, hidden, option, pairs, query, text
from tracker.language.transaction import Transaction
from tracker.language.values import anyone, between
from tracker.rules import editing, ire, new_names
from tracker.rules.editing import Pairs
from tracker.rules.money import Party
from tracker.rules.sheets import Npc

quarry = argument("quarry", HUNT, spaced=True)


@change(
    "hunt add", 'hunt add "Iven Marsh" bounty=5000 dead=2000', rolls=True, title="Post a bounty"
)
@argument("quarry", anyone(Npc), spaced=True)
@pairs("hunt", "hunt")
@option("--source", OPEN_SOURCE, "The source of Ire that closing it would calm.")
@flag("--random", "Roll its species, its crime and its place.")
@hidden
def add(
    campaign: Campaign, quarry: str, pairs: Pairs, source: str | None, random: bool, hidden: bool
) -> Events:
    """Put a quarry on the bounty board."""
    hunt, posted = hunts.post(campaign, quarry, pairs, hidden=hidden)
    yield from posted
    if source:
        yield from hunts.tie_to_ire(campaign, hunt, ire.find_source(campaign, source))
    if random:
        yield from hunts.roll_quarry(campaign, hunt)


@change("hunt start", "hunt start Widow", title="Take up a hunt")
@quarry
def start(campaign: Campaign, quarry: Hunt) -> Events:
    """Take up a hunt, and reveal it. Finding its first lead does so too."""
    if quarry.in_play:
        raise Refusal(f"The hunt for {quarry.wanted} is on already.")
    return hunts.take_up(campaign, quarry)


@change("hunt face", "hunt face Corvin --as assassin", title="Face the quarry")
@quarry
@option("--as stock", STOCK, "Their figures, if they have none yet.", default=USUAL_QUARRY)
def face(campaign: Campaign, quarry: Hunt, stock: str) -> Events:
    """Bring the quarry into the running scene as an enemy."""
    return hunts.face(campaign, quarry, stock)


@change("hunt escape", "hunt escape Corvin", title="The quarry escapes")
@quarry
def escape(campaign: Campaign, quarry: Hunt) -> Events:
    """Record that the quarry got away. The second time, every hunter is Obsessed."""
    return hunts.escape(campaign, quarry)


@change("hunt close", "hunt close Corvin --dead", title="Close the hunt")
@quarry
@flag("--dead", "The quarry is dead, and pays the bounty for that.")
@option("--pay", AMOUNT, "What it pays, if not its bounty.")
@for_a_favour
@option("--patron", anyone(Party), "Who pays or owes, if not its patron.")
@option("--md", between(0, 100), "MD for each hunter, if not the setting capture-md.")
@option("--source", OPEN_SOURCE, "The source of Ire that it settles, if it came from none.")
@flag("--calm", "Calm the source of Ire that it came from, without asking.")
def close(
    campaign: Campaign,
    quarry: Hunt,
    dead: bool,
    pay: int | None,
    favour: str | None,
    patron: str | None,
    md: int | None,
    source: str | None,
    calm: bool,
) -> Events:
    """Close a hunt. The bounty is split among the hunters, or waived for a favour."""
    yield from bounties.close(campaign, quarry, dead=dead, md=md)
    if patron:
        yield from editing.set_field(campaign, quarry, "patron", patron, relative=False)
    yield from bounties.collect(campaign, quarry, pay, favour)
    if source:
        quarry.source = ire.find_source(campaign, source).id
    yield from bounties.calm_ire(campaign, quarry, at_once=calm)
    for crossroads in leads.crossroads_of(campaign, quarry):
        if crossroads.here:
            yield from leads.offer_award(crossroads)


@change("hunt drop", "hunt drop Widow", title="Give up a hunt")
@quarry
def drop(campaign: Campaign, quarry: Hunt) -> Events:
    """Give up a hunt, for no pay."""
    return bounties.drop(quarry)


@query("hunt prices", "hunt prices")
def prices(transaction: Transaction) -> str:
    """List what things cost in units."""
    return "\n".join(f"{what:<20}{price}" for what, price in table("prices").items())


@change("collateral", "collateral Oru the market fire", title="Collateral Damage")
@argument("who", HUNTER)
@text("what")
def collateral(campaign: Campaign, who: Hunter, what: str) -> Events:
    """Collateral Damage: the scene is won, the hunter is Haunted, and Ire rises by 1."""
    return desperation.collateral_damage(campaign, who, what)


@change("let-loose", "let-loose Oru Corvin", title="Let Them Loose")
@argument("who", HUNTER)
@argument("quarry", anyone(Hunt), spaced=True)
@option("--task", OBSTACLE, "Win only this task, not the scene.")
@new_name
def let_loose(
    campaign: Campaign, who: Hunter, quarry: str, task: Obstacle | None, new: bool
) -> Events:
    """Let Them Loose: win the scene, lose the quarry and its leads, be Obsessed, raise Ire.

    A quarry who is not on the bounty board is put there.
    """
    if not (hunt := new_names.known(campaign, quarry, Hunt, new=new)):
        hunt, posted = hunts.post(campaign, quarry, {})
        yield from posted
    yield from desperation.let_them_loose(campaign, who, hunt, task)
