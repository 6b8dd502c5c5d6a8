"""The action that answers each of the rules' questions."""

from tracker.core.events import Question
from tracker.games.mythic.rules import questions
from tracker.views.actions import Action, call, form


def prompt(question: Question) -> Action | None:
    match question:
        case questions.RollDamage(attacker, effects):
            label = "Choose Special Effects and roll damage" if effects else "Roll damage"
            return form("", label, call("strike", attacker, hold=True))
        case questions.FoilDamage(target, attacker):
            spend, decline = call("luck", target, "foe"), call("strike", attacker)
            return Action("", "Spend one to have it rerolled", spend, otherwise=decline)
        case questions.ResistFrenzy(who):
            return Action("", "Roll Willpower", call("frenzy", who))
        case questions.EndureWound(who, at):
            return Action("", "Roll Endurance", call("endure", who, at))
    return None
