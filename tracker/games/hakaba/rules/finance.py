"""The financier's loan, the wages bill and the caravan's quest."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import LARGEST_NUMBER
from tracker.games.hakaba.rules import settings, tables
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.settings import CASH
from tracker.rules import editing, money
from tracker.rules.clocks import Clock
from tracker.rules.sheets import Npc

LOAN_A_HEAD = 1000
LOGO_A_PIP = 100
KNOWN_OF_A_FINANCIER = ("identity", "goal", "organisation", "opponents", "oddity")
SECRET_OF_A_FINANCIER = ("backer", "backer's aim", "aide")


def due(campaign: Campaign, convoy: Convoy) -> int:
    """What will be owed at the new year."""
    return min(convoy.debt * (100 + settings.INTEREST.of(campaign)) // 100, LARGEST_NUMBER)


def _lender(campaign: Campaign, convoy: Convoy) -> str:
    return "the financier" if convoy.financier is None else campaign.name_of(convoy.financier)


def _require_some(amount: int | None) -> None:
    if amount == 0:
        raise Refusal(f"The amount is at least {CASH.show(1)}. Leave it out for as much as can be.")


def borrow(campaign: Campaign, convoy: Convoy, financier: str, amount: int | None) -> Events:
    """A financier who is new gets a d20 for each of the book's columns."""
    limit = LOAN_A_HEAD * max(1, len(convoy.members(campaign)))
    _require_some(amount)
    if amount is None:
        # Past the limit, which only a ruling allows, it is a whole loan again.
        amount = limit - convoy.debt if convoy.debt < limit else limit
    most = f"A financier lends {CASH.show(LOAN_A_HEAD)} a head, so {CASH.show(limit)} in all."
    campaign.require(convoy.debt + amount <= limit, "the loan", most)
    if financier:
        if not campaign.candidates(financier, Npc):
            yield from _new_financier(campaign, financier)
        convoy.financier = campaign.find(financier, Npc).id
    yield from money.pay(
        campaign, _lender(campaign, convoy), convoy, amount, "a loan", about=convoy.financier
    )
    convoy.debt += amount
    yield Event(f"{convoy} will owe {CASH.show(due(campaign, convoy))} at the new year", convoy)


def _new_financier(campaign: Campaign, name: str) -> Events:
    known, secret = (
        ", ".join(f"{column} {campaign.dice.die(20)}" for column in columns)
        for columns in (KNOWN_OF_A_FINANCIER, SECRET_OF_A_FINANCIER)
    )
    financier = Npc(name=name, role="financier", notes=known, gm_note=secret)
    return editing.create(campaign, financier, {})


def repay(campaign: Campaign, convoy: Convoy, amount: int | None) -> Events:
    if not convoy.debt:
        raise Refusal(f"{convoy} owes nothing.")
    _require_some(amount)
    if amount is None:
        amount = convoy.money if 0 < convoy.money < convoy.debt else convoy.debt
    if amount > convoy.debt:
        raise Refusal(f"{convoy} owes only {CASH.show(convoy.debt)}.")
    yield from money.pay(
        campaign, convoy, _lender(campaign, convoy), amount, "repayment", about=convoy.financier
    )
    convoy.debt -= amount
    yield Event(f"{convoy} owes {CASH.show(convoy.debt) if convoy.debt else 'nothing'}", convoy)


def charge_interest(campaign: Campaign, convoy: Convoy) -> Events:
    if convoy.debt:
        convoy.debt = due(campaign, convoy)
        lender, owed = _lender(campaign, convoy), CASH.show(convoy.debt)
        yield Event(
            f"It is the new year, and {convoy} owes {lender} {owed}", convoy, convoy.financier
        )


def change_logo(campaign: Campaign, convoy: Convoy) -> Events:
    return money.pay(campaign, convoy, "a painter", campaign.dice.die() * LOGO_A_PIP, "a new logo")


def pay_wages(campaign: Campaign, convoy: Convoy) -> Events:
    """What cannot be paid is owed, and paid first when there is cash."""
    if bill := convoy.wages(campaign) + convoy.arrears:
        paid = max(0, min(bill, convoy.money))
        convoy.money, convoy.arrears = convoy.money - paid, bill - paid
        owed, left = CASH.show(convoy.arrears), CASH.show(convoy.money)
        ending = f"{owed} owed" if convoy.arrears else f"{left} left"
        yield Event(f"{convoy} pays {CASH.show(paid)} in wages; {ending}", convoy)


def take_quest(campaign: Campaign, convoy: Convoy, name: str) -> Events:
    """The quest is a clock, so `tick` marks its progress."""
    if convoy.quest is not None and not (old := campaign.get(convoy.quest, Clock)).full:
        campaign.require(False, "one quest at a time", f"{convoy} is still on {old}.")
    sought, size = tables.table("trade", "quests")[campaign.dice.die(10) - 1]
    clock = Clock(name=names.proper(name or f"Quest for {sought}"), size=size, group="Quests")
    convoy.quest = campaign.add(clock).id
    yield Event(f"{convoy} takes up {clock}: {size} steps ({sought})", convoy, clock)
