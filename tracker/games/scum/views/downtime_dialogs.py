"""The quick dialogs for what follows a job: activities, and the xp at the end of play."""

from collections.abc import Iterable

from tracker.core.words import capital
from tracker.games.scum.rules import activities, advancement
from tracker.games.scum.rules.activity_rolls import GRADED
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.world import ScumPlace, keeps_heat
from tracker.games.scum.views.roll_dialogs import CALLED_OUT
from tracker.rules.clocks import open_clocks
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm

KEYS = {"vice": "v", "recover": "r", "train": "t", "repair": "f", "project": "p"}
KEYS |= {"acquire": "a", "craft": "c", "lay-low": "l", "divine": "d"}
TYPED = {"acquire": "the asset", "craft": "what is built", "divine": "the deeds"}
MOST_CRED = 3


def activity(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Outlaw)):
        return None
    offered = activities.on_offer(form.campaign)
    by_key = {KEYS[name]: name for name in offered}
    chosen = form.pick("Activity", by_key, "recover" if who.wounds else "vice")
    form.say("It will", offered[chosen])
    form.title = f"{who}'s downtime · stress {who.stress} · {who.money} cred"
    form.odds = chosen == "vice" or chosen in GRADED
    form.verb, form.typing = ("rolls", CALLED_OUT) if form.odds else ("does it", "")
    if chosen in TYPED:
        return call("downtime", who, chosen, form.typed(TYPED[chosen], words=True))
    what = form.choose("On", {each: capital(each) for each in _objects(form, who, chosen)})
    aid = form.odds and form.switch("Extras", "h", "A friend helps")
    cred = form.count("Extras", "+-", "{} cred", 0, MOST_CRED) if chosen in GRADED else 0
    return call("downtime", who, chosen, what, aid=aid, pay=cred or None)


def _objects(form: QuickForm, who: Outlaw, chosen: str) -> Iterable[str]:
    campaign, ship = form.campaign, who.aboard(form.campaign)
    if chosen == "train":
        return (track for track in advancement.TRACKS if track not in who.used)
    if chosen == "repair" and ship:
        return ship.damaged
    if chosen == "project":
        clocks = sorted(open_clocks(campaign), key=lambda clock: clock.owner != who.id)
        return (clock.name for clock in clocks if not clock.full)
    if chosen == "lay-low":
        return (place.name for place in campaign.all(ScumPlace) if keeps_heat(place))
    return ()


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
    form.title, form.verb, form.typing, form.odds = title, "marks it", "", False
    times = {"0": "no", "1": "once", "2": "often"}
    for line, question in asked.items():
        form.say(line, f"{question}?")
    return [form.choose(line, times, key=str(key)) for key, line in enumerate(asked, 1)]
