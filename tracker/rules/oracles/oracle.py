"""The oracle, which answers yes or no, and complications drawn from the story so far."""

from collections import Counter
from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import OracleAnswer, TableResult
from tracker.core.odds import worded
from tracker.core.things import Thing
from tracker.core.words import one_line
from tracker.rules.favours import open_favours
from tracker.rules.oracles import tables, tension
from tracker.rules.rolls import remember
from tracker.rules.sheets import Npc
from tracker.rules.world import Place, Thread

D100 = range(1, 101)
TWISTS = range(11, 100, 11)
SUBJECTS = ("thread", "npc", "place", "favour")


def answer(face: int, chance: int) -> str:
    """Of each side of the odds, the furthest fifth adds an "and" and the nearest a "but"."""
    if face <= chance:
        word, size, distance = "yes", chance, chance - face
    else:
        word, size, distance = "no", 100 - chance, face - chance - 1
    if distance < size // 5:
        return f"{word}, but"
    return f"{word}, and" if distance >= size - size // 5 else word


def chances(campaign: Campaign, chance: int) -> dict[str, float]:
    chance = tension.tilted(campaign, chance)
    return {said: n / 100 for said, n in Counter(answer(face, chance) for face in D100).items()}


def ask(campaign: Campaign, question: str, odds: int, *, hidden: bool = False) -> Events:
    """One d100 answers, and on doubles brings a twist."""
    face, chance = campaign.dice.die(100), tension.tilted(campaign, odds)
    said = answer(face, chance)
    asked = one_line(question) or "The oracle says:"
    asked += "" if asked[-1] in '?.!:…？"”' else "?"
    remember(campaign, [face], total=face, outcome=said.partition(",")[0], result=said)
    trailing = "…" if "," in said else ""
    tilt = "" if chance == odds else f" → {chance}%"
    yield Event(
        f"{asked} {said.capitalize()}{trailing} ({worded(odds)}{tilt}, {face})",
        secret=hidden,
        fact=OracleAnswer(
            question=asked if question.strip() else "", answer=said, chance=chance, face=face
        ),
    )
    if face in TWISTS:
        twist = tables.roll_ours(campaign, "Twist")
        yield Event(f"A twist: {twist.text}", *twist.keepers, secret=hidden, quotes=twist.text)


def loose_ends(campaign: Campaign) -> dict[str, list[Thing]]:
    """What a complication could be about. What is still hidden is not in the story yet."""
    owed = [
        favour
        for favour in open_favours(campaign)
        if not (campaign[favour.debtor].hidden or campaign[favour.creditor].hidden)
    ]
    threads = [thread for thread in campaign.all(Thread) if thread.status == "open"]
    everything: tuple[Sequence[Thing], ...] = (
        threads,
        campaign.all(Npc),
        campaign.all(Place),
        owed,
    )
    return {
        kind: shown
        for kind, things in zip(SUBJECTS, everything, strict=True)
        if (shown := [thing for thing in things if not thing.hidden])
    }


def complicate(campaign: Campaign, kind: str | None = None, *, hidden: bool = False) -> Events:
    """One die picks a loose end, with each as likely as any other, and a table says how."""
    ends = [
        t for its, things in loose_ends(campaign).items() if kind in (None, its) for t in things
    ]
    if not ends:
        wanted = {"thread": "open thread", "npc": "NPC", "favour": "owed favour", "place": "place"}
        lacking = wanted[kind] if kind else "open thread, NPC, place or owed favour"
        raise Refusal(f"There is no {lacking} to pick. `{kind or 'thread'} add` adds one.")
    face = campaign.dice.die(len(ends))
    thing, how = ends[face - 1], tables.roll_ours(campaign, "Complication")
    title = thing.title(campaign)
    remember(campaign, [face, *how.faces], total=face, outcome=how.text, result=title)
    yield Event(
        f"A complication with {title}: {how.text}",
        thing,
        *how.keepers,
        secret=hidden,
        quotes=how.text,
        fact=TableResult(table="Complication", total=how.total, text=f"{title}: {how.text}"),
    )
