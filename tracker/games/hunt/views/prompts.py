"""The action that answers each of the rules' questions."""

from tracker.core.events import Question
from tracker.games.hunt.rules import questions
from tracker.games.hunt.rules.leads import AT_A_PLACE
from tracker.views.actions import Action, call, form


def prompt(question: Question) -> Action | None:
    match question:
        case questions.LoseLeg():
            return Action("", "Lose the leg", call("chase leg"))
        case questions.MakeAmbush():
            return form("", "Make it an ambush", call("scene start", "Ambush", game="hunt"))
        case questions.CalmIre(source):
            return Action("", f"Calm {source.left} Ire", call("ire calm", source))
        case questions.CauseCollateral(who):
            return Action("", "Cause Collateral Damage", call("collateral", who))
        case questions.ClearCrossroads(crossroads):
            name = crossroads.name.removesuffix(AT_A_PLACE)
            return Action("", f"Clear {name}", call("crossroads clear", crossroads))
        case questions.HitFaction(faction, skill):
            return Action("", f"Lower its {skill}", call("faction hit", faction, skill))
    return None
