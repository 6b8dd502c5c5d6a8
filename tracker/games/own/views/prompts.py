"""The action that answers each of the rules' questions."""

from tracker.core.events import Question
from tracker.games.own.rules import questions
from tracker.views.actions import Action, call


def prompt(question: Question) -> Action | None:
    match question:
        case questions.BurnForBetter(who, outcome):
            return Action("", f"Burn to make it a {outcome}", call("burn", who))
    return None
