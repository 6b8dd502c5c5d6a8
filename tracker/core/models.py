"""Things as saved records, and back. Each model is imported when first needed."""

from functools import cache
from importlib import import_module

from pydantic import ValidationError

from tracker.core.changes import Record
from tracker.core.errors import Damaged
from tracker.core.registry import KINDS, is_installed, plugged
from tracker.core.things import Thing

# The kind that stands in for one that is not installed. It can be a party to anything.
STAND_IN = "npc"


def checked(id_: int, record: object) -> Record:
    """Check that a record has a kind and a game. The rest is validated when it is loaded."""
    if not isinstance(record, dict) or not (
        type(record.get("kind")) is type(record.get("game")) is str
    ):
        raise Damaged(f"#{id_} has no kind")
    return record


@cache
def model_for(kind: str, game: str = "") -> type[Thing]:
    """The game's model for things of a kind, or the free-form one if it has none."""
    own: type[Thing] | None = plugged(game, "game", "GAME").model_of(kind) if game else None
    if own:
        return own
    module, name = KINDS[kind].rsplit(".", 1)
    found: type[Thing] = getattr(import_module(module), name)
    return found


def load(id_: int, saved: Record) -> Thing:
    record: Record = dict(saved, id=id_)
    kind, game = record.pop("kind"), record.pop("game")
    if not is_installed(game):
        # Other things may refer to it, so the nearest free-form model stands in, with its name.
        kind, game = kind if kind in KINDS else STAND_IN, ""
        record = {key: value for key, value in record.items() if key in ("id", "name", "hidden")}
    try:
        return model_for(kind, game).model_validate(record)
    except KeyError:
        raise Damaged(f"#{id_} is of an unknown kind, {game} {kind}") from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise Damaged(f"{where} of {record['name'] or kind}: {first['msg']}") from None


def dump(thing: Thing) -> Record:
    return {
        "kind": thing.kind,
        "game": thing.game,
        **thing.model_dump(mode="json", exclude={"id"}, warnings=False),
    }


def could_be(kind: str, game: str, model: type[Thing]) -> bool:
    """Whether things of a kind are of a model. One of an unknown kind is reported when loaded."""
    try:
        return issubclass(model_for(kind, game), model)
    except KeyError:
        return True
