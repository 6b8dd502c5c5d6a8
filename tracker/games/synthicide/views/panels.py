"""What the game adds to the screens: the fight, the jobs on offer, and traits for the exports."""

from collections.abc import Iterator
from functools import partial

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.games.synthicide.rules import fights, living, positions, powers
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.fields import Traits
from tracker.games.synthicide.rules.fights import Battle
from tracker.games.synthicide.rules.missions import Mission
from tracker.games.synthicide.rules.tables import NOUNS, TRAITS
from tracker.games.synthicide.views.summaries import hp_bar
from tracker.rules import scenes
from tracker.rules.sheets import Person
from tracker.views import fight_panel
from tracker.views.actions import Action, call, form
from tracker.views.listing import listing
from tracker.views.panels import Heading, Panel, Row


def trait_rows(campaign: Campaign, who: Combatant) -> Iterator[Row | Heading]:
    if who.traits:
        yield Heading("Traits")
    lists = [field for field in who.fields(campaign) if isinstance(field, Traits)]
    for name, trait in who.traits.items():
        field = next((each.name for each in lists if name in each.value), "notes")
        entry = TRAITS.get(name, {})
        does = entry.get("does") or who.focus_of(name) or NOUNS.get(trait.kind, "")
        note = "switched off" if name in who.clashes else does
        yield Row([name, Label(note, "dim")], who.id, field)


def on_the_scene_screen(campaign: Campaign) -> Iterator[Panel]:
    if fight := fights.under_way(campaign):
        yield _battle_panel(campaign, fight)
    elif campaign.default_game == Mission.game and not scenes.running(campaign):
        jobs = [job for job in campaign.all(Mission) if not job.finished]
        if living.sharpers(campaign) and not any(job.in_play for job in jobs):
            yield _job_board(campaign, jobs)


def _job_board(campaign: Campaign, offered: list[Mission]) -> Panel:
    rows = [
        listing(campaign, job, [Action("s", "start", call("job start", job))]) for job in offered
    ]
    actions = [
        Action("s", "start a job", call("job start")),
        Action("a", "add job", call("job add")),
    ]
    empty = "No job is under way. Tab to here, then s starts one, or a adds one with its pay."
    return Panel("job", "Jobs", rows, "bottom", actions, empty)


def _battle_panel(campaign: Campaign, fight: Battle) -> Panel:
    moves = partial(_moves, campaign, fight)
    panel = fight_panel.panel(campaign, fight, moves, partial(_in_the_order, campaign, fight))
    if campaign.for_players or fight.turn is None:
        return panel
    # The footer has no room for the other things that a turn is spent on.
    keys = (f"{each.key} {each.label}" for each in moves(None) if each.key in "cgz")
    return panel._replace(corner=" · ".join(keys))


def _moves(campaign: Campaign, fight: Battle, other: Person | None) -> Iterator[Action]:
    """They open on the foe under the cursor, or else on the last that was attacked."""
    actor = campaign.get(fight.turn or 0, Combatant)
    friendly = other and (
        positions.are_allies(campaign, actor, other) or positions.is_down(campaign, other)
    )
    pair = [actor, other] if other and not friendly else [actor]
    yield form("r", "attack", call("attack", *pair))
    yield form("c", "action", call("action", actor))
    yield form("g", "advantage", call("advantage", *pair))
    if isinstance(actor, Sharper) and powers.usable(actor):
        yield form("z", "power", call("power", actor))
    yield form("A", "roll an attribute", call("roll", other or actor))
    if other and not friendly:
        yield form("w", "attack out of turn", call("attack", other, actor))


def _in_the_order(campaign: Campaign, fight: Battle, person: Person) -> list[Cell]:
    who = campaign.get(person.id, Combatant)
    cells: list[Cell] = [hp_bar(campaign, who)]
    if who.id == fight.turn:
        counters = who.number(campaign, "ac")
        cells.append(Gauge(who.ac_left(campaign), counters, "dots", label="AC", bare=True))
    return cells
