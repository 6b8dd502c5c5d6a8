"""The pyramid, experience, training, Passions and the Guild."""

from tracker.commands.people import AMOUNT
from tracker.commands.time import SPAN
from tracker.core import words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.mythic.commands import values
from tracker.games.mythic.commands.values import BEING, BEING_OR_CREW
from tracker.games.mythic.rules import advancement, creation, skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.records import Course
from tracker.games.mythic.rules.tables import TALENTS
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Pick, Value, between

BLOCK = values.own(
    "block", lambda c, b: {size: f"{n} left" for size, n in creation.blocks_left(c, b).items()}
)
ANY_SKILL = values.own(
    "skill", lambda _, b: {s: str(b.skills().get(s, "new")) for s in [*b.skills(), *skills.BASES]}
)
SUBJECT = values.own("subject", lambda _, being: [*skills.BASES, *TALENTS])


@change("pyramid", "pyramid Jo 10 sing", title="Place a block of the pyramid")
@values.who
@argument("block", BLOCK)
@text("skill", ANY_SKILL, required=True)
def pyramid(campaign: Campaign, who: Being, block: str, skill: str) -> Events:
    """Put a block of the skill pyramid on a skill."""
    return creation.place_block(campaign, who, block, skill)


@change("award", "award crew 2 the customs run", title="Award Experience Rolls")
@argument("who", BEING_OR_CREW)
@argument("rolls", between(0, 100))
@text("why")
def award(campaign: Campaign, who: str, rolls: int, why: str) -> Events:
    """Award Experience Rolls, with each one's modifier. A skill that was fumbled gains 1."""
    for being in values.each_meant(campaign, who):
        yield from advancement.award(campaign, being, rolls, words.one_line(why))


def _improve_odds(campaign: Campaign, who: Being, skill: str) -> dict[str, float]:
    return advancement.improve_odds(who, skill)


@change("improve", "improve Jo athletics", odds=_improve_odds, title="Improve a skill")
@values.who
@text("skill", values.skill(), required=True)
def improve(campaign: Campaign, who: Being, skill: str) -> Events:
    """Spend an Experience Roll on a skill or a Passion."""
    return advancement.improve(campaign, who, skill)


@change("train", "train Jo astrogation")
@values.who
@text("subject", SUBJECT, required=True)
@option("--talent", Value(suggest=lambda c, given: list(TALENTS)), "A new Discipline's Talent.")
@option("--time", SPAN, "Paid training: how long it takes.")
@option("--points", between(1, 100), "Paid training: what the skill gains.")
@option("--cost", AMOUNT, "Paid training: the fee, before the Guild's discount.")
@option("--trainer", BEING, "Paid training: who is paid.")
def train(
    campaign: Campaign,
    who: Being,
    subject: str,
    talent: str | None,
    time: int | None,
    points: int | None,
    cost: int | None,
    trainer: Being | None,
) -> Events:
    """Start on a new skill, Discipline or Talent, or on paid training. It ends as time passes."""
    if not (time or points or cost):
        return advancement.study(campaign, who, advancement.subject_of(who, subject), talent)
    if not (time and points):
        raise Refusal("Paid training needs both --time and --points.")
    course = Course(subjects=[subject], ends=campaign.now + time, points=points)
    return advancement.take_lessons(campaign, who, course, cost or 0, trainer)


@change("passion", "passion Jo Loyal --shift strong", rolls=True, title="Add or shift a Passion")
@values.who
@text("name", values.own("passion", lambda _, being: list(being.passions)), required=True)
@option("--shift", Pick(advancement.SHIFTS, "shift"), "Deepen one that they have: 1d10, +5 or +10.")
@flag("--down", "The shift weakens it.")
def passion(campaign: Campaign, who: Being, name: str, shift: str | None, down: bool) -> Events:
    """Add a Passion, as in `Hates the Empire (group)` or `Greed 55`, or shift one."""
    if shift or down:
        return advancement.shift_passion(campaign, who, name, shift or "weak", down)
    return advancement.new_passion(campaign, who, name)


@change("promote", "promote Jo", title="Promote in the Guild")
@argument("who", BEING, spaced=True)
def promote(campaign: Campaign, who: Being) -> Events:
    """Raise someone a rank in the Bounty Hunter Guild."""
    return advancement.promote(campaign, who)
