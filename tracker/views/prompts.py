"""Turning a rule's question into the action that answers it."""

from tracker.core.calendar import short
from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.rules.questions import EndPrep, PassTheRest, Reveal, WrapScene
from tracker.views.actions import Action, call, form
from tracker.views.game import views_in


def prompt_for(campaign: Campaign, question: Question) -> Action:
    if isinstance(question, PassTheRest):
        rest = call("time pass", short(question.minutes), force=True)
        return Action("", "Let the rest pass anyway", rest)
    if isinstance(question, Reveal):
        return Action("", f"Reveal {question.thing}", call("reveal", question.thing))
    if isinstance(question, WrapScene):
        return form("", "Say what opened and what closed", call("scene wrap"))
    if isinstance(question, EndPrep):
        return Action("", "End prep", call("prep off"))
    prompts = (views.prompt(question) for views in views_in(campaign))
    return next(filter(None, prompts))
