"""`@Name` and `#tag` in what people write."""

import re

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.things import Thing

TAG = re.compile(r"(?<![\w#&])#[^\W\d]\w*(?:[-/]\w+)*")
MENTION = re.compile(r"(?<![\w@])@(?=\w)")
LONGEST_MENTION = 6


def tags(text: str) -> list[str]:
    return TAG.findall(text)


def mentioned(campaign: Campaign, text: str) -> list[Thing]:
    """The things that an `@` points to. Each is read on, word by word, until it can mean one."""
    starts = {text[m.end() : m.end() + names.LONGEST_NAME] for m in MENTION.finditer(text)}
    return [thing for start in sorted(starts) if (thing := opening(campaign, start)[0])]


def opening(campaign: Campaign, text: str) -> tuple[Thing | None, int]:
    """The thing whose name, or part of it, a text opens with, and where in the text that ends."""
    found: tuple[Thing | None, int] = None, 0
    for word in list(re.finditer(r"\w+", text))[:LONGEST_MENTION]:
        things = campaign.candidates(text[: word.end()], Thing)
        if not things:
            break
        if len(things) == 1:
            found = things[0], word.end()
    return found
