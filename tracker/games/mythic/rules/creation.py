"""Making a character: the dice, the skill pyramid, and remarks on what breaks a budget."""

from collections.abc import Collection, Iterator

from tracker.core import names, notation
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.mythic.rules import gear, gifts, reminders, settings, skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.tables import CHARACTERISTICS, ORIGINS, TALENTS

HIGHEST_START = 80
POINTS_TO_BUY = 80
MOST_ACCESSORIES = 6
# The skills that an NPC's rating stands for.
RATED = (
    *("athletics", "brawn", "combat-style", "endurance"),
    *("evade", "perception", "unarmed", "willpower"),
)


def _dice(being: Being) -> dict[str, notation.Formula]:
    return dict(
        zip(CHARACTERISTICS, map(notation.parse, being.species_data["dice"].split()), strict=True)
    )


def begin(campaign: Campaign, being: Being, given: Collection[str]) -> None:
    """Each characteristic that was not given is rolled with a spare d6, dropping the lowest."""
    rolled = [each for each in CHARACTERISTICS if each not in being.characteristics]
    for each in rolled:
        being.characteristics[each] = _dice(being)[each].with_spare_die().roll(campaign.dice).total
    if being.droid:
        _place_rolls(being, rolled)
        if being.kind == "character" and "accessory-slots" not in given:
            rolls = "accessories" not in given
            being.accessory_slots = campaign.dice.die(3) + 3 if rolls else len(being.accessories)
    if being.has_trait("species-perfection") and rolled:
        gifts.perfect(campaign, being, rolled)
    if being.has_trait("regenerative") and "regeneration" not in given:
        gifts.regenerate(campaign, being)
    being.balance, being.ranked_at = settings.BALANCE[being.path].of(campaign), campaign.now
    if names.fold(being.career) == "bounty hunter":
        being.rank = "candidate"
    rate(being, being.rating)
    _learn_specialisations(being, given)


def _learn_specialisations(being: Being, given: Collection[str]) -> None:
    """Each that is named among the given fields needs a field on the sheet, to take its value."""
    for key in [each.removeprefix("weapons.") for each in given]:
        special = skills.specialisation(key)
        if special and special in (key.lower(), key.replace(" ", "-")):
            being.gain(special, 0)


def rate(being: Being, rating: int) -> None:
    """One number stands for all the skills that a fight calls on."""
    being.rating = rating
    for skill in RATED if rating else ():
        being.set_skill(skill, rating)


def _place_rolls(being: Being, rolled: list[str]) -> None:
    """A droid's highest rolls go where `best` says. The others keep the order that they fell in."""
    faces = [being.characteristics[each] for each in rolled]
    first = [each for each in dict.fromkeys(being.best) if each in rolled]
    for each in first:
        being.characteristics[each] = max(faces)
        faces.remove(max(faces))
    being.characteristics.update(zip((e for e in rolled if e not in first), faces, strict=True))


