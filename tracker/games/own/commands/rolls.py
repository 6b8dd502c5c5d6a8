"""Rolls."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.own.rules import attempts, rolls
from tracker.games.own.rules.sheets import FileSheet
from tracker.language.declarations import argument, change, flag, text, yields_to_names
from tracker.language.transaction import Transaction
from tracker.language.values import Choices, Given, Named, Value
from tracker.rules.lookup import has_books
from tracker.rules.sheets import Person, Sheet


class FileSheetName(Named):
    """Whoever has a sheet of a file's game. A ship or a faction may roll too."""

    def __init__(self) -> None:
        super().__init__(Person, lambda each: isinstance(each, FileSheet))

    def resolve(self, transaction: Transaction, typed: str) -> FileSheet:
        found = transaction.campaign.find(typed, Sheet)
        if not isinstance(found, FileSheet):
            raise Refusal(f"{found} has no sheet of a game that is written as a file.")
        return found


def _what_to_roll(campaign: Campaign, given: Given) -> Choices:
    who = campaign.find(given.get("who", ""), FileSheet)
    named = {name: rule.about for name, rule in attempts.rolls_for(campaign, who).items()}
    if has_books(campaign):
        from tracker.games.own.rules import moves

        named |= {name: each.move.trigger for name, each in moves.open_to(campaign, who).items()}
    return {field.name: field.text() for field in attempts.rollable(campaign, who)} | named


def _chances(campaign: Campaign, who: FileSheet, what: str) -> dict[str, float]:
    if has_books(campaign):
        from tracker.games.own.rules import moves

        if made := moves.named(campaign, who, what):
            return moves.chances(campaign, made)
    return rolls.chances(campaign, attempts.read(campaign, who, what))


@change("roll", "roll Kira edge +1", odds=_chances)
@argument("who", FileSheetName())
@text("what", Value(suggest=_what_to_roll))
@flag("--hidden", "Keep it from the players.")
def roll(campaign: Campaign, who: FileSheet, what: str, hidden: bool) -> Events:
    """Make one of the game's rolls: its name, then a field or a number for each thing it asks.

    With no name it is the game's first roll. What is asked may be named too, as in `vs 15`.
    The name may be an imported move's. --dice gives the faces in the order of the file's dice.
    """
    if has_books(campaign):
        from tracker.games.own.rules import moves

        if made := moves.named(campaign, who, what):
            return moves.make(campaign, made, hidden=hidden)
    return rolls.roll(campaign, attempts.read(campaign, who, what), hidden=hidden)


@yields_to_names
@change("burn", "burn Kira")
@argument("who", FileSheetName(), spaced=True)
def burn(campaign: Campaign, who: FileSheet) -> Events:
    """Spend momentum, or whatever the game burns, to better someone's last roll."""
    return rolls.burn(campaign, who)
