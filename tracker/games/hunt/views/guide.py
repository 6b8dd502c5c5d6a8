"""A new hunter, in the order of the rules."""

from tracker.core.words import capital
from tracker.games.hunt.rules import descriptors, gear
from tracker.games.hunt.rules.characters import (
    CONCEPT,
    Hunter,
    species_choices,
    spread_choices,
    starting_talents,
)
from tracker.games.hunt.rules.tables import RANKS, SKILLS, maneuver_choices, table, techniques
from tracker.games.hunt.views.summaries import titled
from tracker.views.actions import Call, call, with_pairs
from tracker.views.steps import Steps


def new_hunter(steps: Steps) -> Call:
    name = steps.text("Name", "What the hunter is called.", required=True)
    pairs = {"player": steps.text("Player", "Who plays them.")}
    pairs |= {key: steps.text(capital(key), CONCEPT[key]) for key in ("who", "what")}
    pairs["species"] = species = steps.pick("Species", species_choices())
    pairs["spread"] = steps.pick("Spread", spread_choices(), "The other skills are Adequate.")
    pairs |= _ranks(steps, table("spreads")[pairs["spread"] or "standard"])
    talents = (
        "One, such as: tracking"
        if starting_talents(species) == 1
        else "Two, such as: tracking, poker"
    )
    pairs["talents"] = steps.text("Talent", f"In your own words. {talents}")
    pairs["maneuvers"] = ",".join(_maneuvers(steps))
    among = {titled(name): about for name, about in techniques().items()}
    pairs["technique"] = steps.pick("Technique", among, "It costs 1 Motivation Die.")
    about = f"Each of Class {gear.STARTING_CLASS} or less."
    pairs["gear"] = ",".join(steps.pick_some("Gear", _starting_gear(species), about, own=True))
    return with_pairs(call("crew add", name, game=Hunter.game), pairs)


def _ranks(steps: Steps, counts: list[int]) -> dict[str, str]:
    ranks, left = {}, list(SKILLS)
    for rank, most in zip(("gifted", "competent", "bad"), counts, strict=True):
        if most:
            chosen = steps.pick_some(
                capital(rank), left, f"A die hits on {RANKS[rank]}+.", most=most
            )
            steps.left(most - len(chosen), "skill")
            ranks[rank], left = ",".join(chosen), [each for each in left if each not in chosen]
    return ranks


def _maneuvers(steps: Steps) -> list[str]:
    """One for each of two motivations."""
    chosen, left = [], table("maneuvers")
    for title in ("First maneuver", "Second maneuver"):
        if name := steps.pick(title, maneuver_choices(left), "It brings its motivation with it."):
            chosen.append(name)
            motivation = left[name]["motivation"]
            left = {each: row for each, row in left.items() if row["motivation"] != motivation}
    return chosen


def _starting_gear(species: str) -> dict[str, str]:
    """A chassis may be of any Class, but only a yantiram wears one."""

    def allowed(name: str, words: str) -> bool:
        if name.endswith("chassis"):
            return species == "yantiram"
        return descriptors.class_of(words.split(", ")) <= gear.STARTING_CLASS

    return {name: row["is"] for name, row in gear.common_gear().items() if allowed(name, row["is"])}
