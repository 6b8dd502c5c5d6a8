"""The one place that decides what a file is: its format, and what it holds."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Literal, NamedTuple

from tracker.core.errors import Refusal
from tracker.core.words import count, listed
from tracker.exchange import archive, dates, headings, jrnl, listings
from tracker.exchange.foundry import documents
from tracker.exchange.input_file import DELIMITED, MARKDOWN, InputFile
from tracker.exchange.tables import datasworn, delimited, plain_text
from tracker.exchange.tables.blocks import Block, blocks_of
from tracker.exchange.vault import notes

FILE_TYPES = {
    "tables": "random tables: Markdown, CSV, text, Foundry or Datasworn",
    "journal": "a journal: Markdown or jrnl",
    "items": "a list of items: CSV or Markdown",
    "npcs": "NPCs: a list, a note, or Foundry's actors",
    "characters": "characters: a list, a note, or Foundry's actors",
    "pages": "pages: a Markdown note, or Foundry's journals",
    "campaign": "a whole campaign: what `export json` wrote",
}
# How many lines it takes to tell a file of tables from a journal.
LINES_TO_DETECT = 5000

Format = Literal["campaign", "datasworn", "foundry", "jrnl json", "jrnl", "markdown", "csv", "text"]

_UNREADABLE = {
    r"gAAAAA[\w=-]{60,}\s*\Z|JRNLv\d|-----BEGIN (PGP MESSAGE|AGE ENCRYPTED)": (
        "It is encrypted. If it is jrnl's, `jrnl --format json` writes a file that can be imported."
    ),
    r"┎─+╮|<\?xml[^>]*>\s*<journal>": (
        "It is in a form of jrnl's that is not read. `jrnl --format json` writes one that is."
    ),
}
_NOT_READ = {
    "a script of commands, which `run` takes": ".tracker",
    "a spreadsheet. Save it as CSV": ".xlsx .xls .ods .numbers",
    "a formatted document. Save it as Markdown or text": ".docx .doc .odt .rtf .pdf .html .htm",
    "an archive. Unpack it, and import the folder": ".zip .7z .gz .tgz",
    "in a format that is not read. Markdown, CSV, text, JSON and YAML are": ".xml .toml .ini",
}
_FROM_FOUNDRY = {documents.TABLE: "tables", documents.JOURNAL: "pages", documents.ACTOR: "npcs"}


class FileType(NamedTuple):
    """`asked` is whether `--as` said what it holds, and `doubt` says what else it could hold."""

    format: Format
    holds: str
    asked: bool = False
    doubt: str = ""


def noun(holds: str) -> str:
    return FILE_TYPES[holds].partition(":")[0]


def check_suffix(name: str) -> None:
    """Refuse a file that is plainly something else, which as text would pass for a journal."""
    for what, suffixes in _NOT_READ.items():
        if PurePath(name).suffix.lower() in suffixes.split():
            raise Refusal(f"It is {what}.")


def identify(file: InputFile, asked: str | None = None, *, to_holder: bool = False) -> FileType:
    """A broken file goes to the reader that it seems meant for, which can say what is wrong."""
    for start, why in _UNREADABLE.items():
        if re.match(rf"\s*(?:{start})", file.text):
            raise Refusal(why)
    if not file.text.strip() or "\0" in file.text:
        raise Refusal(
            "It is not UTF-8 text. Save it as UTF-8." if "\0" in file.text else "It is empty."
        )
    if asked == "campaign" or (not asked and archive.is_archive(file.text)):
        return FileType("campaign", "campaign")
    if file.is_json or file.is_yaml:
        return _of_data(file, asked)
    if asked in (None, "journal") and jrnl.is_text(file.text):
        return FileType("jrnl", "journal")
    if asked in ("journal", "pages"):
        return FileType("markdown", asked, True)
    form = _format_of_text(file, asked)
    if asked:
        return FileType(form, asked, True)
    guesses = {"markdown": _in_markdown, "csv": _in_csv, "text": _in_text}[form]
    holds, *others = dict.fromkeys(guesses(file))
    if to_holder and "items" in others:
        return FileType(form, "items")
    flags = listed((f"`--as {each}`" for each in others), "or")
    doubt = f"It could also be {listed(map(noun, others), 'or')}: {flags} takes it as that."
    return FileType(form, holds, doubt=doubt if others else "")


def _of_data(file: InputFile, asked: str | None) -> FileType:
    if jrnl.is_text(file.text):
        return _only(FileType("jrnl", "journal"), asked)
    if asked == "journal" and not re.search(r"\bentries\b|\bstarred\b", file.text):
        return FileType("markdown", "journal", True)
    if jrnl.is_json(file.data):
        return _only(FileType("jrnl json", "journal"), asked)
    if datasworn.fits(file.data):
        return _only(FileType("datasworn", "tables"), asked)
    if not (sorts := documents.by_sort(file.data)):
        raise Refusal(
            f"It is {'YAML' if file.is_yaml else 'JSON'}, but not that of Foundry, Datasworn, "
            "jrnl or `export json`."
        )
    wanted = "npcs" if asked == "characters" else asked
    taken = [
        sort for sort in _FROM_FOUNDRY if sort in sorts and wanted in (None, _FROM_FOUNDRY[sort])
    ]
    left = listed(
        count(len(found), sort)
        + (f" (`--as {_FROM_FOUNDRY[sort]}`)" if sort in _FROM_FOUNDRY else "")
        for sort, found in sorts.items()
        if sort not in taken[:1]
    )
    if not taken:
        raise Refusal(
            f"It is from Foundry, and holds {left}. Roll tables, journals and actors are read."
        )
    doubt = f"Left out {left}." if left else ""
    return FileType("foundry", asked or _FROM_FOUNDRY[taken[0]], bool(asked), doubt)


def _only(found: FileType, asked: str | None) -> FileType:
    if asked not in (None, found.holds):
        raise Refusal(f"It holds {noun(found.holds)}, so `--as {asked}` does not apply.")
    return found


def _format_of_text(file: InputFile, asked: str | None) -> Format:
    """A suffix is believed. A text file or standard input is told by its lines."""
    top = file.lines[:LINES_TO_DETECT]
    if file.suffix in DELIMITED:
        return "csv"
    if asked in (None, "tables") and plain_text.has_title(top) and (asked or plain_text.fits(top)):
        return "markdown" if any(block.kind == "table" for block in blocks_of(top)) else "text"
    kinds = {block.kind for block in blocks_of(top)}
    if file.suffix in MARKDOWN or re.search(r"(?m)^[|: ]*---[-: ]*\||\|[: ]*---", file.text):
        return "markdown"
    header = listings.csv_header(file.text)
    if (header and len(header.headings) > 1 and _in_list(header.headings, file)[0] != "tables") or (
        delimited.has_ranges(top)
    ):
        return "csv"
    if asked == "tables" and not kinds & {"list", "bullets"}:
        return "text" if plain_text.fits(top) else "csv"
    return "csv" if asked not in (None, "tables") and header else "markdown"


def _in_text(file: InputFile) -> Iterator[str]:
    yield "tables"


def _in_csv(file: InputFile) -> Iterator[str]:
    header = listings.csv_header(file.text)
    yield from _in_list(header.headings, file) if header else ["tables"]


def _in_list(heads: list[str], file: InputFile) -> list[str]:
    """What a list with these headings may be, the likeliest first. Any will do as a table."""
    if any(map(headings.is_dice, heads)) or not any(map(headings.is_name, heads)):
        return ["tables"]
    plain = set(map(headings.plain, heads))
    columns = set(map(headings.item_column, heads))
    of_items = bool(plain & set(headings.ITEM_COLUMNS["name"]) - {"name"})
    of_people = bool(plain & set(headings.PERSON_NAMES) - {"name"})
    counted = len(columns & {"count", "size", "holder"})
    personal = len(plain & headings.PERSONAL) + 2 * (of_people and len(heads) > 1)
    weighed = "weight" in plain and bool(of_items or plain & headings.PRICES)
    if "name" in columns and (counted or weighed) and (of_items or counted >= personal):
        return ["items"] if counted else ["items", "tables"]
    if of_items and "notes" in columns and file.suffix in DELIMITED and "description" not in plain:
        return ["items", "tables"]
    if not of_items and (personal or "gm-note" in columns):
        party = re.search(r"(?i)party|crew|\bpcs?\b|players|heroes", file.stem)
        playing = party or plain & {"player", "player name", "pc", "pc name", "playbook"}
        return [*(["characters", "npcs"] if playing else ["npcs", "characters"]), "tables"]
    return ["tables", "items"] if of_items or len(heads) > 1 else ["tables"]


def _in_markdown(file: InputFile) -> Iterator[str]:
    """A journal may have a table in it too, but not one with dice, and not as most of it."""
    if notes.is_about_a_thing(file.text):
        yield "pages"
        return
    blocks = blocks_of(file.lines[:LINES_TO_DETECT])
    # A table with no headings is only layout.
    tables = [b for b in blocks if (b.kind == "table" and any(b.heads)) or (b.is_list and b.anchor)]
    starts = {block.start for block in tables}
    prose = sum(b.size for b in blocks if b.kind in ("prose", "bullets") and b.start not in starts)
    listed_as = _in_tables(tables, file)
    numbered = any(block.kind == "list" for block in blocks)
    headed = (text for block in blocks if block.kind == "heading" for _, text in block.lines)
    dated = any(map(dates.within, (file.stem, *headed)))
    if any(block.has_dice for block in tables):
        yield from ["tables", "journal"] if prose > sum(b.size for b in tables) else ["tables"]
    elif sum(block.size for block in tables) > prose:
        yield from listed_as
    elif numbered and not prose:
        yield from ["tables", "journal"] if dated else ["tables"]
    else:
        yield "journal"
        if tables:
            yield listed_as[0]
        elif not dated and (any(b.is_list for b in blocks) or plain_text.fits(file.lines[:200])):
            yield "tables"


def _in_tables(tables: list[Block], file: InputFile) -> list[str]:
    """They are one list if all that have a column of names agree, and none has a block id."""
    guesses = [_in_list(block.heads, file) for block in tables if block.kind == "table"]
    named = [each for each in guesses if each != ["tables"]]
    if not named or (any(block.anchor for block in tables) and named[0] != ["items"]):
        return ["tables"]
    agreed = all(each[0] == named[0][0] for each in named) and len(named) * 2 >= len(guesses)
    return named[0] if agreed else ["tables", *(each[0] for each in named)]
