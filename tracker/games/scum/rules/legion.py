"""Military campaigns: the Legion, its fronts, and its soldiers' missions and honours."""

from collections.abc import Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Derived, Field, Number, Reference, Text, Words
from tracker.core.things import Link
from tracker.core.words import listed
from tracker.games.scum.rules import settings
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.questions import MoveFront
from tracker.rules.sheets import Sheet
from tracker.rules.world import Faction

ROLES = {
    "commander": "objectives, positions, missions and reinforcements",
    "liaison": "morale, rosters, promotions and civilians",
    "quartermaster": "supplies, weapons, ships and vehicles",
    "intelligence": "spies, sabotage and the enemy's weak points",
    "sorcerer-lord": "mystic forces",
}
RANKS = ["rookie", "soldier", "corporal", "sergeant", "lieutenant", "captain"]
COUNTERS = ("morale", "supply", "intel")
WHOLE_FRONT = 8


class Legion(Sheet):
    kind = "legion"
    game = "scum"
    noun = "Legion"
    creation_fields = ("objective", *ROLES)

    objective: str = ""
    morale: int = 5
    supply: int = 5
    intel: int = 0
    roles: dict[str, str] = {}
    ranks: list[str] = RANKS

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from (Number(self, counter, group="Strength") for counter in COUNTERS)
        dead = sum(soldier.status == "dead" for soldier in campaign.all(Outlaw))
        yield Derived("casualties", dead, group="Strength")
        for role, duties in ROLES.items():
            about = f"The player who sees to {duties}."
            yield Text(self.roles, role, default="", group="Roles", about=about)
        yield Text(self, "objective", about="What would win the war.")
        yield Words(self, "ranks", about="From the lowest up.")


class Front(Sheet):
    kind = "front"
    game = "scum"
    noun = "front"
    creation_fields = ("enemy", "ground", "units")
    stepped = "ground"

    enemy: Link = None
    ground: int = WHOLE_FRONT // 2
    units: list[str] = []

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        about = "How much of it the Legion holds."
        yield Number(self, "ground", 0, WHOLE_FRONT, shape="track", firm=True, about=about)
        yield Reference(campaign, self, "enemy", Faction)
        yield Words(self, "units", about="The Legion's units that are posted here.")


def assign(campaign: Campaign, job: ScumJob, soldier: Outlaw, lead: bool) -> Events:
    """Send a soldier on a mission. The first one sent leads it, until another is made to."""
    settings.need(campaign, settings.MILITARY)
    campaign.require(not job.finished, "missions", f"{job} is over.")
    soldier.check_in_play(campaign)
    free = soldier.mission in (None, job.id)
    campaign.require(free, "one mission at a time", f"{soldier} is on another mission.")
    soldier.mission = job.id
    if lead or job.leader is None:
        job.leader = soldier.id
    yield Event(
        f"{soldier} {'leads' if job.leader == soldier.id else 'is sent on'} {job}", soldier, job
    )


def end_mission(campaign: Campaign, job: ScumJob) -> Events:
    """Free the squad, list its casualties, and ask whether the front moves."""
    squad = [soldier for soldier in campaign.all(Outlaw) if soldier.mission == job.id]
    for soldier in squad:
        soldier.mission = None
    if lost := [soldier for soldier in squad if not soldier.active]:
        yield Event(f"Casualties of {job}: {listed(lost)}", job, *lost)
    if job.front is not None:
        front, won = campaign[job.front], job.state == "done"
        question = MoveFront(front, won)
        yield Event(
            f"The Legion {'wins' if won else 'loses'} a mission on {front}",
            front,
            question=question,
        )


def ranks(campaign: Campaign) -> list[str]:
    return next((legion.ranks for legion in campaign.all(Legion)), RANKS)


def promote(campaign: Campaign, soldier: Outlaw, rank: str) -> Events:
    """To the rank that is named, or else the next."""
    settings.need(campaign, settings.MILITARY)
    ladder = ranks(campaign)
    if not rank and soldier.rank not in ladder[:-1]:
        raise Refusal(f"No rank follows {soldier.rank}. Name the new one.")
    before = soldier.rank
    soldier.rank = names.proper(rank) if rank else ladder[ladder.index(before) + 1]
    yield Event(f"{soldier} is promoted from {before} to {soldier.rank}", soldier)


def decorate(campaign: Campaign, soldier: Outlaw, honour: str, commendation: bool) -> Events:
    settings.need(campaign, settings.MILITARY)
    honours = soldier.commendations if commendation else soldier.medals
    honours.append(names.proper(honour))
    yield Event(
        f"{soldier} is {'commended' if commendation else 'decorated'}: {honours[-1]}", soldier
    )
