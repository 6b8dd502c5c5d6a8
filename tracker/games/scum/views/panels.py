"""The job and its checklist on the Scene screen, heat beside the ship, and the cult and Legion."""

from collections.abc import Iterator, Sequence

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.things import Thing
from tracker.core.words import as_label
from tracker.games.scum.rules import checklist, settings
from tracker.games.scum.rules.characters import Outlaw, outlaws
from tracker.games.scum.rules.cult import Acolytes, Cult
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.legion import Front, Legion
from tracker.games.scum.rules.ships import ship_of
from tracker.games.scum.rules.world import ScumPlace
from tracker.games.scum.views import attention
from tracker.games.scum.views.actions import debriefing, step_action
from tracker.rules import scenes
from tracker.rules.clocks import open_clocks
from tracker.rules.downtime import Downtime
from tracker.views.actions import Action, call, form
from tracker.views.listing import listing, name_cell, person_row
from tracker.views.panels import Heading, Panel, Row
from tracker.views.summaries import summary

Rows = Iterator[Row | Heading]
ADD_JOB = Action("a", "add job", call("job add", game="scum"))
START_SCENE = Action("", "start a scene", call("scene start"))


def panels(campaign: Campaign, screen: str) -> Iterator[Panel]:
    if screen == "scene":
        yield from _scene_screen(campaign)
    if screen == "ship" and ship_of(campaign) and (systems := _systems(campaign)):
        yield Panel("heat", "Heat", _listed(campaign, systems), "bottom")
    if screen == "crew" and settings.MILITARY.of(campaign):
        empty = "Each soldier's rank and mission."
        yield Panel("roster", "Roster", list(_roster(campaign)), "left", empty=empty)
    if screen == "world" and settings.ESOTERIC.of(campaign):
        yield _cult(campaign)
    if screen == "world" and settings.MILITARY.of(campaign):
        yield _legion(campaign)


def _listed(campaign: Campaign, things: Sequence[Thing]) -> list[Row]:
    return [listing(campaign, thing) for thing in things]


def _systems(campaign: Campaign) -> list[ScumPlace]:
    return [place for place in campaign.all(ScumPlace) if place.heat or place.wanted]


def _scene_screen(campaign: Campaign) -> Iterator[Panel]:
    """The job has the screen to itself, unless a scene is running within it."""
    if job := next((job for job in campaign.all(ScumJob) if job.in_play), None):
        panel = _job(campaign, job)
    elif job := checklist.unfinished(campaign):
        panel = _checklist(campaign, job)
    else:
        if outlaws(campaign) and not scenes.running(campaign):
            yield _job_board(campaign)
        return
    if scenes.running(campaign):
        yield panel._replace(key="job", place="bottom")
        return
    yield panel
    rows, empty = list(_beside(campaign, job)), "The crew has no ship. Press 2, then a, to add one."
    yield Panel("sheet", "Ship" if job.in_play else "Crew", rows, "right", panel.actions, empty)
    clocks = _listed(campaign, [c for c in open_clocks(campaign) if job.in_play or not c.full])
    adding = call("clock add", owner=job if job.in_play else None)
    actions = [Action("a", "add clock", adding), *panel.actions]
    empty = "Obstacles and dangers, for rolls to tick. Press a here to start one."
    yield Panel("clocks", "Clocks", clocks, "right", actions, empty, grows=True)


def _job_board(campaign: Campaign) -> Panel:
    rows = [_mission(campaign, job) for job in campaign.all(ScumJob) if not job.finished]
    actions = [Action("s", "start a job", call("job start", game="scum")), ADD_JOB]
    empty = "No job is under way. Tab to here, then s starts one."
    return Panel("job", "Jobs", rows, "bottom", actions, empty)


def _job(campaign: Campaign, job: ScumJob) -> Panel:
    planning = form("e", "plan", call("job plan"))
    engaging = form("e", "engage", call("job engage"))
    plan = f"{job.plan}: {job.detail}" if job.detail else job.plan
    crew = job.crew(campaign)
    rows: list[Row | Heading] = [
        _step("Plan", plan, planning, due=not job.plan),
        _step("Engagement", job.engagement, engaging, due=bool(job.plan)),
        Heading("Crew"),
        *(person_row(campaign, who) for who in crew),
        Heading("Load"),
        *(_load(campaign, who) for who in crew),
    ]
    ending = form("s", "end job", call("job end", job))
    following = ending if job.engagement else engaging if job.plan else planning
    actions = [ending, form("F", "fortune", call("fortune"))]
    return _steps_panel(campaign, f"Job: {job}", rows, following, actions)


def _steps_panel(
    campaign: Campaign,
    title: str,
    rows: list[Row | Heading],
    following: Action,
    others: list[Action],
) -> Panel:
    """Its corner names the next step, for which the foot has no room on a character's row."""
    next_step = following._replace(key="c", label=f"next: {following.label}")
    panel = Panel("cast", title, rows, "left", [next_step, *others, START_SCENE])
    if campaign.for_players:
        return panel
    return panel._replace(rows=_with_due_row(rows, following), corner=f"c {next_step.label}")


def _with_due_row(rows: list[Row | Heading], following: Action) -> list[Row | Heading]:
    """Mark the last row that does the next step, or during the action the first of the crew."""
    plain = [row for row in rows if isinstance(row, Row)]
    doing = [row for row in plain if following.call in (action.call for action in row.actions)]
    due = doing[-1] if doing else next((row for row in plain if row.thing), None)
    step = " ".join(following.words)
    return [due._replace(due=step) if due and row is due else row for row in rows]


