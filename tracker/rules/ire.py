"""Archon Ire: the sum of its open sources, and what the Archon does once it wakes."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tracker.core import names, words
from tracker.core.calendar import date
from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.core.editable import Nameless, Single
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Number, Reference, Text
from tracker.core.things import Link, Model, Names
from tracker.rules import data
from tracker.rules.money import Party
from tracker.rules.settings import ARCHON_WAKES

MOST_IRE = 1000
STAGES = {
    "dormant": "The Archon is dormant",
    "warning": "The Archon wakes, and warns through a Conduit",
    "waiting": "The Archon waits for the sources to be dealt with",
    "acting": "The Archon acts",
    "proclaiming": "The Archon proclaims through a Conduit",
    "feeding": "The Archon feeds",
}


class Archon(Single):
    kind = "archon"
    name: str = "Ire"
    stage: str = "dormant"
    woke_at: int = 0

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        now = {"level": level(campaign)}
        yield Number(now, "level", 0, MOST_IRE, firm=True, rule=partial(set_level, campaign))
        yield Choice(self, "stage", STAGES, rule=partial(enter_stage, campaign))
        yield Derived("sources", len(open_sources(campaign)))


class Calming(Model):
    at: int
    by: int
    after: int  # the campaign's next id then, which orders it among sources of the same moment


class Source(Nameless):
    """A cause of Ire. Its name is its key in the table."""

    kind = "source"
    noun = "source of Ire"

    ire: int = 1
    note: str = ""
    since: int = 0
    calmings: list[Calming] = []

    @property
    def left(self) -> int:
        return self.ire - sum(calming.by for calming in self.calmings)

    def title(self, campaign: Names) -> str:
        return words.brief(self.note, 60) or self.name

    def revealed(self, campaign: Campaign) -> Events:
        self.since = self.since if self.calmings else campaign.now
        yield from _moved(campaign, self, level(campaign) - self.left, self.title(campaign))

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        def reweigh(ire: int) -> Events:
            before, self.ire = level(campaign), ire
            yield from _moved(campaign, self, before, f"{self.title(campaign)} now counts {ire}")

        least = max(1, self.ire - self.left)
        yield Number(self, "ire", least, MOST_IRE, firm=True, rule=reweigh)
        yield Text(self, "note")
        yield Derived("date", date(campaign, self.since))


class Conduit(Nameless):
    """Someone whom the Archon has spoken through."""

    kind = "conduit"
    noun = "Conduit"

    message: str = ""
    stage: str = ""
    since: int = 0

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Text(self, "message")
        yield Derived("stage", self.stage)
        yield Derived("date", date(campaign, self.since))


class Target(Nameless):
    """Someone whom the Archon has named. Whoever delivers them is paid a shard."""

    kind = "target"
    noun = "target"

    shard: Link = None

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Reference(campaign, self, "shard", Party)


def table() -> dict[str, Any]:
    return read_toml(data, "ire")


def open_sources(campaign: Campaign) -> list[Source]:
    return [source for source in campaign.all(Source) if source.left > 0]


def level(campaign: Campaign) -> int:
    """A source that is still hidden is only prepared: it counts once it is revealed."""
    return sum(source.left for source in open_sources(campaign) if not source.hidden)


def history(campaign: Campaign) -> list[tuple[int, int]]:
    """The game time and the level after each rise and fall."""
    steps = []
    for source in campaign.all(Source):
        if not source.hidden:
            steps.append((source.since, source.id + 0.5, source.ire))
            steps += [(calming.at, calming.after, -calming.by) for calming in source.calmings]
    points, total = [], 0
    for at, _, step in sorted(steps):
        total += step
        points.append((at, total))
    return points


def provoke(campaign: Campaign, cause: str, note: str = "", *, hidden: bool = False) -> Events:
    """Open a source: one from the table, or any amount."""
    if words.is_number(cause):
        key, ire = "other", words.number(cause)
    else:
        key = names.pick(cause, table(), "source of Ire")
        ire = table()[key]["ire"]
    if not 1 <= ire <= MOST_IRE:
        raise Refusal(f"A source adds 1 to {MOST_IRE} Ire. `ire calm` lowers it.")
    before, note = level(campaign), words.prose(note)
    source = campaign.add(Source(name=key, ire=ire, note=note, since=campaign.now, hidden=hidden))
    why = ", ".join(filter(None, (key if key != "other" else "", note)))
    if hidden:
        yield Event(f"Hidden, and worth {ire} Ire once revealed{words.because(why)}", source)
    else:
        yield from _moved(campaign, source, before, why)


def find_source(campaign: Campaign, typed: str) -> Source:
    """The oldest open source with that key, or the one whose note it is from."""
    sources = open_sources(campaign)
    labels: dict[str, Source] = {}
    for source in sources:
        if typed == source.ref:
            return source
        labels.setdefault(source.name, source)
        labels.setdefault(source.note or source.name, source)
    found = {labels[label].id: label for label in names.matches(typed, labels)}
    if len(found) == 1:
        return campaign.get(next(iter(found)), Source)
    return labels[names.pick(typed, labels, "open source of Ire")]


def calm(campaign: Campaign, source: Source, by: int | None = None) -> Events:
    """Calming a source takes off what it added, unless the GM gives less."""
    if by is not None and not 1 <= by <= source.left:
        raise Refusal(f"That source has {source.left} Ire left to calm.")
    before = level(campaign)
    source.calmings.append(Calming(at=campaign.now, by=by or source.left, after=campaign.next_id))
    yield from _moved(campaign, source, before, f"calmed {source.title(campaign)}")


def set_level(campaign: Campaign, wanted: int) -> Events:
    """The level stays the sum of its sources: a rise is a new one, and a fall calms the newest."""
    if wanted == level(campaign):
        yield Event(f"Ire stays at {wanted}")
    if wanted > level(campaign):
        yield from provoke(campaign, str(wanted - level(campaign)), "set by the GM")
    for source in reversed(open_sources(campaign)):
        if not source.hidden and (excess := level(campaign) - wanted) > 0:
            yield from calm(campaign, source, min(excess, source.left))


def _moved(campaign: Campaign, source: Source, before: int, why: str) -> Events:
    now = level(campaign)
    yield Event(
        f"Ire {before} → {now}{words.because(why)}",
        source,
        campaign.only(Archon),
        quotes=source.note,
    )
    if now > before:
        yield from stir(campaign)


def stir(campaign: Campaign) -> Events:
    if campaign.only(Archon).stage == "dormant" and level(campaign) >= ARCHON_WAKES.of(campaign):
        yield from enter_stage(campaign, "warning")


def enter_stage(campaign: Campaign, stage: str) -> Events:
    archon = campaign.only(Archon)
    archon.stage = stage
    if stage == "warning":
        archon.woke_at = level(campaign)
    yield Event(STAGES[stage], archon)


def next_stage(campaign: Campaign, destroyed: list[Source]) -> Events:
    """After waiting, the Archon sleeps again if Ire has fallen from where it woke; else it acts."""
    archon, order = campaign.only(Archon), list(STAGES)
    stage = order[(order.index(archon.stage) + 1) % len(order)]
    appeased = level(campaign) < max(1, min(archon.woke_at, ARCHON_WAKES.of(campaign)))
    yield from enter_stage(campaign, "dormant" if stage == "acting" and appeased else stage)
    for source in destroyed:
        if source.left:
            yield from calm(campaign, source)


def speak(campaign: Campaign, name: str, message: str, *, hidden: bool = False) -> Events:
    conduit = Conduit(name=names.proper(name), message=words.prose(message), hidden=hidden)
    conduit.stage, conduit.since = campaign.only(Archon).stage, campaign.now
    campaign.add(conduit)
    yield Event(f"The Archon speaks through {conduit}{words.because(conduit.message)}", conduit)


def name_target(campaign: Campaign, name: str, *, hidden: bool = False) -> Events:
    target = campaign.add(Target(name=names.proper(name), hidden=hidden))
    yield Event(f"The Archon names {target}", target)


def pay_shard(target: Target, holder: Party) -> Events:
    target.shard = holder.id
    yield Event(f"{holder} holds the shard paid for {target}", target, holder)
