"""Markdown in a row's text, as plain words and calls on other tables."""

import re
from collections.abc import Callable

from tracker.rules.oracles.calls import TableCall

LINK = re.compile(r"\[([^\[\]]{0,300})\]\(([^()\s]{1,500})\)")
_ORACLE = re.compile(r"(?:datasworn:|id:)?(?:(?:\w+\.)*oracle_rollable:(.+)|([^/:]+)/oracles(/.+))")


def oracle_key(target: str) -> str:
    """The id of a Datasworn table, the same in each version; or nothing if it is no such id."""
    match = _ORACLE.fullmatch(target)
    return (match[1] or match[2] + match[3]) if match else ""


def plain(text: str, call_for: Callable[[str], TableCall | None] = lambda key: None) -> str:
    """A link to a table is a call on it if `call_for` has one, or if links are all there is."""
    only_links = not re.search(r"\w", LINK.sub("", text))

    def read(link: re.Match[str]) -> str:
        key = oracle_key(link[2])
        call = key and (call_for(key) or (only_links and TableCall(key)))
        return call.written(link[1]) if call else link[1]

    text = re.sub(r"(?i)<br ?/?>", " ", LINK.sub(read, text))
    return re.sub(r"(\*\*|__)(?=\S)(.{1,500}?)\1", r"\2", text)
