"""The action that answers each of the rules' questions."""

from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.synthicide.rules import questions
from tracker.views.actions import Action, call, form


def prompt(question: Question) -> Action | None:
    match question:
        case questions.GiveAwards(who):
            return give_awards(who)
        case questions.MayCounter(who, foe):
            return form(
                "", f"Have {who} counter {foe}", call("attack", who, foe, reaction="counter")
            )
        case questions.MayGuard(who, foe):
            guard = call("attack", who, foe, reaction="guard")
            return form("", f"Have {who} guard against {foe}", guard)
    return None


def give_awards(sharper: Thing) -> Action:
    return form("", f"Give {sharper} their awards", call("conduct", sharper))
