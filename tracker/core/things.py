"""What everything in a campaign has in common, and how things refer to each other."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, ClassVar, Protocol

from pydantic import BaseModel, ConfigDict

# The ids of other things. When the other is removed, what needs it goes too; a link is cleared.
Needs = Annotated[int, "needs"]
Link = Annotated[int | None, "link"]
Links = Annotated[list[int], "links"]


class Names(Protocol):
    """The part of a campaign that a title needs."""

    def name_of(self, id_: int) -> str: ...


class Model(BaseModel):
    """Saved data. A model builds its validator when first used, so that unused ones cost little."""

    model_config = ConfigDict(defer_build=True, extra="forbid", protected_namespaces=())


class Thing(Model):
    """Anything that a campaign keeps."""

    kind: ClassVar[str] = ""
    game: ClassVar[str] = ""
    noun: ClassVar[str] = "thing"
    # Whether its name is its alone, as a character's is and an item's is not.
    unique: ClassVar[bool] = True
    # Whether a campaign has exactly one, as it has one calendar.
    single: ClassVar[bool] = False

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
    def on_now_screen(self) -> bool:
        """Whether a scene, job, caravan, ship or place stands under the crew on the Now screen."""
        return self.in_play

    @classmethod
    def records_roll(cls, key: str = "") -> bool:
        """Whether the thing, or one of its values, is only kept as the record of the last roll."""
        return False

    def title(self, campaign: Names) -> str:
        """Its full description, such as `Vex's rope`, where its name alone is not enough."""
        return self.name

    def conceal(self) -> None:
        """Clear what players must not see. Called on the players' copy only."""
        self.gm_note = ""

    def referred(self) -> Iterator[int]:
        """The id of everything that it refers to."""
        for name, how in _references(type(self)).items():
            value = getattr(self, name)
            yield from value if how == "links" else [] if value is None else [value]

    def needed(self) -> list[int]:
        """The ids of the things that it cannot do without."""
        needs = (name for name, how in _references(type(self)).items() if how == "needs")
        return [id_ for name in needs if (id_ := getattr(self, name))]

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


@cache
def _references(model: type[Thing]) -> dict[str, str]:
    return {
        name: how
        for name, info in model.model_fields.items()
        for how in ("needs", "link", "links")
        if how in info.metadata
    }
