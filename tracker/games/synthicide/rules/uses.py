"""The use of a power, as it is declared."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.core.errors import Refusal
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.rolls import Effort
from tracker.games.synthicide.rules.tables import TRAITS, Entry
from tracker.rules.squares import Square


class Use(NamedTuple):
    """Who uses what on whom. `amount` is the mouths, the clues or the drugs' value."""

    who: Sharper
    power: str
    targets: Sequence[Combatant] = ()
    effort: Effort = Effort()
    difficulty: int | None = None
    amount: int | None = None
    overcharge: bool = False
    infirmary: bool = False
    to: Square | None = None

    @property
    def entry(self) -> Entry:
        return TRAITS.get(self.power, {})

    @property
    def kind(self) -> str:
        known = self.who.traits.get(self.power)
        return known.kind if known else str(self.entry["kind"])

    @property
    def focus(self) -> str:
        return self.who.focus_of(self.power)

    @property
    def target(self) -> Combatant:
        if len(self.targets) != 1:
            raise Refusal(f"Say whom {self.power} is used on: one name.")
        return self.targets[0]
