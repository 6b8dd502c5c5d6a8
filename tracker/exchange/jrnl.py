"""The journals of jrnl: its own text, old and new, and its JSON, Markdown and YAML exports."""

import re
from datetime import datetime
from typing import Any

from pydantic import BaseModel

from tracker.core.errors import Refusal
from tracker.core.words import brief
from tracker.exchange import dates
from tracker.exchange.journal_files import DatedEntry, Diary, check_count, joined
from tracker.exchange.remarks import left_out
from tracker.exchange.tables.result import checked

_BRACKETED = re.compile(r"\s*\[([^\]]{6,40})\](?![(:])\s*(.*)")
_BARE = r"([0-9][-/.0-9]{5,9}\s+[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?:\s?[AaPp][Mm]\b)?)(?:\s+|$)(.*)"
# How an entry starts in 1.x and on the screen, and in Markdown. jrnl's own file has brackets.
_UNBRACKETED = re.compile(rf"\s*{_BARE}")
_AS_HEADING = re.compile(rf"### {_BARE}")
_YEAR_OR_MONTH = re.compile(rf"(?i)# [0-9]{{4}}\s*|## ({'|'.join(dates.MONTHS)})[a-z]*\s*")
_YAML = re.compile(
    r"\s*(?:---\s*\n)?title: (.*)\ndate: (.*)\nstarred: (\w+) *\n(?:tags:.*\n)?(body: \|.*\n)?"
)


class Entry(BaseModel):
    title: str = ""
    body: str = ""
    date: str
    time: str = ""
    starred: bool = False


def is_json(data: Any) -> bool:
    entries = data.get("entries", [data]) if isinstance(data, dict) else None
    first = entries[0] if isinstance(entries, list) and entries else None
    return isinstance(first, dict) and {"date", "title", "body"} <= first.keys()


def is_yaml(text: str) -> bool:
    """jrnl writes a folder of these, one for each entry, and names them as Markdown."""
    return bool(_YAML.match(text))


def is_text(text: str) -> bool:
    return is_yaml(text) or bool(_stamp_of(text))


def _stamp_of(text: str) -> re.Pattern[str] | None:
    """The form of a dated line near the top, before any Markdown heading but a title."""
    lines = [line for line in text[:10_000].splitlines() if line.strip()][:5]
    dated = [line for line in lines if not _YEAR_OR_MONTH.fullmatch(line)]
    if len(dated) == len(lines) - 2 and dated and _starts_entry(_AS_HEADING, dated[0]):
        return _AS_HEADING
    for place, line in enumerate(lines):
        if stamp := next(
            (each for each in (_BRACKETED, _UNBRACKETED) if _starts_entry(each, line)), None
        ):
            return stamp
        if place and re.match(r" {0,3}#{1,6}\s", line):
            break
    return None


def _starts_entry(stamp: re.Pattern[str], line: str) -> bool:
    found = stamp.match(line)
    return bool(found and (dates.whole(found[1]) or dates.AMBIGUOUS.match(found[1])))


def read_json(data: dict[str, Any]) -> Diary:
    entries = data.get("entries", [data])
    check_count(len(entries))
    pages, remarks = [], []
    for number, each in enumerate(entries, 1):
        entry = checked(Entry, each, f"Entry {number},")
        at = _dated(f"{entry.date} {entry.time}", f"Entry {number}")
        if text := joined([entry.title, entry.body], f"Entry {number}"):
            pages.append(DatedEntry(text, at, entry.starred))
        else:
            remarks.append(f"Left out entry {number}, which has no words.")
    return Diary(pages, remarks)


def read_text(text: str) -> Diary:
    """What stands above the first date is kept as an entry of its own."""
    if front := _YAML.match(text):
        body = text[front.end() :]
        body = re.sub(r"(?m)^\t|^\.\.\.\s*\Z", "", body) if front[4] else body
        when, starred = _dated(front[2], "Its date"), front[3].lower() == "true"
        return Diary(
            [DatedEntry(joined([front[1], body.strip("\n")], "Line 1"), when, starred)], []
        )
    form = _stamp_of(text) or _BRACKETED
    entries: list[tuple[int, DatedEntry, list[str]]] = [(1, DatedEntry(""), [])]
    remarks = []
    for number, line in enumerate(text.splitlines(), 1):
        stamp = form.match(line)
        if stamp and ((at := dates.whole(stamp[1])) or dates.AMBIGUOUS.match(stamp[1])):
            title = stamp[2].rstrip()
            starred = title.endswith("*") and (title.endswith(" *") or title.count("*") % 2 == 1)
            page = DatedEntry("", at or _dated(stamp[1], f"Line {number}"), starred)
            entries.append((number, page, [title[:-1] if starred else title]))
            check_count(len(entries) - 1)
        elif not (form is _AS_HEADING and _YEAR_OR_MONTH.fullmatch(line)):
            if stamp and re.match(r"[0-9]{4}[-/.][0-9]", stamp[1]):
                remarks.append(f"Line {number} has no real date, so it was kept as text.")
            entries[-1][2].append(line)
    pages = {
        n: page._replace(text=joined(_unbarred(body), f"Line {n}")) for n, page, body in entries
    }
    if empty := [number for number, _, _ in entries[1:] if not pages[number].text]:
        remarks.append(left_out(empty, "with a date and no words"))
    return Diary([page for page in pages.values() if page.text], remarks)


def _unbarred(lines: list[str]) -> list[str]:
    """On the screen, jrnl puts a bar before each line of a body. A table's lines end in one too.

    What stands above the bars is the title, which it wraps.
    """
    start = next((place for place, line in enumerate(lines) if line.startswith("|")), 0)
    title, body = lines[:start], [line.rstrip() for line in lines[start:] if line.strip()]
    barred = (line == "|" or (line.startswith("| ") and not line.endswith("|")) for line in body)
    if title and all(map(str.strip, title)) and all(barred):
        return [" ".join(map(str.strip, title)), *(line[2:] for line in lines[start:])]
    return lines


def _dated(stamp: str, where: str) -> datetime:
    if at := dates.whole(stamp):
        return at
    why = "could be day or month first" if dates.AMBIGUOUS.match(stamp) else "is no date"
    raise Refusal(f"{where}: [{brief(stamp)}] {why}. Write the dates as [2031-03-09 15:39].")
