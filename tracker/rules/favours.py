"""The favours ledger: who owes whom, who has refused, and who bears a grudge for it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tracker.core.calendar import date
from tracker.core.campaign import Campaign
from tracker.core.editable import Nameless, Single
from tracker.core.errors import NotFound, Refusal
from tracker.core.events import Event, Events, among
from tracker.core.fields import Choice, Derived, Field, Number, Text
from tracker.core.things import Names, Needs, Thing
from tracker.core.words import because, count, marked_hidden, prose
from tracker.rules.money import Party
from tracker.rules.questions import Reveal

REFUSALS_BEFORE_GRUDGE = 3
FAVOURS_BEFORE_NUDGE = 3


class Tier(NamedTuple):
    arrives: str
    reach: str
    dice: int


TIERS = {
    "minor": Tier("in days", "one planet or system", 1),
    "moderate": Tier("in hours", "neighbouring systems", 2),
    "major": Tier("at once", "nearly anywhere", 3),
}
BOONS = {
    "dice": "+{} AD",
    "difficulty": "a lower Difficulty",
    "hands": "extra hands",
    "goods": "goods",
}


class Favour(Nameless):
    kind = "favour"
    noun = "favour"
    stepped = "tier"

    debtor: Needs
    creditor: Needs
    tier: Literal["minor", "moderate", "major"] = "minor"
    reason: str = ""
    since: int = 0
    state: str = "open"

    def title(self, campaign: Names) -> str:
        return f"{campaign.name_of(self.debtor)}'s favour to {campaign.name_of(self.creditor)}"

    def scope(self, campaign: Campaign) -> str:
        kinds = {campaign[self.debtor].kind, campaign[self.creditor].kind}
        return next((kind for kind in ("faction", "team") if kind in kinds), "personal")

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Derived("debtor", campaign.name_of(self.debtor))
        yield Derived("creditor", campaign.name_of(self.creditor))
        yield Choice(self, "tier", TIERS)
        yield Text(self, "reason")
        yield Derived("date", date(campaign, self.since))
        yield Derived("scope", self.scope(campaign))
        yield Derived("state", self.state)


class Standing(Nameless):
    """How one debtor has treated one creditor."""

    kind = "standing"
    noun = "record of refusals"
    stepped = "refusals"

    debtor: Needs
    creditor: Needs
    refusals: int = 0
    softenings: int = 0
    secret: int = 0  # how many of the refusals were of hidden favours

    @property
    def softening_difficulty(self) -> int:
        return 1 + self.softenings

    def title(self, campaign: Names) -> str:
        return f"{campaign.name_of(self.debtor)} toward {campaign.name_of(self.creditor)}"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Number(self, "refusals", firm=True)
        yield Number(self, "softenings", firm=True)

    def conceal(self) -> None:
        super().conceal()
        self.refusals, self.secret = max(0, self.refusals - self.secret), 0


class Grudge(Nameless):
    kind = "grudge"
    noun = "grudge"

    holder: Needs
    against: Needs
    reason: str = ""

    def title(self, campaign: Names) -> str:
        return f"{campaign.name_of(self.holder)}'s grudge against {campaign.name_of(self.against)}"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Text(self, "reason")


class Ledger(Single):
    """The ledger's totals, for `get favours`. It is worked out and never saved."""

    kind = "ledger"
    name: str = "the ledger"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        favours = open_favours(campaign)
        yield Derived("open", len(favours))
        yield Derived("owed", sum(campaign.get(f.creditor, Party).ours for f in favours))
        yield Derived("owing", sum(campaign.get(f.debtor, Party).ours for f in favours))
        yield Derived("grudges", len(campaign.all(Grudge)))


def open_favours(campaign: Campaign) -> list[Favour]:
    return [favour for favour in campaign.all(Favour) if favour.state == "open"]


def oldest(campaign: Campaign, debtor: Party, creditor: Party, tier: str | None = None) -> Favour:
    between = [
        f for f in open_favours(campaign) if {f.debtor, f.creditor} == {debtor.id, creditor.id}
    ]
    for favour in between:
        if favour.debtor == debtor.id and tier in (None, favour.tier):
            return favour
    hint = " The debtor comes first." if any(f.debtor == creditor.id for f in between) else ""
    raise NotFound(f"{debtor} owes {creditor} no {tier + ' ' if tier else ''}favour.{hint}")


def sides(campaign: Campaign, favour: Favour) -> tuple[Party, Party]:
    return campaign.get(favour.debtor, Party), campaign.get(favour.creditor, Party)


def standing(campaign: Campaign, debtor: Party, creditor: Party) -> Standing:
    for each in campaign.all(Standing):
        if (each.debtor, each.creditor) == (debtor.id, creditor.id):
            return each
    return campaign.add(Standing(debtor=debtor.id, creditor=creditor.id))


