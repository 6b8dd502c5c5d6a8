"""Vehicles and ships, which roll like hunters but have a scale and no Motivation Dice."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.fields import Derived, Field, Number
from tracker.games.hunt.rules.skills import Skilled
from tracker.rules.ships import Ship


class Vehicle(Ship, Skilled):
    game = "hunt"
    noun = "vehicle"
    creation_fields = ("scale", "gifted", "competent", "bad", "talents")

    scale: int = 2

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from self.skill_fields()
        about = "Multiplies its successes against smaller things."
        yield Number(self, "scale", 1, 5, about=about)
        yield Derived("injury", self.injury(campaign), quiet=True)
        yield Derived("defeated", self.defeated(campaign), quiet=True)
