"""Hunts: a quarry with a bounty, from the board to the payment."""

from collections.abc import Collection, Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.core.fields import Choice, Derived, Field, Flag, Number, Reference, Text
from tracker.core.things import Link
from tracker.games.hunt.rules import advancement, motivation, obstacles
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.factions import HuntFaction
from tracker.games.hunt.rules.questions import CalmIre
from tracker.games.hunt.rules.scenes import HuntScene
from tracker.games.hunt.rules.tables import UNITS, table
from tracker.rules import editing, ire, jobs, money, scenes
from tracker.rules.editing import Pairs
from tracker.rules.ire import Source
from tracker.rules.jobs import Job
from tracker.rules.money import Money, Party, Team
from tracker.rules.sheets import Npc
from tracker.rules.world import Place

ESCAPES_BEFORE_OBSESSION = 2
# No two things share a name, so the hunt for a known NPC begins with this.
HUNT_FOR = "Hunt for "


class Hunt(Job):
    """A job that goes by its quarry's name. Its reward is the bounty alive."""

    kind = "hunt"
    game = "hunt"
    noun = "hunt"
    creation_fields = ("bounty", "dead", "crimes", "patron", "gm-note")

    reward: int = 1000
    dead: int = 1000
    species: str = ""
    crimes: str = ""
    sanction: str = "official"
    significant: bool = True
    escapes: int = 0
    waits_at: int = 0
    fate: str = ""
    place: Link = None
    quarry: Link = None
    source: Link = None

    def wanted(self, campaign: Campaign) -> str:
        """The quarry's name, unless naming a hidden NPC would keep the news from the players."""
        hidden = self.quarry is not None and campaign[self.quarry].hidden
        return self.name if hidden else self.name.removeprefix(HUNT_FOR)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        bounty = Money(self, "reward", UNITS)
        bounty.name, bounty.aliases = "bounty", ["alive", "reward"]
        yield from (bounty, _Dead(self))
        yield Choice(self, "sanction", ("official", "unofficial", "classified"))
        yield Flag(self, "significant", about="Whether it counts toward an advance.")
        yield Number(self, "escapes", firm=True)
        about = "The quarry waits at whichever crossroads is reached Nth; 0 for no such rule."
        yield Number(self, "waits_at", firm=True, secret=True, about=about)
        yield Text(self, "species")
        yield Reference(campaign, self, "place", Place)
        yield Text(self, "crimes")
        yield Reference(campaign, self, "quarry", Npc, quiet=self.quarry is None)
        source = "" if self.source is None else campaign[self.source].title(campaign)
        yield Derived("ire", source, quiet=not source)
        yield Derived("fate", self.fate, quiet=not self.fate)

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        return (field for field in super().common_fields(campaign) if field.name != "reward")

    def conceal(self) -> None:
        super().conceal()
        self.waits_at = 0


class _Dead(Money):
    """It follows the bounty until the hunt is posted, so a form has no figure to show for it."""

    def __init__(self, hunt: Hunt) -> None:
        super().__init__(hunt, "dead", UNITS)
        self.about, self.posted = "The bounty dead, if it differs.", bool(hunt.id)

    def typed(self) -> str:
        return super().typed() if self.posted else ""


def review(hunt: Hunt, given: Collection[str]) -> None:
    if "dead" not in given:
        hunt.dead = hunt.reward


def post(
    campaign: Campaign, name: str, pairs: Pairs, *, hidden: bool = False
) -> tuple[Hunt, list[Event]]:
    """Put a quarry on the board. An NPC keeps the name, and the hunt is then named for them."""
    hunt = Hunt(name=name, hidden=hidden)
    if known := campaign.candidates(name, Npc, whole=True):
        hunt.name, hunt.quarry = f"{HUNT_FOR}{known[0]}", known[0].id
        hunt.hidden |= known[0].hidden
    return hunt, list(editing.create(campaign, hunt, pairs))


