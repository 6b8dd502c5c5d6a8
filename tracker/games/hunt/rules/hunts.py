"""Hunts: a quarry with a bounty, from the board until it is caught."""

from collections.abc import Collection, Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.core.fields import Choice, Derived, Field, Flag, Number, Reference, Text
from tracker.core.things import Link, Thing
from tracker.games.hunt.rules import npcs
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.scenes import HuntScene
from tracker.games.hunt.rules.tables import UNITS, table
from tracker.rules import editing, scenes
from tracker.rules.editing import Pairs
from tracker.rules.ire import Source
from tracker.rules.jobs import Job
from tracker.rules.money import Money
from tracker.rules.new_names import NamedAfterNpc
from tracker.rules.sheets import Npc
from tracker.rules.world import Place

ESCAPES_BEFORE_OBSESSION = 2
# The stock enemy whose figures a quarry gets, unless told.
USUAL_QUARRY = "mercenary"
# No two things share a name, so the hunt for a known NPC begins with this.
HUNT_FOR = "Hunt for "


class Hunt(Job, NamedAfterNpc):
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

    @property
    def wanted(self) -> str:
        """The quarry's name. The hunt's own gives it away, even while their NPC is hidden."""
        return self.name.removeprefix(HUNT_FOR)

    def bounty(self, *, dead: bool) -> int:
        return self.dead if dead else self.reward

    def release_name(self, campaign: Campaign) -> bool:
        if self.quarry is None:
            self.name = campaign.free_name(f"{HUNT_FOR}{self}")
        return self.quarry is None

    def link_to(self, npc: Thing) -> Events:
        self.quarry = npc.id
        yield Event(f"{npc} is the quarry of what is now the {self}", npc, self)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        bounty = Money(self, "reward", UNITS)
        bounty.name, bounty.aliases = "bounty", ["alive", "reward"]
        bounty.label = "Bounty"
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
    """The bounty dead. It is blank in the form for a new hunt, since it defaults to the bounty."""

    def __init__(self, hunt: Hunt) -> None:
        super().__init__(hunt, "dead", UNITS)
        self.label, self.about = "If dead", "The bounty dead, if it differs."
        self.posted = bool(hunt.id)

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


def roll_quarry(campaign: Campaign, hunt: Hunt) -> Events:
    """Roll a die each for species, crime and place, and keep those that were not given."""
    species = list(table("species"))[(campaign.dice.die() - 1) // 2]
    crime = table("crimes")[campaign.dice.die() - 1]
    hunt.species, hunt.crimes = hunt.species or species, hunt.crimes or crime
    places = [place for place in campaign.all(Place) if not place.hidden]
    if places and hunt.place is None:
        hunt.place = places[campaign.dice.die(len(places)) - 1].id
    where = "" if hunt.place is None else f", last seen at {campaign.name_of(hunt.place)}"
    yield Event(f"{hunt}: {hunt.species}, wanted for {hunt.crimes}{where}", hunt, hunt.place)


def tie_to_ire(campaign: Campaign, hunt: Hunt, source: Source) -> Events:
    """Tie a hunt to the source of Ire that closing it would calm."""
    hunt.source, hunt.hidden = source.id, hunt.hidden or source.hidden
    # Starting the hunt shows its crimes to the players.
    if not source.hidden:
        hunt.crimes = hunt.crimes or source.title(campaign)
    yield Event(f"Closing {hunt} would calm {source.left} Ire", source, hunt)


def newest_open(campaign: Campaign) -> Hunt:
    """The hunt that prep is for when none is named."""
    if still_open := [hunt for hunt in campaign.all(Hunt) if not hunt.finished]:
        return still_open[-1]
    raise Refusal("There is no open hunt. `hunt add QUARRY` posts one.")


def being_played(campaign: Campaign) -> Hunt:
    """The newest running hunt, or else the newest open one, preferring those not hidden."""
    known = [hunt for hunt in campaign.all(Hunt) if not (hunt.finished or hunt.hidden)]
    running = [hunt for hunt in campaign.all(Hunt) if hunt.in_play]
    return (running or known or [newest_open(campaign)])[-1]


def take_up(campaign: Campaign, hunt: Hunt) -> Events:
    """Start a hunt and reveal it, unless it is running already."""
    campaign.require(hunt.state != "done", "hunts", "That hunt is closed.")
    if not hunt.in_play:
        hunt.state, hunt.hidden, hunt.fate = "running", False, ""
        yield Event(
            f"The hunt is on: {hunt.wanted}, {UNITS.show(hunt.reward)}",
            hunt,
            fact=Milestone(),
        )
        if hunt.patron is not None and (patron := campaign[hunt.patron]).hidden:
            yield Event(f"Its patron, {patron}, stays hidden until revealed", patron, secret=True)


def face(campaign: Campaign, hunt: Hunt, stock: str) -> Events:
    """Bring the quarry into the running scene, as a stock enemy if they have no figures yet."""
    scene = scenes.current(campaign)
    yield from take_up(campaign, hunt)
    if isinstance(scene, HuntScene):
        scene.hunt = scene.hunt or hunt.id
    if hunt.quarry is None:
        name = f"{hunt.name[: names.LONGEST_NAME - 12]} (quarry)"
        yield from npcs.add_stock(campaign, scene, stock, name, 1)
        hunt.quarry = scene.enemies[-1]
    elif hunt.quarry in scene.enemies:
        raise Refusal(f"{campaign.name_of(hunt.quarry)} is in the scene already.")
    else:
        campaign[hunt.quarry].hidden = False
        scene.enemies.append(hunt.quarry)
        yield Event(f"The crew faces {campaign.name_of(hunt.quarry)}", hunt.quarry)
        yield from npcs.give_figures(campaign, campaign.get(hunt.quarry, Npc), stock)


def escape(campaign: Campaign, hunt: Hunt) -> Events:
    """A quarry's second escape obsesses every hunter."""
    yield from take_up(campaign, hunt)
    hunt.escapes += 1
    again = f" ({hunt.escapes} times now)" if hunt.escapes > 1 else ""
    yield Event(f"{hunt.wanted} escapes{again}", hunt, fact=Milestone())
    if (scene := scenes.running(campaign)) and hunt.quarry in scene.enemies:
        scene.enemies.remove(hunt.quarry)
    if hunt.escapes >= ESCAPES_BEFORE_OBSESSION:
        for hunter in active_hunters(campaign):
            yield from obsess(hunter, hunt)


def obsess(hunter: Hunter, hunt: Hunt) -> Events:
    if hunt.id not in hunter.obsessions:
        hunter.obsessions.append(hunt.id)
        yield Event(f"{hunter} is Obsessed with {hunt.wanted}", hunt, hunter)
