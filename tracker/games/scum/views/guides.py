"""A new character and a new ship, in the order of the rules."""

from tracker.core.words import capital
from tracker.games.scum.rules import modules
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.creation import HIGHEST_STARTING_SKILL, STARTING_DOTS
from tracker.games.scum.rules.ship_records import RATINGS
from tracker.games.scum.rules.ships import STARTING_RAISES, STARTING_UPGRADES, ScumShip
from tracker.games.scum.rules.tables import SKILLS, choices, skill_name, table
from tracker.views.actions import Call, call, with_pairs
from tracker.views.steps import Allowance, Steps


def new_outlaw(steps: Steps) -> Call:
    name = steps.text("Name", required=True)
    pairs = {"player": steps.text("Player", "Who plays them.")}
    books = table("playbooks")
    starts = {key: f"{_rated(book['dots'])} · {book['ability']}" for key, book in books.items()}
    pairs["playbook"] = playbook = steps.pick("Playbook", starts)
    for key in ("heritage", "background"):
        pairs[key] = steps.pick(capital(key), choices(f"{key}s"), "Or type your own.", own=True)
    if pairs["heritage"] == "xeno":
        pairs["species"] = steps.text("Species")
        about = "In place of the starting ability, each with its stress: gills:0, leap:2."
        pairs["feats"] = steps.text("Feats", about)
    pairs["dots"] = _dots(steps, books[playbook]["dots"] if playbook else {})
    pairs["abilities"] = steps.text("Ability", "One special ability, by its name in the book.")
    vices = steps.pick_some("Vice", choices("vices"), "One or two.", most=2, own=True)
    pairs |= {
        "vices": ",".join(vices),
        "friend": steps.text("Friend", "A close friend, by name."),
        "rival": steps.text("Rival", "A rival, by name."),
    }
    return with_pairs(call("crew add", name, game=Outlaw.game), pairs)


def _rated(ratings: dict[str, int]) -> str:
    return ", ".join(f"{capital(name)} {rating}" for name, rating in ratings.items() if rating)


def _each_point(spent: dict[str, int]) -> str:
    return ",".join(name for name, points in spent.items() for _ in range(points))


def _dots(steps: Steps, given: dict[str, int]) -> str:
    lines = {}
    for skill, attribute in SKILLS.items():
        start, label = given.get(skill, 0), capital(skill_name(steps.campaign, skill))
        lines[skill] = Allowance(label, start, start, HIGHEST_STARTING_SKILL, attribute)
    spent = steps.spend("Skills", lines, "One dot for heritage, one for background, two more.")
    steps.left(STARTING_DOTS - sum(given.values()) - sum(spent.values()), "dot")
    return _each_point(spent)


def new_ship(steps: Steps) -> Call:
    name, designs = steps.text("Name", required=True), table("ships")
    kind = steps.pick("Type", {key: f"xp for {each['trigger']}" for key, each in designs.items()})
    design = designs[kind or "custom"]
    reputation = steps.pick("Reputation", choices("reputations"), "Or type your own.", own=True)
    spans = {each: design["ratings"][each] for each in RATINGS}
    lines = {each: Allowance(capital(each), low, low, high) for each, (low, high) in spans.items()}
    raised = steps.spend("Systems", lines, "Raising the crew costs 2 cred and a favour.")
    steps.left(STARTING_RAISES - sum(raised.values()), "raise")
    offered = dict.fromkeys(design["upgrades"], kind) | modules.groups()
    offered = {each: group for each, group in offered.items() if each not in design["modules"]}
    upgrades = steps.pick_some("Upgrades", offered, most=STARTING_UPGRADES)
    steps.left(STARTING_UPGRADES - len(upgrades), "upgrade")
    pairs = {"type": kind, "reputation": reputation, "raises": _each_point(raised)}
    pairs["upgrades"] = ",".join(upgrades)
    pairs["abilities"] = steps.text("Ability", "One of the ship's, by its name in the book.")
    pairs["contacts"] = steps.text("Contacts", "People the crew knows, with commas between them.")
    return with_pairs(call("ship add", name, game=ScumShip.game), pairs)
