"""Links in what people write: `[[Name]]`, `[[Name#Heading|shown]]`, `[shown](Name.md)`, `@Name`."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from tracker.core import mentions, names
from tracker.core.campaign import Campaign
from tracker.core.models import model_for
from tracker.core.words import capital

WIKILINK = re.compile(r"!?\[\[([^\[\]\n]{1,400})\]\]")
_NOTE_LINK = re.compile(
    r"\[([^\[\]\n]{0,300})\]\(<?(?![a-z]+:)([^()<>\n]{1,400}?\.md(?:#[^()<>\n]*)?)>?\)"
)
_WORD = re.compile(r"\w+")


class Link(NamedTuple):
    """A link, and where it stands in its text. With no `name`, it is to a heading of that text."""

    start: int
    end: int
    name: str
    heading: str = ""
    shown: str = ""

    @property
    def words(self) -> str:
        """What a reader sees of it."""
        return self.shown or " > ".join(filter(None, (self.name.rpartition("/")[2], self.heading)))


@lru_cache(maxsize=16_384)
def written_links(text: str) -> Sequence[Link]:
    """The links in brackets, in order."""
    found = []
    for match in WIKILINK.finditer(text) if "[[" in text else ():
        target, _, shown = match[1].replace("\\|", "|").partition("|")
        found.append(link_to(target, shown, match.span()))
    for match in _NOTE_LINK.finditer(text) if ".md" in text else ():
        if not any(each.start <= match.start() < each.end for each in found):
            found.append(link_to(unquote(match[2]), match[1], match.span()))
    return tuple(sorted(found))


def link_to(target: str, shown: str = "", place: tuple[int, int] = (0, 0)) -> Link:
    name, _, heading = target.partition("#")
    name = re.sub(r"^(\.{0,2}/)+", "", name.strip().removesuffix(".md"))
    return Link(*place, name, heading.strip(), shown.strip())


class LinkTargets:
    """The things that links can lead to, by every name that each has or has had."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        ids = [id_ for id_ in campaign.records if _can_be_linked(campaign, id_)]
        self._ids: dict[str, int] = {}
        # A present name wins over another name, and that over a former one.
        for key in ("former_names", "also_called"):
            for id_ in ids:
                self._ids |= dict.fromkeys(map(names.fold, campaign.peek(id_, key) or ()), id_)
        self._ids |= {names.fold(campaign.name_of(id_)): id_ for id_ in ids}

    def id_of(self, name: str) -> int | None:
        """A path means the thing with that whole path among its names, or else with its end."""
        parts = name.split("/")
        endings = ("/".join(parts[place:]) for place in range(len(parts)))
        return next(filter(None, (self._ids.get(names.fold(each)) for each in endings)), None)

    def links(self, text: str) -> list[tuple[Link, int | None]]:
        """Every link of a text, in order, each with the id that it leads to, if any."""
        found = [(link, self.id_of(link.name)) for link in written_links(text)]
        for sign in mentions.MENTION.finditer(text) if "@" in text else ():
            inside = any(link.start <= sign.start() < link.end for link, _ in found)
            bracketed = text[sign.start() - 1 : sign.start()] == "["
            if not (inside or bracketed) and (mention := self._mention(text, sign.end())):
                found.append(mention)
        return sorted(found, key=lambda each: each[0])

    def ids_in(self, text: str) -> list[int]:
        return list(dict.fromkeys(id_ for _, id_ in self.links(text) if id_))

    def _mention(self, text: str, start: int) -> tuple[Link, int] | None:
        """The longest whole name after an `@`, or else the start of a name, as in a command."""
        ahead = text[start : start + names.LONGEST_NAME].partition("\n")[0]
        ends = [word.end() for word in _WORD.finditer(ahead)][: mentions.LONGEST_MENTION]
        whole = ((self._ids.get(names.fold(ahead[:end])), end) for end in reversed(ends))
        id_, end = next((each for each in whole if each[0]), (None, 0))
        if not id_:
            thing, end = mentions.opening(self.campaign, ahead)
            id_ = thing.id if thing else None
        if not id_:
            return None
        # A name typed in haste, as `@qui`, is shown as the thing has it.
        spelled = re.search(rf"(?i)(?<!\w){re.escape(ahead[:end])}\w*", self.campaign.name_of(id_))
        shown = spelled[0] if spelled else ahead[:end]
        shown = capital(shown) if ahead[0].isupper() else shown
        return Link(start - 1, start + end, ahead[:end], shown=shown), id_


def _can_be_linked(campaign: Campaign, id_: int) -> bool:
    record = campaign.records[id_]
    return not campaign.is_absent(id_) and model_for(record["kind"], record["game"]).linkable()
