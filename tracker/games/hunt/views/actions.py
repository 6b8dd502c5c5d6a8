"""The game's actions on each of its things."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.games.hunt.rules import advancement, attempts, chases
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.chases import Chase
from tracker.games.hunt.rules.factions import HuntFaction
from tracker.games.hunt.rules.fallout import Consequence, Injury
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.leads import Clue, Crossroads, Lead
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.obstacles import Obstacle, Task
from tracker.games.hunt.rules.scenes import HuntScene, running
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.rules import favours
from tracker.rules.favours import Favour
from tracker.rules.ire import Source
from tracker.rules.sheets import Npc
from tracker.views.actions import EDIT, Action, call, form

Actions = Iterator[Action]
ROLLS = ("roll", "chase roll", "favour roll", "favour soften", "injury mend", "injury endure")


def for_thing(campaign: Campaign, thing: Thing) -> Actions:
    match thing:
        case Hunter():
            yield from _hunter(campaign, thing)
        case HuntFaction(player=False):
            yield form("x", "hit a skill", call("faction hit", thing))
            yield form("s", "mission", call("scene start", "", against=thing, game="hunt"))
            yield from _talents(thing)
        case Skilled():
            yield from _roller(campaign, thing)
        case Obstacle():
            yield from _obstacle(thing)
        case HuntScene(state="prepared"):
            yield form("w", "stock enemy", call("enemy add", scene=thing))
            yield form("g", "add task", call("task add", scene=thing))
        case Hunt() if thing.state != "done":
            yield from _hunt(campaign, thing)
        case Clue():
            yield from _clue(campaign, thing)
        case Injury() | Consequence():
            yield from _fallout(campaign, thing)
        case Gear() if isinstance(campaign[thing.holder], Skilled):
            owner = campaign[thing.holder]
            yield form("s", "sacrifice", call("gear sacrifice", owner, thing))
            yield Action("f", "repair", call("gear repair", owner, thing))
        case Source() if thing.left:
            yield form("b", "make a hunt", call("hunt add", source=thing))
        case Favour(state="open"):
            yield from _favour(campaign, thing)
    yield from _in_play(campaign, thing)
    if isinstance(thing, Npc) and _may_be_wanted(campaign, thing):
        yield form("b", "post a bounty", call("hunt add", thing))


def _may_be_wanted(campaign: Campaign, npc: Npc) -> bool:
    """Not another game's NPC, nor one in the scene, whose `b` presses luck."""
    scene = running(campaign)
    faced = scene is not None and npc.id in scene.enemies
    hunted = any(hunt.quarry == npc.id for hunt in campaign.all(Hunt))
    return npc.game in ("", Hunt.game) and not (faced or hunted)


def _in_play(campaign: Campaign, thing: Thing) -> Actions:
    """Keys for a chase or a scene, on every row that is part of it."""
    scene = running(campaign)
    faced = scene is not None and thing.id in (scene.id, *scene.enemies)
    if not (faced or isinstance(thing, Hunter | Task | Chase)):
        return
    if not isinstance(thing, Hunter):
        yield from _luck(campaign)
    if scene or chases.running(campaign):
        yield from _chase(campaign, thing)
    if scene:
        if thing is scene:
            yield form("r", "roll", call("roll", "", game="hunt"))
        yield Action(">", "next phase", call("scene phase"))
        yield form("w", "stock enemy", call("enemy add"))
        yield form("", "add a task", call("task add"))
        quarry = [] if scene.hunt is None else [campaign[scene.hunt]]
        yield form("y", "bring in the quarry", call("hunt face", *quarry))
        yield form("", "award the whole crew MD", call("award", "crew"))
        yield form("", "lower the Difficulty with a favour", call("scene ease"))


def _chase(campaign: Campaign, thing: Thing, quarry: Hunt | None = None) -> Actions:
    """One key starts a chase, runs its leg, and settles a leg that everyone has run."""
    if not (chase := chases.running(campaign)):
        yield form("z", "chase", call("chase start", quarry=quarry))
        return
    key = "r" if thing is chase else "z"
    if waiting := chases.waiting(campaign, chase):
        yield form(key, "run leg", call("chase roll", thing if thing in waiting else ""))
    yield form("" if waiting else key, "settle the leg", call("chase leg"))
    yield form("", "end the chase", call("chase end"))


def _luck(campaign: Campaign, who: Skilled | None = None) -> Actions:
    """The key that presses luck on the last roll, if it failed and was `who`'s, where given."""
    attempt = attempts.failed(campaign)
    if attempt and attempts.may_press(campaign, attempt) and (not who or who.id == attempt.who):
        yield form("b", "press luck", call("press", campaign[attempt.who]))


def after(campaign: Campaign, command: str) -> Actions:
    """Luck is offered straight after the roll that failed."""
    return _luck(campaign) if command in ROLLS else iter(())


