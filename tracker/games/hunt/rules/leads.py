"""A hunt's web: crossroads, and the leads found at one that point along a trail to another."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated

from tracker.core.campaign import Campaign
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.core.fields import Choice, Derived, Field, Flag, Number, Reference, Text
from tracker.core.things import Link
from tracker.core.words import count
from tracker.games.hunt.rules import advancement, hunts, motivation
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.questions import ClearCrossroads
from tracker.games.hunt.rules.tables import table
from tracker.rules import editing
from tracker.rules.editing import Pairs
from tracker.rules.world import Place

LEADS_BEFORE_LEAVING = 3
ARRIVALS = ("first", "second", "third", "fourth", "fifth")
STATES = ("unfound", "open", "followed", "false", "cold")
# No two things share a name, so a crossroads at a known place ends with this.
AT_A_PLACE = " (crossroads)"


class Clue(Editable):
    """A part of a hunt's web, which stays hidden until it is played."""

    game = "hunt"

    # Empty only until it is made.
    hunt: Annotated[int | None, "needs"] = None

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield _Hunt(campaign, self, "hunt", Hunt)

    def its_hunt(self, campaign: Campaign) -> Hunt:
        return hunts.newest_open(campaign) if self.hunt is None else campaign.get(self.hunt, Hunt)


class _Hunt(Reference):
    def parse(self, campaign: Campaign, typed: str) -> int:
        return campaign.find(typed, Hunt).id


class Crossroads(Clue):
    kind = "crossroads"
    noun = "crossroads"
    creation_fields = ("notes", "gm-note")

    award: int = 1
    place: Link = None
    # Its place in the order of arrival, once it has been reached.
    order: int = 0
    here: bool = False
    # Reached, and not yet overcome. Saves that lack this paid the award on arrival.
    award_waiting: bool = False
    arrivals: dict[str, str] = {}

    @property
    def called(self) -> str:
        return self.name.removesuffix(AT_A_PLACE)

    @property
    def cleared(self) -> bool:
        return bool(self.order) and not self.award_waiting

    def leads(self, campaign: Campaign) -> list["Lead"]:
        return [lead for lead in campaign.all(Lead) if lead.at == self.id]

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from super().fields(campaign)
        yield Number(self, "award", 0, 3, about="MD for each hunter once it is cleared.")
        yield Reference(campaign, self, "place", Place)
        yield Derived("order", self.order)
        yield Derived("cleared", self.cleared)
        ends = (lead.to for lead in self.leads(campaign) if lead.to is not None)
        yield Derived("trails", list(dict.fromkeys(map(campaign.name_of, ends))))
        for nth in ARRIVALS:
            about = f"What happens if it is reached {nth}."
            yield Text(self.arrivals, nth, default="", secret=True, group="Arrival", about=about)

    def conceal(self) -> None:
        super().conceal()
        self.arrivals = {}


class Lead(Clue):
    kind = "lead"
    noun = "lead"
    creation_fields = ("to", "false", "notes")

    state: str = "unfound"
    at: Link = None
    to: Link = None
    misleads: bool = False

    @property
    def is_loose_end(self) -> bool:
        return self.state == "open"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from super().fields(campaign)
        yield Choice(self, "state", STATES, aliases=["status"])
        yield Reference(campaign, self, "at", Crossroads, about="The crossroads where it is found.")
        about = "The crossroads that it points to, or a place that is to be one."
        yield _TrailEnd(campaign, self, "to", Crossroads, label="Points to", about=about)
        yield Flag(self, "misleads", name="false", secret=True, about="It will come to nothing.")

    def revealed(self, campaign: Campaign) -> Events:
        if self.state == "unfound":
            yield from find(campaign, self, ())

    def conceal(self) -> None:
        super().conceal()
        self.misleads = False


class _TrailEnd(Reference):
    def choices(self) -> Collection[str]:
        """`lead add` makes a crossroads of a place, so a new lead is offered those too."""
        assert isinstance(self.home, Lead)
        used = {each.place for each in self.campaign.all(Crossroads)}
        places = () if self.home.id else self.campaign.all(Place)
        return [*super().choices(), *(place.name for place in places if place.id not in used)]


def prepare_crossroads(campaign: Campaign, name: str, hunt: Hunt | None, pairs: Pairs) -> Events:
    """Add a hidden crossroads. One with the name of a place is at that place."""
    crossroads = Crossroads(name=name, hunt=hunt.id if hunt else None, hidden=True)
    if places := campaign.candidates(name, Place, whole=True):
        crossroads.name, crossroads.place = f"{places[0]}{AT_A_PLACE}", places[0].id
    return editing.create(campaign, crossroads, pairs)


def prepare_lead(campaign: Campaign, lead: Lead, pairs: Pairs) -> Events:
    """Add a lead. If it points to a place, a crossroads is prepared there."""
    to = pairs.get("to", "")
    if not to or campaign.candidates(to, Crossroads) or not campaign.candidates(to, Place):
        yield from editing.create(campaign, lead, pairs)
        return
    place = campaign.find(to, Place)
    yield from editing.create(campaign, lead, {k: v for k, v in pairs.items() if k != "to"})
    yield from prepare_crossroads(campaign, place.name, lead.its_hunt(campaign), {})
    lead.to = campaign.find(f"{place}{AT_A_PLACE}", Crossroads).id


def crossroads_of(campaign: Campaign, hunt: Hunt) -> list[Crossroads]:
    return [each for each in campaign.all(Crossroads) if each.hunt == hunt.id]