def make_average(campaign: Campaign, being: Being) -> None:
    """Fill in the characteristics without a roll, which would take faces meant for an attack."""
    for each, formula in _dice(being).items():
        being.characteristics.setdefault(each, sum(formula.span()) // 2)
    begin(campaign, being, ())


def accessories_left(being: Being) -> int:
    return max(0, being.accessory_slots - len(being.accessories))


def review(campaign: Campaign, being: Being, given: Collection[str]) -> Events:
    numbers = " ".join(f"{each.upper()} {being.total(each)}" for each in CHARACTERISTICS)
    yield Event(f"{being}: {numbers}", being)
    if being.kind != "character":
        return
    yield Event(
        f"{being}: {being.most_ap(campaign)} AP, initiative {being.initiative}, damage "
        f"{being.damage_modifier() or '+0'}, {being.luck} Luck, chest {being.most_hp('chest')}",
        being,
    )
    if left := accessories_left(being):
        yield Event(f"{being} has {left} accessories to choose", being)
    remarks = [*_origin_remarks(campaign, being, given), *_pyramid_remarks(campaign, being)]
    yield from (Event(f"Remark: {remark}", being) for remark in remarks)
    if (career := gear.kept(campaign, gear.Career, being.career)) and career.skills:
        yield Event(f"{career} suggests {listed(career.skills)}", being, career)
    if being.has_trait("linguistic-savant"):
        yield gifts.languages(campaign, being)
    if being.society and not being.society_skills:
        society = ORIGINS["societies"].get(being.society, ORIGINS["societies"]["academic"])
        yield from reminders.remind(being, "creation", {being.society: society})


def _origin_remarks(campaign: Campaign, being: Being, given: Collection[str]) -> Iterator[str]:
    for each, formula in _dice(being).items():
        low, high = formula.span()
        if each in given and not low <= being.total(each) <= high:
            yield f"a {being.species}'s {each.upper()} is {low} to {high}"
    spent = being.total(" ".join(CHARACTERISTICS))
    if settings.POINT_BUY.of(campaign) and spent != POINTS_TO_BUY:
        yield f"the characteristics come to {spent}, not {POINTS_TO_BUY}"
    if len(being.gifts) > (points := 0 if being.droid else settings.GIFT_POINTS.of(campaign)):
        yield f"{count(len(being.gifts), 'gift')} is more than the {points} allowed"
    if len(set(being.gifts)) < len(being.gifts):
        yield "a gift is taken only once"
    if being.droid and being.homeworld:
        yield "a droid has no homeworld"
    if len(being.accessories) > (MOST_ACCESSORIES if being.droid else 0):
        yield "a droid has 1d3+3 accessories, and nobody else has any"
    if being.disciplines() and (reason := being.barred_from_force):
        yield reason.rstrip(".")
    for talent in being.talents:
        if (discipline := TALENTS[talent]["discipline"]) not in being.skills():
            yield f"{talent} needs the {discipline} Discipline"


def blocks_left(campaign: Campaign, being: Being) -> dict[str, int]:
    pyramid: dict[str, int] = ORIGINS["pyramids"][settings.PYRAMID.of(campaign)]
    sizes = dict.fromkeys([*pyramid, *being.blocks])
    return {size: pyramid.get(size, 0) - len(being.blocks.get(size, ())) for size in sizes}


def unplaced(campaign: Campaign, being: Being) -> str:
    return listed(
        f"{left} of {size}" for size, left in blocks_left(campaign, being).items() if left > 0
    )


def _faults(campaign: Campaign, being: Being, size: str, skill: str) -> Iterator[str]:
    """What is wrong with a block that has been placed."""
    if blocks_left(campaign, being)[size] < 0:
        yield f"the pyramid has too few blocks of {size}"
    if sum(placed.count(skill) for placed in being.blocks.values()) > 1:
        yield f"{skill} takes only one block"
    if skill in being.native_skills():
        yield f"{skill} has its 40 from the homeworld, and takes no block"
    if (value := being.skills()[skill] - being.points.get(skill, 0)) > HIGHEST_START:
        yield f"{skill} comes to {value}, and no skill starts above {HIGHEST_START}"


def _pyramid_remarks(campaign: Campaign, being: Being) -> Iterator[str]:
    placed = [(size, skill) for size, each in being.blocks.items() for skill in each]
    yield from dict.fromkeys(f for block in placed for f in _faults(campaign, being, *block))
    if placed and (left := unplaced(campaign, being)):
        yield f"blocks are left to place: {left}"
    elif placed and sum(skill not in skills.STANDARD for _, skill in placed) < 5:
        yield "five or more blocks should go on professional skills"


def place_block(campaign: Campaign, being: Being, size: str, typed: str) -> Events:
    if size not in blocks_left(campaign, being):
        raise Refusal(f"A block is {listed(blocks_left(campaign, being), 'or')}.")
    skill = skills.named(typed, being.skills())
    being.blocks.setdefault(size, []).append(skill)
    for fault in _faults(campaign, being, size, skill):
        campaign.require(False, "the skill pyramid", f"No: {fault}.")
    if skill in skills.DISCIPLINES:
        campaign.require(not being.barred_from_force, "Force users", being.barred_from_force)
    left = unplaced(campaign, being) or "none"
    yield Event(f"{being} puts {size} on {skill}, for {being.skills()[skill]}; left: {left}", being)
