"""The world around the crew: factions, places and the story's open threads."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.fields import Choice, Field, Number, Reference
from tracker.core.things import Link
from tracker.core.words import is_number
from tracker.rules.money import Party
from tracker.rules.sheets import Sheet

STANDINGS = ("at war", "hostile", "interfering", "neutral", "helpful", "friendly", "allies")


class Faction(Sheet, Party):
    kind = "faction"
    noun = "faction"
    creation_fields: ClassVar[Sequence[str]] = ("standing", "notes", "gm-note")
    stepped = "standing"
    can_run_short = False
    ours = False

    standing: int = 0

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield StandingField(self)
        yield from super().common_fields(campaign)


class StandingField(Number):
    """A number that is also typed and told as its word."""

    def __init__(self, faction: Faction) -> None:
        super().__init__(faction, "standing", -3, 3, aliases=["status"])

    def read(self, typed: str) -> int:
        if is_number(typed):
            return super().read(typed)
        return STANDINGS.index(names.pick(typed, STANDINGS, "standing")) - 3

    def said(self) -> str:
        word = STANDINGS[max(-3, min(3, self.value)) + 3]
        return f"{self.value:+} {word}" if self.value else word

    def cells(self) -> list[Cell]:
        return [Label(self.said(), "good" if self.value > 0 else "bad" if self.value else "dim")]

    def choices(self) -> dict[str, str]:
        return {word: str(value) for value, word in enumerate(STANDINGS, -3)}


class Place(Sheet):
    kind = "place"
    noun = "place"
    creation_fields: ClassVar[Sequence[str]] = ("notes", "gm-note")

    within: Link = None

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Reference(campaign, self, "within", Place, aliases=["in"])
        yield from super().common_fields(campaign)


class Thread(Sheet):
    kind = "thread"
    noun = "thread"
    creation_fields: ClassVar[Sequence[str]] = ("notes", "gm-note")
    stepped = "status"

    status: str = "open"

    @property
    def is_loose_end(self) -> bool:
        return self.status == "open"

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Choice(self, "status", ("open", "closed"))
        yield from super().common_fields(campaign)
