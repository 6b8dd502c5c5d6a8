"""Reading the moves and assets of a package, once its tables have been read."""

import re
from collections.abc import Iterator
from itertools import count as counting
from typing import Any, Literal

from tracker.core import names, words
from tracker.core.errors import Refusal
from tracker.core.words import brief, capital, listed, one_line
from tracker.exchange.datasworn import schema, texts
from tracker.exchange.datasworn.texts import key_of
from tracker.exchange.tables.datasworn import DEEPEST
from tracker.exchange.tables.result import ImportResult, checked, title
from tracker.rules.books.assets import CALLED
from tracker.rules.books.contents import (
    Ability,
    Approach,
    Card,
    Control,
    Enhancement,
    Move,
    RollOption,
    as_words,
)

MOST_PARTS = 2000
ROLL_TYPES = ("action_roll", "progress_roll", "special_track")
# Our type of progress track, where it is not Datasworn's word.
TRACK_TYPES = {"expedition": "journey", "combat": "fight", "scene challenge": "challenge"}
CONTROL_TYPES: dict[str, Literal["meter", "clock", "counter", "flag", "choice"]] = {
    "condition_meter": "meter",
    "clock": "clock",
    "counter": "counter",
    "checkbox": "flag",
    "card_flip": "flag",
    "select_value": "choice",
    "select_enhancement": "choice",
}
METHODS: dict[str, Literal["highest", "lowest"]] = {"highest": "highest", "lowest": "lowest"}
# The fields that every asset has.
TAKEN = ("notes", "gm-note", "hidden", "id", "abilities", "category", "credit")


def read(imported: ImportResult, data: dict[str, Any]) -> None:
    imported.credit = _credit(checked(schema.Source, data, "Its"))
    reader, package = _Reader(imported), str(data.get("_id", ""))
    for part in ("moves", "assets"):
        top = checked(schema.Collection, {"contents": data.get(part)}, f"Its {part},")
        for key, member in top.contents.items():
            reader.walk(part, checked(schema.Collection, member, f"{key},"), f"{package}/{key}")


def _credit(source: schema.Source) -> str:
    authors = listed(filter(None, (each.name for each in source.authors)))
    commons = re.search(r"creativecommons\.org/licenses/([a-z-]+)/([0-9.]+)", source.license)
    licence = f"CC {commons[1].upper()} {commons[2]}" if commons else source.license
    parts = (source.title, authors and f"by {authors}", licence, source.url)
    return brief(", ".join(filter(None, parts)), 400)


