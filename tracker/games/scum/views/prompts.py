"""The action that answers each of the rules' questions."""

from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.scum.rules import questions
from tracker.views.actions import Action, call, form


def prompt(question: Question) -> Action | None:
    match question:
        case questions.DecideFate(who):
            return decide_fate(who)
        case questions.NameTrauma(who):
            return name_trauma(who)
        case questions.ChooseExcess(who):
            return choose_excess(who)
        case questions.TakeAdvance(who):
            return take_advance(who)
        case questions.SettleEntanglement():
            return Action("", "Settle it now", call("job settle"))
        case questions.MoveFront(front, won):
            label, step = ("Gain ground", "+1") if won else ("Give ground", "-1")
            return Action("", label, call("set", front, "ground", step))
        case questions.ResistDeath(who):
            return form("", "Resist it", call("resist", who, "prowess", reduce=True))
        case questions.ApplyResistance(who, avoid, protected):
            applying = call("resist", who, reduce=not avoid, avoid=avoid, protect=protected)
            return Action("", "Avoid it altogether" if avoid else "Reduce the harm", applying)
        case questions.CloseClock(clock):
            return Action("", f"Close {clock}", call("set", clock, "closed", "yes"))
        case questions.RedirectDamage(ship):
            return Action("", "Damage another system instead", call("ship redirect", ship))
    return None


def decide_fate(who: Thing) -> Action:
    return Action("", "Decide their fate", call("crew fate", who))


def name_trauma(who: Thing) -> Action:
    return Action("", "Name the trauma", call("trauma", who))


def choose_excess(who: Thing) -> Action:
    return Action("", "Choose what comes of it", call("overindulge", who))


def take_advance(who: Thing) -> Action:
    advance = call("ship advance", who) if who.kind == "ship" else call("advance", who)
    return form("A", "Take the advance", advance)
