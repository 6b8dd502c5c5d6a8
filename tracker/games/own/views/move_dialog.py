"""The roll dialog's questions for an imported move."""

from tracker.core.campaign import Campaign
from tracker.core.words import as_label, brief
from tracker.games.own.rules import attempts, moves
from tracker.games.own.rules.sheets import FileSheet
from tracker.games.own.views.asks import extras
from tracker.views.actions import Call, call
from tracker.views.quick import QuickForm

LONGEST_TRIGGER = 200


def offered(campaign: Campaign, who: FileSheet) -> dict[str, str]:
    return {name: name for name in moves.open_to(campaign, who)}


def move(form: QuickForm, who: FileSheet, name: str) -> Call:
    campaign = form.campaign
    known = moves.open_to(campaign, who)[name]
    kind, form.title = known.move.roll_type, f"{who}: {name}"
    if known.move.trigger:
        form.say("When", brief(known.move.trigger, LONGEST_TRIGGER), "dim")
    if kind == "no_roll":
        tables = list(moves.tables_of(campaign, known.move))
        form.verb, form.typing, form.odds = "makes the move", "the die" if tables else "", False
        words = [form.choose("Table", tables) if len(tables) > 1 else ""]
    elif kind == "progress_roll":
        tracks = {t.name: f"{t} · score {t.score}" for t in moves.tracks_for(campaign, known.move)}
        form.typing, words = "the two d10 (4 9)", [form.choose("Track", tracks)]
    else:
        ways = {
            way.name: f"{as_label(way.name)} {way.value}" + (f" · {way.text}" if way.text else "")
            for way in moves.ways(campaign, who, known)
        }
        rule = next(
            each for each in attempts.rolls_for(campaign, who).values() if each.moves == kind
        )
        words = [form.choose("With", ways), *extras(form, who, rule)]
    return call("roll", who, " ".join([name, *words]).strip())