def _step(name: str, result: str, action: Action, *, due: bool, waiting: str = "") -> Row:
    if result:
        mark = "-" if result == checklist.SKIPPED else "✓"
        cells = [Label(f"{mark} {name}", "dim"), Label(result)]
    else:
        name = f"{'›' if due else '·'} {name}"
        cells = [Label(name, "strong" if due else "plain"), Label(waiting, "accent")]
    return Row(cells, actions=[action._replace(key="e")])


def _load(campaign: Campaign, who: Outlaw) -> Row:
    carried = f"{who.loadout} {sum(who.gear.values())}/{who.most_load(campaign)}"
    gear = ", ".join([*who.gear, *(f"{box} spent" for box in who.armor_spent)])
    shown = Label(carried) if who.loadout else Label("not chosen", "dim")
    below = [Label(f"  {gear}", "dim")] if gear else []
    return Row([who.name, shown], who.id, "loadout", [form("r", "roll", call("roll", who))], below)


def _checklist(campaign: Campaign, job: ScumJob) -> Panel:
    rows: list[Row | Heading] = []
    due, ship = job.to_do[0], job.vessel(campaign)
    waiting = {"entanglement": job.entanglement}
    waiting["upkeep"] = f"{ship.upkeep(campaign)} cred due" if ship else ""
    for step, result in job.steps.items():
        action = step_action(campaign, job, step)
        row = _step(as_label(step), result, action, due=step == due, waiting=waiting.get(step, ""))
        rows.append(row)
        if not result:
            rows += _within(campaign, job, step, due=step == due)
    actions = [
        Action("s", "skip it", call("job skip")),
        form("", "skip another step", call("job skip")),
        Action("", "skip all the rest", call("job skip", all=True)),
    ]
    return _steps_panel(campaign, f"After {job}", rows, step_action(campaign, job, due), actions)


def _within(campaign: Campaign, job: ScumJob, step: str, *, due: bool) -> Rows:
    """The rows under a step: one for each character or ship that has yet to do it."""
    if step == "activities" and campaign.only(Downtime).open:
        for who in outlaws(campaign):
            left = Gauge(who.activities, max(who.activities, who.activities_due(campaign)))
            spend = form("e", "activity", call("downtime", who))
            yield Row([f"    {who}", left], who.id, actions=[spend])
        yield Row(
            [Label("    End the downtime", "dim")],
            actions=[Action("e", "end", call("downtime end"))],
        )
    if step == "xp" and due:
        for each in checklist.owed_xp(campaign, job):
            yield Row([f"    {each}", ""], actions=[debriefing(each)._replace(key="e")])


def _beside(campaign: Campaign, job: ScumJob) -> Rows:
    if not job.in_play:
        yield from (person_row(campaign, who) for who in outlaws(campaign))
    if ship := job.vessel(campaign):
        gambits, purse, damage, *_ = summary(campaign, ship)
        yield Row([ship.name, gambits if job.in_play else purse, damage], ship.id)
    if notices := list(attention.choices_left(campaign)):
        yield Heading("To decide")
    for notice in notices:
        actions = [notice.action._replace(key="e")] if notice.action else []
        yield Row([Label(f"! {notice.text}", "warn")], actions=actions)
    if systems := _systems(campaign):
        yield Heading("Heat")
        yield from _listed(campaign, systems)


def _roster(campaign: Campaign) -> Rows:
    for soldier in sorted(campaign.all(Outlaw), key=lambda soldier: not soldier.active):
        posting = "" if soldier.mission is None else campaign.name_of(soldier.mission)
        doing = Label(posting, "accent") if soldier.active else Label(soldier.status, "bad")
        rank = soldier.rank + " " + "●" * min(3, len(soldier.medals))
        yield Row([name_cell(soldier), rank.strip(), doing], soldier.id)


def _cult(campaign: Campaign) -> Panel:
    things = [*campaign.all(Cult), *campaign.all(Acolytes)]
    actions = [
        Action("a", "add cult", call("cult add")),
        Action("a", "add acolytes", call("acolytes add")),
    ]
    empty = "The cult, its values and its acolytes. Press a here to found it."
    return Panel("cult", "Cult", _listed(campaign, things), "bottom", actions, empty)


def _legion(campaign: Campaign) -> Panel:
    rows: list[Row | Heading] = []
    for legion in campaign.all(Legion):
        rows += _listed(campaign, [legion])
        fields = [field for field in legion.fields(campaign) if field.group]
        rows += [Row([Label(f.label, "dim"), *f.cells()], legion.id, f.name) for f in fields]
    if fronts := campaign.all(Front):
        rows += [Heading("Fronts"), *_listed(campaign, fronts)]
    if missions := [job for job in campaign.all(ScumJob) if not job.finished]:
        rows += [Heading("Missions"), *(_mission(campaign, job) for job in missions)]
    actions = [
        Action("a", "add Legion", call("legion add")),
        Action("a", "add front", call("front add")),
    ]
    empty = "The Legion, its roles, fronts and missions. Press a here to raise it."
    return Panel("legion", "Legion", rows, "bottom", [*actions, ADD_JOB], empty)


def _mission(campaign: Campaign, job: ScumJob) -> Row:
    squad = [soldier for soldier in outlaws(campaign) if soldier.mission == job.id]
    sent = ", ".join(
        soldier.name + (" (leads)" if soldier.id == job.leader else "") for soldier in squad
    )
    cells: list[Cell] = [name_cell(job), *summary(campaign, job), sent]
    start = [] if job.in_play else [Action("s", "start", call("job start", job))]
    return Row(cells, job.id, actions=start)
