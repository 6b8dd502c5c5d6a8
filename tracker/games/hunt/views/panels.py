"""What the game adds to the screens: rows under sheets, and the state of play above a scene."""

from collections.abc import Iterator, Sequence

from tracker.core.campaign import Campaign
from tracker.core.cells import Gauge, Label, Tone
from tracker.core.things import Thing
from tracker.core.words import listed, one_line
from tracker.games.hunt.rules import chases, gear, leads
from tracker.games.hunt.rules.characters import active_hunters
from tracker.games.hunt.rules.chases import Chase
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.leads import AT_A_PLACE, Clue, Crossroads, Lead
from tracker.games.hunt.rules.obstacles import tasks_at_hand, tasks_of
from tracker.games.hunt.rules.scenes import PHASES, HuntScene
from tracker.games.hunt.rules.skills import Skilled
from tracker.rules import scenes
from tracker.rules.scenes import Scene
from tracker.views.actions import Action, call
from tracker.views.listing import listing, name_cell
from tracker.views.panels import Heading, Panel, Row

Rows = Iterator[Row | Heading]
LEAD_TONES: dict[str, Tone] = {"open": "good", "false": "bad", "cold": "bad"}


def details(campaign: Campaign, thing: Thing) -> Rows:
    if isinstance(thing, Skilled):
        yield from _section(campaign, "Condition", thing.fallout(campaign))
        yield from _descriptors(campaign, thing)
    elif isinstance(thing, Scene):
        yield from _section(campaign, "Tasks", tasks_of(campaign, thing))
    elif isinstance(thing, Crossroads):
        yield from (_lead(campaign, lead) for lead in thing.leads(campaign))


def _section(campaign: Campaign, title: str, things: Sequence[Thing]) -> Rows:
    if things:
        yield Heading(title)
    yield from (listing(campaign, thing) for thing in things)


def _descriptors(campaign: Campaign, owner: Skilled) -> Rows:
    if described := [each for each in gear.carried(campaign, owner) if each.descriptors]:
        yield Heading("Descriptors")
    for each in described:
        yield Row([Label(f"{each}: {', '.join(each.descriptors)}", "dim")], each.id)


def _trails(campaign: Campaign, hunt: Hunt) -> Rows:
    """Each crossroads, with the leads found there and where they point."""
    loose = [lead for lead in leads.leads_of(campaign, hunt) if lead.at is None]
    yield from (_lead(campaign, lead) for lead in loose)
    for crossroads in leads.crossroads_of(campaign, hunt):
        name = name_cell(crossroads, crossroads.called, tone="strong")
        cells = [name, Label(_progress(crossroads), "good" if crossroads.here else "dim")]
        yield Row(
            cells, crossroads.id, below=_notes(campaign, crossroads) if crossroads.here else ()
        )
        yield from (_lead(campaign, lead) for lead in crossroads.leads(campaign))


def _progress(crossroads: Crossroads) -> str:
    if crossroads.cleared:
        return "here, cleared" if crossroads.here else "cleared"
    if crossroads.here:
        return "here"
    return "reached" if crossroads.order else "unreached"


def _lead(campaign: Campaign, lead: Lead) -> Row:
    to = "" if lead.to is None else f"→ {campaign.name_of(lead.to).removesuffix(AT_A_PLACE)}"
    to = "false" if lead.misleads and lead.state != "false" else to
    state = Label(lead.state, LEAD_TONES.get(lead.state, "dim"))
    notes = _notes(campaign, lead) if lead.state == "open" else ()
    return Row([name_cell(lead, f" · {lead}"), state, Label(to, "dim")], lead.id, below=notes)


def _notes(campaign: Campaign, clue: Clue) -> list[Label]:
    """A clue's notes, drawn under its row because this panel has no sheet beside it."""
    notes = (campaign.text(clue.notes), clue.gm_note and f"GM: {campaign.text(clue.gm_note)}")
    return [Label(f"   {one_line(note)}", "dim") for note in notes if note]


def world_panels(campaign: Campaign) -> Iterator[Panel]:
    rows: list[Row | Heading] = []
    still_open = [hunt for hunt in campaign.all(Hunt) if not hunt.finished]
    for hunt in sorted(still_open, key=lambda hunt: not hunt.in_play):
        if trail := list(_trails(campaign, hunt)):
            rows += [Heading(name_cell(hunt).text), *trail]
    if rows:
        yield Panel("trails", "Crossroads and leads", rows, "bottom")


def scene_panels(campaign: Campaign) -> Iterator[Panel]:
    scene, chase = scenes.running(campaign), chases.running(campaign)
    rows: list[Row | Heading] = []
    actions = []
    if isinstance(scene, HuntScene):
        rows += _scene_rows(scene)
        actions = [
            Action("o", "next round", call("scene round")),
            Action("s", "end scene", call("scene end")),
        ]
    rows += [listing(campaign, task) for task in tasks_at_hand(campaign)]
    if chase:
        rows.append(_chase(campaign, chase))
    if chase and not scene:
        rows += _section(campaign, "Crew", active_hunters(campaign))
    if rows:
        title = f"{scene}: {scene.step}" if isinstance(scene, HuntScene) else "In play"
        yield Panel("stakes", title, rows, "top", actions)


def _scene_rows(scene: HuntScene) -> Rows:
    now = scene.phase if scene.round else ""
    strip = " › ".join(f"[{phase.upper()}]" if phase == now else phase for phase in PHASES)
    left = (
        Gauge(scene.difficulty, scene.full, tone="warn") if scene.full else Label("none set", "dim")
    )
    figures = [f"Threshold {scene.threshold}"] if scene.threshold else []
    if scene.usual_severity:
        figures.append(f"Severity {scene.usual_severity}")
    if scene.won:
        figures.append("won")
    cells = [Label("Difficulty", "strong"), left, Label(", ".join(figures), "dim")]
    yield Row(cells, scene.id, below=[Label(strip, "accent" if now else "dim")])


def _chase(campaign: Campaign, chase: Chase) -> Row:
    length = f" of {len(chase.legs)}" if not chase.wins and not chase.level else ""
    name = Label(f"{'Flight' if chase.fleeing else 'Chase'}, leg {chase.leg}{length}", "strong")
    won, lost = chase.tally(True), chase.tally(False)
    score = f"won {won}, lost {lost}"
    if chase.wins:
        score = f"won {won}/{chase.wins}, lost {lost}/{chase.losses}"
    if chase.in_a_row:
        score += " in a row"
    if waiting := chases.waiting(campaign, chase):
        score += f"; to roll: {listed(waiting)}"
    pooled = Gauge(chase.pooled, chase.difficulty, tone="good")
    return Row([name, pooled, Label(score, "dim")], chase.id)
