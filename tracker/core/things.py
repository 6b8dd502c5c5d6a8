"""What everything in a campaign has in common, and how things refer to each other."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict

from tracker.core.fields import Derived, Field, Text

if TYPE_CHECKING:
    from tracker.core.campaign import Campaign
    from tracker.core.events import Events

# The ids of other things. When the other is removed, what needs it goes too; a link is cleared.
Needs = Annotated[int, "needs"]
Link = Annotated[int | None, "link"]
Links = Annotated[list[int], "links"]


class Model(BaseModel):
    """Saved data. A model builds its validator when first used, so that unused ones cost little."""

    model_config = ConfigDict(defer_build=True, extra="forbid")


class Thing(Model):
    """Anything that a campaign keeps."""

    kind: ClassVar[str] = ""
    game: ClassVar[str] = ""
    noun: ClassVar[str] = "thing"
    # Whether its name is its alone, as a character's is and an item's is not.
    unique: ClassVar[bool] = True
    # Whether a campaign has exactly one, as it has one calendar.
    single: ClassVar[bool] = False
    # The fields that the form for a new one asks for.
    asks: ClassVar[Sequence[str]] = ()
    # The fields that starting values or other fields depend on, which `add` sets first.
    founding: ClassVar[Sequence[str]] = ()
    # The field that + and - change on its row.
    stepped: ClassVar[str] = ""

    id: int = 0
    name: str = ""
    hidden: bool = False
    notes: str = ""
    gm_note: str = ""

    def __str__(self) -> str:
        return self.name

    @property
    def ref(self) -> str:
        """A word that means this thing and no other in a command."""
        return self.name if self.unique else f"#{self.id}"

    @property
    def in_play(self) -> bool:
        """Whether it is the one that its kind's word stands for, as in `get scene round`."""
        return False

    @property
    def topical(self) -> bool:
        """Whether a scene, job, caravan, ship or place stands under the crew on the Now screen."""
        return self.in_play

    def title(self, campaign: "Campaign") -> str:
        """What to call it where its name alone would not do."""
        return self.name

    def fields(self, campaign: "Campaign") -> Iterator[Field]:
        """What its sheet shows, `get` reads and `set` changes, apart from the common fields."""
        return iter(())

    def common_fields(self, campaign: "Campaign") -> Iterator[Field]:
        if not self.single:
            yield Text(self, "notes", group="Notes")
            yield Text(self, "gm_note", group="Notes", secret=True)
            yield Derived("hidden", self.hidden, quiet=True, secret=True)
            yield Derived("id", self.id, quiet=True)

    def needs_asking(self, name: str) -> bool:
        """Whether one of `asks` applies, given the choices that have been made so far."""
        return True

    def new_field(self, campaign: "Campaign", name: str, typed: str) -> Field | None:
        """Make room for a field of the user's own that suits `typed`, if it takes such fields."""
        return None

    def own_fields(self) -> dict[str, dict[str, Any]]:
        """The fields that the user added, each with the dictionary that keeps it."""
        return {}

    def revealed(self, campaign: "Campaign") -> "Events":
        """What follows when it stops being hidden."""
        return iter(())

    def conceal(self) -> None:
        """Blank what players must not see. Called on the players' copy only."""
        self.gm_note = ""

    def referred(self) -> Iterator[int]:
        """The id of everything that it refers to."""
        for name, how in _references(type(self)).items():
            value = getattr(self, name)
            yield from value if how == "links" else [] if value is None else [value]

    def forget(self, gone: set[int]) -> bool:
        """Clear its links to things that are gone. False if it cannot do without one of them."""
        for name, how in _references(type(self)).items():
            value = getattr(self, name)
            if how == "links":
                setattr(self, name, [other for other in value if other not in gone])
            elif value in gone:
                if how == "needs":
                    return False
                setattr(self, name, None)
        return True


class Single(Thing):
    """A thing of which a campaign has exactly one."""

    single = True


class Nameless(Thing):
    """A thing that is known by what it joins or says, and in commands by its id."""

    unique = False


@cache
def _references(model: type[Thing]) -> dict[str, str]:
    return {
        name: how
        for name, info in model.model_fields.items()
        for how in ("needs", "link", "links")
        if how in info.metadata
    }