def grant(
    campaign: Campaign,
    debtor: Party,
    creditor: Party,
    tier: str,
    reason: Thing | str = "",
    *,
    hidden: bool = False,
) -> Events:
    if debtor is creditor:
        raise Refusal(f"A favour needs two sides, and both of these are {debtor}.")
    terms = {
        "debtor": debtor.id,
        "creditor": creditor.id,
        "tier": tier,
        "reason": prose(str(reason)),
    }
    favour = campaign.add(Favour.model_validate(terms | {"since": campaign.now, "hidden": hidden}))
    said = f"{debtor} owes {creditor} a {tier} favour{because(favour.reason)}"
    yield Event(marked_hidden(said, hidden), favour, debtor, creditor, *among(reason))


def call_in(campaign: Campaign, favour: Favour, boon: str | None = None) -> Events:
    """Calling a favour in needs no roll, and spends it."""
    debtor, creditor = sides(campaign, favour)
    tier = TIERS[favour.tier]
    favour.state = "called in"
    gain = BOONS[boon].format(tier.dice) if boon else f"help comes {tier.arrives}, {tier.reach}"
    yield Event(
        f"{creditor} calls in a {favour.tier} favour from {debtor}: {gain}",
        favour,
        creditor,
        debtor,
    )


def repay(campaign: Campaign, favour: Favour) -> Events:
    debtor, creditor = sides(campaign, favour)
    favour.state = "repaid"
    yield Event(f"{debtor} repays a {favour.tier} favour to {creditor}", favour, debtor, creditor)


def forgive(campaign: Campaign, favour: Favour) -> Events:
    debtor, creditor = sides(campaign, favour)
    favour.state = "forgiven"
    yield Event(f"{creditor} forgives {debtor} a {favour.tier} favour", favour, creditor, debtor)


def escalate(campaign: Campaign, favour: Favour) -> Events:
    """A repayment that overshoots leaves a favour running the other way, one tier up."""
    debtor, creditor = sides(campaign, favour)
    yield from repay(campaign, favour)
    tier = "moderate" if favour.tier == "minor" else "major"
    yield from grant(campaign, creditor, debtor, tier, "more than repaid", hidden=favour.hidden)


def refuse(campaign: Campaign, favour: Favour, *, softened: bool | None = None) -> Events:
    """Turning down a favour adds another of its tier; three refusals earn a grudge.

    `softened` is how a try at softening the refusal went, if there was one.
    """
    debtor, creditor = sides(campaign, favour)
    record = standing(campaign, debtor, creditor)
    record.hidden = favour.hidden and (record.hidden or not (record.refusals or record.softenings))
    record.secret += favour.hidden and not softened
    record.softenings += softened is not None
    record.refusals += not softened
    tally = "softened" if softened else f"refusal {record.refusals}"
    yield Event(f"{debtor} refuses {creditor} ({tally})", favour, debtor, creditor)
    yield from grant(campaign, debtor, creditor, favour.tier, "refused", hidden=favour.hidden)
    earned = not softened and record.refusals >= REFUSALS_BEFORE_GRUDGE
    if earned and not grudge_between(campaign, creditor, debtor):
        why = f"refused {count(record.refusals, 'time')}"
        yield from start_grudge(campaign, creditor, debtor, why, hidden=favour.hidden)


def grudge_between(campaign: Campaign, holder: Party, against: Party) -> Grudge | None:
    pair = (holder.id, against.id)
    return next(
        (each for each in campaign.all(Grudge) if (each.holder, each.against) == pair), None
    )


def start_grudge(
    campaign: Campaign, holder: Party, against: Party, reason: str = "", *, hidden: bool = False
) -> Events:
    if holder is against:
        raise Refusal(f"A grudge needs two sides, and both of these are {holder}.")
    grudge = grudge_between(campaign, holder, against) or campaign.add(
        Grudge(holder=holder.id, against=against.id, hidden=hidden)
    )
    grudge.reason = prose(reason) or grudge.reason
    yield Event(
        f"{holder} holds a grudge against {against}{because(grudge.reason)}",
        grudge,
        holder,
        against,
    )


def end_grudge(campaign: Campaign, holder: Party, against: Party) -> Events:
    """Making peace wipes the slate: refusals are counted afresh."""
    if not (grudge := grudge_between(campaign, holder, against)):
        raise NotFound(f"{holder} holds no grudge against {against}.")
    campaign.discard(grudge)
    standing(campaign, against, holder).refusals = 0
    yield Event(f"{holder} lets go of the grudge against {against}", grudge, holder, against)


def warn_of_hidden_sides(*sides: Party) -> Events:
    """A favour or a grudge is kept from the players for as long as one of its sides is hidden."""
    for side in sides:
        if side.hidden:
            told = f"The players will not see this until {side} is revealed"
            yield Event(told, side, question=Reveal(side))
