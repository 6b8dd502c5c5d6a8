"""Finding what `get` and `set` speak of: a thing, by name or by a standing word, and its field."""

import re
from typing import TypeVar

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.editable import editable
from tracker.core.errors import NotFound
from tracker.core.fields import Derived, Field
from tracker.core.game import game_called, game_of
from tracker.core.models import model_for
from tracker.core.registry import IN_PLAY
from tracker.core.things import Thing

T = TypeVar("T", bound=Thing)


def current(campaign: Campaign, kind: str) -> Thing | None:
    """The scene, job, caravan or the like that is in play."""
    things = (campaign[id_] for id_ in campaign.ids_of(kind))
    return next((thing for thing in things if thing.in_play), None)


def subject(campaign: Campaign, typed: str, field: str = "") -> Thing:
    """The thing that a name means, or a word such as `scene` that stands for the one in play.

    Someone may have such a word as a name. They are meant, unless they lack the field asked for.
    """
    word = names.fold(typed)
    if word == "favors":
        return model_for("ledger")()
    if word not in IN_PLAY:
        return campaign.find(typed, Thing)
    in_play = current(campaign, word)
    for named in (each for each in campaign.candidates(typed, Thing, whole=True) if each.unique):
        if not (in_play and field) or fields_called(fields_of(campaign, named), field):
            return named
    if in_play is None:
        raise NotFound(f"There is no {word} in play.")
    return in_play


def each_named(campaign: Campaign, typed: str, model: type[T]) -> list[T]:
    """Names with commas between them. `Guard` alone stands for Guard 1, Guard 2 and so on."""
    found: list[T] = []
    for name in filter(None, map(str.strip, typed.split(","))):
        numbered = re.compile(rf"{re.escape(names.fold(name))} [0-9]+")
        fitting = campaign.candidates(name, model)
        group = [each for each in fitting if numbered.fullmatch(names.fold(each.name))]
        found += group if group and group == fitting else [campaign.find(name, model)]
    return found


def model_in(campaign: Campaign, kind: str, game: str | None) -> type[Thing]:
    """The model for a new thing: the given game's, or else the campaign's default game's."""
    key = campaign.default_game if game is None else game_called(game, lambda: campaign)
    return model_for(kind, key if game_of(key).has_rules_for(campaign, kind) else "")


def fields_of(campaign: Campaign, thing: Thing) -> list[Field]:
    """All its fields. Where two share a name the first counts, so a game can redefine one."""
    thing = editable(thing)
    found: dict[str, Field] = {}
    for field in (*thing.fields(campaign), *thing.common_fields(campaign)):
        found.setdefault(field.name, field)
    found.setdefault("name", Derived("name", thing.name, quiet=True))
    return list(found.values())


def fields_called(fields: list[Field], typed: str, *, whole: bool = False) -> list[Field]:
    """The fields that `typed` could mean. Those on the sheet beat the quiet ones."""
    wanted = names.fold(typed)
    spellings = (wanted, wanted.replace(" ", "."))
    exact = [field for field in fields if names.fold(field.name) in spellings]
    exact += [field for field in fields if wanted in map(names.fold, field.aliases)]
    if exact or whole:
        return exact[:1]
    partial = [f for f in fields if not f.whole and names.starts_a_word(wanted, names.fold(f.name))]
    return [field for field in partial if not field.quiet] or partial


def field_of(campaign: Campaign, thing: Thing, typed: str) -> Field:
    fields = fields_of(campaign, thing)
    found = fields_called(fields, typed)
    if len(found) > 1:
        raise names.ambiguous(typed, [field.name for field in found])
    if not found:
        shown = [field.name for field in fields if not field.quiet]
        raise names.not_found(typed, shown, f"field of {thing.title(campaign)}", most_listed=12)
    return found[0]


def has_books(campaign: Campaign) -> bool:
    """Whether it has any imported move or asset. Their modules are slow to import."""
    kept = (
        campaign.peek(id_, key) for id_ in campaign.ids_of("pack") for key in ("moves", "assets")
    )
    return bool(campaign.ids_of("asset")) or any(kept)
