"""Ship: each ship's systems, modules, money and hold."""

from collections.abc import Iterator

from tracker.rules.ships import Ship
from tracker.views.actions import Action, call
from tracker.views.listing import listing
from tracker.views.panels import Panel
from tracker.views.sheet import sheet
from tracker.views.view import View


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    ships = campaign.all(Ship)
    rows = [listing(campaign, ship, _actions(ship)) for ship in ships]
    empty = "Ships, with their systems, damage, modules, money, debt and hold. Press a to add one."
    yield Panel(
        "ships", "Ships", rows, "top", [Action("a", "add", call("ship add"))], empty, leads=True
    )
    if ship := view.chosen(ships):
        yield sheet(view, ship)


def _actions(ship: Ship) -> list[Action]:
    return [
        Action("x", "damage", call("ship damage", ship)),
        Action("f", "repair", call("ship repair", ship)),
    ]
