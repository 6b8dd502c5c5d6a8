"""Favours: the open ones by tier, and the master list by person."""

from collections.abc import Iterator

from tracker.core.calendar import day_of
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label, Tone
from tracker.core.things import Thing
from tracker.rules import favours
from tracker.rules.favours import REFUSALS_BEFORE_GRUDGE, TIERS, Favour, Grudge, Standing
from tracker.views.actions import Action, call, form
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Panel, Row
from tracker.views.view import View

ADD = [Action("a", "add", call("favour add")), Action("g", "grudge", call("grudge add"))]
SETTLED_SHOWN = 5


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    owed = favours.open_favours(campaign)
    rows: list[Row | Heading] = []
    for name, tier in reversed(TIERS.items()):
        if of_tier := [favour for favour in owed if favour.tier == name]:
            rows.append(
                Heading(f"{name.title()}: help {tier.arrives}, {tier.reach}, +{tier.dice} AD")
            )
            rows += [_row(campaign, favour) for favour in of_tier]
    if settled := [favour for favour in campaign.all(Favour) if favour.state != "open"]:
        rows += [Heading("Settled"), *(_row(campaign, f) for f in settled[-SETTLED_SHOWN:])]
    empty = "Who owes whom, who has refused, and who bears a grudge. Press a to record a favour."
    yield Panel("favours", "Favours", rows, "top", ADD, empty)
    if people := list(_people(campaign, owed)):
        yield Panel("people", "By person", people, "left", ADD, share=0.54)
    if trouble := [*_refusals(campaign), *_grudges(campaign)]:
        yield Panel("grudges", "Refusals and grudges", trouble, "right", ADD)


def _row(campaign: Campaign, favour: Favour) -> Row:
    debtor, creditor = favours.sides(campaign, favour)
    if favour.state != "open":
        cells: list[Cell] = [_marked(campaign, favour, f"{debtor} owed {creditor}", "dim")]
        return Row([*cells, Label(f"{favour.tier}, {favour.state}", "dim")], favour.id)

    actions = [
        form("c", "call in", call("favour call", debtor, creditor, id=favour)),
        Action("p", "repay", call("favour repay", debtor, creditor, id=favour)),
        form("x", "refuse", call("favour refuse", debtor, creditor, id=favour)),
        Action("f", "forgive", call("favour forgive", debtor, creditor, id=favour)),
        Action("s", "escalate", call("favour escalate", debtor, creditor, id=favour)),
    ]
    when = day_of(campaign, favour.since)
    why = f"{favour.reason} · {when}" if favour.reason else when
    cells = [_marked(campaign, favour, f"{debtor} owes {creditor}"), Label(why, "dim")]
    return Row(cells, favour.id, actions=actions)


def _people(campaign: Campaign, owed: list[Favour]) -> Iterator[Row]:
    grudges = campaign.all(Grudge)
    sides = {side for favour in owed for side in (favour.debtor, favour.creditor)}
    for id_ in sorted(sides | {grudge.holder for grudge in grudges}):
        counts = {
            "owes": sum(favour.debtor == id_ for favour in owed),
            "owed": sum(favour.creditor == id_ for favour in owed),
        }
        cells: list[Cell] = [name_cell(campaign[id_])]
        cells += [f"{word} {n}" if n else Label(f"{word} -", "dim") for word, n in counts.items()]
        if any(grudge.holder == id_ for grudge in grudges):
            cells.append(Label("grudge", "bad"))
        yield Row(
            cells, actions=[Action("e", "record a favour", call("favour add", campaign[id_]))]
        )


def _refusals(campaign: Campaign) -> Iterator[Row]:
    for record in campaign.all(Standing):
        if record.refusals or record.softenings:
            text = f"{campaign.name_of(record.debtor)} refused {campaign.name_of(record.creditor)}"
            tally = _marked(
                campaign, record, f"{text}: {record.refusals} of {REFUSALS_BEFORE_GRUDGE}", "warn"
            )
            harder = Label(f"  softening is Difficulty {record.softening_difficulty}", "dim")
            yield Row([tally], record.id, below=[harder] if record.softenings else [])


def _grudges(campaign: Campaign) -> Iterator[Row]:
    for grudge in campaign.all(Grudge):
        peace = Action(
            "f", "make peace", call("grudge end", campaign[grudge.holder], campaign[grudge.against])
        )
        why = [Label(f"  {grudge.reason}", "dim")] if grudge.reason else []
        title = _marked(campaign, grudge, grudge.title(campaign), "bad")
        yield Row([title], grudge.id, actions=[peace], below=why)


def _marked(campaign: Campaign, thing: Thing, text: str, tone: Tone = "plain") -> Label:
    """Marked as the GM's if it is hidden, or one of its sides is."""
    sides = (campaign[id_] for id_ in thing.needed())
    return name_cell(next((side for side in sides if side.hidden), thing), text, tone)
