"""Assets: a copy of a card that someone holds, with its marked abilities and its controls."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.editable import Nameless
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Derived, Field, Flag, Number, OpenChoice, Options, Text
from tracker.core.game import game_of
from tracker.core.things import Names, Needs, Thing
from tracker.core.words import capital, count, number
from tracker.rules import editing
from tracker.rules.books.contents import Ability, Card, Control
from tracker.rules.editing import Pairs

# The control for the name of a companion or a ship. `name` is the asset's own.
CALLED = "called"
_STARTS = {"flag": False, "choice": "", "text": ""}


class Asset(Nameless):
    kind = "asset"
    noun = "asset"
    has_links = False

    owner: Needs = 0
    card: Card = Card.model_construct(name="")
    values: dict[str, bool | int | str] = {}

    def title(self, campaign: Names) -> str:
        return f"{campaign.name_of(self.owner)}'s {self}"

    def check_can_go(self, campaign: Campaign, done: str) -> None:
        if done == "hidden":
            raise Refusal(f"{self} is part of {campaign.name_of(self.owner)}'s sheet. Hide that.")

    @property
    def prefix(self) -> str:
        """What stands before its controls on its holder's sheet, as in `archer.ammo`."""
        return "-".join(self.name.lower().split()) + "."

    @property
    def marked(self) -> list[Ability]:
        return [each for each in self.card.abilities if each.marked]

    @property
    def controls(self) -> dict[str, Control]:
        """Those that it has with the abilities that are marked."""
        marked = {0, *(n for n, each in enumerate(self.card.abilities, 1) if each.marked)}
        return {name: each for name, each in self.card.controls.items() if each.ability in marked}

    @property
    def is_disabled(self) -> bool:
        return any(each.disables and self.value(name) for name, each in self.controls.items())

    @property
    def impacts(self) -> int:
        marked = (n for n, each in self.controls.items() if each.is_impact and self.value(n))
        return self.card.is_impact + len(list(marked))

    def value(self, name: str) -> Any:
        control = self.card.controls[name]
        blank = _STARTS.get(control.type, control.low)
        held = (self.values.get(name), control.start, blank)
        return next(each for each in held if type(each) is type(blank))

    def highest(self, name: str) -> int | None:
        raised = [each.maxima[name] for each in self.marked if name in each.maxima]
        return max(raised, default=self.card.controls[name].high)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from self.control_fields(campaign)
        marked = [str(n) for n, each in enumerate(self.card.abilities, 1) if each.marked]
        yield Derived("abilities", marked, about="`asset mark` marks one.")
        yield Derived("category", self.card.category)
        yield Derived("credit", self.card.credit, quiet=True)

    def control_fields(self, campaign: Campaign, prefix: str = "") -> Iterator[Field]:
        for key, control in self.controls.items():
            options = Options(name=prefix + key, default=self.value(key), quiet=bool(prefix))
            options["label"] = capital(control.label or key)
            if control.type == "flag":
                options["rule"] = partial(self._flag, campaign, key)
                yield Flag(self.values, key, **options)
            elif control.type == "choice":
                yield OpenChoice(self.values, key, control.options, **options)
            elif control.type == "text":
                yield Text(self.values, key, **options)
            else:
                field = Number(self.values, key, control.low, self.highest(key), **options)
                if control.type != "counter":
                    field.shape = "clock" if control.type == "clock" else "track"
                yield field

    def _flag(self, campaign: Campaign, key: str, marked: bool) -> Events:
        self.values[key] = marked
        told = f"{'marked' if marked else 'no longer'} {self.card.controls[key].label or key}"
        yield Event(f"{self.title(campaign)} is {told}", self)
        yield from _settle(campaign, self)

    def new_field(self, campaign: Campaign, name: str, typed: str) -> Field:
        """`3/5` makes a meter, and anything else a text."""
        name, ends = names.proper(name), re.fullmatch(r"[0-9]+/([0-9]+)", typed)
        if not ends:
            self.card.controls[name] = Control(type="text")
            return Text(self.values, name)
        self.card.controls[name] = Control(type="meter", high=number(ends[1]))
        return _NewMeter(self.values, name, 0, number(ends[1]))


class _NewMeter(Number):
    def read(self, typed: str) -> int:
        return number(typed.partition("/")[0])


def held_by(campaign: Campaign, who: Thing) -> list[Asset]:
    return [campaign.get(id_, Asset) for id_ in campaign.having(Asset.kind, "owner", who.id)]


def at_hand(campaign: Campaign, who: Thing) -> list[Asset]:
    """Their own, and for a character those that the rest of the crew share, such as a ship."""
    shared = [
        each
        for each in campaign.all(Asset)
        if each.owner != who.id and who in _users(campaign, each)
    ]
    return [*held_by(campaign, who), *shared]


def _users(campaign: Campaign, asset: Asset) -> list[Thing]:
    owner = campaign[asset.owner]
    if asset.card.shared and owner.kind in ("character", "ship") and not owner.hidden:
        return [campaign[id_] for id_ in dict.fromkeys([owner.id, *campaign.ids_of("character")])]
    return [owner]


def _settle(campaign: Campaign, asset: Asset) -> Events:
    for each in _users(campaign, asset):
        yield from game_of(each.game).settle(campaign, each)


def find(campaign: Campaign, who: Thing, typed: str) -> Asset:
    """One of someone's assets, by its own name or by what they call it."""
    held = at_hand(campaign, who)
    known = {str(each.values[CALLED]): each for each in held if each.values.get(CALLED)}
    known |= {each.name: each for each in reversed(held)}
    if by_id := [each for each in held if each.ref == typed]:
        return by_id[0]
    return known[names.pick(typed, known, f"asset of {who}")]


def add(campaign: Campaign, who: Thing, card: Card, pairs: Pairs) -> Events:
    has_it = any(each.card.name == card.name for each in held_by(campaign, who))
    campaign.require(not has_it, "one of each asset", f"{who} has {card.name} already.")
    asset = Asset(name=names.proper(card.name), owner=who.id, card=card.model_copy(deep=True))
    given = {CALLED if key == "name" else key: typed for key, typed in pairs.items()}
    for key in given if card.key else ():
        # On a printed card, an unknown field is a slip.
        names.pick(key, [*asset.controls, "notes", "gm-note"], f"field of {card.name}")
    yield from editing.create(campaign, asset, given)
    yield from _settle(campaign, asset)


def mark(campaign: Campaign, asset: Asset, number: int, marked: bool) -> Events:
    abilities, title = asset.card.abilities, asset.title(campaign)
    if not 1 <= number <= len(abilities):
        raise Refusal(f"{title} has {count(len(abilities), 'ability')}, counted from 1.")
    if abilities[number - 1].marked == marked:
        raise Refusal(f"Ability {number} of {title} is {'already' if marked else 'not'} marked.")
    abilities[number - 1].marked = marked
    yield Event(f"{title}: ability {number} is {'marked' if marked else 'cleared'}", asset)
    for name in abilities[number - 1].maxima.keys() & asset.controls.keys():
        high = asset.highest(name)
        if high is not None and type(asset.value(name)) is int and asset.value(name) > high:
            asset.values[name] = high
    yield from _settle(campaign, asset)
