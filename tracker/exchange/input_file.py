"""A file to import: its name, its lines, and its data if it is JSON or YAML."""

import re
from functools import cached_property
from pathlib import PurePath
from typing import Any

import orjson

from tracker.core.errors import Refusal
from tracker.core.words import brief

MARKDOWN = (".md", ".markdown")
DELIMITED = (".csv", ".tsv")
JSON = (".json", ".jsonl", ".db")
YAML = (".yaml", ".yml")

# What a program leaves in a file if it takes it for a terminal.
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


class InputFile:
    def __init__(self, name: str, text: str) -> None:
        path = PurePath(name)
        self.called = "standard input" if name == "-" else brief(path.name, 80)
        self.stem = "" if name == "-" else path.stem
        self.suffix = path.suffix.lower()
        text = _COLOURS.sub("", text.lstrip("\ufeff"))
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @property
    def is_json(self) -> bool:
        if self.suffix in (*MARKDOWN, *DELIMITED):
            return False
        return self.suffix in JSON or bool(re.match(r'\s*(\[\s*)?\{\s*["}]', self.text))

    @property
    def is_yaml(self) -> bool:
        if self.suffix in (*MARKDOWN, *DELIMITED, *JSON):
            return False
        return self.suffix in YAML or bool(re.search(r"(?m)^datasworn_version:", self.text[:5000]))

    @cached_property
    def data(self) -> Any:
        if self.is_yaml:
            from tracker.exchange import yaml_data

            return yaml_data.load(self.text)
        try:
            return orjson.loads(self.text)
        except orjson.JSONDecodeError as error:
            if not re.match(r"\s*\{.*\}\s*\n\s*\{", self.text):
                raise _not_json(error.lineno, error) from None
        return self._database()

    def _database(self) -> list[Any]:
        """NeDB appends a document a line: the last with an id counts, or deletes the others."""
        documents: dict[object, Any] = {}
        for number, line in enumerate(self.lines, 1):
            try:
                document = orjson.loads(line) if line.strip() else None
            except orjson.JSONDecodeError as error:
                raise _not_json(number, error) from None
            fields = document if isinstance(document, dict) else {}
            key = str(fields["_id"]) if "_id" in fields else number
            if fields.get("$$deleted"):
                documents.pop(key, None)
            elif document is not None and not any(name.startswith("$$") for name in fields):
                documents[key] = document
        return list(documents.values())


def _not_json(line: int, error: orjson.JSONDecodeError) -> Refusal:
    return Refusal(f"Line {line} is not JSON: {error.msg}.")
