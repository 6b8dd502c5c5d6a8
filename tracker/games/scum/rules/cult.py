"""Esoteric campaigns: a cult, its values and acolytes, and its members' devotion."""

from collections.abc import Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Field, Number, Words
from tracker.core.words import because, listed, one_line
from tracker.games.scum.rules import settings
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.moves import charge
from tracker.rules.money import Party
from tracker.rules.sheets import Sheet

BASE_DEVOTION = 2
DEEDS = {
    "convert": "+1: won a convert since the last downtime",
    "value": "+1: lived out a core value",
    "donation": "+1: gives the cult 1 cred",
    "acolyte": "+1: compelled an acolyte's faith",
    "broken": "-1: broke a core value",
}


class Cult(Sheet, Party):
    kind = "cult"
    game = "scum"
    noun = "cult"
    creation_fields = ("values", "converts", "notes")
    stepped = "converts"

    values: list[str] = []
    converts: int = 0

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Words(self, "values", about="Its core values, with commas.")
        yield Number(self, "converts")


class Acolytes(Sheet):
    kind = "acolytes"
    game = "scum"
    noun = "unit of acolytes"
    creation_fields = ("role", "size", "quality")
    stepped = "size"

    role: str = "enforcers"
    size: int = 3
    quality: int = 1

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Choice(self, "role", ("enforcers", "scouts"))
        yield Number(self, "size")
        yield Number(self, "quality", 0, 6, shape="dots")


def convert(campaign: Campaign, who: Outlaw, whom: str) -> Events:
    """Add a convert to the cult. It counts for their devotion until the next downtime ends."""
    settings.need(campaign, settings.ESOTERIC)
    if not (cults := campaign.all(Cult)):
        raise Refusal("There is no cult to join. `cult add NAME` founds one.")
    cults[0].converts += 1
    who.won_convert = True
    yield Event(f"{who} wins {cults[0]} a convert{because(one_line(whom))}", who, cults[0])


def touch_the_divine(campaign: Campaign, who: Outlaw, typed: str) -> Events:
    """Regain devotion for the deeds that are named, each counted once."""
    settings.need(campaign, settings.ESOTERIC)
    said = {names.pick(word, DEEDS, "deed") for word in typed.replace(",", " ").split()}
    deeds = [deed for deed in DEEDS if deed in said or (deed == "convert" and who.won_convert)]
    who.won_convert = False
    if "donation" in deeds:
        yield from charge(
            campaign, who, 1, "a donation", next(iter(campaign.all(Cult)), "the cult")
        )
    gained = BASE_DEVOTION + sum(-1 if deed == "broken" else 1 for deed in deeds)
    most = settings.MOST_DEVOTION.of(campaign)
    before, who.devotion = who.devotion, min(most, who.devotion + gained)
    yield Event(f"{who} touches the divine for {gained} devotion{because(listed(deeds))}", who)
    yield Event(f"{who} devotion {before} → {who.devotion} of {most}", who)
