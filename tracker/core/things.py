"""What everything in a campaign has in common, and how things refer to each other."""

from collections.abc import Collection, Container, Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Annotated, ClassVar, Protocol

import pydantic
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


class TextRef(Model):
    """Where a long text is kept, outside the head. `Campaign.text` reads it."""

    file: str = pydantic.Field(pattern=r"^[0-9a-f]{16}\.json$")
    id: int


# A thing's texts, which are Markdown.
TEXT_KEYS = ("notes", "gm_note")


class Thing(Model):
    """Anything that a campaign keeps."""

    # A slot is no part of the model, so it is neither saved, compared nor copied.
    __slots__ = ("_assigned",)

    kind: ClassVar[str] = ""
    game: ClassVar[str] = ""
    noun: ClassVar[str] = "thing"
    # Whether its name is its alone, as a character's is and an item's is not.
    unique: ClassVar[bool] = True
    # Whether a campaign has exactly one, as it has one calendar.
    single: ClassVar[bool] = False
    # Whether `[[Name]]` in its values is a link. In a table's row it is a roll on another table.
    has_links: ClassVar[bool] = True
    # The values that a player's own roll may change, though the thing is not theirs.
    knock_ons: ClassVar[Collection[str]] = ()

    id: int = 0
    name: str = ""
    hidden: bool = False
    notes: str | TextRef = ""
    gm_note: str | TextRef = ""
    folder: str = ""
    also_called: list[str] = []
    # Links to these still work. Each is True if the thing was hidden when it lost that name.
    former_names: dict[str, bool] = {}

    def __str__(self) -> str:
        return self.name

    def report_to(self, assigned: set[int]) -> None:
        """Have it put its id into a set whenever one of its values is assigned."""
        object.__setattr__(self, "_assigned", assigned)

    if not TYPE_CHECKING:  # or any attribute would pass the type checker

        def __setattr__(self, name: str, value: object) -> None:
            super().__setattr__(name, value)
            with suppress(AttributeError):
                object.__getattribute__(self, "_assigned").add(self.id)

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
    def linkable(cls) -> bool:
        """Whether a link can lead to it."""
        return cls.unique and not cls.single

    @property
    def is_loose_end(self) -> bool:
        """Whether it is an open question of the story, which the GM's recap lists."""
        return False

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
        self.former_names = {
            name: False for name, secret in self.former_names.items() if not secret
        }

    def conceal_names(self, hidden: Container[str]) -> None:
        """Clear the names of hidden things, where it keeps a thing by name and not by id."""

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
