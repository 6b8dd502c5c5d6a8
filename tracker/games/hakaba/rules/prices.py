"""What a good is called and what it costs, before any haggling."""

from fractions import Fraction

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.events import Event, Events
from tracker.games.hakaba.rules import markets, tables
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.markets import Market
from tracker.games.hakaba.rules.questions import BuyGoods, SellGoods
from tracker.games.hakaba.rules.settings import CASH


def base_prices(convoy: Convoy) -> dict[str, int]:
    listed = {name: good["price"] for name, good in tables.table("trade", "goods").items()}
    return listed | {name: each.price for name, each in convoy.accounts.items() if each.price}


def good_called(convoy: Convoy, typed: str, *, new: bool = False) -> str:
    """The good that a name means, the caravan's own first. A `new` one needs its whole name."""
    known = base_prices(convoy)
    if new:
        return next((n for n in known if names.fold(n) == names.fold(typed)), names.proper(typed))
    own = typed not in known and names.matches(typed, convoy.accounts)
    try:
        return names.pick(typed, own or known, "trade good")
    except NotFound as unknown:
        raise NotFound(f"{unknown} A deal with --price makes one of your own.") from None


def good_and_base(convoy: Convoy, typed: str, price: int | None) -> tuple[str, int]:
    """The good's name and the base price of a sack, which is `price` if that is given."""
    good = good_called(convoy, typed, new=price is not None)
    return good, base_prices(convoy)[good] if price is None else price


def known_market(campaign: Campaign, convoy: Convoy, good: str) -> Market | None:
    place = convoy.place(campaign)
    return next(iter(markets.at(campaign, place.id, good)), None) if place else None


def require_market(campaign: Campaign, convoy: Convoy) -> None:
    campaign.require(not convoy.road(campaign), "markets", "There is no market on the road.")


def local_price(base: int, sacks: int, market: Market) -> Fraction:
    """A market with no trade counts as ×1, for a deal that the GM forces."""
    return Fraction(base * sacks * (market.row["factor"] or 100), 100)


def rounded(cash: Fraction) -> int:
    return int(cash + Fraction(1, 2))


def ask(campaign: Campaign, convoy: Convoy, typed: str, price: int | None, *, sell: bool) -> Events:
    """Tell the local price of a sack and offer a deal. An unknown market is rolled and kept."""
    good, base = good_and_base(convoy, typed, price)
    require_market(campaign, convoy)
    place = convoy.place(campaign)
    if place and not known_market(campaign, convoy, good):
        yield from markets.roll(campaign, place, good)
    market = known_market(campaign, convoy, good) or Market()
    if not market.row["factor"]:
        yield Event(f"There is no trade in {good} here", convoy, place)
        return
    each = CASH.show(rounded(local_price(base, 1, market)))
    told = f"A sack of {good} goes for {each} here; {convoy} has {CASH.show(convoy.money)}"
    question = SellGoods(good, price) if sell else BuyGoods(good, price)
    yield Event(told, convoy, place, question=question)
