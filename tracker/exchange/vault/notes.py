"""One note of a vault: its name, its kind, its fields and its text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import PurePosixPath
from typing import NamedTuple

import yaml

from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.secrets import without_secrets
from tracker.core.words import brief, document, one_line, with_tabs

LONGEST_FRONT_MATTER = 20_000
MOST_FIELDS = 100
MOST_VALUES = 100
# `export vault` writes the GM's note last, in a callout with this title.
GM_NOTE = "GM's note"
KIND_WORDS = {
    "npc": "npc character person people persona villain monster creature enemy enemies cast",
    "place": "place location settlement city cities town village region district building site "
    "dungeon planet landmark",
    "faction": "faction organization organisation org guild group cult",
    "thread": "thread quest plot hook mystery mysteries",
    "scene": "scene encounter",
    "table": "table oracle",
    "page": "page lore handout rule session journal player pc party item index",
}
_KINDS = {word: kind for kind, words in KIND_WORDS.items() for word in words.split()}
_KIND_KEYS = ("type", "kind", "notetype", "category", "tags", "tag")
# Keys that are Obsidian's own, or are read apart from the fields.
_NOT_FIELDS = {"alias", "aliases", "cssclass", "cssclasses", "publish", "hidden", "name", "title"}
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_INLINE_FIELD = re.compile(
    r"^[->*_ ]{0,8}(\w[\w -]{0,40}?)[*_]{0,2}::[*_]{0,2} +(\S.*)$", re.MULTILINE
)
_TAG = re.compile(r"(?<![^\s])#([\w/-]+)")

Fields = dict[str, list[str]]


@dataclass
class Note:
    path: PurePosixPath
    name: str
    kind: str
    text: str
    gm_note: str = ""
    hidden: bool = False
    other_names: list[str] = field(default_factory=list)
    fields: Fields = field(default_factory=dict)
    broken_front_matter: bool = False
    lines_above: int = 0  # in its file, before its text

    @property
    def folder(self) -> str:
        """Less a first folder that only repeats its kind, as `People` does."""
        first, *rest = self.path.parent.parts or [""]
        repeats = first.lower() == "pages" or (self.kind != "page" and _kind_of(first) == self.kind)
        return "/".join(rest if repeats else self.path.parent.parts)

    def within(self, file: PurePosixPath) -> "Note":
        """One of the notes that a file in a vault makes, filed under that file's name."""
        return replace(self, path=file.with_suffix("") / self.path)


class Notes(NamedTuple):
    notes: list[Note]
    remarks: list[str]


def named(name: str, kind: str, folder: str = "", *, hidden: bool) -> Note:
    """An empty note on something that has no file of its own."""
    steps = (step.replace("/", "-").lstrip(".") for step in (folder, f"{name}.md"))
    return Note(PurePosixPath(*steps), name, kind, "", hidden=hidden)


def apart(notes: list[Note]) -> list[Note]:
    """Namesakes each get a path of their own."""
    seen = Counter[PurePosixPath]()
    for note in notes:
        seen[path := note.path] += 1
        note.path = path.with_stem(f"{path.stem} ({seen[path]})") if seen[path] > 1 else path
    return notes


def is_about_a_thing(content: str) -> bool:
    """Whether its front matter says that it is about a person, a place or the like."""
    front = _split(content)[0]
    said = " ".join(word for key in _KIND_KEYS for word in front.get(key, []))
    if re.search(r"(?i)session|journal|diary|daily|\blog\b", said):
        return False
    return _kind(PurePosixPath("note"), front, "") not in ("page", "table")


def read_alone(path: PurePosixPath, content: str) -> Note:
    """A file that is named in lower case, with no name inside, goes by its only title."""
    note, titles = read(path, content), re.findall(r"(?m)^# +(\S.*)", without_secrets(content))
    if len(titles) == 1 and note.name == path.stem and note.name.islower():
        note.name = brief(titles[0], names.LONGEST_NAME)
    return note


