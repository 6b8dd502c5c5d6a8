"""Scene: the one in progress with everyone in it, or else those that are prepared."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.things import Thing
from tracker.rules import scenes
from tracker.rules.jobs import Job
from tracker.rules.scenes import Scene
from tracker.rules.settings import tension_of
from tracker.rules.sheets import active_crew
from tracker.views.actions import Action, call
from tracker.views.listing import listing
from tracker.views.panels import Heading, Panel, Row
from tracker.views.screens.world import world_row
from tracker.views.sheet import sheet
from tracker.views.view import View


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    scene = scenes.running(campaign)
    rows: list[Row | Heading] = list(_cast(campaign, scene)) if scene else []
    if jobs := [job for job in campaign.all(Job) if job.in_play]:
        rows += [Heading("Job"), *(world_row(campaign, job) for job in jobs)]
    if prepared := [each for each in campaign.all(Scene) if each.state == "prepared"]:
        rows += [Heading("Prepared"), *(world_row(campaign, each) for each in prepared)]
    start = call("scene start", test=bool(tension_of(campaign)))
    actions = [Action("a", "prepare", call("scene add")), Action("s", "start", start)]
    if scene:
        actions = [
            Action("a", "add enemy", call("npc add", enemy=True)),
            Action("o", "next round", call("scene round")),
            Action("s", "end scene", call("scene end")),
            Action("", "prepare a scene", call("scene add")),
        ]
    title = f"Scene, round {scene.round}" if scene and scene.round else "Scene"
    empty = (
        "The scene in progress, with its notes and enemies. Press s to start one, or a to prepare "
        "one in secret."
    )
    yield Panel("cast", title, rows, "left", actions, empty, leads=True)
    if chosen := view.chosen([campaign[r.thing] for r in rows if isinstance(r, Row) and r.thing]):
        yield sheet(campaign, chosen)


def _cast(campaign: Campaign, scene: Scene) -> Iterator[Row | Heading]:
    yield Row([Label(scene.name, "strong")], scene.id)
    sides: dict[str, list[Thing]] = {"Crew": [*active_crew(campaign)]}
    sides["Enemies"] = [campaign[enemy] for enemy in scene.enemies]
    for side, members in sides.items():
        if members:
            yield Heading(side)
        for member in members:
            row = listing(campaign, member, [Action("c", "acted", call("scene act", member))])
            if member.id in scene.acted:
                row = row._replace(cells=[Label(f"{member} ✓", "dim"), *row.cells[1:]])
            yield row
