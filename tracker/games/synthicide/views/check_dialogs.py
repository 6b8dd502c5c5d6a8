"""The quick dialogs of a check, and the questions that every roll of a d10 shares."""

from tracker.core.campaign import Campaign
from tracker.core.words import capital
from tracker.games.synthicide.rules import rolls, ships
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import WILL_BONUS, Combatant
from tracker.games.synthicide.rules.records import WILL
from tracker.games.synthicide.rules.rolls import LADDER, Check, Effort
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.rules.tables import ATTRIBUTES, DIE
from tracker.games.synthicide.views.wording import added, titled
from tracker.rules import scenes
from tracker.views import cast
from tracker.views.actions import Call, call
from tracker.views.listing import name_cell
from tracker.views.quick import QuickForm

MOST_MODIFIER = 20
NOBODY = NO_ROLL = "-"
HACKS = {"office": "The clamp, from the office", "terminal": "The clamp, from the terminal"}


def roll(form: QuickForm) -> Call | None:
    if not (who := form.thing("who", Combatant)):
        return None
    attribute = ask_attribute(form, who, form.given.get("attribute", ""))
    form.title = f"{who} rolls {capital(attribute)}"
    form.lines["DIFF"] = []  # it stands first, though it is asked only if nobody rolls back
    foe = _ask_opponent(form, who)
    difficulty, versus = None, None
    if foe and form.switch("Against", "h", "Head to head"):
        theirs = {each: _rated(form.campaign, foe, each) for each in ATTRIBUTES}
        versus = form.choose("They roll", theirs, attribute, remember=f"against {attribute}")
    else:
        difficulty = ask_difficulty(form)
    effort = ask_effort(form, who, attribute, foe)
    say_check(form, Check(form.campaign, who, attribute, effort, foe), difficulty)
    if versus:
        form.typing = "both dice (7 4)"
    asked = call("roll", who, attribute, difficulty=difficulty, against=foe, versus=versus)
    return with_effort(asked, effort)


def hack(form: QuickForm) -> Call | None:
    ship, crew = form.thing("ship", Starship), form.campaign.all(Sharper)
    able = [each for each in crew if each.active and each.standing(form.campaign)]
    if not (ship and able):
        return None
    able.sort(key=lambda each: -each.now(form.campaign, "operation"))
    hackers = {each.ref: each for each in able}
    who = hackers[form.choose("Who", {ref: each.name for ref, each in hackers.items()})]
    ways = {"gate": "The gate"} if ship.clamp_hacked else HACKS
    what = form.choose("Hacks", {w: f"{said} · DIFF {ships.HACKS[w]}" for w, said in ways.items()})
    effort = ask_effort(form, who, "operation")
    say_check(form, Check(form.campaign, who, "operation", effort), ships.HACKS[what])
    form.title = f"{who} hacks the dock"
    return with_effort(call("ship hack", ship, who, what), effort)


def others_present(campaign: Campaign, who: Combatant) -> list[Combatant]:
    """The rest of a scene that has NPCs in it, or else everyone. The dead are left out."""
    scene = scenes.running(campaign)
    people = [campaign[id_] for id_ in cast.everyone(campaign, scene)] if scene else []
    if not any(each.kind == "npc" for each in people):
        people = [each for each in campaign.all(Combatant) if getattr(each, "active", True)]
    return [e for e in people if isinstance(e, Combatant) and e is not who and not e.dead]


def _rated(campaign: Campaign, who: Combatant, attribute: str) -> str:
    return f"{capital(attribute)} {who.now(campaign, attribute):+}"


def ask_attribute(form: QuickForm, who: Combatant, start: str) -> str:
    """Each is on its initial."""
    rated = {each: _rated(form.campaign, who, each) for each in ATTRIBUTES}
    by_key = {each[0]: words for each, words in rated.items()}
    return form.pick("Attribute", by_key, rated.get(start, "")).split()[0].lower()


def _ask_opponent(form: QuickForm, who: Combatant) -> Combatant | None:
    present = sorted(others_present(form.campaign, who), key=lambda each: each.kind == who.kind)
    return form.one_of("Against", ((each, name_cell(each).text) for each in present), "nobody")


def ask_difficulty(form: QuickForm, *, optional: bool = False) -> int | None:
    """A rung of the ladder, and any number between two rungs."""
    rungs = {name: f"{capital(name)} {number}" for name, number in LADDER.items()}
    among = {NO_ROLL: "no roll"} | rungs if optional else rungs
    rung = form.choose("DIFF", among, NO_ROLL if optional else "standard")
    if rung == NO_ROLL:
        return None
    return form.count("DIFF", "><", "adjust {:+}", 1 - LADDER[rung], 9) + LADDER[rung]


def ask_modifier(form: QuickForm) -> int:
    return form.count("Extras", "+-", "Modifier {:+}", -MOST_MODIFIER, MOST_MODIFIER)


def ask_resolve(form: QuickForm, who: Combatant) -> bool:
    points = who.resolve if isinstance(who, Sharper) else 0
    return points > 0 and form.switch("Extras", "r", f"Resolve ({points})")


def ask_effort(
    form: QuickForm, who: Combatant, attribute: str, against: Combatant | None = None
) -> Effort:
    campaign = form.campaign
    resolve = ask_resolve(form, who)
    uses = who.uses_left(campaign, WILL) if isinstance(who, Sharper) else 0
    may_will = uses and who.willed != attribute
    will = may_will and form.switch("Extras", "w", f"Techless Will {WILL_BONUS:+} ({uses})")
    modifier = ask_modifier(form)
    helps = rolls.could_help(campaign, who, attribute, against)
    using = [name for name in helps if form.switch("Traits", "", titled(name))]
    return Effort(modifier, resolve, bool(will), using)


def with_effort(asked: Call, effort: Effort) -> Call:
    modifier, resolve, will, using = effort
    flags = call("roll", modifier=modifier or None, resolve=resolve, will=will).words
    traits = (word for name in using for word in call("roll", using=name).words)
    return Call(asked.command, (*asked.words, *flags, *traits))


def say_check(form: QuickForm, check: Check, difficulty: int | None) -> None:
    die = f"best of {check.dice}d{DIE}" if check.dice > 1 else f"d{DIE}"
    die = str(DIE) if check.effort.resolve else die
    parts = filter(None, [f"{check.rating:+} {capital(check.rated)}", added(check.modifiers)])
    against = "" if difficulty is None else f", against DIFF {difficulty}"
    form.say("Roll", f"{die} {', '.join(parts)}{against}", "strong")
    form.typing = "" if check.effort.resolve else "their die"
