"""How characters change: awards, Trait Points, traits and levels."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound, Refusal
from tracker.core.events import Events
from tracker.core.words import because
from tracker.games.synthicide.commands.values import ATTRIBUTE, SHARPER
from tracker.games.synthicide.rules import advancement, creation, resolve
from tracker.games.synthicide.rules.advancement import TIER_LEVELS, NewTrait
from tracker.games.synthicide.rules.characters import MOST_RESOLVE, Sharper
from tracker.games.synthicide.rules.tables import BOOK_TRAITS, NOUNS, TRAITS
from tracker.language.declarations import argument, change, flag, option
from tracker.language.values import Choices, Given, Pick, Value, between

LEARNABLE = {name: entry["kind"] for name, entry in TRAITS.items() if entry["kind"] in NOUNS}
MISDEED = Pick({name: f"Cynicism +{n}" for name, n in resolve.MISDEEDS.items()}, "misdeed")


@change("conduct", "conduct Marcu --sacrifice 2 --motivation", title="Session awards", rolls=True)
@argument("who", SHARPER, spaced=True)
@option(
    "--sacrifice", between(0, 2), "Resolve that it is worth, if a d10 beats Cynicism.", default=0
)
@option("--misdeed", MISDEED, "The worst that they did.")
@flag("--motivation", "They lived up to their motivation.")
def conduct(
    campaign: Campaign, who: Sharper, sacrifice: int, misdeed: str | None, motivation: bool
) -> Events:
    """Give a character the Resolve and Cynicism that they earned this session."""
    return resolve.award(campaign, who, sacrifice, misdeed, motivation)


@change("atone", "atone Odile", title="Spend Resolve on Cynicism")
@argument("who", SHARPER)
@argument("points", between(1, MOST_RESOLVE), default=1)
def atone(campaign: Campaign, who: Sharper, points: int) -> Events:
    """Spend Resolve to lose as much Cynicism."""
    return resolve.atone(campaign, who, points)


def _learnable(campaign: Campaign, given: Given) -> Choices:
    """The traits that someone qualifies for, the cheapest first."""
    who = campaign.find(given.get("who", ""), Sharper)
    prices = {
        name: advancement.price(campaign, who, name, kind)
        for name, kind in LEARNABLE.items()
        if name not in who.traits and not any(advancement.obstacles(campaign, who, name, kind))
    }
    cheapest = sorted(prices, key=lambda name: prices[name])
    return {name: _offer(name, prices[name]) for name in cheapest}


def _offer(trait: str, price: int) -> str:
    terms = f"{f'{price} TP' if price else 'free'}, {NOUNS[LEARNABLE[trait]]}"
    return terms + because(advancement.gist(trait))


def _focuses(campaign: Campaign, given: Given) -> list[str]:
    return campaign.find(given.get("who", ""), Sharper).of_kind("focus")


@change("learn", "learn Marcu pistols", title="Learn a trait")
@argument("who", SHARPER)
@argument("trait", Value(name="trait", suggest=_learnable), spaced=True)
@option("--as kind", Pick(NOUNS, "kind"), "What kind it is, if it is in none of the tables.")
@option("--tier", between(1, len(TIER_LEVELS)), "Tiers open at levels 1, 4 and 7.", default=1)
@option("--raise raised", ATTRIBUTE, "The attribute that Freakish Deformity raises.")
@option("--focus", Value(name="focus", suggest=_focuses), "The Focus of a power of your own.")
def learn(
    campaign: Campaign,
    who: Sharper,
    trait: str,
    kind: str | None,
    tier: int,
    raised: str | None,
    focus: str | None,
) -> Events:
    """Take a trait, as a free pick if one is left and otherwise for Trait Points."""
    if focus and kind not in (None, "power"):
        raise Refusal("Only a Focus power has a Focus. Leave out --as or --focus.")
    kind = "power" if focus else kind
    if kind and names.fold(trait) not in map(names.fold, BOOK_TRAITS):
        of = names.pick(focus, who.of_kind("focus"), f"Focus of {who}") if focus else ""
        return advancement.learn(
            campaign, who, NewTrait(names.proper(trait), kind, tier, raised, of)
        )
    try:
        name = names.pick(trait, LEARNABLE, "trait")
    except NotFound as error:
        raise NotFound(f"{error} --as general adds one of your own.") from None
    return advancement.learn(campaign, who, NewTrait(name, LEARNABLE[name], tier, raised))


@change("level-up", "level-up Marcu combat", title="Level up")
@argument("who", SHARPER)
@argument("attribute", ATTRIBUTE)
@argument("second", ATTRIBUTE, default=None)
def level_up(campaign: Campaign, who: Sharper, attribute: str, second: str | None) -> Events:
    """Gain a level and raise an attribute. The Dying Breed raise a second at 4, 7 and 10."""
    return advancement.level_up(campaign, who, attribute, second)


@change("backstory", "backstory Marcu", rolls=True)
@argument("who", SHARPER, spaced=True)
def backstory(campaign: Campaign, who: Sharper) -> Events:
    """Roll the rows of the book's four backstory tables, and note them on the sheet."""
    return creation.roll_backstory(campaign, who)
