"""Datasworn's ids as keys that are the same in each version, and its Markdown as ours."""

import re
from collections.abc import Mapping

from tracker.core.words import as_label, document
from tracker.exchange.tables.links import LINK, oracle_key

_MACRO = re.compile(r"\{\{(\w+)[>:]([^{}]{1,300})\}\}")
_NEWER = re.compile(r"(?:\w+\.)*(move|asset):(.+)")
_OLDER = re.compile(r"([^/:]+)/(move|asset)s(/.+)")


def target(id_: str) -> tuple[str, str]:
    """What an id is of, `move`, `asset` or `table`, and its key. Both are empty for any other."""
    if key := oracle_key(id_):
        return "table", key
    id_ = re.sub("^(datasworn|id):", "", id_)
    if newer := _NEWER.fullmatch(id_):
        return newer[1], newer[2]
    if not (older := _OLDER.fullmatch(id_)):
        return "", ""
    key, embedded = re.subn(r"/abilities/([^/]+)/moves/", r".\1.", older[1] + older[3])
    return "move" if embedded else older[2], key


def key_of(id_: str) -> str:
    return _fit_for_a_link(target(id_)[1] or id_)


def _fit_for_a_link(key: str) -> str:
    return re.sub(r"[\s()]", "_", key)


def table_link(key: str, tables: Mapping[str, str]) -> str:
    """`tables` has the name of each by its key. One from another package is named after its key."""
    name = tables.get(key) or as_label(re.split("[/.]", key)[-1].replace("_", " "))
    return f"[{re.sub(r'[][]', '', name)}](table:{_fit_for_a_link(key)})"


def embedded_tables(text: str) -> list[str]:
    return [key for each in _MACRO.finditer(text) if (key := oracle_key(each[2]))]


def markdown(text: str, tables: Mapping[str, str]) -> str:
    """A table that stands in the text becomes a link, and a link to what is not read its words."""

    def linked(link: re.Match[str]) -> str:
        kind, key = target(link[2])
        if not kind:
            return link[0] if link[2].startswith("http") else link[1]
        return f"[{link[1]}]({kind}:{key})"

    def embedded(macro: re.Match[str]) -> str:
        if not (key := oracle_key(macro[2])):
            return ""
        return ("Table: " if macro[1] == "table" else "") + table_link(key, tables)

    return document(_MACRO.sub(embedded, LINK.sub(linked, document(text))))
