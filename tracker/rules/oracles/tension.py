"""Tension, which tilts the oracle and tests scenes, and what a scene opened and closed."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone, RollResult
from tracker.rules import editing
from tracker.rules.lookup import model_in
from tracker.rules.oracles import tables
from tracker.rules.rolls import remember
from tracker.rules.settings import TENSIONS, USUAL_TENSION, Settings, tension_of
from tracker.rules.world import Thread

POINTS_A_STEP = 5
# The table that says how a scene differs from what was expected.
PROMPTS = {"altered": "Alteration", "interrupted": "Interruption"}


def tilted(campaign: Campaign, chance: int) -> int:
    """The oracle's chance of a yes at the present tension. It is never a certainty."""
    steps = (tension_of(campaign) or USUAL_TENSION) - USUAL_TENSION
    return max(1, min(99, chance + steps * POINTS_A_STEP))


def outcome(face: int, tension: int) -> str:
    if face > tension:
        return "expected"
    return "altered" if face % 2 else "interrupted"


def roll_for_scene(campaign: Campaign) -> Events:
    """A d10 says whether a scene begins as expected, and a table how it does not."""
    tension, face = _turned_on(campaign), campaign.dice.die(10)
    went = outcome(face, tension)
    drawn = tables.roll_ours(campaign, PROMPTS[went]) if went in PROMPTS else None
    remember(campaign, [face], total=face, outcome=went, result=drawn.text if drawn else "")
    yield Event(
        f"The scene is {went if drawn else 'as expected'} ({face} against tension {tension})",
        fact=RollResult(attempt="Scene test", dice="1d10", faces=[face], total=face, outcome=went),
    )
    if drawn:
        yield tables.told(drawn, with_total=False)


def wrap_scene(
    campaign: Campaign, opened: Sequence[str], closed: Sequence[Thread], step: int
) -> Events:
    """Close some threads, open others, and move the tension by a step."""
    for thread in closed:
        if not thread.is_loose_end:
            raise Refusal(f"{thread} is closed already.")
        thread.status = "closed"
        yield Event(f"Thread closed: {thread}", thread, fact=Milestone())
    for name in opened:
        yield from editing.create(campaign, model_in(campaign, "thread", None)(name=name), {})
    if step:
        was = _turned_on(campaign)
        now = was + step if was + step in TENSIONS else was
        campaign.only(Settings).values["tension"] = now
        yield Event(f"Tension {was} → {now}" if now != was else f"Tension stays at {now}")


def _turned_on(campaign: Campaign) -> int:
    if tension := tension_of(campaign):
        return tension
    raise Refusal(f"Tension is off. `set settings tension {USUAL_TENSION}` turns it on.")
