"""What could finish the word being written: a command's next word, a link or a #tag."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.language import lines
from tracker.language.completion import finish_line, matching

_MENTION = re.compile(r"(?<![\w@])@((?:\w[^@]{0,40})?)$")
_LINK = re.compile(r"\[\[([^\[\]|#]{0,60})$")
_TAG = re.compile(r"(?<![\w#])#[\w/-]*$")


class Suggestions(NamedTuple):
    """Each of `texts` would take the place of `typed`."""

    typed: str = ""
    texts: tuple[str, ...] = ()


def suggest(campaign: Campaign, line: str, tags: Iterable[str]) -> Suggestions:
    ending = line[-100:]
    if link := _LINK.search(ending):
        known = {each.name: "" for each in campaign.all(Thing) if each.linkable()}
        return Suggestions(link[1], tuple(f"{name}]]" for name in matching(link[1], known)[:100]))
    if tag := _TAG.search(ending):
        return Suggestions(tag[0], tuple(matching(tag[0], dict.fromkeys(tags, ""))))
    if mention := _MENTION.search(ending):
        known = {t.name: "" for t in campaign.all(Thing) if t.unique and not t.single}
        if found := matching(mention[1], known):
            finished = mention[1].strip() in known
            return Suggestions(mention[1], () if finished else tuple(found))
    return _for_command(campaign, line[1:]) if line.startswith(":") else Suggestions()


def _for_command(campaign: Campaign, line: str) -> Suggestions:
    begun, found = finish_line(campaign, line)
    quoted = (word if word.endswith("=") else f"{lines.quote(word)} " for word in found)
    return Suggestions(begun, tuple(quoted))