def improvise(campaign: Campaign, hunt: Hunt) -> Events:
    """A die each for species, crime and place. What was given stands."""
    species = list(table("species"))[(campaign.dice.die() - 1) // 2]
    crime = table("crimes")[campaign.dice.die() - 1]
    hunt.species, hunt.crimes = hunt.species or species, hunt.crimes or crime
    places = [place for place in campaign.all(Place) if not place.hidden]
    if places and hunt.place is None:
        hunt.place = places[campaign.dice.die(len(places)) - 1].id
    where = "" if hunt.place is None else f", last seen at {campaign.name_of(hunt.place)}"
    yield Event(f"{hunt}: {hunt.species}, wanted for {hunt.crimes}{where}", hunt, hunt.place)


def answer(campaign: Campaign, hunt: Hunt, source: Source) -> Events:
    """Make a hunt the answer to a source of Ire."""
    hunt.source, hunt.hidden = source.id, hunt.hidden or source.hidden
    hunt.crimes = hunt.crimes or source.title(campaign)
    yield Event(f"Closing {hunt} would calm {source.left} Ire", source, hunt)


def at_hand(campaign: Campaign) -> Hunt:
    """The hunt that prep is for when none is named: the newest that is still open."""
    if still_open := [hunt for hunt in campaign.all(Hunt) if not hunt.finished]:
        return still_open[-1]
    raise Refusal("There is no open hunt. `hunt add QUARRY` posts one.")


def take_up(campaign: Campaign, hunt: Hunt) -> Events:
    campaign.require(hunt.state != "done", "hunts", "That hunt is closed.")
    if not hunt.in_play:
        hunt.state, hunt.hidden, hunt.fate = "running", False, ""
        yield Event(
            f"The hunt is on: {hunt.wanted(campaign)}, {UNITS.show(hunt.reward)}",
            hunt,
            fact=Milestone(),
        )
        if hunt.patron is not None and (patron := campaign[hunt.patron]).hidden:
            yield Event(f"Its patron, {patron}, stays hidden until revealed", patron, secret=True)


def face(campaign: Campaign, hunt: Hunt, stock: str) -> Events:
    """Bring the quarry into the running scene, as a stock enemy if they have no sheet yet."""
    scene = scenes.current(campaign)
    yield from take_up(campaign, hunt)
    if isinstance(scene, HuntScene):
        scene.hunt = scene.hunt or hunt.id
    if hunt.quarry is None:
        name = f"{hunt.name[: names.LONGEST_NAME - 12]} (quarry)"
        yield from obstacles.muster(campaign, scene, stock, name, 1)
        hunt.quarry = scene.enemies[-1]
    elif hunt.quarry in scene.enemies:
        raise Refusal(f"{campaign.name_of(hunt.quarry)} is in the scene already.")
    else:
        campaign[hunt.quarry].hidden = False
        scene.enemies.append(hunt.quarry)
        yield Event(f"The crew faces {campaign.name_of(hunt.quarry)}", hunt.quarry)


def escape(campaign: Campaign, hunt: Hunt) -> Events:
    """A quarry's second escape obsesses every hunter."""
    yield from take_up(campaign, hunt)
    hunt.escapes += 1
    again = f" ({hunt.escapes} times now)" if hunt.escapes > 1 else ""
    yield Event(f"{hunt.wanted(campaign)} escapes" + again, hunt, fact=Milestone())
    if (scene := scenes.running(campaign)) and hunt.quarry in scene.enemies:
        scene.enemies.remove(hunt.quarry)
    if hunt.escapes >= ESCAPES_BEFORE_OBSESSION:
        for hunter in active_hunters(campaign):
            yield from obsess(campaign, hunter, hunt)


def obsess(campaign: Campaign, hunter: Hunter, hunt: Hunt) -> Events:
    if hunt.id not in hunter.obsessions:
        hunter.obsessions.append(hunt.id)
        yield Event(f"{hunter} is Obsessed with {hunt.wanted(campaign)}", hunt, hunter)


def _finish(campaign: Campaign, hunt: Hunt, state: str, fate: str) -> Events:
    if hunt.finished:
        raise Refusal(f"The hunt for {hunt.wanted(campaign)} is closed already.")
    hunt.state, hunt.fate = state, fate
    yield Event(f"The hunt is closed: {hunt.wanted(campaign)}, {fate}", hunt, fact=Milestone())


def drop(campaign: Campaign, hunt: Hunt) -> Events:
    """An obsession outlasts a hunt that is given up, which can be taken up again."""
    return _finish(campaign, hunt, "failed", "given up")


def close(campaign: Campaign, hunt: Hunt, *, dead: bool, md: int) -> Events:
    """The quarry is caught or dead: obsessions end, and a significant one counts for advancing."""
    yield from _finish(campaign, hunt, "done", "dead" if dead else "taken alive")
    hunt.hidden = False
    for hunter in campaign.all(Hunter):
        if hunt.id in hunter.obsessions:
            hunter.obsessions.remove(hunt.id)
            yield Event(
                f"{hunter} is no longer Obsessed with {hunt.wanted(campaign)}", hunt, hunter
            )
    for hunter in active_hunters(campaign):
        if md:
            yield from motivation.award(campaign, hunter, md, "the catch")
        if hunt.significant:
            yield from advancement.credit(campaign, hunter, "quarries")
    for faction in campaign.all(HuntFaction):
        if faction.player:
            yield from advancement.credit(campaign, faction, "quarries")


def collect(campaign: Campaign, hunt: Hunt, pay: int | None, favour: str | None) -> Events:
    """The bounty is split among the hunters, or waived for a favour owed to the crew."""
    if favour:
        yield from jobs.waive_pay(campaign, hunt, favour)
    if pay is None:
        pay = 0 if favour else hunt.dead if hunt.fate == "dead" else hunt.reward
    patron = _payer(campaign, hunt)
    purses: list[Party] = [*active_hunters(campaign)] or [campaign.only(Team)]
    for purse, share in zip(purses, money.shares(pay, len(purses)), strict=True):
        if share:
            yield from money.pay(campaign, patron, purse, share, hunt)


def _payer(campaign: Campaign, hunt: Hunt) -> Party | str:
    """A hidden patron goes unnamed, or the players could not read that they were paid."""
    if hunt.patron is None:
        return "The bounty board"
    patron = campaign.get(hunt.patron, Party)
    return "A patron" if patron.hidden else patron


def appease(campaign: Campaign, hunt: Hunt, *, at_once: bool) -> Events:
    """Calm the source of Ire that a hunt answered, or offer to."""
    source = None if hunt.source is None else campaign.get(hunt.source, Source)
    if not (source and source.left):
        if at_once:
            yield Event(f"{hunt} answers no open source of Ire, so none is calmed", hunt)
    elif at_once:
        yield from ire.calm(campaign, source)
    else:
        yield Event(
            f"That may settle {source.title(campaign)}",
            source,
            question=CalmIre(source),
            quotes=source.note,
        )
