"""The action that answers each of the rules' questions."""

from tracker.core.events import Question
from tracker.games.hakaba.rules import questions
from tracker.views.actions import Action, call, form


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
            label = "Spend ba on it (caravan resume POINTS, or --reroll)"
            return form("", label, call("caravan resume", 1, ask=True))
        case questions.PayForSpell(hero):
            return Action("", "Choose the price", call("spell pay", hero))
        case questions.ChooseRecovery(hero):
            return form("", f"Choose what to mend (rest {hero} RECOVERY)", call("rest", hero))
        case questions.TakeBurst(target):
            return Action("", "Take the injury, and no cover", call("harm", target, 1))
        case questions.BuyGoods(good, price):
            return Action("", "Buy some", call("trade buy", good, price=price))
        case questions.SellGoods(good, price):
            return Action("", "Sell some", call("trade sell", good, price=price))
        case questions.AbandonAnimal():
            return Action("", "Lose the animal instead", call("caravan abandon"))
        case questions.LoseItem():
            return Action("", "Choose the item lost", call("item use"))
        case questions.BreakItem():
            return Action("", "Choose the item", call("item break"))
        case questions.RiskInjury(hero):
            return Action("", "Risk an injury for food", call("forage", hero, risky=True))
    return None
