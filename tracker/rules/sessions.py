"""Game sessions, and the notes that players write in them."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.editable import Single
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.core.fields import Derived, Field, Number
from tracker.core.game import announce
from tracker.core.words import because, one_line, prose
from tracker.rules.questions import EndPrep


class Session(Single):
    kind = "session"
    name: str = "the session"
    number: int = 0
    open: bool = False
    prep: bool = False

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Number(self, "number", firm=True)
        yield Derived("open", self.open)
        yield Derived("prep", self.prep, secret=True, whole=True)

    def conceal(self) -> None:
        self.prep = False


def start(campaign: Campaign, title: str = "") -> Events:
    """A session that nobody remembered to end ends now."""
    session = campaign.only(Session)
    if session.open:
        yield from end(campaign)
    session.number, session.open = session.number + 1, True
    yield Event(
        f"Session {session.number} begins{because(one_line(title))}",
        session,
        fact=Milestone(opens="session", title=one_line(title)),
    )
    yield from announce(campaign, "session start", session)
    if session.prep:
        yield Event(
            "Prep is still on, so notes are hidden", session, secret=True, question=EndPrep()
        )


def end(campaign: Campaign) -> Events:
    session = campaign.only(Session)
    if not session.open:
        raise Refusal("No session is under way. `session start` begins one.")
    yield from announce(campaign, "session end", session)
    session.open = False
    yield Event(f"Session {session.number} ends", session)


def set_prep(campaign: Campaign, on: bool) -> Events:
    session = campaign.only(Session)
    if session.prep == on:
        raise Refusal(f"Prep is {'on' if on else 'off'} already.")
    session.prep = on
    told = "Prep is on: what is added or noted is hidden" if on else "Prep is off"
    yield Event(told, session, secret=True)


def in_prep(campaign: Campaign) -> bool:
    return bool(campaign.single("session", "prep"))


def note(text: str, *, hidden: bool = False) -> Events:
    if not (text := prose(text)):
        raise Refusal("The note is empty.")
    yield Event(text, prose=True, secret=hidden)
