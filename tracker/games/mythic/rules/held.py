"""What held Talents do to those whom they cover or hurt, whoever holds them."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.games.mythic.rules import skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.records import Subjects
from tracker.games.mythic.rules.tables import TALENTS

# The Talent that wards off each type of energy.
DEFLECTED_BY = {each["energy"]: name for name, each in TALENTS.items() if "energy" in each}
RESISTED_ENERGIES = ("heat", "cold", "radiation", "electricity")
PHYSICAL = {"str", "con", "siz", "dex"}


def holders(campaign: Campaign, talent: str) -> Iterator[tuple[Being, Subjects]]:
    """Everyone who holds a Talent, with the others whom it is on."""
    for being in campaign.all(Being):
        if talent in being.held and not being.dead:
            yield being, being.subjects.get(talent, Subjects())


def deflects(campaign: Campaign, being: Being, energy: str) -> bool:
    wards = holders(campaign, DEFLECTED_BY[energy]) if energy else ()
    return any(being.id in (user.id, *subjects.targets) for user, subjects in wards)


def resisted_damage(intensity: int, others: int) -> int:
    """What Resist Condition blocks. Each other person covered takes a level."""
    return 2 * max(1, intensity - others) + 1


def blocked(campaign: Campaign, being: Being, energy: str) -> int:
    """The damage that the strongest Resist Condition on them stops."""
    wards = holders(campaign, "resist-condition") if energy in RESISTED_ENERGIES else ()
    blocks = (
        resisted_damage(user.intensity("resist-condition"), len(subjects.targets))
        for user, subjects in wards
        if being.id in (user.id, *subjects.targets)
    )
    return max(blocks, default=0)


def pain_grades(campaign: Campaign, being: Being, skill: str) -> int:
    """The grades by which Mental Pain makes a skill harder this round."""
    pains = holders(campaign, "mental-pain")
    felt = (user.intensity("mental-pain") for user, on in pains if being.id in on.suffering)
    intensity = max(felt, default=0)
    mental = PHYSICAL.isdisjoint(skills.BASES.get(skills.root(skill), "").split())
    return (0, 1, 1, 2, 3 if mental else 2)[min(intensity, 4)]
