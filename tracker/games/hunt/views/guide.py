"""A new hunter, in the order of the rules."""

from tracker.core.words import capital, count
from tracker.games.hunt.rules import descriptors, gear
from tracker.games.hunt.rules.characters import CONCEPT, Hunter, species_choices, spread_choices
from tracker.games.hunt.rules.tables import SKILLS, maneuver_summary, table, techniques
from tracker.views.actions import Call, call, with_pairs
from tracker.views.steps import Steps


def new_hunter(steps: Steps) -> Call:
    name = steps.text("Name", required=True)
    pairs = {"player": steps.text("Player", "Who plays them.")}
    pairs |= {key: steps.text(capital(key), CONCEPT[key]) for key in ("who", "what")}
    pairs["species"] = species = steps.pick("Species", species_choices())
    pairs["spread"] = steps.pick("Spread", spread_choices(), "The other skills are Adequate.")
    pairs |= _ranks(steps, table("spreads")[pairs["spread"] or "standard"])
    talents = count(table("species").get(species, {}).get("talents", 1), "talent")
    pairs["talents"] = steps.text("Talent", f"{talents}, in your own words, such as tracking.")
    pairs["maneuvers"] = ",".join(_maneuvers(steps))
    pairs["technique"] = steps.pick("Technique", techniques(), "It costs 1 Motivation Die.")
    about = f"Each of Class {gear.STARTING_CLASS} or less."
    pairs["gear"] = ",".join(steps.pick_some("Gear", _starting_gear(), about, own=True))
    return with_pairs(call("crew add", name, game=Hunter.game), pairs)


def _ranks(steps: Steps, counts: list[int]) -> dict[str, str]:
    ranks, left = {}, list(SKILLS)
    for rank, most in zip(("gifted", "competent", "bad"), counts, strict=True):
        if most:
            chosen = steps.pick_some(capital(rank), left, most=most)
            steps.left(most - len(chosen), "skill")
            ranks[rank], left = ",".join(chosen), [each for each in left if each not in chosen]
    return ranks


def _maneuvers(steps: Steps) -> list[str]:
    """One for each of two motivations."""
    chosen, left = [], table("maneuvers")
    for title in ("First maneuver", "Second maneuver"):
        among = {
            name: f"{row['motivation']}: {maneuver_summary(name)}" for name, row in left.items()
        }
        if name := steps.pick(title, among, "It brings its motivation with it."):
            chosen.append(name)
            motivation = left[name]["motivation"]
            left = {each: row for each, row in left.items() if row["motivation"] != motivation}
    return chosen


def _starting_gear() -> dict[str, str]:
    described = {name: row["is"] for name, row in gear.common_gear().items()}
    return {
        name: words
        for name, words in described.items()
        if descriptors.class_of(words.split(", ")) <= gear.STARTING_CLASS or "chassis" in name
    }
