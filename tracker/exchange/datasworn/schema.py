"""The parts of Datasworn 0.0.10 and 0.1.0 that are read. Its source files leave much of it out."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from tracker.core.words import LARGEST_NUMBER

Whole = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
# Where 0.1.0 has a list of ids, 0.0.10 may have one.
Ids = Annotated[list[str], BeforeValidator(lambda ids: [ids] if isinstance(ids, str) else ids)]


class Part(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value is not None}


class Author(Part):
    name: str = ""


class Source(Part):
    title: str = ""
    authors: list[Author] = []
    license: str = ""
    url: str = ""


class RollOption(Part):
    using: str
    stat: str = ""
    condition_meter: str = ""
    control: str = ""
    option: str = ""
    assets: Ids = []
    label: str = ""
    value: Whole = 0


class Condition(Part):
    text: str = ""
    method: str = ""
    roll_options: list[RollOption] = Field(default=[], max_length=50)


class Trigger(Part):
    text: str = ""
    conditions: list[Condition] = Field(default=[], max_length=50)


class Outcome(Part):
    text: str = ""


class Tracks(Part):
    category: str = ""


class Named(Part):
    id: str = Field(default="", alias="_id")
    name: str = ""


class Collection(Named):
    contents: dict[str, Any] = {}
    collections: dict[str, Any] = {}


class Move(Named):
    roll_type: str = "no_roll"
    text: str = ""
    trigger: Trigger = Trigger()
    outcomes: dict[str, Outcome] = {}
    tracks: Tracks = Tracks()
    # In 0.0.10 the ids of its tables, and in 0.1.0 the tables.
    oracles: list[str] | dict[str, Named] = []
    replaces: Ids = []


class Choice(Part):
    label: str = ""
    choices: dict[str, "Choice"] = {}


class Control(Choice):
    field_type: str = "text"
    min: Whole = 0
    max: Whole | None = None
    value: bool | Whole | str = ""
    is_impact: bool = False
    disables_asset: bool = False
    controls: dict[str, "Control"] = {}


class Controlled(Named):
    options: dict[str, Control] = Field(default={}, max_length=50)
    controls: dict[str, Control] = Field(default={}, max_length=50)


class Enhancement(Part):
    enhances: Ids = ["*"]
    trigger: Trigger = Trigger()


class Ability(Controlled):
    text: str = ""
    enabled: bool = False
    moves: dict[str, Move] = Field(default={}, max_length=20)
    enhance_moves: list[Enhancement] = Field(default=[], max_length=50)
    enhance_asset: Controlled = Controlled()


class Asset(Controlled):
    category: str = ""
    requirement: str = ""
    abilities: list[Ability] = Field(default=[], max_length=20)
    shared: bool = False
    count_as_impact: bool = False
    source: Source = Field(default=Source(), alias="_source")