def read(path: PurePosixPath, content: str) -> Note:
    if "\0" in content:
        raise Refusal("it is not UTF-8 text")
    front, text, broken = _split(content := with_tabs(content))
    text, _, secret = f"\n{text}".partition(f"\n> [!gm] {GM_NOTE}\n")
    if re.search(r"^[^>\n]", secret, re.MULTILINE):
        # Someone has written on below it, so it is a callout like any other.
        text, secret = f"{text}\n> [!gm] {GM_NOTE}\n{secret}", ""
    if "::" in text:
        inline = _INLINE_FIELD.findall(without_secrets(text))[:MOST_FIELDS]
        front = {field_key(key): [value.strip()] for key, value in inline} | front
    name, *others = _names(path, front)
    kind = _kind(path, front, text)
    return Note(
        path,
        name,
        kind,
        _document(text),
        _document(re.sub(r"^> ?", "", secret, flags=re.MULTILINE)),
        front.get("hidden", [""])[0].lower() in ("true", "yes"),
        others,
        {key: values for key, values in front.items() if _is_field(key, values)},
        broken,
        content.count("\n", 0, max(0, content.find(text.strip()[:200]))),
    )


def _document(text: str) -> str:
    try:
        return document(text)
    except Refusal as error:
        raise Refusal(str(error).replace("That text", "it").rstrip(".")) from None


def _is_field(key: str, values: list[str]) -> bool:
    tells_kind = key in _KIND_KEYS and (key.startswith("tag") or _kind_of(values[0]))
    return bool(key) and not tells_kind and key not in _NOT_FIELDS


def _split(content: str) -> tuple[Fields, str, bool]:
    """The front matter, the rest, and whether it is broken. This loader makes no objects."""
    if not (match := _FRONT_MATTER.match(content)):
        return {}, content, False
    try:
        if len(match[0]) > LONGEST_FRONT_MATTER:
            raise yaml.YAMLError
        data = yaml.load(match[1] or "", yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError):
        # It may say what the players should not see.
        as_comment = f"%%\n{match[1].replace('%%', '% %')}%%\n"
        return {}, as_comment + content[match.end() :], True
    if not isinstance(data, dict):
        return {}, content, False
    pairs = (
        (field_key(key), list(_values(value))) for key, value in list(data.items())[:MOST_FIELDS]
    )
    return {key: values for key, values in pairs if values}, content[match.end() :], False


def field_key(key: str) -> str:
    return brief(key.lower().replace("_", " "), 60).replace(" ", "-")


def _values(value: object, depth: int = 0) -> Iterator[str]:
    """Without quotes, YAML takes `[[Gull Quay]]` for a list in a list."""
    match value:
        case str() if text := one_line(value):
            yield from [] if text in ("null", "~") else [text]
        case [[*words]] if all(isinstance(each, str) for each in words):
            yield f"[[{one_line(', '.join(map(str, words[:MOST_VALUES])))}]]"
        case [*items] if not depth:
            yield from (text for item in items[:MOST_VALUES] for text in _values(item, 1))
        case dict() if not depth:
            pairs = list(value.items())[:MOST_VALUES]
            yield from (one_line(f"{key} {each}") for key, each in pairs if isinstance(each, str))


def _names(path: PurePosixPath, front: Fields) -> list[str]:
    """Its name, then the others. A file named like `dock-ward.md` has its real name inside."""
    aliases = [*front.get("aliases", []), *front.get("alias", [])]
    titles = [*front.get("name", []), *front.get("title", [])]
    stem = one_line(path.stem) or "Untitled"
    spelled_out = (each for each in aliases if names.fold(each) == names.fold(stem))
    is_slug = re.fullmatch(r"[a-z0-9]+([-_][a-z0-9]+)+", stem)
    name = next(chain(titles, spelled_out, aliases if is_slug else ()), stem)
    found = {names.fold(each): each for each in reversed([name, *titles, stem, *aliases])}
    ordered = dict.fromkeys(found[names.fold(each)] for each in (name, *titles, stem, *aliases))
    return [brief(each, names.LONGEST_NAME) for each in ordered]


def _kind(path: PurePosixPath, front: Fields, text: str) -> str:
    """By `type`, by tags and then by the nearest folder. `NPCs/NPCs.md` is an index."""
    said = [[*front.get(key, [])] for key in _KIND_KEYS]
    tags = _TAG.findall(text[:300]) + _TAG.findall(text[-300:])
    if path.stem == path.parent.name and _kind_of(path.stem):
        return "page"
    for words in (*said, tags, *([folder] for folder in reversed(path.parent.parts))):
        kinds = [
            kind for each in words for part in re.split(r"[/,# ]", each) if (kind := _kind_of(part))
        ]
        if {"player", "pc"} & {word.lower().strip("#").removesuffix("s") for word in words}:
            return "page"
        if kinds:
            return min(kinds, key=lambda kind: kind == "page")
    return "page"


def _kind_of(word: str) -> str:
    word = re.sub(r"[\W\d_]", "", word.lower())
    return _KINDS.get(word) or _KINDS.get(word.removesuffix("s"), "")
