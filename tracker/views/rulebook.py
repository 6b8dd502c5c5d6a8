"""The rules at hand: the manual's pages for the games in play, and the table's own pages."""

import re
from functools import cache
from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.game import title_of
from tracker.core.registry import TITLES
from tracker.rules.lookup import has_books
from tracker.rules.pages import Page
from tracker.shipped import MANUAL
from tracker.views.finding import folded
from tracker.views.game import views_of

FOLDER = "rules"


class Section(NamedTuple):
    title: str
    source: str
    text: str
    thing: int | None = None


def sections(campaign: Campaign) -> list[Section]:
    """House rules, then each game's page, imported moves and assets, and every campaign's."""
    own = [each for each in campaign.all(Page) if names.fold(each.folder.split("/")[0]) == FOLDER]
    found = [Section(each.name, "your rules", campaign.text(each.notes), each.id) for each in own]
    for game in campaign.game_keys():
        source = title_of(campaign, game)
        found += _sections_of(f"games/{game}.md", source) if game in TITLES else []
        found += [Section(title, source, text) for title, text in views_of(game).rules(campaign)]
    if has_books(campaign):
        from tracker.views import books

        found += [Section(*each) for each in books.passages(campaign)]
    return [*found, *_sections_of("playing.md", "any game")]


def fitting(campaign: Campaign, typed: str) -> list[Section]:
    """Those with all the words: in their title first, and then the more often the better."""
    if linked := at_address(campaign, typed):
        return [linked]
    words = folded(typed).split()

    def rank(section: Section) -> tuple[bool, bool, bool, bool, int]:
        titled = all(names.starts_a_word(word, folded(section.title)) for word in words)
        times = sum(folded(section.text).count(word) for word in words)
        exact = folded(section.title).split() == words
        return section.thing is None, section.source == "any game", not exact, not titled, -times

    found = (
        each
        for each in sections(campaign)
        if all(w in folded(f"{each.title} {each.text}") for w in words)
    )
    return sorted(found, key=rank)


def at_address(campaign: Campaign, address: str) -> Section | None:
    """The imported move or asset that a link leads to."""
    if not address.startswith(("move:", "asset:")):
        return None
    from tracker.views import books

    found = books.at(campaign, address)
    return Section(*found) if found else None


@cache
def _sections_of(page: str, source: str) -> list[Section]:
    """The manual is wrapped by hand, so each paragraph is made one line again."""
    text = re.sub(r"\[([^\]]+)\]\([^)]+\)", r"\1", (MANUAL / page).read_text("utf-8"))
    parts = text.split("```")
    parts[::2] = [re.sub(r"(?<=[^\n|])\n *(?![-|#\n ]|\d+\. |$)", " ", part) for part in parts[::2]]
    _, *chapters = re.split(r"^#{1,3} ", "```".join(parts), flags=re.MULTILINE)
    titled = (chapter.partition("\n") for chapter in chapters)
    return [Section(title, source, body.strip()) for title, _, body in titled if body.strip()]
