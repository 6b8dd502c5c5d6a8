"""A new character, in the order of the rules."""

from collections.abc import Mapping
from typing import Any

from tracker.core.words import as_label, listed
from tracker.games.mythic.rules import gear, settings, skills
from tracker.games.mythic.rules.characters import Hero
from tracker.games.mythic.rules.creation import POINTS_TO_BUY
from tracker.games.mythic.rules.tables import CHARACTERISTICS, ORIGINS, SPECIES, TRAITS
from tracker.games.mythic.views.summaries import spoken
from tracker.views.actions import Call, call, with_pairs
from tracker.views.steps import Steps

ORIGIN_LISTS = {"homeworld": "homeworlds", "technology": "technologies", "society": "societies"}
ORDINARY_SKILLS = [skill for skill in skills.BASES if skill not in skills.DISCIPLINES]


def new_hero(steps: Steps) -> Call:
    name = steps.text("Name", required=True)
    pairs = {"player": steps.text("Player", "Who plays them.")}
    kinds = {key: ", ".join(each.get("abilities", ())) for key, each in SPECIES.items()}
    pairs["species"] = species = steps.pick("Species", {"human": ""} | kinds)
    pairs |= _characteristics(steps)
    pairs |= _droid(steps) if species == "droid" else _origins(steps)
    careers = gear.careers(steps.campaign)
    pairs["career"] = steps.pick("Career", careers, "It only suggests skills.", own=True)
    pairs |= _pyramid(steps, Hero(homeworld=pairs.get("homeworld", "")).native_skills())
    pairs["passions"] = steps.text("Passions", "Up to three, the strongest first, with commas.")
    weapons = {key: each.summary for key, each in gear.known_weapons(steps.campaign).items()}
    pairs["weapons"] = ",".join(steps.pick_some("Weapons", weapons, own=True))
    return with_pairs(call("crew add", name, game=Hero.game), pairs)


def _characteristics(steps: Steps) -> dict[str, str]:
    order = " ".join(CHARACTERISTICS).upper()
    about = f"{order}, with spaces between. Those that are left out are rolled."
    given = steps.text("Characteristics", about).replace(",", " ").split()
    if settings.POINT_BUY.of(steps.campaign):
        steps.left(POINTS_TO_BUY - sum(int(each) for each in given if each.isdecimal()), "point")
    return dict(zip(CHARACTERISTICS, given, strict=False))


def _droid(steps: Steps) -> dict[str, str]:
    locomotion = steps.pick("Locomotion", ORIGINS["droid"]["locomotion"])
    about = "With none, their number is rolled for you to choose later."
    accessories = steps.pick_some("Accessories", list(TRAITS["accessories"]), about)
    picks = _picks(steps, "Droid", ORIGINS["droid"])
    return {
        "locomotion": locomotion,
        "accessories": ",".join(accessories),
        "picks": ",".join(picks),
    }


def _origins(steps: Steps) -> dict[str, str]:
    most = settings.GIFT_POINTS.of(steps.campaign)
    gifts = steps.pick_some("Gifts", list(TRAITS["gifts"]), most=most)
    steps.left(most - len(gifts), "gift")
    pairs = {"gifts": ",".join(gifts)}
    picks = []
    for key, table in ORIGIN_LISTS.items():
        among = {name: _skills_of(origin) for name, origin in ORIGINS[table].items()}
        # Only a society may be the table's own.
        pairs[key] = steps.pick(
            as_label(key), among, "It gives these skills.", own=key == "society"
        )
        picks += _picks(steps, as_label(key), ORIGINS[table].get(pairs[key], {}))
    if pairs["society"] and "skills" not in ORIGINS["societies"].get(pairs["society"], {}):
        chosen = steps.pick_some("Society skills", ORDINARY_SKILLS, "Those that gain 20.", own=True)
        pairs["society-skills"] = ",".join(chosen)
    return pairs | {"picks": ",".join(picks)}


def _skills_of(origin: Mapping[str, Any]) -> str:
    fixed = ", ".join(map(spoken, [*origin.get("native", ()), *origin.get("skills", ())]))
    if "among" not in origin:
        return fixed or "those that you choose"
    if fixed:
        return f"{fixed}, and {origin['picks']} to choose"
    return listed(origin["among"], "or")


def _picks(steps: Steps, title: str, origin: Mapping[str, Any]) -> list[str]:
    """Ask which skills an origin gives, where it has a choice."""
    if "among" not in origin:
        return []
    most = origin["picks"]
    about = f"Choose {most}, or the tracker takes them from the top."
    return steps.pick_some(f"{title} skills", origin["among"], about, most=most)


def _pyramid(steps: Steps, native: list[str]) -> dict[str, str]:
    """A skill takes one block at most, and a `native` one none."""
    pairs, left = {}, [skill for skill in skills.BASES if skill not in native]
    for size, most in ORIGINS["pyramids"][settings.PYRAMID.of(steps.campaign)].items():
        chosen = steps.pick_some(f"+{size}", left, f"Skills that gain {size}.", most=most, own=True)
        steps.left(most - len(chosen), "skill")
        pairs[f"plus{size}"], left = ",".join(chosen), [each for each in left if each not in chosen]
    return pairs
