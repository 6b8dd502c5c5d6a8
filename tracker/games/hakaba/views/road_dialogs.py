"""The quick dialogs for a week on the road, and for spending ba on its misfortune."""

from tracker.core.campaign import Campaign
from tracker.core.words import brief
from tracker.games.hakaba.rules import misfortune, travel
from tracker.games.hakaba.rules.convoy import Convoy, Week
from tracker.games.hakaba.rules.travel import BaSpent
from tracker.rules.lookup import current
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm

MOST_MODIFIER = 8


def week(form: QuickForm) -> Call | None:
    campaign = form.campaign
    if not isinstance(convoy := current(campaign, "caravan"), Convoy):
        return None
    toward = "" if convoy.bound is None else f" toward {campaign[convoy.bound]}"
    form.title, form.verb, form.odds = f"A week{toward}", "travels", False
    roller = travel.next_roller(campaign, convoy)
    form.typing = "the misfortune's die"
    if roller:
        form.say("Misfortune", f"{roller} rolls, and has {roller.stat('ba')} ba")
    modifier = form.count("Preparation", "+-", "{:+} to the roll", -MOST_MODIFIER, MOST_MODIFIER)
    cautious = form.switch("Pace", "c", "Cautious: twice as long, with better luck")
    bonus = travel.bonus(campaign, Week(cautious=cautious, modifier=modifier))
    _say_chance(form, convoy, bonus)
    return call("caravan travel", modifier=modifier or None, cautious=cautious, ask=True)


def resume(form: QuickForm) -> Call | None:
    campaign = form.campaign
    convoy = current(campaign, "caravan")
    if not (isinstance(convoy, Convoy) and (waiting := convoy.waiting)):
        return None
    if not (roller := travel.roller_of(campaign, convoy)):
        return None
    held = roller.stat("ba")
    form.title, form.verb, form.odds = f"{roller} has {held} ba", "goes on", False
    form.say("Rolled", _reading(campaign, convoy, waiting.roll + travel.bonus(campaign, waiting)))
    reroll = form.switch("Reroll", "r", "For 1 ba; the new roll stands")
    points = form.count("Raise", "+-", "with {} ba", 0, held - reroll, 0 if reroll else 1)
    bonus = travel.bonus(campaign, waiting, BaSpent(points))
    form.typing = "the new die" if reroll else ""
    if reroll:
        _say_chance(form, convoy, bonus)
    else:
        form.say("Comes to", _reading(campaign, convoy, waiting.roll + bonus), "strong")
    return call("caravan resume", points, reroll=reroll, ask=True)


def _reading(campaign: Campaign, convoy: Convoy, total: int) -> str:
    table = misfortune.own_table(campaign, convoy, "misfortunes")
    return f"{total}, {brief(misfortune.reading(campaign, table, total))}"


def _say_chance(form: QuickForm, convoy: Convoy, bonus: int) -> None:
    if (chance := travel.harmless_chance(form.campaign, convoy, bonus)) is not None:
        form.say("Odds", f"No harm {chance:.0%}")
