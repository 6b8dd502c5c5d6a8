"""The game's moves that are a key away, and what it asks the GM to look at."""

from collections.abc import Iterator

from tracker.core.calendar import WEEK, spelled
from tracker.core.campaign import Campaign
from tracker.core.parts import Notice, Offer
from tracker.core.things import Thing
from tracker.games.hunt.rules import advancement, chases, rolls
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.chases import Chase
from tracker.games.hunt.rules.factions import HuntFaction
from tracker.games.hunt.rules.fallout import Consequence, Injury
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.leads import Clue, Crossroads, Lead
from tracker.games.hunt.rules.obstacles import Enemy, Obstacle, Task
from tracker.games.hunt.rules.scenes import HuntScene, running
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.rules import favours, scenes
from tracker.rules.favours import Favour
from tracker.rules.ire import Source

Offers = Iterator[Offer]


def _form(key: str, label: str, *words: str) -> Offer:
    return Offer(key, label, words, form=True)


def offers(campaign: Campaign, thing: Thing) -> Offers:
    match thing:
        case Hunter():
            yield from _hunter(campaign, thing)
        case HuntFaction(player=False):
            yield _form("x", "hit a skill", "faction hit", thing.ref)
            yield _form("s", "mission", "scene start", "", "--against", thing.ref, "--game", "hunt")
        case Skilled():
            yield from _roller(campaign, thing)
        case Obstacle():
            yield from _obstacle(thing)
        case HuntScene(state="prepared"):
            yield _form("w", "stock enemy", "enemy add", "--scene", thing.ref)
            yield _form("g", "add task", "task add", "--scene", thing.ref)
        case Hunt() if thing.state != "done":
            yield from _hunt(campaign, thing)
        case Clue():
            yield from _clue(campaign, thing)
        case Injury() | Consequence():
            yield from _fallout(campaign, thing)
        case Gear() if isinstance(campaign[thing.holder], Skilled):
            owner = campaign[thing.holder].ref
            yield _form("s", "sacrifice", "gear sacrifice", owner, thing.ref)
            yield Offer("f", "repair", ["gear repair", owner, thing.ref])
        case Source() if thing.left:
            yield _form("b", "make a hunt", "hunt add", "--source", thing.ref)
        case Favour(state="open"):
            yield from _favour(campaign, thing)
    yield from _in_play(campaign, thing)


def _in_play(campaign: Campaign, thing: Thing) -> Offers:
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
        yield Offer(">", "next phase", ["scene phase"])
        yield _form("w", "stock enemy", "enemy add")
        yield _form("", "add a task", "task add")
        quarry = [] if scene.hunt is None else [campaign[scene.hunt].ref]
        yield _form("y", "bring in the quarry", "hunt face", *quarry)
        yield _form("", "award the whole crew MD", "award", "crew")
        yield _form("", "lower the Difficulty with a favour", "scene ease")


def _chase(campaign: Campaign, thing: Thing, *start: str) -> Offers:
    """One key starts a chase, runs its leg, and settles a leg that everyone has run."""
    if not (chase := chases.running(campaign)):
        yield _form("z", "chase", "chase start", *start)
        return
    key = "r" if thing is chase else "z"
    if waiting := chases.waiting(campaign, chase):
        runner = thing if isinstance(thing, Hunter) and thing in waiting else waiting[0]
        yield _form(key, "run leg", "chase roll", runner.ref)
    yield _form("" if waiting else key, "settle the leg", "chase leg")
    yield _form("", "end the chase", "chase end")


def _luck(campaign: Campaign, who: Skilled | None = None) -> Offers:
    """For the last roll, if it failed: anyone's, or only this roller's."""
    attempt = rolls.failed(campaign)
    if attempt and rolls.may_press(campaign, attempt) and (not who or who.id == attempt.who):
        yield _form("b", "press luck", "press", campaign[attempt.who].ref)


def _roller(campaign: Campaign, who: Skilled) -> Offers:
    yield _form("r", "roll", "roll", who.ref)
    if not isinstance(who, Motivated):
        return
    yield from _luck(campaign, who)
    yield _form("m", "award MD", "award", who.ref)
    yield _form("g" if advancement.earned(campaign, who) else "", "advance", "advance", who.ref)
    yield _form("", "use a maneuver", "maneuver", who.ref)


def _hunter(campaign: Campaign, hunter: Hunter) -> Offers:
    yield from _roller(campaign, hunter)
    moves = {
        "use the technique": "technique",
        "take a consequence": "consequence",
        "sacrifice gear": "gear sacrifice",
        "Collateral Damage": "collateral",
        "Let Them Loose": "let-loose",
        "roll for a favour": "favour roll",
        "record a despicable act": "despicable",
    }
    if hunter.injuries(campaign):
        moves["roll to ignore an injury"] = "injury endure"
        yield _form("", "have an injury treated", "injury mend", "", hunter.ref)
    if hunter.hauntings:
        moves["redeem a haunting"] = "redeem"
    if hunter.species == "yantiram":
        moves["swap chassis"] = "chassis"
    yield from (_form("", label, command, hunter.ref) for label, command in moves.items())


