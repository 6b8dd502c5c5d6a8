"""Vehicles and ships, which roll like hunters but have a scale and no Motivation Dice."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.fields import Derived, Field, Number
from tracker.core.parts import Cell, Label
from tracker.games.hunt.rules.skills import Skilled
from tracker.rules.ships import Ship


class Vehicle(Ship, Skilled):
    game = "hunt"
    noun = "vehicle"
    asks = ("scale", "gifted", "competent", "bad", "talents")

    scale: int = 2

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from self.skill_fields()
        about = "Multiplies its successes against smaller things."
        yield Number(self, "scale", 1, 5, about=about)
        yield Derived("injury", self.injury(campaign), quiet=True)
        yield Derived("defeated", self.defeated(campaign), quiet=True)

    def glance(self, campaign: Campaign) -> list[Cell]:
        state, *purse = super().glance(campaign)
        if injury := self.injury(campaign):
            state = Label("Defeated" if self.defeated(campaign) else f"injury {injury}", "bad")
        return [state, f"scale ×{self.scale}", *purse]
