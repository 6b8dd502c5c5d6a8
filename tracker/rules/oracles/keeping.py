"""Making a thing of a table's result."""

import re
import textwrap

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.links import written_links
from tracker.core.secrets import without_secrets
from tracker.core.things import Thing
from tracker.core.words import capital
from tracker.rules import editing
from tracker.rules.lookup import model_in

KINDS = ("npc", "place", "thread", "page")
LONGEST_MADE_NAME = 60

# A title such as `Dr.` or `St.` ends no sentence.
_SENTENCE_END = r"(?<=\w{4})[.!](?:\s|$)|(?<=\?)\s|\n"
_DESCRIPTION = r"[,:;]\s| \(| [-–—] |—"


def keep(campaign: Campaign, kind: str, name: str, result: str, *, hidden: bool) -> Events:
    if not name:
        name = name_in(result, kind)
        if not name or campaign.candidates(name, Thing, whole=True):
            why = f"Something is called {name} already" if name else "That result has no name in it"
            raise Refusal(f"{why}. Give one: keep {kind} NAME")
    thing = model_in(campaign, kind, None)(name=name, hidden=hidden)
    return editing.create(campaign, thing, {"notes": result})


def name_in(result: str, kind: str) -> str:
    """A thread takes the first sentence, and anything else the words before its description."""
    text = without_secrets(result)
    for link in reversed(written_links(text)):
        text = text[: link.start] + link.words + text[link.end :]
    end = _SENTENCE_END if kind == "thread" else f"{_SENTENCE_END}|{_DESCRIPTION}"
    opening = re.split(end, re.sub(r"[*_`]", "", text).strip(), maxsplit=1)[0]
    lines = textwrap.wrap(opening.rstrip(". "), LONGEST_MADE_NAME)
    return capital(lines[0].rstrip(",:;")) if lines else ""
