"""What the headings of a list say that its columns hold."""

import re

from tracker.core import names

ITEM_COLUMNS = {
    "name": ("name", "item", "items", "item name", "gear", "equipment"),
    "count": ("count", "quantity", "qty", "amount", "number"),
    "size": ("size", "bulk", "slots", "stones"),
    "holder": ("holder", "owner", "carrier", "carried by", "held by", "to", "who"),
    "notes": ("notes", "note", "description"),
    "hidden": ("hidden",),
    "kind": ("kind",),
}
PRICES = {"cost", "price", "value", "gp", "worth"}
# In the order in which they claim to be someone's name.
PERSON_NAMES = (
    "character name",
    "npc name",
    "pc name",
    "name",
    "full name",
    "character",
    "npc",
    "pc",
)
# Columns that only a list of people has.
PERSONAL = {"role", "occupation", "job", "profession", "class", "playbook", "player", "faction"}
PERSONAL |= {"race", "ancestry", "species", "pronouns", "gender", "age", "hp", "hit points"}
PERSONAL |= {"motive", "motivation", "personality", "alignment", "attitude", "player name"}

_ITEM_COLUMN = {heading: column for column, known in ITEM_COLUMNS.items() for heading in known}
_SECRET = re.compile(r"\b(secrets?|gm|dm|spoilers?|private|hidden \w+|true \w+|referee|keeper's)\b")


def plain(heading: str) -> str:
    """Without its case, its punctuation or a unit in brackets."""
    return " ".join(re.sub(r"\(.*\)$", "", names.fold(heading[:60])).strip(" .:*?").split())


def is_secret(heading: str) -> bool:
    return bool(_SECRET.search(names.fold(heading[:60])))


def is_dice(heading: str) -> bool:
    return bool(re.match(r"(roll|dice|range|\d*d[\d%]+)\b", heading.lower()))


def item_column(heading: str) -> str | None:
    return "gm-note" if is_secret(heading) else _ITEM_COLUMN.get(plain(heading))


def is_name(heading: str) -> bool:
    return not is_secret(heading) and plain(heading) in (*ITEM_COLUMNS["name"], *PERSON_NAMES)


def is_known(heading: str) -> bool:
    return bool(item_column(heading)) or plain(heading) in {*PERSON_NAMES, *PERSONAL, *PRICES}
