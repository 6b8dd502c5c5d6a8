"""Reading a journal that was kept elsewhere: in Markdown, or with jrnl."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from tracker.core.errors import Refusal
from tracker.core.secrets import lines_within_secrets
from tracker.core.words import LONGEST_TEXT, brief, count

MOST_ENTRIES = 100_000
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_TIME = (
    r"(?:[ T,]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?\s*(?P<half>[ap]\.?m\b\.?)?)?"
)
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})[a-z]*\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_DATES = [
    re.compile(rf"(?<!\d){date}(?!\d){_TIME}", re.IGNORECASE)
    for date in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        rf"{_DAY}[ -]{_MONTH},?[ -](?P<year>\d{{4}})",
        rf"\b{_MONTH} {_DAY},? (?P<year>\d{{4}})",
    )
]
_AMBIGUOUS = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d{2,4}[ ,]+\d\d?:\d\d")
_STAMP = re.compile(r"\s*\[([^\]]{6,40})\](?![(:])\s*(.*)")
_HEADING = re.compile(r" {0,3}#{1,6}\s+(\S.*)")
_FENCE = re.compile(r" {0,3}(```+|~~~+)")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w[^\n]*:.*?)\n---[ \t]*(?:\n|$)", re.DOTALL)


class Page(NamedTuple):
    text: str
    at: datetime | None = None
    starred: bool = False


class Diary(NamedTuple):
    pages: list[Page]
    remarks: list[str]


def is_jrnl(text: str) -> bool:
    """Whether a dated line comes near the top, before any Markdown heading but a title."""
    lines = [line for line in text[:10_000].splitlines() if line.strip()][:5]
    for place, line in enumerate(lines):
        if (stamp := _STAMP.match(line)) and (_stamped(stamp[1]) or _AMBIGUOUS.match(stamp[1])):
            return True
        if place and _HEADING.match(line):
            break
    return False


def read_jrnl(text: str) -> Diary:
    """What stands above the first date is kept as an entry of its own."""
    entries: list[tuple[int, Page, list[str]]] = [(1, Page(""), [])]
    doubtful = []
    for number, line in enumerate(text.splitlines(), 1):
        stamp = _STAMP.match(line)
        if stamp and (at := _stamped(stamp[1])):
            title = stamp[2].rstrip()
            starred = title.endswith("*") and (title.endswith(" *") or title.count("*") % 2 == 1)
            entries.append((number, Page("", at, starred), [title[:-1] if starred else title]))
            _check_count(len(entries) - 1)
            continue
        if stamp and _AMBIGUOUS.match(stamp[1]):
            raise Refusal(
                f"Line {number}: [{brief(stamp[1])}] could be day or month first. "
                "Write the dates as [2031-03-09 15:39]."
            )
        doubtful += [number] if stamp and _DATES[0].match(stamp[1]) else []
        entries[-1][2].append(line)
    pages = [page._replace(text=_joined(body, number)) for number, page, body in entries]
    remarks = [f"Line {number} has no real date, so it was kept as text." for number in doubtful]
    if empty := sum(not page.text for page in pages[1:]):
        remarks.append(f"Left out {count(empty, 'entry', 'entries')} with a date and no words.")
    return Diary([page for page in pages if page.text], remarks)


def read_markdown(text: str, name: str) -> Diary:
    """An entry is a heading with all under it, or a paragraph that is under no heading.

    Its date is the last one in a heading, or else the front matter's or the file name's.
    """
    text, remarks, at = "\n".join(text.splitlines()), [], date_in(name)
    if front := _FRONT_MATTER.match(text):
        dated = re.search(r"^(?:date|created):(.*)", front[1], re.MULTILINE | re.IGNORECASE)
        at = (dated and date_in(dated[1])) or at
        remarks.append(f"Left out the front matter: {brief(front[1], 60)}")
        text = "\n" * front[0].count("\n") + text[front.end() :]
    pages = []
    for number, headings, body in _sections(text):
        at = next(filter(None, map(date_in, reversed(headings))), at)
        if words := _joined([*headings, "\n".join(body).strip("\n")], number):
            pages.append(Page(words, at))
            _check_count(len(pages))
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


def date_in(text: str) -> datetime | None:
    return next((_moment(found) for form in _DATES if (found := form.search(text[:300]))), None)


def _stamped(text: str) -> datetime | None:
    stamp = text.strip()
    return next((_moment(found) for form in _DATES if (found := form.fullmatch(stamp))), None)


def _moment(found: re.Match[str]) -> datetime | None:
    """In this computer's time zone, since the file names none."""
    month = found["month"].lower()
    hour, minute, second = (int(found[unit] or 0) for unit in ("hour", "minute", "second"))
    if found["half"]:
        hour = hour % 12 + 12 * found["half"].lower().startswith("p")
    try:
        number = MONTHS.index(month) + 1 if month in MONTHS else int(month)
        return datetime(
            int(found["year"]), number, int(found["day"]), hour, minute, second
        ).astimezone()
    except (ValueError, OverflowError, OSError):
        return None


def _joined(lines: list[str], number: int) -> str:
    text = "\n".join(line.rstrip() for part in lines for line in part.split("\n")).strip()
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            f"Line {number}: the entry that starts here is too long: {LONGEST_TEXT:,} characters "
            "at most. Split it."
        )
    return text


def _check_count(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise Refusal(f"It has too many entries: {MOST_ENTRIES:,} at most. Split it.")
