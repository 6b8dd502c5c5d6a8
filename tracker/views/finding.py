"""Finding words in names, in texts and in the journal, the best first."""

import re
import unicodedata
from collections.abc import Collection
from itertools import islice, pairwise
from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.registry import SINGLES
from tracker.core.things import TEXT_KEYS
from tracker.core.words import brief
from tracker.views import story
from tracker.views.view import Filter, View

LONGEST_LINE = 160
_ACCENTS = re.compile("[\u0300-\u036f]")


class Hit(NamedTuple):
    """A thing or a journal entry. `where` is `name`, `notes`, `gm-note`, a field or `journal`."""

    where: str
    thing: int | None = None
    entry: int | None = None
    line: str = ""
    line_number: int = 0  # counted on from the notes into the GM's note


def find(view: View, typed: str, most: int) -> list[Hit]:
    named = by_name(view, typed)[:most]
    found = named + in_texts(view, typed, most - len(named), {hit.thing for hit in named})
    for each in story.latest(view, most - len(found), Filter(typed))[::-1]:
        text = "\n".join(line.text for line in each.lines)
        found.append(
            Hit("journal", entry=each.entry.number, line=best_line(text, folded(typed).split())[1])
        )
    return found


def by_name(view: View, typed: str) -> list[Hit]:
    """Whole names first, then names that start so, then those with a word that does."""
    campaign, wanted = view.campaign, names.fold(typed.strip())
    ranked = []
    for id_ in _findable(campaign):
        known = [campaign.name_of(id_), *(campaign.peek(id_, "also_called") or ())]
        for name in map(names.fold, filter(None, known)):
            if all(names.starts_a_word(word, name) for word in wanted.split()):
                ranked.append((name != wanted, not name.startswith(wanted), id_))
    ids = dict.fromkeys(id_ for *_, id_ in sorted(ranked))
    return [Hit("name", id_, line=campaign.name_of(id_)) for id_ in ids]


def in_texts(view: View, typed: str, most: int, besides: Collection[int | None] = ()) -> list[Hit]:
    """A text must have all the words. One with the very phrase, and more often, comes first."""
    words = folded(typed).split()
    if not words or most <= 0:
        return []
    phrase, texts = " ".join(words), view.cached("folded", lambda: _folded_texts(view.campaign))
    ranked = sorted(
        (-text.count(phrase), id_, place, where)
        for place, (id_, where, text) in enumerate(texts)
        if id_ not in besides and all(word in text for word in words)
    )
    best: dict[int, str] = {}
    for _, id_, _, where in ranked:
        best.setdefault(id_, where)
    return [_hit(view.campaign, id_, where, words) for id_, where in islice(best.items(), most)]


def folded(text: str) -> str:
    """As `names.fold`, in a way that is quick on megabytes."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.replace("’", "'")))
    return text.lower().replace("-", " ")


def best_line(text: str, words: list[str]) -> tuple[int, str]:
    """The number of the line with the most of some words, and that line around the first."""
    lines = text.split("\n")
    plain = [folded(line) for line in lines]
    number = max(
        range(len(lines)),
        key=lambda n: (" ".join(words) in plain[n], sum(w in plain[n] for w in words)),
    )
    first = min((plain[number].find(word) for word in words if word in plain[number]), default=0)
    start = lines[number].rfind(" ", 0, max(0, first - 20)) + 1
    return number, ("…" if start else "") + brief(lines[number][start:], LONGEST_LINE)


def marked(line: list[Label], words: Collection[str]) -> list[Label]:
    """A line with each place picked out where it has one of some folded words."""
    if not words:
        return line
    sought = re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))
    parts = []
    for text, tone in line:
        letter_for_letter = "".join((folded(letter) or " ")[0] for letter in text)
        cuts = [0, *(end for hit in sought.finditer(letter_for_letter) for end in hit.span()), None]
        for place, (start, end) in enumerate(pairwise(cuts)):
            parts.append(Label(text[start:end], "hit" if place % 2 else tone))
    return parts


def _findable(campaign: Campaign) -> list[int]:
    singles = set(SINGLES.values())
    ids = (id_ for id_, record in campaign.records.items() if record["kind"] not in singles)
    return [id_ for id_ in ids if not campaign.is_absent(id_)]


def _texts(campaign: Campaign, id_: int) -> dict[str, str]:
    own = {key.replace("_", "-"): campaign.text_of(id_, key) for key in TEXT_KEYS}
    record = campaign.records[id_]
    return {**record.get("details", {}), "role": record.get("role", ""), **own}


def _folded_texts(campaign: Campaign) -> list[tuple[int, str, str]]:
    texts = ((id_, _texts(campaign, id_)) for id_ in _findable(campaign))
    return [(id_, where, folded(text)) for id_, own in texts for where, text in own.items() if text]


def _hit(campaign: Campaign, id_: int, where: str, words: list[str]) -> Hit:
    texts = _texts(campaign, id_)
    number, line = best_line(texts[where], words)
    above = texts["notes"].count("\n") + 1 if where == "gm-note" else 0
    return Hit(where, id_, line=line, line_number=above + number)
