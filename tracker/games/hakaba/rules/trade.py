"""Buying and selling by the sack. A deal is worked out exactly, and rounded once."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import Literal, NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.hakaba.rules import markets, pace, prices, reminders, tables
from tracker.games.hakaba.rules.convoy import Account, Convoy
from tracker.games.hakaba.rules.markets import Market
from tracker.games.hakaba.rules.prices import known_market, local_price, rounded
from tracker.games.hakaba.rules.settings import CASH
from tracker.rules import bulk, caravan, inventory, money, rolls
from tracker.rules.bulk import SACK
from tracker.rules.inventory import Item
from tracker.rules.rolls import last_roll

ENTERTAINING_A_PIP = 100


class Deal(NamedTuple):
    """`price` is the base price of a sack, and `market` a market roll, if not those known."""

    side: Literal["buy", "sell"]
    good: str
    sacks: int
    price: int | None = None
    market: int | None = None
    haggle: bool = False
    entertain: bool = False


def held(campaign: Campaign, convoy: Convoy, good: str) -> int:
    return sum(item.bulk for item in convoy.cargo(campaign, good))


def make_deal(campaign: Campaign, convoy: Convoy, deal: Deal) -> Events:
    """An unknown market is rolled first, and remembered. Then comes any haggling."""
    good, base = prices.good_and_base(convoy, deal.good, deal.price)
    if deal.side == "sell" and (have := held(campaign, convoy, good)) < deal.sacks * SACK:
        raise Refusal(f"{convoy} has {bulk.measured(have, SACK)}sk of {good}, not {deal.sacks}.")
    prices.require_market(campaign, convoy)
    place, market = convoy.place(campaign), known_market(campaign, convoy, good)
    unknown = place and not (market or deal.market)
    if deal.market:
        market = Market(roll=deal.market)
    elif market:
        campaign.require(market.row["factor"], "markets", f"Nobody at {place} deals in {good}.")
    elif place:
        yield from markets.roll(campaign, place, good)
        market = markets.at(campaign, place.id, good)[0]
    else:
        market = Market(roll=campaign.dice.die(20)) if campaign.dice.typed else Market()
    if not (market.row["factor"] or campaign.forced):
        yield Event(f"There is no trade in {good} here")
        return
    local = local_price(base, deal.sacks, market)
    factor = Fraction(1)
    if haggles := deal.haggle or deal.entertain or campaign.dice.typed:
        factor, told = _haggle(campaign, convoy, deal, market)
        yield from told
    convoy.accounts.setdefault(good, Account()).price = base
    yield from reminders.remind("deal", convoy, f"{market.row.get('note')} {good}", market.row)
    if deal.side == "sell":
        yield from _sell(campaign, convoy, good, deal.sacks, rounded(local * factor))
        return
    total = rounded(local / (factor or 1))
    if unknown:
        asking = f"`trade price {good}` finds the price here, and keeps it."
        _require_cash(campaign, convoy, good, total, asking)
    elif haggles:
        _require_cash(campaign, convoy, good, total, "Haggle for fewer sacks.")
    if factor:
        yield from pay_and_load(campaign, convoy, good, deal.sacks, total)
    else:
        yield from money.pay(campaign, convoy, "a swindler", total, f"no {good}")
        convoy.accounts[good].profit -= total


def _require_cash(campaign: Campaign, convoy: Convoy, good: str, total: int, advice: str) -> None:
    """Refuse without telling the price, since a refusal takes back the roll that gave it."""
    short = f"{convoy} has {CASH.show(convoy.money)}, too little for that much {good}. {advice}"
    campaign.require(convoy.money >= total, "purses", short)


def _edge(deal: Deal, market: Market | None) -> int:
    """Advantages less disadvantages on the haggle."""
    return deal.entertain + int(market.row.get(deal.side, 0) if market else 0)


def _haggled(faces: Sequence[int], edge: int) -> int:
    return int(tables.row("trade", "haggle", max(faces) if edge > 0 else min(faces))["factor"])


def _outcome(percent: int) -> str:
    return f"×{percent / 100:g}" if percent else "goods seized"


def _haggle(
    campaign: Campaign, convoy: Convoy, deal: Deal, market: Market
) -> tuple[Fraction, list[Event]]:
    told: list[Event] = []
    if deal.entertain:
        bill = campaign.dice.die() * ENTERTAINING_A_PIP
        told += money.pay(campaign, convoy, "the town", bill, "a week of entertaining")
    edge = _edge(deal, market)
    faces = campaign.dice.pool(2 if edge else 1, 20)
    percent = _haggled(faces, edge)
    rolls.remember(campaign, faces, total=percent, outcome=_outcome(percent))
    how = " with advantage" if edge > 0 else " at a disadvantage" if edge else ""
    told.append(
        Event(
            f"{convoy} haggles{how}: {spaced(faces)}, {_outcome(percent)}",
            convoy,
            fact=last_roll(campaign, f"{convoy} haggles"),
        )
    )
    told += pace.delay(convoy, 1 + (pace.DAYS_IN_A_WEEK if deal.entertain else 0), "haggling")
    return Fraction(percent, 100), told


def odds(campaign: Campaign, convoy: Convoy, deal: Deal) -> dict[str, float]:
    """The odds of each haggling result, or with no haggling, of each total price."""
    good, base = prices.good_and_base(convoy, deal.good, deal.price)
    market = Market(roll=deal.market) if deal.market else known_market(campaign, convoy, good)
    if not (deal.haggle or deal.entertain):
        unknown = not market and convoy.place(campaign)
        possible = [Market(roll=roll) for roll in range(1, 21)] if unknown else [market or Market()]
        totals = Counter(
            CASH.show(rounded(local_price(base, deal.sacks, each)))
            if each.row["factor"]
            else "no trade"
            for each in possible
        )
        return {total: ways / len(possible) for total, ways in totals.items()}
    edge = _edge(deal, market)
    throws = list(product(range(1, 21), repeat=2 if edge else 1))
    percents = Counter(_haggled(faces, edge) for faces in throws)
    return {_outcome(percent): ways / len(throws) for percent, ways in sorted(percents.items())}


def pay_and_load(campaign: Campaign, convoy: Convoy, good: str, sacks: int, total: int) -> Events:
    yield from money.pay(campaign, convoy, "the market", total, f"{sacks}sk of {good}")
    account = convoy.accounts.setdefault(good, Account())
    account.sacks, account.cost = account.sacks + sacks, account.cost + total
    yield from caravan.give(campaign, Item(name=good, size=SACK, count=sacks), convoy)


def _sell(campaign: Campaign, convoy: Convoy, good: str, sacks: int, total: int) -> Events:
    """Sell, and work out the profit on the average cost. Sacks that were not bought cost 0."""
    inventory.consume(campaign, convoy.cargo(campaign, good), sacks * SACK)
    account = convoy.accounts[good]
    bought = min(sacks, account.sacks)
    cost = account.cost * bought // account.sacks if bought else 0
    account.sacks, account.cost = account.sacks - bought, account.cost - cost
    account.profit += total - cost
    yield from money.pay(campaign, "the market", convoy, total, f"{sacks}sk of {good}")
    deal, so_far = profit_or_loss(total - cost), profit_or_loss(account.profit)
    yield Event(f"That is {deal}; on {good} in all, {so_far}", convoy)


def profit_or_loss(cash: int) -> str:
    return f"{CASH.show(abs(cash))} {'profit' if cash >= 0 else 'loss'}"