def _roller(campaign: Campaign, who: Skilled) -> Actions:
    yield form("r", "roll", call("roll", who))
    if not isinstance(who, Motivated):
        return
    yield from _luck(campaign, who)
    yield form("m", "award dice", call("award", who))
    yield form("g" if advancement.earned(campaign, who) else "", "advance", call("advance", who))
    yield form("", "use a maneuver", call("maneuver", who))


def _hunter(campaign: Campaign, hunter: Hunter) -> Actions:
    yield from _roller(campaign, hunter)
    if hunter.injuries(campaign):
        yield form("", "have an injury treated", call("injury mend", "", hunter))
    yield form("", "use the technique", call("technique", hunter))
    yield form("", "take a consequence", call("consequence", hunter))
    yield form("", "sacrifice gear", call("gear sacrifice", hunter))
    yield form("", "Collateral Damage", call("collateral", hunter))
    yield form("", "Let Them Loose", call("let-loose", hunter))
    yield form("", "roll for a favour", call("favour roll", hunter))
    yield form("", "record a despicable act", call("despicable", hunter))
    if hunter.injuries(campaign):
        yield form("", "roll to ignore an injury", call("injury endure", hunter))
    if hunter.hauntings:
        yield form("", "redeem a haunting", call("redeem", hunter))
    if hunter.species == "yantiram":
        yield form("", "swap chassis", call("chassis", hunter))


def _obstacle(obstacle: Obstacle) -> Actions:
    yield form("r", "roll against", call("roll", "", game="hunt", against=obstacle))
    if isinstance(obstacle, Enemy):
        yield form("f", "defend", call("roll", "", game="hunt", defend=obstacle))
        oppose = call("roll", "", game="hunt", against=obstacle, oppose=_likely_skill(obstacle))
        yield form("v", "oppose", oppose)
        yield from _talents(obstacle)
        yield Action("", "give an edge: +1 Severity, once", call("set", obstacle, "edge", "+1"))


def _likely_skill(enemy: Enemy) -> str:
    """The skill that the form for an Enemy Task opens with."""
    return next(iter(enemy.by_skill), "stealth")


def _talents(owner: Enemy | HuntFaction) -> Actions:
    if owner.talents:
        yield Action("g", "talents in use", call(EDIT, owner, "using"))


def _hunt(campaign: Campaign, hunt: Hunt) -> Actions:
    if not hunt.in_play:
        yield Action("s", "start", call("hunt start", hunt))
    if hunt.finished:
        return
    yield form("p", "close", call("hunt close", hunt))
    yield form("i", "lead", call("lead add", hunt=hunt))
    yield form("o", "crossroads", call("crossroads add", hunt=hunt))
    yield from _chase(campaign, hunt, hunt)
    yield form("", "bring into the scene", call("hunt face", hunt))
    yield Action("", "the quarry escapes", call("hunt escape", hunt))
    yield Action("", "give up", call("hunt drop", hunt))


def _clue(campaign: Campaign, clue: Clue) -> Actions:
    at = clue.id if isinstance(clue, Crossroads) else campaign.peek(clue.id, "at")
    hunt = clue.its_hunt(campaign)
    where = campaign[at] if at else None
    if isinstance(clue, Crossroads):
        yield from _crossroads(clue)
    elif isinstance(clue, Lead) and clue.state == "unfound":
        yield Action("s", "find", call("lead find", clue))
    elif isinstance(clue, Lead) and clue.state == "open":
        yield Action("s", "follow", call("lead follow", clue))
    yield form("a", "add lead", call("lead add", hunt=hunt, at=where))
    yield form("o", "add crossroads", call("crossroads add", hunt=hunt))
    yield from _chase(campaign, clue, hunt)


def _crossroads(crossroads: Crossroads) -> Actions:
    """One key reaches a crossroads and then clears it."""
    if not crossroads.here:
        yield Action("s", "reach", call("crossroads reach", crossroads))
    if crossroads.award_waiting:
        yield Action("s" if crossroads.here else "", "clear", call("crossroads clear", crossroads))


def _fallout(campaign: Campaign, fallout: Injury | Consequence) -> Actions:
    who = campaign[fallout.who]
    if isinstance(fallout, Consequence):
        yield Action("s", "keep", call("set", fallout, "kept", "no" if fallout.kept else "yes"))
    elif isinstance(who, Hunter):
        yield form("f", "treat", call("treat", who, fallout))
        yield form("r", "roll to treat", call("injury mend", "", who, fallout))
        yield form("s", "ignore", call("injury endure", who, fallout))


def _favour(campaign: Campaign, favour: Favour) -> Actions:
    debtor, creditor = favours.sides(campaign, favour)
    yield from _luck(campaign)
    if debtor.ours and active_hunters(campaign):
        yield form("r", "soften", call("favour soften", debtor, creditor, id=favour))
