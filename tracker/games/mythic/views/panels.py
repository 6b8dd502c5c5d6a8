"""What the game adds to the screens: the body, Talents, the turn order, keys and notices."""

from collections.abc import Iterator
from functools import partial

from tracker.core.calendar import short, spelled
from tracker.core.campaign import Campaign
from tracker.core.parts import Heading, Label, Notice, Offer, Panel, Row
from tracker.core.words import count, listed
from tracker.games.mythic.rules import creation, fights, force, gear, harm, healing
from tracker.games.mythic.rules.being import Being, Severity
from tracker.games.mythic.rules.characters import TONES
from tracker.games.mythic.rules.fights import Fight
from tracker.games.mythic.rules.tables import TALENTS
from tracker.rules import fight_panel
from tracker.rules.sheets import Person

MARKS = ("", "*", "!", "✗")
# Each line of the figure, with the locations that fill it in.
FIGURE = (
    ("         head ({:^7})", "head"),
    ("R arm{:>7} /[{:^7}]\\ {:<7}L arm", "right-arm chest left-arm"),
    ("      abdomen [{:^7}]", "abdomen"),
    ("R leg{:>7}  _/     \\_  {:<7}L leg", "right-leg left-leg"),
    ("         tail \\{:^7}\\__", "tail"),
)


def body(campaign: Campaign, being: Being) -> Iterator[Row | Heading]:
    yield Heading("Body")
    for line, locations in FIGURE:
        parts = locations.split()
        if parts[0] in being.locations:
            hp = [f"{being.hp(at)}/{being.most_hp(at)}{MARKS[being.severity(at)]}" for at in parts]
            tone = TONES[max(map(being.severity, parts))]
            yield Row([Label(line.format(*hp).rstrip(), tone)], being.id)
    for at in being.worst_first():
        offers = [
            Offer("f", "treat", ["treat", being.ref, "--at", at], form=True),
            Offer("x", "harm", ["harm", being.ref, "--at", at]),
            Offer("+", "raise", ["set", being.ref, f"hp.{at}", "+1"]),
            Offer("-", "lower", ["set", being.ref, f"hp.{at}", "-1"]),
        ]
        severity = being.severity(at)
        said = f"{MARKS[severity]} {at}: {severity.name.lower()}, {_outlook(campaign, being, at)}"
        yield Row([Label(said, TONES[severity])], being.id, offers=offers)
    if troubles := list(_troubles(being)):
        yield Row([Label(", ".join(troubles), "warn")], being.id)


def _outlook(campaign: Campaign, being: Being, at: str) -> str:
    wound, wait = being.wounds[at], healing.period(campaign, being, at)
    useless = "useless, " * (wound.useless and being.severity(at) is Severity.SERIOUS)
    if being.dead or not wait:
        return useless + (
            "fatal" if being.dead else f"needs {'repair' if being.droid else 'healing'}"
        )
    return f"{useless}+{being.healing_rate} in {short(max(1, wait - wound.mending))}"


def _troubles(being: Being) -> Iterator[str]:
    yield from filter(None, [being.helpless, *being.conditions])
    if being.dying:
        yield harm.prognosis(being)
    if being.reeling:
        yield f"no attack for {count(being.reeling, 'turn')}"
    if being.frenzy:
        yield f"frenzied for {count(being.frenzy, 'round')}"
    if being.aiming:
        yield "aiming"


def talents(being: Being) -> Iterator[Row | Heading]:
    limits = being.disciplines()
    if limits:
        yield Heading("Force")
    for talent in dict.fromkeys([*being.talents, *being.held]):
        offers = [Offer("z", "use", ["force", being.ref, talent], form=True)]
        label = Label(f"{talent}, up to Intensity {limits.get(TALENTS[talent]['discipline'], 0)}")
        if talent in being.held:
            offers.append(Offer("d", "release", ["release", being.ref, talent]))
            label = Label(f"{talent}, held at Intensity {being.held[talent]}", "accent")
        yield Row([label], being.id, offers=offers)


def kit(campaign: Campaign, being: Being) -> Iterator[Row | Heading]:
    """The numbers of what they fight with and carry."""
    arms = gear.arms(campaign, being)
    yield Heading("Gear")
    for name, weapon in arms.items():
        attack = Offer("w", "attack", ["attack", being.ref, "--with", name, "--hold"])
        yield Row(
            [name, Label(weapon.summary or "no damage yet", "dim")], being.id, offers=[attack]
        )
    for name in [item.name for item in being.items(campaign) if item.name not in arms]:
        if summary := gear.lookup(campaign, name).summary:
            yield Row([name, Label(summary, "dim")], being.id)


