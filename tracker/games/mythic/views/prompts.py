"""The action that answers each of the rules' questions."""

from tracker.core.events import Question
from tracker.games.mythic.rules import questions
from tracker.views.actions import Action, call, form


def prompt(question: Question) -> Action | None:
    match question:
        case questions.RollDamage(attacker, effects):
            label = "Choose Special Effects and roll damage" if effects else "Roll damage"
            return form("", label, call("strike", attacker, hold=True))
        case questions.RerollDamage(target, attacker):
            spend, decline = call("luck", target, "foe"), call("strike", attacker)
            return Action("", "Spend one to have it rerolled", spend, otherwise=decline)
        case questions.ResistFrenzy(who):
            return Action("", "Roll Willpower", call("frenzy", who))
        case questions.EndureWound(who, at):
            return Action("", "Roll Endurance", call("endure", who, at))
        case questions.SoftenWound(who):
            return Action("", "Spend Luck to make it Serious", call("luck", who, "soften"))
        case questions.RerollEndurance(who, against):
            reroll = call("luck", who, "reroll", roll=against)
            return Action(
                "", f"Spend Luck to reroll Endurance against {against or 'the wound'}", reroll
            )
        case questions.ChooseTheirEffects(defender, waiting):
            go_on = call("strike", waiting, hold=True) if waiting else None
            choose = call("effect", defender)
            return Action("", "Choose Special Effects", choose, form=True, otherwise=go_on)
        case questions.BuyBack(who):
            return Action("", "Pay, and have it work at Intensity 1", call("buy-back", who))
    return None