class _Reader:
    def __init__(self, imported: ImportResult) -> None:
        self.imported = imported
        self.tables = {table.key: table.name for table in imported.tables}
        self.seen = counting(1)

    def walk(self, part: str, collection: schema.Collection, path: str, depth: int = 0) -> None:
        """`path` makes the key of what has no id."""
        if depth > DEEPEST:
            raise Refusal(f"Its collections are nested too deeply: {DEEPEST} levels at most.")
        category = re.sub(r"(?i) (moves|assets)$", "", title(collection.name))
        for key, member in collection.contents.items():
            own, where = f"{path}/{key}", f"{category or part}/{key},"
            if part == "moves":
                move = self._move(checked(schema.Move, member, where), own, category)
                self.imported.book.moves.append(move)
            else:
                card = self._card(checked(schema.Asset, member, where), own, category)
                self.imported.book.assets.append(card)
        for key, member in collection.collections.items():
            self._count()
            inner = checked(schema.Collection, member, f"{key},")
            self.walk(part, inner, f"{path}/{key}", depth + 1)

    def _count(self) -> None:
        if next(self.seen) > MOST_PARTS:
            raise Refusal(f"It is too large: {MOST_PARTS:,} moves and assets at most. Split it.")

    def _move(self, move: schema.Move, path: str, category: str) -> Move:
        self._count()
        if isinstance(move.oracles, dict):
            listing = [key_of(each.id or f"{path}.{key}") for key, each in move.oracles.items()]
        else:
            listing = [key_of(each) for each in move.oracles]
        embedded = texts.embedded_tables(move.text)
        others = [texts.table_link(key, self.tables) for key in listing if key not in embedded]
        text = texts.markdown(move.text, self.tables)
        track = one_line(move.tracks.category).lower()
        return Move.model_validate(
            {
                "key": one_line(key_of(move.id or path)),
                "name": _name(move, path),
                "category": category,
                "roll_type": move.roll_type if move.roll_type in ROLL_TYPES else "no_roll",
                "trigger": self._line(move.trigger.text),
                "text": f"{text}\n\nTables: {', '.join(others)}" if others else text,
                "approaches": self._approaches(move.trigger),
                "outcomes": {
                    names.fold(one_line(name)): texts.markdown(each.text, self.tables)
                    for name, each in move.outcomes.items()
                },
                "track": TRACK_TYPES.get(track, track),
                "tables": list(dict.fromkeys([*embedded, *listing])),
                "table": "".join(embedded[:1]),
                "replaces": list(map(key_of, move.replaces)),
            }
        )

    def _line(self, text: str) -> str:
        return one_line(as_words(texts.markdown(text, self.tables)))

    def _approaches(self, trigger: schema.Trigger) -> list[Approach]:
        return [
            Approach(
                text=self._line(each.text),
                method=METHODS.get(each.method, "choice"),
                options=options,
            )
            for each in trigger.conditions
            if (options := [_option(o) for o in each.roll_options if o.using != "progress_track"])
        ]

    def _card(self, asset: schema.Asset, path: str, category: str) -> Card:
        self._count()
        controls = dict(_controls(asset))
        for number, ability in enumerate(asset.abilities, 1):
            for name, control in _controls(ability, number):
                controls[f"{name}-{number}" if name in controls else name] = control
        name = _name(asset, path)
        return Card(
            key=one_line(key_of(asset.id or path)),
            name=name,
            category=title(asset.category) or category,
            requirement=self._line(asset.requirement),
            abilities=[
                self._ability(each, f"{path}.{place}", name)
                for place, each in enumerate(asset.abilities)
            ],
            controls=controls,
            shared=asset.shared,
            is_impact=asset.count_as_impact,
            credit=_credit(asset.source) or self.imported.credit,
        )

    def _ability(self, ability: schema.Ability, path: str, asset: str) -> Ability:
        raised = ability.enhance_asset.controls.items()
        return Ability(
            name=title(ability.name),
            text=texts.markdown(ability.text, self.tables),
            marked=ability.enabled,
            moves=[self._move(each, f"{path}.{key}", asset) for key, each in ability.moves.items()],
            enhancements=[
                Enhancement(moves=list(map(key_of, each.enhances)), approaches=approaches)
                for each in ability.enhance_moves
                if (approaches := self._approaches(each.trigger))
            ],
            maxima={_field_name(key): each.max for key, each in raised if each.max is not None},
        )


def _name(part: schema.Named, path: str) -> str:
    return title(part.name) or capital(title(re.split("[/.]", path)[-1].replace("_", " ")))


def _field_name(key: str) -> str:
    name = title(key).replace("_", "-")
    return CALLED if name == "name" else f"own-{name}" if name in TAKEN else name


def _option(option: schema.RollOption) -> RollOption:
    if option.using == "custom":
        name = title(option.label) or str(option.value)
        return RollOption(source="number", name=name, value=option.value)
    if name := option.control or option.option:
        assets = ["*"] if option.using.startswith("attached") else map(key_of, option.assets)
        return RollOption(source="asset", name=_field_name(name), assets=list(assets))
    # A special track is named by `using` itself, as `bonds_legacy` is.
    name = option.stat or option.condition_meter or option.using.removesuffix("_legacy")
    return RollOption(source="sheet", name=title(name).replace("_", "-"))


def _start(kind: str, value: str, choices: dict[str, str]) -> bool | int | str:
    """YAML gives every value as text."""
    if kind in ("meter", "clock", "counter"):
        return words.number(value) if words.is_number(value) else 0
    return value.lower() == "true" if kind == "flag" else choices.get(value, title(value))


def _controls(
    holder: schema.Controlled | schema.Control, ability: int = 0
) -> Iterator[tuple[str, Control]]:
    """A meter's own controls, such as `battered`, come after it."""
    options = holder.options if isinstance(holder, schema.Controlled) else {}
    for key, each in (*options.items(), *holder.controls.items()):
        choices = _choices(each)
        control = Control(
            type=CONTROL_TYPES.get(each.field_type, "text"),
            label=title(each.label),
            low=each.min,
            high=each.max,
            start=_start(CONTROL_TYPES.get(each.field_type, ""), str(each.value), choices),
            options=list(choices.values()),
            is_impact=each.is_impact,
            disables=each.disables_asset,
            ability=ability,
        )
        yield _field_name(key), control
        yield from _controls(each, ability)


def _choices(choice: schema.Choice) -> dict[str, str]:
    """Each one's label by its key, with those of a group in its place."""
    found: dict[str, str] = {}
    for key, each in choice.choices.items():
        found |= _choices(each) or {key: title(each.label or key)}
    return found