def _offer(being: Being, key: str, label: str, command: str, *more: str) -> Offer:
    return Offer(key, label, [command, being.ref, *more], form=True)


def _moves(campaign: Campaign, being: Being, target: Person | None = None) -> Iterator[Offer]:
    """What a turn can be spent on."""
    if being.blow:
        yield _offer(being, "w", "strike", "strike", "--hold")
    else:
        yield _offer(being, "w", "attack", "attack", *([target.ref] if target else []), "--hold")
    if fights.fight_of(campaign, being):
        yield _offer(being, "m", "action", "action")
    if being.disciplines():
        yield _offer(being, "z", "Force", "force")


def offers(campaign: Campaign, being: Being) -> Iterator[Offer]:
    offer = partial(_offer, being)
    yield from _moves(campaign, being)
    yield from fight_panel.offers(campaign, Fight, being)
    if being.disciplines():
        yield offer("", "learn or drop a Talent", "set", "talents")
        yield offer("", "sleep or meditate", "rest")
    if being.held:
        yield offer("", "release a Talent", "release")
    yield offer("L", "luck", "luck")
    yield offer("y", "buy", "buy")
    if any(wound.untested for wound in being.wounds.values()):
        yield offer("", "roll Endurance for a wound", "endure")
    if being.able("frenzy"):
        yield offer("", "resist frenzy", "frenzy")
    for label, command in (
        ("contest", "contest"),
        ("exert", "exert"),
        ("fall, fire, suffocation or poison", "hazard"),
        ("award Experience Rolls", "award"),
        ("improve a skill", "improve"),
        ("train", "train"),
        ("add or shift a Passion", "passion"),
        ("place a block of the pyramid", "pyramid"),
        ("promote in the Guild", "promote"),
    ):
        yield offer("", label, command)


def panel(campaign: Campaign, fight: Fight) -> Panel:
    def moves(target: Person | None) -> Iterator[Offer]:
        return _moves(campaign, campaign.get(fight.turn or 0, Being), target)

    return fight_panel.panel(campaign, fight, moves)


def notices(campaign: Campaign, being: Being) -> Iterator[Notice]:
    offer = partial(_offer, being, "", "deal with it")
    if being.dying:
        yield Notice(f"{being} {harm.prognosis(being)}", True, offer("treat"))
    if "bleeding" in being.conditions:
        yield Notice(f"{being} is bleeding", True, offer("treat", "bleeding"))
    if being.blow:
        yield Notice(f"{being}'s hit has dealt no damage yet", True, offer("strike"))
    for at, wound in being.wounds.items():
        if wound.untested:
            yield Notice(f"{being} must roll Endurance for the {at}", True, offer("endure", at))
    if being.kind == "character":
        yield from _between_fights(campaign, being)


def _between_fights(campaign: Campaign, being: Being) -> Iterator[Notice]:
    for at in being.wounds:
        if being.droid or being.severity(at) >= Severity.SERIOUS:
            treat = Offer("", "treat", ["treat", being.ref, "--at", at], form=True)
            said = f"{being}'s {at}: {being.severity(at)}, {_outlook(campaign, being, at)}"
            yield Notice(said, offer=treat)
    if warning := force.imbalance(being):
        yield Notice(warning, urgent=True)
    if course := being.course:
        left = spelled(max(0, course.ends - campaign.now))
        yield Notice(f"{being}'s training in {course.subjects[0]} ends in {left}")
    if any(being.blocks.values()) and (left := creation.unplaced(campaign, being)):
        place = Offer("", "place one", ["pyramid", being.ref])
        yield Notice(f"{being} has blocks to place: {left}", offer=place)
    if spare := creation.accessories_left(being):
        choose = Offer("", "choose", ["set", being.ref, "accessories"])
        yield Notice(f"{being} has accessories to choose: {spare} more", offer=choose)
    if blank := [each for each in being.disciplines() if not force.learned(being, each)]:
        choose = Offer("", "choose", ["set", being.ref, "talents"])
        yield Notice(f"{being} has no Talent written down for {listed(blank)}", offer=choose)
