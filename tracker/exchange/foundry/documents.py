"""Telling Foundry's documents apart, by the fields that each sort has."""

from typing import Any

TABLE, JOURNAL, ACTOR = "roll table", "journal", "actor"
# An adventure holds its documents under these keys.
_PARTS = ("tables", "journal", "actors", "items", "scenes", "macros", "playlists")

Document = dict[str, Any]


def by_sort(data: Any) -> dict[str, list[Document]]:
    """The documents of an export, a pack or an adventure, under a noun for each sort."""
    found: dict[str, list[Document]] = {}
    for outer in data if isinstance(data, list) else [data]:
        if not isinstance(outer, dict):
            continue
        bundle = "type" not in outer and any(isinstance(outer.get(k), list) for k in _PARTS[:3])
        parts = [outer[key] for key in _PARTS if bundle and isinstance(outer.get(key), list)]
        for document in [each for part in parts for each in part] if bundle else [outer]:
            if isinstance(document, dict) and (sort := _sort_of(document)):
                found.setdefault(sort, []).append(document)
    return found


def _sort_of(document: Document) -> str:
    if "results" in document:
        return TABLE
    if "name" not in document:
        return ""
    if "pages" in document or ("content" in document and "type" not in document):
        return JOURNAL
    if "type" in document and ("system" in document or "data" in document):
        embodied = {"prototypeToken", "token", "items"} & document.keys()
        return ACTOR if embodied or document["type"] in ("npc", "character") else "item"
    if "walls" in document:
        return "scene"
    return "other document" if {"_id", "_stats"} & document.keys() else ""
