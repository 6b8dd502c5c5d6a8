"""A journal that was kept elsewhere, and reading one from Markdown."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from tracker.core.errors import Refusal
from tracker.core.secrets import lines_within_secrets
from tracker.core.words import LONGEST_TEXT, brief
from tracker.exchange import dates

MOST_ENTRIES = 100_000
_HEADING = re.compile(r" {0,3}#{1,6}\s+(\S.*)")
_INDENT = re.compile(r"^[ \t]+")
_FENCE = re.compile(r" {0,3}(```+|~~~+)")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w[^\n]*:.*?)\n---[ \t]*(?:\n|$)", re.DOTALL)


class DatedEntry(NamedTuple):
    text: str
    at: datetime | None = None
    starred: bool = False


class Diary(NamedTuple):
    pages: list[DatedEntry]
    remarks: list[str]


def read_markdown(text: str, name: str) -> Diary:
    """An entry is a heading with all under it, or a paragraph that is under no heading.

    Its date is the last one in a heading, or else the front matter's or the file name's.
    """
    text, remarks, at = "\n".join(text.splitlines()), [], dates.within(name)
    if front := _FRONT_MATTER.match(text):
        dated = re.search(r"^(?:date|created):(.*)", front[1], re.MULTILINE | re.IGNORECASE)
        at = (dated and dates.within(dated[1])) or at
        remarks.append(f"Left out the front matter: {brief(front[1], 60)}")
        text = "\n" * front[0].count("\n") + text[front.end() :]
    pages = []
    for number, headings, body in _sections(text):
        at = next(filter(None, map(dates.within, reversed(headings))), at)
        if words := joined([*headings, "\n".join(body).strip("\n")], f"Line {number}"):
            pages.append(DatedEntry(words, at))
            check_count(len(pages))
    return Diary(pages, remarks)


def _sections(text: str) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each one's line, headings and body. A heading with nothing under it joins the next."""
    start, fence = 1, ""
    headings: list[str] = []
    body: list[str] = []
    secret = lines_within_secrets(text)
    for number, line in enumerate(text.split("\n"), 1):
        # A secret that was cut in two would have a public half.
        whole = fence or number in secret
        heading = None if whole else _HEADING.match(line)
        if body and (heading or not (headings or whole or line.strip())):
            yield start, headings, body
            start, headings, body = number, [], []
        if heading:
            headings.append(heading[1].rstrip("# "))
        elif body or line.strip():
            body.append(line)
        if mark := _FENCE.match(line):
            fence = mark[1] if not fence else "" if mark[1].startswith(fence) else fence
    yield start, headings, body


def joined(lines: list[str], where: str) -> str:
    """An entry has no tabs, so those that nest a list become spaces."""
    split = (line for part in lines for line in part.split("\n"))
    text = "\n".join(
        _INDENT.sub(lambda tabs: tabs[0].expandtabs(4), line).rstrip() for line in split
    )
    if len(text := text.strip()) > LONGEST_TEXT:
        raise Refusal(
            f"{where}: the entry that starts here is too long: {LONGEST_TEXT:,} characters "
            "at most. Split it."
        )
    return text


def check_count(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise Refusal(f"It has too many entries: {MOST_ENTRIES:,} at most. Split it.")
