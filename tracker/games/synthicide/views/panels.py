"""What the game adds to the screens: traits under a sheet, and the fight in place of the cast."""

from collections.abc import Iterator
from functools import partial

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.games.synthicide.rules import advancement, advantages, powers
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.fields import Traits
from tracker.games.synthicide.rules.fights import Battle
from tracker.games.synthicide.rules.tables import TRAITS
from tracker.rules.sheets import Person
from tracker.views import fight_panel
from tracker.views.actions import Action, call, form
from tracker.views.panels import Heading, Panel, Row
from tracker.views.summaries import summary


def trait_rows(campaign: Campaign, who: Combatant) -> Iterator[Row | Heading]:
    if who.traits:
        yield Heading("Traits")
    lists = [field for field in who.fields(campaign) if isinstance(field, Traits)]
    for name, trait in who.traits.items():
        field = next((each.name for each in lists if name in each.value), "notes")
        entry = TRAITS.get(name, {})
        does = entry.get("does") or who.focus_of(name) or advancement.NOUNS.get(trait.kind, "")
        note = "switched off" if name in who.clashes else does
        usable = isinstance(who, Sharper) and name in powers.usable(who)
        use = form("z", "use", call("power", who, name))
        yield Row([name, Label(note, "dim")], who.id, field, [use] if usable else [])


def battle_panel(campaign: Campaign, fight: Battle) -> Panel:
    return fight_panel.panel(
        campaign, fight, partial(_moves, campaign, fight), partial(_in_the_order, campaign, fight)
    )


def _moves(campaign: Campaign, fight: Battle, target: Person | None) -> Iterator[Action]:
    actor = campaign.get(fight.turn or 0, Combatant)
    pair = [actor, target] if target else [actor]
    cost = actor.turn.taken.count("attack") + 1
    yield form("w", f"attack, {cost} AC", call("attack", *pair))
    yield Action("m", "action, 1 AC", call("action", actor))
    yield Action("g", f"advantage, {advantages.COST} AC", call("advantage", *pair))
    if isinstance(actor, Sharper) and powers.usable(actor):
        yield form("z", "power", call("power", actor))
    for reaction in ("guard", "counter") if target else ():
        attack = call("attack", *reversed(pair), reaction=reaction)
        yield form("", f"{reaction} attack on {actor}", attack)


def _in_the_order(campaign: Campaign, fight: Battle, person: Person) -> list[Cell]:
    who = campaign.get(person.id, Combatant)
    hp, *_ = summary(campaign, who)
    state = [*who.state(campaign), *who.conditions]
    if who.id == fight.turn:
        state.insert(0, f"{who.ac_left(campaign)} AC")
    return [hp, Label(", ".join(state), "accent" if who.id == fight.turn else "warn")]
