"""A player's character. The sheet keeps what was chosen and works out the rest."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.fields import Derived, Field, Flag, Number, Text
from tracker.games.synthicide.rules import choices, fields
from tracker.games.synthicide.rules.records import SharperRecord
from tracker.games.synthicide.rules.tables import ATTRIBUTES, LURANS, TOP_LEVEL
from tracker.rules.money import Money

MOST_RESOLVE = 5
MOST_CYNICISM = 10

CHOICES = ("motivation", "bioclass", "legacy", "bonus", "hardware", "aspect", "points", "penalty")
_TRAITS = ("talents", "mutations", "proficiencies", "skills", "focuses", "powers")


class Sharper(SharperRecord):
    """A character, with the fields of their sheet."""

    creation_fields = (*CHOICES, *_TRAITS, "package")
    set_first = (
        *creation_fields,
        "deformity",
        "clashes",
        "level",
        "armor",
        "weapons",
        *ATTRIBUTES,
        "hp.max",
    )

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from fields.condition(campaign, self)
        yield Number(self, "resolve", 0, MOST_RESOLVE, shape="dots", group="Condition")
        yield Number(self, "cynicism", 0, MOST_CYNICISM, group="Condition")
        yield from fields.numbers(campaign, self)
        yield from self._today(campaign)
        yield Number(self, "level", 1, TOP_LEVEL, firm=True)
        yield Number(self, "tp", label="Trait Points", about="Those left to spend.")
        yield Number(self, "lifetime_tp", name="tp.lifetime", quiet=True)
        yield from choices.origins(campaign, self)
        yield from choices.traits(self)
        for key in ("aliases", "contacts", "backstory"):
            yield Text(self, key, group="Notes")

    def _today(self, campaign: Campaign) -> Iterator[Field]:
        habit = "habit" in self.origin("aspect")
        yield Money(self, "money", LURANS, "Stores")
        yield Number(self, "food", about="Days of food.", group="Stores")
        yield Number(self, "illuminix", group="Stores", quiet=not (habit or self.illuminix))
        yield Number(
            self, "supplies", group="Stores", quiet=not self.supplies, about="Medical, in §."
        )
        yield Number(self, "unfed", group="Stores", quiet=not self.unfed, about="Days unfed.")
        for key in ("hungry", "withdrawal", "awards_due"):
            yield Flag(self, key, quiet=True)
        for power, uses in self.daily_uses(campaign).items():
            left = self.uses_left(campaign, power)
            yield Derived(power, left, f"{left}/{uses}", group="Uses today")
