"""A new hero, in the order of the rules."""

from tracker.games.hakaba.rules import tables
from tracker.games.hakaba.rules.advancement import POINTS, STARTING_SKILLS
from tracker.games.hakaba.rules.characters import BASE_SLOTS, STATS, Hero
from tracker.views.actions import Call, call, with_pairs
from tracker.views.steps import Allowance, Steps

ABOUT = {
    "ha": f"body; {BASE_SLOTS} + ha physical slots",
    "ka": f"soul; {BASE_SLOTS} + ka metaphysical slots",
    "ba": "personality and luck; spent against misfortune",
}
GIFTS = {
    "spell": "free on 4 or more, and paid for below that",
    "pet": "a creature of level 1",
    "mutation": "a change in the flesh",
}


def new_hero(steps: Steps) -> Call:
    name = steps.text("Name", required=True)
    player = steps.text("Player", "Who plays them.")
    lines = {stat: Allowance(stat.title(), 0, 0, POINTS, ABOUT[stat]) for stat in STATS}
    stats = steps.spend("Stats", lines, f"Share {POINTS} points.")
    steps.left(POINTS - sum(stats.values()), "point")
    background = steps.text("Background", "Roll a d50 in the book, or make one up.")
    known = [skill for hero in steps.campaign.all(Hero) for skill in hero.skills]
    offered = sorted({*known, *tables.table("heroes", "skills")})
    about = "Any skill will do: type one of your own, or pick from these."
    skills = steps.pick_some("Skills", offered, about, most=STARTING_SKILLS, own=True)
    steps.left(STARTING_SKILLS - len(skills), "skill")
    gift = steps.pick("Gift", GIFTS, "A new hero has one of these.") or "spell"
    called = steps.text(gift.title(), "Roll for it in the book, and give its name.")
    pairs = {"player": player, **stats, "background": background, "skills": ",".join(skills)}
    return with_pairs(call("crew add", name, game=Hero.game), pairs | {f"{gift}s": called})
