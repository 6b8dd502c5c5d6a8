"""Free-form sheets, which can track anyone in any game, and the people who have them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from tracker.core import names, words
from tracker.core.calendar import spelled
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.fields import Choice, Field, Number, Reference, Text, Words
from tracker.core.models import model_for
from tracker.core.things import Link, Model, Thing
from tracker.rules.bulk import STONE
from tracker.rules.inventory import Holder
from tracker.rules.money import Party

_OUT_OF = r"\s*(-?[0-9,]+)\s*/\s*([0-9,]+)\s*"


class Track(Model):
    value: int = 0
    maximum: int = 0


class TrackField(Number):
    """A number with a maximum of its own. `3/9` sets both."""

    def __init__(self, name: str, track: Track, group: str = "") -> None:
        super().__init__(track, "value", 0, track.maximum, shape="track", name=name, group=group)
        self.track = track

    def parse(self, campaign: Campaign, typed: str) -> Any:
        if not (match := re.fullmatch(_OUT_OF, typed)):
            return super().parse(campaign, typed)
        self.high = words.number(match[2])
        return self.checked(campaign, words.number(match[1]))

    def store(self, value: int) -> None:
        self.track.value, self.track.maximum = value, self.high or 0

    def typed(self) -> str:
        return f"{self.track.value}/{self.track.maximum}"


class Sheet(Editable):
    """A thing with fields of the user's own: `3/9` makes a track, `2` a rating, else a detail."""

    tracks: dict[str, Track] = {}
    ratings: dict[str, int] = {}
    details: dict[str, str] = {}

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        for name, track in self.tracks.items():
            yield TrackField(name, track, "Tracks")
            yield Number(track, "maximum", name=f"{name}.max", quiet=True, firm=True)
        for name in self.ratings:
            yield Number(self.ratings, name, None, group="Ratings")
        for name in self.details:
            yield Text(self.details, name)
        yield from super().common_fields(campaign)

    def new_field(self, campaign: Campaign, name: str, typed: str) -> Field:
        name = names.proper(name)
        if re.fullmatch(_OUT_OF, typed):
            return TrackField(name, self.tracks.setdefault(name, Track()))
        if words.is_number(typed):
            return Number(self.ratings, name, None)
        return Text(self.details, name)

    def own_fields(self) -> dict[str, dict[str, Any]]:
        homes: list[dict[str, Any]] = [self.tracks, self.ratings, self.details]
        return {name: home for home in homes for name in home}


class Timer(Model):
    """When a condition ends: after so many more rounds, or at a minute of game time."""

    rounds: int | None = None
    until: int | None = None


class _Conditions(Words):
    def __init__(self, campaign: Campaign, person: "Person") -> None:
        super().__init__(person, "conditions", quiet=bool(person.game) and not person.conditions)
        self.campaign, self.person = campaign, person

    def store(self, value: list[str]) -> None:
        super().store(value)
        self.person.timers = {name: t for name, t in self.person.timers.items() if name in value}

    def cells(self) -> list[Cell]:
        timed = self.person.timed_conditions(self.campaign)
        return [Label(", ".join(timed), "warn")] if timed else super().cells()


class Person(Sheet, Holder, Party):
    noun = "person"

    slots: int = 7
    conditions: list[str] = []
    timers: dict[str, Timer] = {}  # by condition

    def capacity(self, campaign: Campaign) -> int:
        return self.slots * STONE

    def timed_conditions(self, campaign: Campaign) -> list[str]:
        """Each condition, with how long it has left if it ends by itself."""

        def left(timer: Timer) -> str:
            if timer.until is None:
                return words.count(timer.rounds or 0, "round")
            return spelled(max(1, timer.until - campaign.now))

        timers = self.timers
        return [f"{c} ({left(timers[c])})" if c in timers else c for c in self.conditions]

    def burdens(self, campaign: Campaign) -> Iterator[tuple[str, int]]:
        return ((condition, STONE) for condition in self.conditions)

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield _Conditions(campaign, self)
        yield Number(self, "slots", 0, 1000, firm=True, quiet=bool(self.game), implied=7)
        yield from super().common_fields(campaign)


class Character(Person):
    """A player's character. One who retires or dies is kept, but is no longer active."""

    kind = "character"
    noun = "character"
    creation_fields: ClassVar[Sequence[str]] = ("player",)

    player: str = ""
    status: str = "active"
    travels: bool = True
    caravan: Link = None
    activities: int = 0

    @property
    def active(self) -> bool:
        return self.status == "active"

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Text(self, "player")
        yield Choice(self, "status", ("active", "away", "retired", "dead"), implied="active")
        yield _Travels(campaign, self)
        yield Number(self, "activities", label="Activities left", quiet=not self.activities)
        yield from super().common_fields(campaign)


class _Travels(Reference):
    """Whether a character eats from the caravan: `no`, `yes`, or the name of one of several."""

    def __init__(self, campaign: Campaign, character: Character) -> None:
        quiet = not campaign.ids_of("caravan")
        super().__init__(campaign, character, "caravan", Thing, quiet=quiet)
        self.character = character

    def parse(self, campaign: Campaign, typed: str) -> Any:
        if typed.lower() in ("yes", "no"):
            return words.answer(typed)
        return campaign.find(typed, model_for("caravan")).id

    def store(self, value: bool | int) -> None:
        self.character.travels = value is not False
        self.character.caravan = None if isinstance(value, bool) else value

    @property
    def is_empty(self) -> bool:
        return self.character.travels and self.character.caravan is None

    def text(self) -> str:
        return super().text() or words.yes_or_no(self.character.travels)

    def choices(self) -> list[str]:
        return ["yes", "no", *map(self.campaign.name_of, self.campaign.ids_of("caravan"))]


class Npc(Person):
    kind = "npc"
    noun = "NPC"
    creation_fields: ClassVar[Sequence[str]] = ("role", "notes", "gm-note")
    can_run_short = False
    ours = False

    role: str = ""
    faction: Link = None
    place: Link = None

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Text(self, "role")
        yield Reference(campaign, self, "faction", model_for("faction"))
        yield Reference(campaign, self, "place", model_for("place"))
        yield from super().common_fields(campaign)


def active_crew(campaign: Campaign) -> list[Character]:
    """Those in play. A character who is still hidden has not joined yet."""
    return [each for each in campaign.all(Character) if each.active and not each.hidden]


def whole_crew(campaign: Campaign) -> list[Character]:
    """The active crew, for something that makes no sense without any."""
    if crew := active_crew(campaign):
        return crew
    raise Refusal("There is nobody in the crew yet. `crew add NAME` adds someone.")
