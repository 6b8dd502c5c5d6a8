"""The moves and cards of a campaign's imports, and telling what a move's outcome says."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.events import Event
from tracker.core.facts import RuleText
from tracker.core.things import Thing
from tracker.rules.books import assets
from tracker.rules.books.assets import Asset
from tracker.rules.books.contents import Book, Card, Move, as_words, fits
from tracker.rules.oracles.packs import Pack


class KnownMove(NamedTuple):
    """A move, and the import or the asset that has it."""

    move: Move
    keeper: Pack | Asset

    @property
    def credit(self) -> str:
        return self.keeper.credit if isinstance(self.keeper, Pack) else self.keeper.card.credit


def books(campaign: Campaign) -> Iterator[tuple[Pack, Book]]:
    """The newest first."""
    for pack in reversed(campaign.all(Pack)):
        if pack.file and (pack.moves or pack.assets):
            yield pack, campaign.read_book(pack.file)


def cards(campaign: Campaign) -> dict[str, Card]:
    """By name. The newest import claims a name first, and within one its category tells."""
    found: dict[str, Card] = {}
    for _, book in books(campaign):
        own: dict[str, Card] = {}
        for card in book.assets:
            own[f"{card.name} ({card.category})" if card.name in own else card.name] = card
        found |= {name: card for name, card in own.items() if name not in found}
    return found


def _printed(campaign: Campaign) -> list[KnownMove]:
    return [KnownMove(move, pack) for pack, book in books(campaign) for move in book.moves]


def _of_assets(held: Iterable[Asset]) -> list[KnownMove]:
    return [KnownMove(m, each) for each in held for ability in each.marked for m in ability.moves]


def moves(campaign: Campaign, who: Thing | None = None) -> dict[str, KnownMove]:
    """By name: those of the books that nothing replaces, then those of someone's assets."""
    printed = _printed(campaign)
    held = assets.at_hand(campaign, who) if who else campaign.all(Asset)
    replaced = [pattern for each in printed for pattern in each.move.replaces]
    found: dict[str, KnownMove] = {}
    for each in (*printed, *_of_assets(asset for asset in held if not asset.is_disabled)):
        move, first = each.move, found.get(each.move.name)
        if move.replaces or not fits(move.key, replaced):
            is_twin = first and first.keeper is each.keeper
            found.setdefault(f"{move.name} ({move.category})" if is_twin else move.name, each)
    return found


def move_of_key(campaign: Campaign, key: str) -> KnownMove | None:
    """The move that has a key, or the one that stands in for it."""
    every = [*_printed(campaign), *_of_assets(campaign.all(Asset))]
    standing_in = (each for each in every if fits(key, each.move.replaces))
    return next(standing_in, None) or next((each for each in every if each.move.key == key), None)


def told(known: KnownMove, text: str, *about: Thing) -> list[Event]:
    """Some of a move's text, as an event for each of its paragraphs and bullets."""
    lines = [line.strip() for line in text.split("\n") if re.search(r"\w", line)]
    return [
        Event(as_words(line), known.keeper, *about, fact=RuleText(text=line))
        for line in (re.sub(r"^[*-] +", "• ", each) for each in lines)
    ]
