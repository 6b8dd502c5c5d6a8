"""The quick dialogs that turn a hunt: chasing the quarry, facing them, and closing it."""

from tracker.core.words import capital, listed
from tracker.games.hunt.rules import chases, npcs
from tracker.games.hunt.rules.characters import active_hunters
from tracker.games.hunt.rules.chases import MOST_LEGS, USUAL_BASE, USUAL_LEGS
from tracker.games.hunt.rules.hunts import USUAL_QUARRY, Hunt
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.tables import UNITS
from tracker.rules.favours import TIERS
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm


def chase(form: QuickForm) -> Call:
    form.title, form.verb, form.odds = "Start a chase", "starts it", False
    fleeing = form.switch("Who runs", "f", "The hunters flee")
    quarry = None if fleeing else _quarry(form)
    if typed := form.typed("each leg's Difficulty (4 2 3)"):
        return call("chase start", legs=typed, quarry=quarry, fleeing=fleeing)
    length = form.count("Legs", "+-", "{}", 1, MOST_LEGS, USUAL_LEGS)
    base = form.count("Base", "][", "{} for each hunter, less the legs", 1, 5, USUAL_BASE)
    legs = chases.suggested(form.campaign, base, length)
    form.say("Difficulty", f"{legs[0]} for each leg", "strong")
    return call("chase start", legs=",".join(map(str, legs)), quarry=quarry, fleeing=fleeing)


def _quarry(form: QuickForm) -> Hunt | None:
    """The one whose row it is, or else the scene's, or else that of a running hunt."""
    campaign = form.campaign
    of_scene = chases.scene_quarry(campaign)
    running = [hunt for hunt in reversed(campaign.all(Hunt)) if hunt.in_play]
    among = [hunt for hunt in (form.thing("quarry", Hunt), of_scene, *running) if hunt]
    # With no quarry named, `chase start` takes the scene's.
    other = "" if of_scene else "Someone else"
    first = next(iter(among), None)
    return form.one_of("After", ((hunt, hunt.wanted) for hunt in among), other, first, key="v")


def face(form: QuickForm) -> Call | None:
    campaign = form.campaign
    still_open = [hunt for hunt in campaign.all(Hunt) if not hunt.finished]
    still_open.sort(key=lambda hunt: not hunt.in_play)
    among = ((hunt, hunt.wanted) for hunt in still_open)
    if not (hunt := form.one_of("Quarry", among, start=form.thing("quarry", Hunt), key="v")):
        return None
    form.title = "Face the quarry"
    form.without_roll("brings them in")
    npc = None if hunt.quarry is None else campaign[hunt.quarry]
    if isinstance(npc, Enemy) and npc.has_figures:
        form.say("Figures", str(npc.figures))
        return call("hunt face", hunt)
    stock = {name: f"{capital(name)} · {figures}" for name, figures in npcs.stock_figures().items()}
    return call("hunt face", hunt, as_=form.choose("Figures", stock, USUAL_QUARRY))


def close(form: QuickForm) -> Call | None:
    if not (hunt := form.thing("quarry", Hunt)):
        return None
    form.title, form.verb, form.odds = f"Close the hunt for {hunt.wanted}", "closes it", False
    dead = form.pick("Taken", {"a": "alive", "d": "dead"}, "alive") == "dead"
    pay = form.typed("the pay, if it is not the bounty")
    bounty = pay or UNITS.show(hunt.bounty(dead=dead))
    ways = {"units": f"{bounty}, to {listed(active_hunters(form.campaign)) or 'the crew'}"}
    if hunt.patron is not None:
        ways |= {tier: f"{capital(tier)} favour, in place of the bounty" for tier in TIERS}
    way = form.choose("Pays", ways)
    return call(
        "hunt close", hunt, dead=dead, pay=pay or None, favour=way if way in TIERS else None
    )
