"""Purses, and paying from one into another."""

import re
from collections.abc import Iterator
from typing import ClassVar

from tracker.core import words
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell
from tracker.core.editable import Editable, Single
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events, among
from tracker.core.fields import Derived, Field, Number
from tracker.core.game import Currency, game_of
from tracker.core.things import Thing

_AMOUNT = r"([+-]?)[€§$£]?\s*([0-9,]{1,20})(?:\.([0-9]{1,6}))?\s*([km]?)\s*(?:u|units?|cr|creds?)?"


class Party(Editable):
    """Anyone who can hold money, owe a favour or bear a grudge."""

    noun = "person or purse"
    # Whether its money is all that it has. Others pay any excess from means that go untracked.
    can_run_short: ClassVar[bool] = True
    # Whether it is on the players' side of the ledger.
    ours: ClassVar[bool] = True

    money: int = 0

    def currency(self, campaign: Campaign) -> Currency:
        return game_of(self.game or campaign.default_game).currency_in(campaign)

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        grudges = len(campaign.having("grudge", "holder", self.id))
        yield Money(self, "money", self.currency(campaign))
        yield Derived("grudges", grudges, quiet=True)
        yield from super().common_fields(campaign)


class Team(Party, Single):
    """The crew as a whole."""

    kind = "team"
    name: str = "the crew"


class Money(Number):
    def __init__(self, home: object, key: str, currency: Currency, group: str = "") -> None:
        name = currency.name if key == "money" else key
        super().__init__(home, key, name=name, aliases=[key], group=group)
        self.currency = currency

    def read(self, typed: str) -> int:
        return amount(typed)

    def said(self) -> str:
        return f"{self.value:,}"

    def cells(self) -> list[Cell]:
        return [self.currency.show(self.value)]


def amount(typed: str) -> int:
    """The money in `250`, `5,000u`, `2.5k` or `€40`."""
    if not (match := re.fullmatch(_AMOUNT, typed.strip().lower())):
        raise Refusal(f"'{words.brief(typed)}' is not an amount of money.")
    sign, whole, part, scale = match.groups("")
    scaled = (words.number(whole) * 10 ** len(part) + int(part or 0)) * 1000 ** " km".find(scale)
    total, rest = divmod(scaled, 10 ** len(part))
    if rest or (part and not scale):
        raise Refusal(f"Money is counted in whole coins, without points, so not {typed}.")
    return words.number(f"{sign}{total}")


def without_unit(reason: str) -> str:
    """The reason for a payment, less the `cred` of a `2 cred` that was typed before it."""
    return re.sub(r"^(units|creds?|credits|lurans)(\s+|$)", "", reason)


def pay(
    campaign: Campaign,
    payer: Party | str,
    payee: Party | str,
    total: int,
    why: Thing | str = "",
    *,
    about: Thing | int | None = None,
) -> Events:
    """Move money. A plain name is someone outside, whose purse is not tracked.

    `about` is a thing that such a name, or the reason, stands for.
    """
    purses = [side for side in (payer, payee) if isinstance(side, Party)]
    if not purses or payer is payee:
        raise Refusal("A payment needs two sides, at least one of them in the campaign.")
    if total < 0:
        raise Refusal("A payment cannot be negative. Swap who pays.")
    # A purse of no game takes whatever money it is handed.
    currencies = [purse.currency(campaign) for purse in purses if purse.game]
    currency = (currencies or [purses[0].currency(campaign)])[0]
    campaign.require(
        len(set(currencies)) < 2, "each game's money", f"{payer} and {payee} use different money."
    )
    if isinstance(payer, Party):
        short = f"{payer} has {currency.show(payer.money)}, not {currency.show(total)}."
        campaign.require(payer.money >= total or not payer.can_run_short, "purses", short)
        payer.money -= total if payer.can_run_short else min(total, max(payer.money, 0))
    if isinstance(payee, Party):
        payee.money = words.number(str(payee.money + total))
    left = ", ".join(f"{p} has {currency.show(p.money)}" for p in purses if p.can_run_short)
    told = f"{payer} pays {payee} {currency.show(total)}{words.because(why)}"
    yield Event(f"{told} ({left})" if left else told, about, *among(payer, payee, why))


def shares(total: int, heads: int) -> list[int]:
    """Even shares. Coins that do not divide go one each to the first in line."""
    each, odd = divmod(total, heads)
    return [each + (place < odd) for place in range(heads)]
