"""What the game adds to the screens: the body, Talents, gear and the turn order."""

from collections.abc import Iterator
from functools import partial

from tracker.core.calendar import short
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.words import as_label, count, listed
from tracker.games.mythic.rules import gear, harm, healing, held
from tracker.games.mythic.rules.being import Being, Severity
from tracker.games.mythic.rules.fights import Fight
from tracker.games.mythic.rules.records import Subjects
from tracker.games.mythic.rules.tables import TALENTS
from tracker.games.mythic.views.actions import turn_actions
from tracker.games.mythic.views.summaries import TONES, spoken
from tracker.rules.sheets import Person
from tracker.views import fight_panel
from tracker.views.actions import Action, call, form
from tracker.views.panels import Heading, Panel, Row
from tracker.views.summaries import summary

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
    yield from figure(being)
    yield from wounds(campaign, being)


def figure(being: Being) -> Iterator[Row]:
    for line, locations in FIGURE:
        parts = locations.split()
        if parts[0] in being.locations:
            hp = [f"{being.hp(at)}/{being.most_hp(at)}{MARKS[being.severity(at)]}" for at in parts]
            tone = TONES[max(map(being.severity, parts))]
            yield Row([Label(line.format(*hp).rstrip(), tone)], being.id)


def wounds(campaign: Campaign, being: Being) -> Iterator[Row]:
    for at in being.worst_first():
        actions = [
            form("f", "treat", call("treat", being, at=at)),
            form("x", "harm", call("harm", being, at=at)),
            Action("+", "raise", call("set", being, f"hp.{at}", "+1")),
            Action("-", "lower", call("set", being, f"hp.{at}", "-1")),
        ]
        severity = being.severity(at)
        said = f"{spoken(at)}: {severity.name.lower()}, {outlook(campaign, being, at)}"
        said = f"{MARKS[severity]} {said}"
        yield Row([Label(said, TONES[severity])], being.id, actions=actions)
    if troubles := list(_troubles(campaign, being)):
        yield Row([Label(", ".join(troubles), "warn")], being.id)


def outlook(campaign: Campaign, being: Being, at: str) -> str:
    wound, wait = being.wounds[at], healing.period(campaign, being, at)
    useless = "useless, " if wound.useless and being.severity(at) is Severity.SERIOUS else ""
    if being.dead or not wait:
        need = "needs repair" if being.droid else "needs healing"
        return f"{useless}{'fatal' if being.dead else need}"
    return f"{useless}+{being.healing_rate} in {short(max(1, wait - wound.mending))}"


def _troubles(campaign: Campaign, being: Being) -> Iterator[str]:
    yield from filter(None, [being.helpless, *being.conditions])
    if being.dying:
        yield harm.prognosis(being)
    if being.reeling:
        yield f"no attack for {count(being.reeling, 'turn')}"
    if being.frenzy:
        yield f"frenzied for {count(being.frenzy, 'round')}"
    if held.pain_grades(campaign, being, "willpower"):
        yield "in mental pain"
    if being.aiming:
        yield "aiming"


def talents(campaign: Campaign, being: Being) -> Iterator[Row | Heading]:
    limits = being.disciplines()
    if limits:
        yield Heading("Force")
    for talent in dict.fromkeys([*being.talents, *being.held]):
        actions = [form("z", "use", call("force", being, talent))]
        label = Label(
            f"{as_label(talent)}, up to Intensity {limits.get(TALENTS[talent]['discipline'], 0)}"
        )
        if talent in being.held:
            actions.append(Action("d", "release", call("release", being, talent)))
            on = [*map(campaign.name_of, being.subjects.get(talent, Subjects()).targets)]
            said = f"{as_label(talent)}, held at Intensity {being.held[talent]}"
            label = Label(f"{said}, on {listed(on)}" if on else said, "accent")
        yield Row([label], being.id, actions=actions)


def kit(campaign: Campaign, being: Being) -> Iterator[Row | Heading]:
    """The numbers of what they fight with and carry."""
    arms = gear.arms(campaign, being)
    yield Heading("Weapons")
    for name, weapon in arms.items():
        attack = form("w", "attack", call("attack", being, with_=name, hold=True))
        yield Row(
            [name, Label(weapon.summary or "no damage yet", "dim")], being.id, actions=[attack]
        )
    for style, weapons in being.style_weapons.items():
        if weapons:
            yield Row([Label(f"{as_label(style)}: {', '.join(weapons)}", "dim")], being.id)
    for name in [item.name for item in being.items(campaign) if item.name not in arms]:
        if summary := gear.lookup(campaign, name).summary:
            yield Row([name, Label(summary, "dim")], being.id)


def panel(campaign: Campaign, fight: Fight) -> Panel:
    def moves(target: Person | None) -> Iterator[Action]:
        """An ally under the cursor is no target."""
        opposed = target and (target.id in fight.enemies) != (fight.turn in fight.enemies)
        being = campaign.get(fight.turn or 0, Being)
        return turn_actions(campaign, being, target if opposed else None)

    return fight_panel.panel(campaign, fight, moves, partial(_in_the_order, campaign))


def _in_the_order(campaign: Campaign, person: Person) -> list[Cell]:
    being = campaign.get(person.id, Being)
    points = Gauge(being.ap(campaign), being.most_ap(campaign), "dots", label="AP")
    return [*summary(campaign, person)[:1], Label("-", "dim") if being.helpless else points]