def leads_of(campaign: Campaign, hunt: Hunt) -> list[Lead]:
    return [lead for lead in campaign.all(Lead) if lead.hunt == hunt.id]


def attach(campaign: Campaign, clue: Clue) -> None:
    """Give a new clue a hunt, if none was named.

    A lead takes that of its crossroads, or if it is found at once, the one being played.
    """
    if isinstance(clue, Lead) and clue.hunt is None:
        if end := clue.at or clue.to:
            clue.hunt = campaign.get(end, Crossroads).hunt
        elif not clue.hidden:
            clue.hunt = hunts.being_played(campaign).id
    clue.hunt = clue.its_hunt(campaign).id


def find(campaign: Campaign, lead: Lead, finders: Sequence[Hunter]) -> Events:
    """A lead earns a Motivation Die: for those who found it, or else for every hunter."""
    campaign.require(lead.state == "unfound", "leads", f"{lead} is {lead.state}, not unfound.")
    yield from hunts.take_up(campaign, lead.its_hunt(campaign))
    lead.state, lead.hidden = "open", False
    yield Event(f"A lead is found: {lead}", lead)
    finders = finders or active_hunters(campaign)
    yield from motivation.award(campaign, finders, table("awards")["lead"], "a lead")
    for hunter in finders:
        yield from advancement.credit(campaign, hunter, "leads")


def follow(campaign: Campaign, lead: Lead) -> Events:
    campaign.require(lead.state == "open", "leads", f"{lead} is {lead.state}, not open.")
    yield from hunts.take_up(campaign, lead.its_hunt(campaign))
    lead.state, lead.hidden = "false" if lead.misleads else "followed", False
    followed = f"The hunters follow {lead}"
    yield Event(f"{followed}, which is false" if lead.misleads else followed, lead)
    end = None if lead.to is None or lead.misleads else campaign.get(lead.to, Crossroads)
    if end and not end.here:
        yield from reach(campaign, end)


def reach(campaign: Campaign, crossroads: Crossroads) -> Events:
    """Arrive at a crossroads. Trails may loop, and only the first arrival counts for the order."""
    if crossroads.here:
        raise Refusal(f"The hunters are at {crossroads.called} already.")
    hunt = crossroads.its_hunt(campaign)
    yield from hunts.take_up(campaign, hunt)
    others = crossroads_of(campaign, hunt)
    crossroads.hidden = False
    arrive = "return to" if crossroads.order else "reach"
    yield _told_of(campaign, f"The hunters {arrive}", crossroads, Milestone())
    for left in [each for each in others if each.here]:
        yield from _leave(campaign, left)
    crossroads.here = True
    if not crossroads.order:
        crossroads.order = 1 + max(each.order for each in others)
        crossroads.award_waiting = True
        yield from _arrive(campaign, hunt, crossroads)


def _told_of(
    campaign: Campaign, doing: str, crossroads: Crossroads, fact: Milestone | None = None
) -> Event:
    """A line about a hidden place would be kept from the players, so it names the crossroads."""
    if crossroads.place and campaign[crossroads.place].hidden:
        return Event(f"{doing} {crossroads}", crossroads, fact=fact)
    return Event(f"{doing} {crossroads.called}", crossroads, crossroads.place, fact=fact)


def _leave(campaign: Campaign, crossroads: Crossroads) -> Events:
    crossroads.here = False
    found = sum(not lead.hidden for lead in crossroads.leads(campaign))
    if found < LEADS_BEFORE_LEAVING:
        text = f"They leave {crossroads.called} with {count(found, 'lead')} found; three is safer"
        yield Event(text, crossroads, crossroads.place, secret=True)
    yield from offer_award(crossroads)


def offer_award(crossroads: Crossroads) -> Events:
    if crossroads.award_waiting and crossroads.award > 0:
        text = f"{crossroads.called} earns {crossroads.award} MD if it was overcome"
        yield Event(
            text, crossroads, crossroads.place, secret=True, question=ClearCrossroads(crossroads)
        )


def _arrive(campaign: Campaign, hunt: Hunt, crossroads: Crossroads) -> Events:
    nth = ARRIVALS[crossroads.order - 1] if crossroads.order <= len(ARRIVALS) else ""
    if note := crossroads.arrivals.get(nth):
        yield Event(f"Reached {nth}: {note}", crossroads, secret=True)
    if crossroads.order == hunt.waits_at:
        yield Event(f"{hunt.wanted} is here", hunt, secret=True)


def clear(campaign: Campaign, crossroads: Crossroads) -> Events:
    """A crossroads that is overcome earns each hunter its award, once."""
    campaign.require(crossroads.order, "crossroads", f"The hunters have not reached {crossroads}.")
    campaign.require(not crossroads.cleared, "crossroads", f"{crossroads} is cleared already.")
    if not crossroads.order:
        yield from reach(campaign, crossroads)
    crossroads.award_waiting = False
    yield _told_of(campaign, "The hunters overcome", crossroads)
    award = max(0, crossroads.award)
    yield from motivation.award(campaign, active_hunters(campaign), award, "a crossroads")


def go_cold(campaign: Campaign, hunt: Hunt) -> Events:
    """Open leads go cold. Unfound ones are left, so that the trail can be picked up again."""
    for lead in leads_of(campaign, hunt):
        if lead.state == "open":
            lead.state = "cold"
            yield Event(f"A lead goes cold: {lead}", lead)
