"""Caravan: each carrier as a row with its cargo, and the one selected opened into its slots."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.words import capital
from tracker.rules import bulk, supplies
from tracker.rules.caravan import Caravan, Carrier
from tracker.rules.inventory import Holder, Item
from tracker.rules.lookup import current
from tracker.rules.sheets import active_crew
from tracker.rules.ships import Ship
from tracker.views import slots, story
from tracker.views.actions import Action, call
from tracker.views.attention import supply_outlook
from tracker.views.game import views_of
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Panel, Row
from tracker.views.row_actions import PASS_TIME
from tracker.views.sheet import load_cell, sheet
from tracker.views.view import View

ADD_CARRIER = Action("a", "add carrier", call("carrier add"))
REPACK = Action("P", "repack", call("caravan repack"))
# The lines of an entry that the foot of the screen can be trusted to show.
SHORT_REPLY = 3


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    caravans = campaign.all(Caravan)
    selected = campaign[view.selected] if view.selected in campaign.records else None
    chosen = campaign[selected.holder] if isinstance(selected, Item) else selected
    rows = view.cached("carriers", lambda: list(_closed(campaign, caravans))).copy()
    for place, row in enumerate(rows):
        if isinstance(chosen, Holder) and isinstance(row, Row) and row.thing == chosen.id:
            rows[place : place + 1] = _holder(campaign, chosen, opened=True)
            break
    if active := current(campaign, "caravan"):
        rows += views_of(active.game).details(campaign, active)
    empty = (
        "Porters, animals and vehicles, what each carries, and how long the supplies will last. "
        "Press a to add a carrier."
    )
    actions = [ADD_CARRIER, Action("", "add another caravan", call("caravan add"))]
    actions += [REPACK] if caravans else []
    yield Panel("carriers", "Carriers", rows, "left", actions, empty, leads=True, grows=True)
    if view.wide and chosen:
        yield sheet(view, chosen)._replace(place="far", grows=False)
    elif active and not isinstance(chosen, Carrier):
        yield from _news(view, active.id)


def _closed(campaign: Campaign, caravans: list[Caravan]) -> Iterator[Row | Heading]:
    for caravan in caravans:
        yield _summary(campaign, caravan, several=len(caravans) > 1)
        for carrier in _in_harness(caravan.carriers(campaign)):
            yield from _holder(campaign, carrier, opened=False)
    ships = [ship for ship in campaign.all(Ship) if ship.items(campaign)]
    for title, holders in (("Packs", active_crew(campaign)), ("Holds", ships)):
        yield from [Heading(title)] if holders else []
        for holder in holders:
            yield from _holder(campaign, holder, opened=False)


def _in_harness(carriers: list[Carrier]) -> list[Carrier]:
    """Each cart is followed by those that pull it."""
    return sorted(carriers, key=lambda each: (each.pulls or each.id, each.pulls is not None))


def _summary(campaign: Campaign, caravan: Caravan, *, several: bool) -> Row:
    name = "Caravan" if caravan.name == "the caravan" else caravan.name
    name += " (active)" if several and caravan.active else ""
    lasting = supplies.weeks_left(campaign, caravan)
    said = [
        capital(supply_outlook(campaign, caravan, what, weeks)) for what, weeks in lasting.items()
    ]
    if caravan.money and not caravan.game:
        said.append(caravan.currency(campaign).show(caravan.money))
    low = any(weeks <= supplies.WEEKS_THAT_WORRY for weeks in lasting.values())
    cells = [
        name_cell(caravan, name, "strong"),
        *_filling(caravan.load(campaign), caravan.capacity(campaign)),
        Label(" · ".join(said), "warn" if low else "good"),
    ]
    # A game that has a caravan of its own has its own key for the road.
    actions = [] if caravan.game else [PASS_TIME]
    actions.append(Action("i", "add item", call("item add", to=caravan)))
    if not caravan.active:
        actions.append(Action("s", "make active", call("caravan use", caravan)))
    return Row(cells, caravan.id, actions=actions, wraps=True)


def _filling(load: int, capacity: int) -> list[Cell]:
    return (
        [slots.gauge(load, capacity), load_cell(load, capacity)] if load or capacity else ["", ""]
    )


def _holder(campaign: Campaign, holder: Holder, *, opened: bool) -> Iterator[Row]:
    name, cargo = holder.name, slots.cargo(campaign, holder)
    if opened:
        room = holder.room(campaign)
        cargo = slots.burdens(campaign, holder) + ([f"{bulk.show(room)} free"] if room > 0 else [])
    if isinstance(holder, Carrier):
        # Mule 2 need not be called a mule.
        name += f", {holder.type}" if holder.type.lower() not in name.lower() else ""
        cargo += [f"pulls {campaign.name_of(holder.pulls)}"] if holder.pulls else []
    filling = _filling(holder.load(campaign), holder.capacity(campaign))
    plain = holder.load(campaign) and not opened
    words = Label(", ".join(cargo), "plain" if plain else "dim")
    yield Row([name_cell(holder, name), *filling, words], holder.id, wraps=True)
    if opened:
        yield from slots.opened(campaign, holder)


def _news(view: View, caravan: int) -> Iterator[Panel]:
    """A long entry, such as a week on the road, is shown until a carrier is opened."""

    def latest() -> list[Row]:
        long = (each for each in story.latest(view, 1) if len(each.lines) > SHORT_REPLY)
        ours = (each for each in long if any(caravan in line.about for line in each.lines))
        return [story.row(view, each) for each in ours]

    if rows := view.cached("caravan news", latest):
        yield Panel("news", "Just now", rows, "left", whole=True)
