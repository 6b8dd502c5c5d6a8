"""Making a character in the book's order, and a ship."""

from collections.abc import Iterable

from tracker.core.words import capital, listed
from tracker.games.synthicide.rules import advancement, choices, creation
from tracker.games.synthicide.rules.advancement import POWERS_WITH_A_FOCUS
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.fields import new_trait
from tracker.games.synthicide.rules.tables import ATTRIBUTES, GEAR, KINDS, LURANS, NOUNS, ORIGINS
from tracker.games.synthicide.views.wording import titled
from tracker.views.actions import Call, call, with_pairs
from tracker.views.steps import Allowance, Steps

CHOSEN = ("motivation", "bioclass", "legacy", "hardware", "bonus", "aspect", "penalty", "deformity")
# The field that lists each kind of trait.
TRAIT_FIELDS = {
    "talents": ("talent",),
    "mutations": ("mutation",),
    "proficiencies": ("proficiency",),
    "skills": ("skill",),
    "focuses": ("focus",),
    "powers": ("power", "psychic", "tactical"),
}
ABOUT = {
    "talent": "Their best attribute stands in for another, at one kind of task.",
    "proficiency": "What it adds to ATT and DMG with that class of weapon.",
    "focus": f"Each comes with {POWERS_WITH_A_FOCUS} of its powers. Higher Operation opens more.",
}


def new_sharper(steps: Steps) -> Call:
    """The answers are tried on a draft, which gives the numbers so far and what is allowed next."""
    name = steps.text("Name", required=True)
    pairs = {"player": steps.text("Player", "Who plays them.")}
    about = "Birthplace, why they turned Sharper, a tie and a mystery. They can be rolled later."
    pairs["backstory"] = steps.text("Backstory", about)
    draft = Sharper(name=name)
    _origin(steps, draft, "motivation", "Living up to it earns Resolve at a session's end.")
    _bioclass(steps, draft)
    _aspect(steps, draft)
    if draft.needs_asking("mutations"):
        _mutations(steps, draft)
    for kind in ("talent", "proficiency", "skill", "focus", "psychic", "tactical"):
        _traits(steps, draft, kind)
    for focus in draft.of_kind("focus"):
        _focus_powers(steps, draft, focus)
    pairs |= {choice: getattr(draft, choice) for choice in CHOSEN}
    pairs |= {field: ",".join(draft.of_kind(*kinds)) for field, kinds in TRAIT_FIELDS.items()}
    pairs |= {"points": ",".join(draft.points), "package": _package(steps, draft)}
    return with_pairs(call("crew add", name, game=Sharper.game), pairs)


def _tally(steps: Steps, draft: Sharper) -> None:
    steps.say(creation.summary(steps.campaign, draft))


def _origin(steps: Steps, draft: Sharper, choice: str, about: str) -> None:
    chosen = steps.pick(capital(choice), choices.offered(choice), about)
    setattr(draft, choice, chosen or getattr(draft, choice))


def _attribute(steps: Steps, draft: Sharper, title: str, about: str, but: Iterable[str]) -> str:
    among = {a: f"{draft.number(steps.campaign, a):+} so far" for a in ATTRIBUTES if a not in but}
    return steps.pick(title, among, about)


def _bioclass(steps: Steps, draft: Sharper) -> None:
    _origin(
        steps,
        draft,
        "bioclass",
        f"How much of them is flesh. The letters are {listed(map(capital, ATTRIBUTES))}.",
    )
    if chooses := draft.origin("bioclass").get("chooses"):
        _origin(steps, draft, chooses, f"A {titled(draft.bioclass)} picks one.")
        _tally(steps, draft)
    if draft.needs_asking("bonus"):
        about = "The Dying Breed add 1 to an attribute."
        draft.bonus = _attribute(steps, draft, "Bonus", about, ["toughness"])
        _tally(steps, draft)


