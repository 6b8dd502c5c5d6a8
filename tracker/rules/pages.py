"""Pages, and writing in any thing's texts."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.secrets import as_callout, without_secrets
from tracker.core.things import Thing
from tracker.core.words import because, brief, count, document, sentence
from tracker.rules.sheets import Sheet


class Page(Sheet):
    """A thing that is only text: lore, a handout, a house rule."""

    kind = "page"
    noun = "page"


def _key(gm: bool) -> str:
    return "gm_note" if gm else "notes"


def _write(thing: Thing, text: str, gm: bool) -> None:
    if thing.single:
        raise Refusal(f"{thing} has no text. `page add NAME` makes a page.")
    setattr(thing, _key(gm), document(text))


def text_of(campaign: Campaign, thing: Thing, *, gm: bool) -> str:
    return campaign.text(getattr(thing, _key(gm)))


def rewrite(
    campaign: Campaign, thing: Thing, text: str, *, gm: bool, was: str | None = None
) -> Events:
    """`was` is the text that the writer began from. What has changed since is kept too."""
    now, text = text_of(campaign, thing, gm=gm), document(text)
    which = f"the {'GM note' if gm else 'text'} of {thing.title(campaign)}"
    if text == now:
        raise Refusal(f"{sentence(which)} reads so already.")
    was = now if was is None else document(was)
    _write(thing, merged(was, now, text), gm)
    yield Event(f"Edited {which} ({count(len(text.split()), 'word')})", thing, secret=gm)
    if was != now:
        kept = "what they added" if now.startswith(was) else "their version, in a GM's callout,"
        yield Event(f"Someone changed it meanwhile, so {kept} is kept below", thing, secret=True)


def merged(was: str, theirs: str, mine: str) -> str:
    """Two versions of a text that began as one, with no word of either lost."""
    if theirs.startswith(was):
        added = theirs[len(was) :].strip("\n")
        return f"{mine}\n\n{added}" if added else mine
    return f"{mine}\n\n{as_callout('Changed by someone else meanwhile', theirs)}"


def jot(campaign: Campaign, thing: Thing, text: str, *, gm: bool) -> Events:
    """Add a paragraph."""
    if not (text := document(text)):
        raise Refusal("There is nothing to jot.")
    _write(thing, f"{text_of(campaign, thing, gm=gm)}\n\n{text}", gm)
    told = brief(text if gm else without_secrets(text), 200)
    yield Event(f"Jotted on {thing.title(campaign)}{because(told)}", thing, secret=gm or not told)
