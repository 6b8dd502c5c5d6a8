"""Ship: each ship's systems, modules, money and hold."""

from collections.abc import Iterator

from tracker.core.parts import Offer, Panel
from tracker.rules.listing import listing
from tracker.rules.ships import Ship
from tracker.views.sheet import sheet
from tracker.views.view import View


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    ships = campaign.all(Ship)
    rows = [listing(campaign, ship, _offers(ship)) for ship in ships]
    empty = "Ships, with their systems, damage, modules, money, debt and hold. Press a to add one."
    yield Panel("ships", "Ships", rows, "top", [Offer("a", "add", ["ship add"])], empty, leads=True)
    if ship := view.chosen(ships):
        yield sheet(campaign, ship)


def _offers(ship: Ship) -> list[Offer]:
    return [
        Offer("x", "damage", ["ship damage", ship.ref]),
        Offer("f", "repair", ["ship repair", ship.ref]),
    ]