def _aspect(steps: Steps, draft: Sharper) -> None:
    _origin(steps, draft, "aspect", "What they are good for.")
    _tally(steps, draft)
    aspect = draft.origin("aspect")
    if points := aspect.get("points"):
        starts = {each: draft.number(steps.campaign, each) for each in aspect["spares"]}
        lines = {each: Allowance(capital(each), n, n, n + points) for each, n in starts.items()}
        spent = steps.spend("Points", lines, f"A {titled(draft.aspect)} shares out {points}.")
        draft.points = [each for each, added in spent.items() for _ in range(added)]
        steps.left(points - len(draft.points), "point")
    if aspect:
        about = "The aspect takes 1 from an attribute."
        draft.penalty = _attribute(steps, draft, "Penalty", about, aspect["spares"])
        _tally(steps, draft)


def _open_to(steps: Steps, draft: Sharper, kind: str) -> dict[str, str]:
    return {
        name: advancement.gist(name)
        for name in KINDS[kind]
        if not any(advancement.obstacles(steps.campaign, draft, name, kind))
    }


def _take(draft: Sharper, names: Iterable[str], kind: str) -> None:
    draft.traits |= {name: new_trait(name, kind) for name in names}


def _mutations(steps: Steps, draft: Sharper) -> None:
    among = {
        name: f"{KINDS['mutation'][name]['tp']} TP · {does}"
        for name, does in _open_to(steps, draft, "mutation").items()
    }
    _take(draft, steps.pick_some("Mutations", among), "mutation")
    steps.left(advancement.mutation_tp(draft), "Trait Point")
    if draft.has("freakish deformity"):
        about = "Freakish Deformity adds 1 to an attribute."
        draft.deformity = _attribute(steps, draft, "Deformity", about, choices.NOT_DEFORMED)
        _tally(steps, draft)


def _traits(steps: Steps, draft: Sharper, kind: str) -> None:
    """The tables have few psychic powers and no tactical ones, so those may be typed."""
    most, among = advancement.free_picks(draft, kind), _open_to(steps, draft, kind)
    own = kind in ("psychic", "tactical")
    if most > 0 and (among or own):
        _take(
            draft,
            steps.pick_some(titled(NOUNS[kind]), among, ABOUT.get(kind, ""), most=most, own=own),
            kind,
        )
        steps.left(advancement.free_picks(draft, kind), "pick")


def _focus_powers(steps: Steps, draft: Sharper, focus: str) -> None:
    """A Focus with no more powers than come with it gets them unasked."""
    if len(powers := advancement.powers_of(focus)) > POWERS_WITH_A_FOCUS:
        title = f"{titled(focus)} powers"
        _take(draft, steps.pick_some(title, powers, most=POWERS_WITH_A_FOCUS), "power")
        steps.left(advancement.free_powers(draft, focus), "pick")


def _package(steps: Steps, draft: Sharper) -> str:
    offered, suggested = choices.offered("package"), draft.origin("aspect").get("packages", [])
    among = {name: offered[name] for name in [*suggested, *ORIGINS["package"]]}
    about = f"The first {len(suggested)} suit a {titled(draft.aspect)}." if suggested else ""
    return steps.pick("Package", among, about)


def new_ship(steps: Steps) -> Call:
    name = steps.text("Name", required=True)
    types = {
        kind: f"{each['most_hp']:,} HP, {each['people']} people, {each['hold']} crates, "
        f"{LURANS.show(each['price'])}"
        for kind, each in GEAR["ships"].items()
    }
    pairs = {"type": steps.pick("Type", types)}
    berth = steps.pick("Berth", {"docked": "each day costs a fee", "under way": ""})
    pairs["docked"] = "yes" if berth == "docked" else ""
    pairs["food"] = steps.text("Food", "Days of food for one.")
    modules = steps.pick_some("Modules", {"infirmary": "for drugs and illness"}, own=True)
    return with_pairs(
        call("ship add", name, game=Sharper.game), pairs | {"modules": ",".join(modules)}
    )
