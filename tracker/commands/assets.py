"""Assets."""

from itertools import groupby

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.events import Events
from tracker.core.words import brief, document
from tracker.language.declarations import (
    argument,
    change,
    flag,
    option,
    pairs,
    query,
    text,
    yields_to_names,
)
from tracker.language.transaction import Transaction
from tracker.language.values import NUMBER, TEXT, Choices, Given, Named, Value
from tracker.rules import editing
from tracker.rules.books import assets, finding
from tracker.rules.books.contents import Ability, Card
from tracker.rules.editing import Pairs
from tracker.rules.sheets import Sheet

NONE_IMPORTED = "No assets are imported. `import` takes them from a Datasworn file"


def _printed(campaign: Campaign, given: Given) -> Choices:
    return {name: card.category for name, card in finding.cards(campaign).items()}


def _held(campaign: Campaign, given: Given) -> Choices:
    held = assets.at_hand(campaign, campaign.find(given.get("who", ""), Sheet))
    return {each.name: each.card.category for each in held}


HOLDER = Named(Sheet, lambda each: each.kind in ("character", "ship"))
HELD = Value(name="asset", suggest=_held)


@yields_to_names
@change("asset add", 'asset add Ilse Sling --ability "It is silent." stones=6/6')
@argument("who", HOLDER)
@argument("asset", Value(name="asset", suggest=_printed), spaced=True)
@pairs("asset")
@option("--ability abilities", TEXT, "For an asset of your own: one for each.", many=True)
def add(
    campaign: Campaign, who: Sheet, asset: str, pairs: Pairs, abilities: tuple[str, ...]
) -> Events:
    """Give someone an asset: an imported one, or one of your own.

    name=Bo names a companion or a ship. --ability makes your own, on which oil=3/3 is a meter.
    """
    if abilities:
        own = [Ability(text=document(each), marked=not n) for n, each in enumerate(abilities)]
        return assets.add(campaign, who, Card(name=names.proper(asset), abilities=own), pairs)
    if not (cards := finding.cards(campaign)):
        raise NotFound(f"{NONE_IMPORTED}, and --ability TEXT makes one of your own.")
    return assets.add(campaign, who, cards[names.pick(asset, cards, "asset")], pairs)


@yields_to_names
@change("asset mark", "asset mark Ilse Lantern 1 --clear", title="Mark an ability")
@argument("who", HOLDER)
@argument("asset", HELD, spaced=True)
@argument("ability", NUMBER)
@flag("--clear", "Take the mark away.")
def mark(campaign: Campaign, who: Sheet, asset: str, ability: int, clear: bool) -> Events:
    """Mark one of an asset's abilities, counted from 1."""
    return assets.mark(campaign, assets.find(campaign, who, asset), ability, not clear)


@yields_to_names
@change("asset remove", "asset remove Ilse Lantern", title="Remove asset")
@argument("who", HOLDER)
@argument("asset", HELD, spaced=True)
def remove(campaign: Campaign, who: Sheet, asset: str) -> Events:
    """Take an asset away."""
    return editing.remove(campaign, assets.find(campaign, who, asset))


@yields_to_names
@query("asset list", "asset list companion")
@text("words")
def list_(transaction: Transaction, words: str) -> str:
    """List the imported assets by category: all, or those that have some words."""
    if not (cards := finding.cards(transaction.campaign)):
        raise NotFound(f"{NONE_IMPORTED}.")
    wanted = names.fold(words).split()
    found = sorted(
        (card.category or "Assets", name)
        for name, card in cards.items()
        if all(word in names.fold(f"{card.category} {name} {card.text}") for word in wanted)
    )
    if not found:
        raise NotFound(f"No asset has '{brief(words)}'.")
    grouped = groupby(found, lambda each: each[0])
    return "\n".join(f"{group}: {', '.join(name for _, name in own)}" for group, own in grouped)
