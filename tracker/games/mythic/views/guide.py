"""A new character, in the order of the rules."""

from tracker.core.words import as_label
from tracker.games.mythic.rules import settings, skills
from tracker.games.mythic.rules.characters import Hero
from tracker.games.mythic.rules.gear import Career
from tracker.games.mythic.rules.tables import CHARACTERISTICS, GEAR, ORIGINS, SPECIES, TRAITS
from tracker.views.actions import Call, call, with_pairs
from tracker.views.steps import Steps

ORIGIN_LISTS = {"homeworld": "homeworlds", "technology": "technologies", "society": "societies"}


def new_hero(steps: Steps) -> Call:
    name = steps.text("Name", required=True)
    pairs = {"player": steps.text("Player", "Who plays them.")}
    kinds = {key: ", ".join(each.get("abilities", ())) for key, each in SPECIES.items()}
    pairs["species"] = species = steps.pick("Species", {"human": ""} | kinds)
    pairs |= _characteristics(steps)
    pairs |= _droid(steps) if species == "droid" else _origins(steps)
    careers = [*(each.name for each in steps.campaign.all(Career)), *ORIGINS["careers"]]
    pairs["career"] = steps.pick("Career", careers, "It only suggests skills.", own=True)
    pairs |= _pyramid(steps)
    pairs["passions"] = steps.text("Passions", "Up to three, the strongest first, with commas.")
    weapons = {key: each["damage"] for key, each in GEAR.items() if "damage" in each}
    pairs["weapons"] = ",".join(steps.pick_some("Weapons", weapons, own=True))
    return with_pairs(call("crew add", name, game=Hero.game), pairs)


def _characteristics(steps: Steps) -> dict[str, str]:
    order = " ".join(CHARACTERISTICS).upper()
    about = f"{order}, with spaces between. Those that are left out are rolled."
    given = steps.text("Characteristics", about).replace(",", " ").split()
    steps.say(f"{sum(int(each) for each in given if each.isdecimal())} points so far")
    return dict(zip(CHARACTERISTICS, given, strict=False))


def _droid(steps: Steps) -> dict[str, str]:
    locomotion = steps.pick("Locomotion", ORIGINS["droid"]["locomotion"])
    about = "With none, their number is rolled for you to choose later."
    accessories = steps.pick_some("Accessories", list(TRAITS["accessories"]), about)
    return {"locomotion": locomotion, "accessories": ",".join(accessories)}


def _origins(steps: Steps) -> dict[str, str]:
    most = settings.GIFT_POINTS.of(steps.campaign)
    gifts = steps.pick_some("Gifts", list(TRAITS["gifts"]), most=most)
    steps.left(most - len(gifts), "gift")
    pairs = {"gifts": ",".join(gifts)}
    for key, listed in ORIGIN_LISTS.items():
        among = {name: ", ".join(each.get("skills", ())) for name, each in ORIGINS[listed].items()}
        pairs[key] = steps.pick(as_label(key), among, "It gives these skills.", own=True)
    return pairs


def _pyramid(steps: Steps) -> dict[str, str]:
    """A skill takes one block at most."""
    pairs, left = {}, list(skills.BASES)
    for size, most in ORIGINS["pyramids"][settings.PYRAMID.of(steps.campaign)].items():
        chosen = steps.pick_some(f"+{size}", left, f"Skills that gain {size}.", most=most, own=True)
        steps.left(most - len(chosen), "skill")
        pairs[f"plus{size}"], left = ",".join(chosen), [each for each in left if each not in chosen]
    return pairs
