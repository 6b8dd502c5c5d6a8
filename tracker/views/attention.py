"""What needs the GM's attention, gathered from every rule and every game in play."""

from collections import Counter
from collections.abc import Iterator

from tracker.core.calendar import DAY, WEEK, spelled
from tracker.core.campaign import Campaign
from tracker.core.registry import not_installed
from tracker.core.words import count, listed
from tracker.rules import ire
from tracker.rules.calendars.events import CalendarEvent, days_until, how_soon
from tracker.rules.caravan import TERRAINS, Caravan, Carrier, short_of_pullers
from tracker.rules.clocks import held_by, open_clocks
from tracker.rules.downtime import Downtime
from tracker.rules.favours import (
    FAVOURS_BEFORE_NUDGE,
    REFUSALS_BEFORE_GRUDGE,
    Standing,
    grudge_between,
    open_favours,
)
from tracker.rules.inventory import Holder, overload
from tracker.rules.ire import STAGES, Archon, open_sources
from tracker.rules.jobs import Job
from tracker.rules.money import Party
from tracker.rules.settings import ARCHON_WAKES
from tracker.rules.sheets import active_crew
from tracker.rules.ships import Ship
from tracker.rules.supplies import WEEKS_THAT_WORRY, weeks_left
from tracker.views.actions import Action, call, form
from tracker.views.game import views_in
from tracker.views.listing import name_cell
from tracker.views.panels import Notice


def needs_attention(campaign: Campaign) -> list[Notice]:
    """The urgent first."""
    core = (_ire, _supplies, _favours, _jobs, _caravan, _inventory, _clocks, _ships, _downtime)
    checks = [*(views.attention for views in views_in(campaign)), _events, *core]
    notices = [Notice(not_installed(game), urgent=True) for game in campaign.absent_games()]
    notices += [notice for check in checks for notice in check(campaign)]
    return sorted(notices, key=lambda notice: not notice.urgent)


def _ire(campaign: Campaign) -> Iterator[Notice]:
    stage, gap = campaign.only(Archon).stage, ARCHON_WAKES.of(campaign) - ire.level(campaign)
    onward = form("", "next stage", call("ire next"))
    if stage in ("acting", "proclaiming", "feeding") and open_sources(campaign):
        confirm = Action("", "calm a source", call("ire calm"))
        yield Notice(f"{STAGES[stage]}: calm the sources that it destroyed", True, confirm)
    elif stage != "dormant":
        yield Notice(STAGES[stage], True, onward)
    elif gap <= 0:
        yield Notice("Ire is high enough to wake the Archon", True, onward)
    elif gap <= 2 and ire.level(campaign):
        yield Notice(f"{gap} more Ire wakes the Archon")


def _supplies(campaign: Campaign) -> Iterator[Notice]:
    for caravan in campaign.all(Caravan):
        for name, weeks in weeks_left(campaign, caravan).items():
            if weeks <= WEEKS_THAT_WORRY:
                stock_up = form("", "stock up", call("item add", name, to=caravan))
                lasting = supply_outlook(campaign, caravan, name, weeks)
                yield Notice(f"{caravan}'s {lasting}", weeks <= 1, stock_up)


def _favours(campaign: Campaign) -> Iterator[Notice]:
    for record in campaign.all(Standing):
        debtor, creditor = campaign.get(record.debtor, Party), campaign.get(record.creditor, Party)
        last_chance = record.refusals == REFUSALS_BEFORE_GRUDGE - 1
        if last_chance and not grudge_between(campaign, creditor, debtor):
            repay_now = form("", "repay", call("favour repay", debtor, creditor))
            text = f"One more refusal and {creditor} holds a grudge against {debtor}"
            yield Notice(text, True, repay_now)
    held = Counter(side for f in open_favours(campaign) for side in (f.debtor, f.creditor))
    for side, favours in held.items():
        if favours > FAVOURS_BEFORE_NUDGE and (party := campaign.get(side, Party)).ours:
            yield Notice(f"{party} has {favours} open favours; time to spend or drop some")


def _jobs(campaign: Campaign) -> Iterator[Notice]:
    for job in campaign.all(Job):
        if job.finished or job.due is None:
            continue
        if (left := job.due - campaign.now) <= 0:
            yield Notice(f"{job} is past due", urgent=True, about=job.id)
        elif left <= WEEK:
            yield Notice(f"{job} is due in {spelled(left)}", about=job.id)


def _events(campaign: Campaign) -> Iterator[Notice]:
    """Each is noticed from a week before. Today and tomorrow are urgent."""
    coming = [(event.coming(campaign), event) for event in campaign.all(CalendarEvent)]
    for at, event in sorted(((at, e) for at, e in coming if at is not None), key=lambda x: x[0]):
        if (days := days_until(campaign, at)) <= WEEK // DAY:
            wait = form("", "pass time to it", call("time pass", until=event))
            text = f"{name_cell(event).text} is {how_soon(campaign, at)}"
            yield Notice(text, days <= 1, wait if at > campaign.now else None, event.id)


def _caravan(campaign: Campaign) -> Iterator[Notice]:
    for cart in campaign.all(Carrier):
        if unpulled := short_of_pullers(campaign, cart):
            yield Notice(unpulled, urgent=True)


def _inventory(campaign: Campaign) -> Iterator[Notice]:
    for holder in campaign.all(Holder):
        if warning := overload(campaign, holder):
            yield Notice(warning, urgent=True)


def _clocks(campaign: Campaign) -> Iterator[Notice]:
    for clock in open_clocks(campaign):
        if clock.full or held_by(campaign, clock) or (clock.veiled and campaign.for_players):
            continue
        if clock.every:
            left = (clock.size - clock.filled) * clock.every - clock.waited
            if left <= 2 * clock.every:
                yield Notice(f"{clock} fills in {spelled(max(left, 1))}", about=clock.id)
        elif clock.filled == clock.size - 1:
            yield Notice(f"{clock} is one tick from full", about=clock.id)


def _ships(campaign: Campaign) -> Iterator[Notice]:
    for ship in campaign.all(Ship):
        for name, system in ship.systems.items():
            if system.damage:
                repair = form("", "repair", call("ship repair", ship, name))
                out = system.damage >= system.rating
                yield Notice(f"{ship} has {system.damage} damage to its {name}", out, repair)


def _downtime(campaign: Campaign) -> Iterator[Notice]:
    if not campaign.only(Downtime).open:
        return
    if idle := [character for character in active_crew(campaign) if character.activities]:
        spend_one = Action("", "spend one", call("downtime", idle[0]))
        yield Notice(f"Downtime activities are left for {listed(idle)}", action=spend_one)
    else:
        yield Notice(
            "Every downtime activity is spent", action=Action("", "end it", call("downtime end"))
        )


def supply_outlook(campaign: Campaign, caravan: Caravan, name: str, weeks: int) -> str:
    if not weeks:
        return f"{name} will run short"
    if name != "supplies":
        return f"{name} lasts {count(weeks, 'more week')}"
    # They would go faster on a road with no fodder.
    fodder = TERRAINS[caravan.ground(campaign)]
    grazing = fodder and any(each.grazes for each in caravan.carriers(campaign))
    return f"supplies last {count(weeks, 'more week')}" + (" here" if grazing else "")
