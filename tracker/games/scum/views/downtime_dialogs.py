"""The quick dialogs for what follows a job: activities, and the xp at the end of play."""

from tracker.core.campaign import Campaign
from tracker.core.words import capital
from tracker.games.scum.rules import activities, activity_rolls, advancement
from tracker.games.scum.rules.activity_rolls import GRADED
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.views.roll_dialogs import CALLED_OUT, choose_skill
from tracker.rules.clocks import open_clocks
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm

KEYS = {
    "vice": "v",
    "recover": "r",
    "train": "t",
    "repair": "f",
    "project": "p",
    "acquire": "a",
    "craft": "c",
    "lay-low": "l",
    "divine": "d",
}
TYPED = {"acquire": "the asset", "craft": "what is built", "divine": "the deeds"}
MOST_CRED = 3
NEW_PROJECT = "-"
PROJECT_SIZES = {str(size): f"{size} segments" for size in (4, 6, 8, 12)}


def activity(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Outlaw)):
        return None
    offered = activities.on_offer(form.campaign)
    by_key = {KEYS[name]: name.replace("-", " ") for name in offered}
    chosen = form.pick("Activity", by_key, _likeliest(who)).replace(" ", "-")
    form.say("It will", offered[chosen])
    form.title = f"{who}'s downtime · stress {who.stress} · {who.money} cred"
    form.odds = chosen == "vice" or chosen in GRADED
    form.verb, form.typing = ("rolls", CALLED_OUT) if form.odds else ("does it", "")
    if chosen in TYPED:
        return call("downtime", who, chosen, form.typed(TYPED[chosen], words=True))
    what, size = form.choose("On", _objects(form.campaign, who, chosen)), None
    if what == NEW_PROJECT:
        what, size = form.typed("its name", words=True), form.choose("Clock", PROJECT_SIZES, "8")
    skill = choose_skill(form, who) if chosen in ("project", "lay-low") else None
    if size:
        # Letters are the name's now, so no extra can be on a key.
        return call("downtime", who, chosen, what, skill=skill, size=size)
    aid = form.odds and form.switch("Extras", "h", "A friend helps")
    cred = form.count("Extras", "+-", "{} cred", 0, MOST_CRED) if chosen in GRADED else 0
    return call("downtime", who, chosen, what, skill=skill, aid=aid, pay=cred or None)


def _likeliest(who: Outlaw) -> str:
    """With no stress to shed, a vice is sure to be overindulged."""
    if who.wounds:
        return "recover"
    return "vice" if who.stress else "train"


def _objects(campaign: Campaign, who: Outlaw, chosen: str) -> dict[str, str]:
    """What an activity can be spent on, each with its words."""
    ship = who.aboard(campaign)
    if chosen == "train":
        return {track: capital(track) for track in advancement.TRACKS if track not in who.used}
    if chosen == "repair" and ship:
        return {system: capital(system) for system in ship.damaged}
    if chosen == "project":
        clocks = [clock for clock in open_clocks(campaign) if not clock.full]
        every = {each.name: f"{each} · {each.filled} of {each.size}" for each in clocks}
        own = {each.name: every[each.name] for each in clocks if each.owner == who.id}
        return own | {NEW_PROJECT: "A new project"} | every
    if chosen == "lay-low":
        here = activity_rolls.crews_system(campaign, who)
        return {
            each.name: f"{each} · {'the crew is here' if each.id == here else f'heat {each.heat}'}"
            for each in activity_rolls.systems_to_cool(campaign, who)
        }
    return {}


def debrief(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Outlaw)):
        return None
    asked = {
        "Playbook": f"Tackled a problem with {who.trigger}",
        "Beliefs": "Acted on their beliefs or origins",
        "Trouble": "Had trouble from their vice or trauma",
    }
    times = _how_often(form, f"{who}'s xp", asked)
    track = form.choose(
        "Marked on", {each: capital(each) for each in advancement.TRACKS}, "playbook"
    )
    return call("debrief", who, *times, on=track)


def crew_debrief(form: QuickForm) -> Call | None:
    if not (ship := form.thing("ship", ScumShip)):
        return None
    asked = {
        "Trade": f"Pulled off {ship.trigger}",
        "Odds": "Took on more than their match",
        "Reputation": "Lived up to their name, or made a new one",
        "Nature": "Showed what the crew is about",
    }
    return call("ship debrief", ship, *_how_often(form, "The crew's xp", asked))


def _how_often(form: QuickForm, title: str, asked: dict[str, str]) -> list[str]:
    form.title = title
    form.without_roll("marks it")
    times = {"0": "no", "1": "once", "2": "often"}
    for line, question in asked.items():
        form.say(line, f"{question}?")
    return [form.choose(line, times, key=str(key)) for key, line in enumerate(asked, 1)]
