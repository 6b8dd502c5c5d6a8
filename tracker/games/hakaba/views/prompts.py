"""The action that answers each of the rules' questions."""

from tracker.core.events import Question
from tracker.games.hakaba.rules import questions
from tracker.views.actions import Action, call


def prompt(question: Question) -> Action | None:
    match question:
        case questions.MakePick(hero):
            return Action("", "Make a pick now", call("advance", hero))
        case questions.SuppressTrait(hero):
            return Action("", "Suppress a trait", call("suppress", hero))
        case questions.RollCorruption(hero):
            return Action("", "Roll for corruption", call("corrupt", hero))
        case questions.LowerStat(hero):
            return Action("", "Choose the stat", call("harm", hero, lasting=True))
        case questions.Reload(hero, weapon, blood):
            label = "Take an injury to reload and shoot again" if blood else "Reload"
            return Action("", label, call("reload", hero, weapon, blood=blood))
        case questions.SpendBa():
            go_on = call("caravan resume", ask=True)
            return Action("", "Spend ba on it", go_on, form=True, otherwise=go_on)
        case questions.LoseItem():
            return Action("", "Choose the item lost", call("item use"))
        case questions.BreakItem():
            return Action("", "Choose the item", call("item break"))
        case questions.RiskInjury(hero):
            return Action("", "Risk an injury for food", call("forage", hero, risky=True))
    return None
