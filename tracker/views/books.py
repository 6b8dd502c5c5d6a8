"""Imported moves and assets as texts to look up."""

from collections.abc import Iterator
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.rules.books import finding
from tracker.rules.books.assets import Asset
from tracker.rules.books.contents import Card
from tracker.rules.books.finding import KnownMove


class Passage(NamedTuple):
    title: str
    source: str
    text: str


def passages(campaign: Campaign) -> Iterator[Passage]:
    yield from (_of_move(name, each) for name, each in finding.moves(campaign).items())
    yield from (_of_card(name, each) for name, each in finding.cards(campaign).items())


def at(campaign: Campaign, address: str) -> Passage | None:
    """What a link such as `move:starforged/combat/strike` leads to."""
    kind, _, key = address.partition(":")
    if kind == "move" and (known := finding.move_of_key(campaign, key)):
        return _of_move(known.move.name, known)
    cards = finding.cards(campaign).items() if kind == "asset" else ()
    return next((_of_card(name, card) for name, card in cards if card.key == key), None)


def _of_move(name: str, known: KnownMove) -> Passage:
    move = known.move
    text = _credited(move.text, known.credit)
    return Passage(name, f"{move.category.lower()} move".strip(), text)


def _of_card(name: str, card: Card) -> Passage:
    text = _credited(_with_tracks(card), card.credit)
    return Passage(name, f"{card.category.lower()} asset".strip(), text)


def _with_tracks(card: Card) -> str:
    ranges = (
        f"{each.label or name} {each.low} to {each.high}"
        for name, each in card.controls.items()
        if each.type == "meter"
    )
    kept = ", ".join(ranges)
    return f"{card.text}\n\nTracks: {kept}" if kept else card.text


def held_card(campaign: Campaign, id_: int) -> str:
    card = campaign.get(id_, Asset).card
    return _credited(card.text, card.credit)


def _credited(text: str, credit: str) -> str:
    return f"{text}\n\n*From {credit}*" if credit else text
