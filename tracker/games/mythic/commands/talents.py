"""The Force."""

from collections.abc import Sequence

from tracker.commands.time import SPAN
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.mythic.commands import values
from tracker.games.mythic.commands.values import BEING, BEING_OR_CREW
from tracker.games.mythic.rules import force, force_rest, rolls
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.tables import TALENTS
from tracker.games.mythic.rules.talents import Use
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Pick, between

TALENT = values.own("talent", lambda _, b: {t: TALENTS[t]["lasts"] for t in force.usable(b)})
RESTS = {"sleep": "1 MP for 3 hours", "meditate": "1 MP an hour"}


def _odds(
    campaign: Campaign, who: Being, talent: str, intensity: int, grade: str
) -> dict[str, float]:
    use = Use(who, force.talent_of(who, talent), intensity)
    return rolls.roll_odds(force.attempt(campaign, use, grade))


@change(
    "force", "force Jo pyrokinesis --intensity 2 --on Sergeant", odds=_odds, title="Use a Talent"
)
@values.who
@argument("talent", TALENT, spaced=True)
@option("--intensity", between(1, 20), "How strongly.", default=1)
@option("--on", BEING, "Who it is used on. They resist if they can.", many=True)
@option("--at", values.location(), "The one or two locations to heal.", many=True)
@option("--for gaining", BEING, "Who gains the life that is drained, if not the user.")
@flag("--thrown", "Push hurls an object at them, and Evade resists.")
@option("--resist", values.skill("on"), "The skill or Passion that resists, if not the best.")
@values.rolled_grade
@flag("--press", "Pay for the next Intensity, to make resisting a grade harder.")
@option("--detail", between(0, 2), "Pay more, for Psychometry's detail or to identify.", default=0)
@flag("--buy-back", "If it fails, pay double and it works at Intensity 1.")
@flag("--again", "Another round of a Talent that is held, for no MP.")
@flag("--reaction reacting", "Out of turn, for a Talent that can be a reaction.")
def force_(
    campaign: Campaign,
    who: Being,
    talent: str,
    intensity: int,
    on: Sequence[Being],
    at: Sequence[str],
    gaining: Being | None,
    thrown: bool,
    effort: force.Effort,
) -> Events:
    """Use a Talent. The dice are the Discipline, each resistance, then the Talent's own."""
    use = Use(who, force.talent_of(who, talent), intensity, on, at, gaining, thrown)
    return force.invoke(campaign, use, effort)


@change("buy-back", "buy-back Jo", rolls=True, title="Buy back a Talent")
@argument("who", BEING, spaced=True)
def buy_back(campaign: Campaign, who: Being) -> Events:
    """Pay double for a Talent that has just failed, so that it works at Intensity 1."""
    return force.buy_back(campaign, who)


@change("release", "release Jo", title="Release a Talent")
@values.who
@text("talent", values.own("talent", lambda _, being: list(being.held)))
def release(campaign: Campaign, who: Being, talent: str) -> Events:
    """Let go of a Talent, or of all. They also end with the scene and the day."""
    return force_rest.release(who, talent)


@change("rest", "rest Jo meditate 3h", rolls=True, title="Sleep or meditate")
@argument("who", BEING_OR_CREW)
@argument("how", Pick(RESTS, "kind of rest"))
@text("span", SPAN, required=True)
@flag("--interrupted", "It was broken off, so an unfinished period gives nothing.")
def rest(campaign: Campaign, who: str, how: str, span: int, interrupted: bool) -> Events:
    """Let time pass in sleep or meditation, to regain MP."""
    resting = values.each_meant(campaign, who)
    return force_rest.rest(campaign, resting, how, span, interrupted=interrupted)
