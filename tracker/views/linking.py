"""Finding the links, dice and table calls in a stretch of text, and where each leads."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from tracker.core import links, names
from tracker.core.campaign import Campaign
from tracker.core.cells import Tone
from tracker.core.links import Link
from tracker.core.notation import is_dice
from tracker.views.panels import LinkTarget, Run
from tracker.views.view import View

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".bmp", ".avif")
# In prose, a last `!` is an exclamation and `D6` a room.
_POOL = r"""(?:[0-9]{0,3}d(?:[0-9]{1,4}|%) | [0-9]{1,3}(?:D[0-9]{1,4}|d[Ff]))
    (?: !?(?: (?:k[hl]?|d[hl])[0-9]{0,2} | (?:r[or][<>]?=?|[<>]=?)[0-9]{1,4} ) ){0,3}"""
_TERM = rf"(?:{_POOL}|[0-9]{{1,4}}) (?!\w) (?:\[[\w ]{{1,30}}\])?"
_SUM = rf"(?={_POOL}) {_TERM} (?: (?:[ ]?[-+][ ]?|[*×]|/(?![0-9]*[dD])) {_TERM} ){{0,9}}"
_DICE = re.compile(
    rf"""(?<![\w/.]) (?P<sum> \( {_SUM} \) [ ]?[*×/][ ]?[0-9]{{1,4}}(?!\w) | {_SUM} )
    (?: [ ](?:adv|dis)(?![\w-]) | [ ](?:vs|under)[ ][0-9]{{1,4}}(?!\w) ){{0,2}}""",
    re.VERBOSE,
)


class Linker:
    """Players can follow a link, but roll nothing and make nothing."""

    def __init__(self, view: View) -> None:
        self.view = view

    def runs(self, text: str, tone: Tone) -> list[Run]:
        runs, done = [], 0
        for link, id_ in self.view.targets.links(text) if "[" in text or "@" in text else ():
            runs += self._with_dice(text[done : link.start], tone)
            runs.append(self._link(link, id_, tone))
            done = link.end
        return runs + self._with_dice(text[done:], tone)

    def markdown_link(self, address: str, words: Sequence[Run]) -> list[Run]:
        """One to another note is a link. One to a web page shows its address."""
        shown = "".join(run.text for run in words)
        if address.startswith(("move:", "asset:", "table:")):
            return [self._into_a_book(unquote(address), shown)]
        if re.match(r"[a-z]+:", address):
            return [*words, Run(f" ({address})", "dim")] if address != shown else [*words]
        link = links.link_to(unquote(address), shown)
        return [self._link(link, self.view.targets.id_of(link.name), "plain")]

    def dice_call(self, code: str) -> Run | None:
        """Dice Roller's `dice: 2d6` and `dice: [[Note#^table]]`."""
        if not (call := re.fullmatch(r"dice[-+\w]*: *(.+)", code)):
            return None
        link = next(iter(links.written_links(call[1])), None) or links.link_to(
            call[1].split("|")[0]
        )
        return self._rollable(link, "accent") or Run(link.words, "accent")

    def picture(self, name: str) -> Run:
        return Run(f"(picture: {name.rpartition('/')[2]})", "dim")

    def _link(self, link: Link, id_: int | None, tone: Tone) -> Run:
        if link.name.lower().endswith(PICTURES):
            return self.picture(link.name)
        if not link.name:
            return Run(link.words, "link", LinkTarget("heading", "", heading=link.heading))
        a_table = (
            not id_
            or link.heading.startswith("^")
            or self.view.campaign.records[id_]["kind"] == "table"
        )
        if a_table and (rolled := self._rollable(link, tone)):
            return rolled
        if id_:
            return Run(link.words, "link", LinkTarget("thing", link.name, id_, link.heading))
        if self.view.players:
            return Run(link.words, tone)
        return Run(link.words, "unlinked", LinkTarget("missing", link.name.rpartition("/")[2]))

    def _into_a_book(self, address: str, shown: str) -> Run:
        """A link to what was not imported is only its words."""
        kind, _, key = address.partition(":")
        if self.view.players:
            return Run(shown)
        if kind == "table":
            path = self._tables().get(names.fold(key))
            return Run(shown, "link", LinkTarget("table", path)) if path else Run(shown)
        from tracker.views import books

        found = books.at(self.view.campaign, address)
        return Run(shown, "link", LinkTarget("rule", address)) if found else Run(shown)

    def _rollable(self, link: Link, tone: Tone) -> Run | None:
        if is_dice(link.name):
            return self._dice(link.name, tone)
        if self.view.players:
            return None
        note = link.name.rpartition("/")[2]
        wanted = (note + link.heading, link.heading.removeprefix("^"), note)
        paths = (self._tables().get(names.fold(each)) for each in wanted if each)
        if path := next(filter(None, paths), None):
            return Run(link.shown or path.rpartition("/")[2], "link", LinkTarget("table", path))
        return None

    def _tables(self) -> dict[str, str]:
        return self.view.cached("tables", lambda: _table_paths(self.view.campaign))

    def _dice(self, text: str, tone: Tone) -> Run:
        return Run(text, tone) if self.view.players else Run(text, "link", LinkTarget("dice", text))

    def _with_dice(self, text: str, tone: Tone) -> list[Run]:
        runs, done = [], 0
        for match in _DICE.finditer(text):
            if dice := next(filter(is_dice, (match[0], match["sum"])), None):
                runs += [Run(text[done : match.start()], tone), self._dice(dice, tone)]
                done = match.start() + len(dice)
        return [run for run in [*runs, Run(text[done:], tone)] if run.text]


def _table_paths(campaign: Campaign) -> dict[str, str]:
    """Each table's path, by its name, anchor and folder. The first to claim one keeps it."""
    from tracker.rules.oracles import tables

    found = (each.table for each in reversed(tables.everything(campaign)))
    return {
        names.fold(key): table.path
        for table in found
        for key in (table.folder.rpartition("/")[2], table.key, table.name)
    }


def as_read(text: str) -> str:
    """Plain text as a reader sees it: links as their words, pictures by name, and no block ids."""
    for link in reversed(links.written_links(text)):
        name = link.name.rpartition("/")[2]
        words = f"(picture: {name})" if name.lower().endswith(PICTURES) else link.words
        text = text[: link.start] + words + text[link.end :]
    return re.sub(r"(?m)(?:^|[ \t]+)\^[A-Za-z0-9-]+$", "", text) if "^" in text else text