def _obstacle(obstacle: Obstacle) -> Offers:
    roll = ("roll", "", "--game", "hunt")
    yield _form("r", "roll against", *roll, "--against", obstacle.ref)
    if isinstance(obstacle, Enemy):
        yield _form("f", "defend", *roll, "--defend", obstacle.ref)


def _hunt(campaign: Campaign, hunt: Hunt) -> Offers:
    if not hunt.in_play:
        yield Offer("s", "start", ["hunt start", hunt.ref])
    if hunt.finished:
        return
    yield _form("p", "close", "hunt close", hunt.ref)
    yield _form("i", "lead", "lead add", "--hunt", hunt.ref)
    yield _form("o", "crossroads", "crossroads add", "--hunt", hunt.ref)
    yield from _chase(campaign, hunt, "--quarry", hunt.ref)
    yield _form("", "bring into the scene", "hunt face", hunt.ref)
    yield Offer("", "the quarry escapes", ["hunt escape", hunt.ref])
    yield Offer("", "give up", ["hunt drop", hunt.ref])


def _clue(campaign: Campaign, clue: Clue) -> Offers:
    at = clue.id if isinstance(clue, Crossroads) else campaign.peek(clue.id, "at")
    hunt = clue.its_hunt(campaign).ref
    where = ["--at", campaign[at].ref] if at else []
    if isinstance(clue, Crossroads):
        yield Offer("s", "reach", ["crossroads reach", clue.ref])
    elif isinstance(clue, Lead) and clue.state in ("unfound", "open"):
        verb = "find" if clue.state == "unfound" else "follow"
        yield Offer("s", verb, [f"lead {verb}", clue.ref])
    yield _form("a", "add lead", "lead add", "--hunt", hunt, *where)
    yield _form("o", "add crossroads", "crossroads add", "--hunt", hunt)
    yield from _chase(campaign, clue, "--quarry", hunt)


def _fallout(campaign: Campaign, fallout: Injury | Consequence) -> Offers:
    who = campaign[fallout.who]
    if isinstance(fallout, Consequence):
        yield Offer("s", "keep", ["set", fallout.ref, "kept", "no" if fallout.kept else "yes"])
    elif isinstance(who, Hunter):
        yield _form("f", "treat", "treat", who.ref, fallout.ref)
        yield _form("r", "roll to treat", "injury mend", "", who.ref, fallout.ref)
        yield _form("s", "ignore", "injury endure", who.ref, fallout.ref)


def _favour(campaign: Campaign, favour: Favour) -> Offers:
    debtor, creditor = favours.sides(campaign, favour)
    yield from _luck(campaign)
    if debtor.ours and active_hunters(campaign):
        yield _form("r", "soften", "favour soften", debtor.ref, creditor.ref, "--id", favour.ref)


def attention(campaign: Campaign) -> Iterator[Notice]:
    for hunter in active_hunters(campaign):
        yield from _ailments(campaign, hunter)
    for who in campaign.all(Motivated):
        if who.rolls and advancement.earned(campaign, who) and not who.just_earned:
            if isinstance(who, Hunter) and who.hauntings:
                redeem = _form("", "redeem", "redeem", who.ref)
                yield Notice(f"{who} could advance, but is Haunted", offer=redeem)
            else:
                yield Notice(f"{who} can advance", offer=_form("", "advance", "advance", who.ref))
    for hunt in campaign.all(Hunt):
        if not hunt.finished and hunt.due is not None and hunt.due - campaign.now <= WEEK:
            left = hunt.due - campaign.now
            when = f"lapses in {spelled(left)}" if left > 0 else "has lapsed"
            yield Notice(f"The bounty on {hunt.wanted(campaign)} {when}", left <= 0)
    if (chase := chases.running(campaign)) and chase.level:
        settle = _form("", "settle", "chase end")
        yield Notice("The chase is level: run one more leg, or settle it", True, settle)
    scene = scenes.running(campaign)
    if isinstance(scene, HuntScene) and scene.full and not scene.difficulty:
        yield Notice(f"{scene} is won", offer=Offer("", "end it", ["scene end"]))


def _ailments(campaign: Campaign, hunter: Hunter) -> Iterator[Notice]:
    if hunter.defeated(campaign):
        yield Notice(f"{hunter} is Defeated", urgent=True)
    for injury in hunter.injuries(campaign):
        title = injury.title(campaign)
        if injury.untreated:
            treat = _form("", "treat", "treat", hunter.ref, injury.ref)
            yield Notice(f"{title} will not heal until it is treated", True, treat)
        elif injury.heals is not None and not injury.permanent:
            yield Notice(f"{title} heals in {spelled(max(0, injury.heals - campaign.now))}")
