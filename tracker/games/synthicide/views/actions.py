"""What the game adds to the screens: keys, reminders, and the fight in place of the cast."""

from collections.abc import Iterator
from functools import partial

from tracker.core.campaign import Campaign
from tracker.core.parts import Heading, Label, Notice, Offer, Panel, Row
from tracker.core.things import Thing
from tracker.core.words import count
from tracker.games.synthicide.rules import advancement, creation, fights, living, powers
from tracker.games.synthicide.rules.actions import ADVANTAGE_COST
from tracker.games.synthicide.rules.characters import WILL, Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.fields import Traits
from tracker.games.synthicide.rules.fights import Battle
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.rules.tables import LURANS, TRAITS
from tracker.rules import fight_panel, turns
from tracker.rules.sheets import Person

DAYS_THAT_WORRY = 2


def awards(sharper: Sharper) -> Offer:
    return Offer("", f"Give {sharper} their awards", ["conduct", sharper.ref], form=True)


def offers(campaign: Campaign, thing: Thing) -> Iterator[Offer]:
    if isinstance(thing, Combatant):
        yield Offer("w", "attack", ["attack", thing.ref], form=True)
        if (fight := fights.raging(campaign)) and fight.includes(thing):
            yield Offer("m", "action", ["action", thing.ref])
            yield Offer("g", "advantage", ["advantage", thing.ref])
            yield Offer("", "set cover", ["set", thing.ref, "cover"])
    stage = fight_panel.is_stage(campaign, Battle, thing, Sharper)
    newcomer = turns.is_stranger(thing) and fights.raging(campaign)
    if isinstance(thing, Combatant) or stage or newcomer:
        yield from fight_panel.offers(campaign, Battle, thing)
    if isinstance(thing, Sharper):
        yield from _sharper_offers(campaign, thing)
    if isinstance(thing, Starship):
        verb, docked = ("leave dock", "no") if thing.docked else ("dock", "yes")
        yield Offer("o", verb, ["set", thing.ref, "docked", docked])
        yield Offer("g", "fly", ["ship fly", thing.ref], form=True)
        yield Offer("r", "refuel", ["ship refuel", thing.ref], form=True)
        yield Offer("y", "buy", ["buy", thing.ref])
        yield Offer("x", "damage", ["ship damage", thing.ref])
        yield Offer("f", "repair", ["ship repair", thing.ref], form=True)
        yield Offer("", "ram the dock gate", ["ship ram", thing.ref])


def _sharper_offers(campaign: Campaign, sharper: Sharper) -> Iterator[Offer]:
    name = sharper.ref
    if powers.usable(sharper):
        yield Offer("z", "power", ["power", name], form=True)
    yield Offer("y", "buy", ["buy", name])
    yield Offer("L", "learn", ["learn", name])
    yield awards(sharper)._replace(label="end-of-session awards")
    yield Offer("", "spend Resolve on Cynicism", ["atone", name], form=True)
    yield Offer("", "earn TP for a mission", ["mission", "", name])
    yield Offer("", "level up", ["level-up", name])
    yield Offer("", "take up a weapon", ["action", name, "swap"], form=True)
    yield Offer("", "strip a robot", ["salvage", name])
    yield Offer("", "roll a backstory", ["backstory", name], form=True)
    for doctor in living.sharpers(campaign):
        if doctor.has(powers.SURGERY) and sharper.lost_hp > 0:
            yield Offer("", f"surgery by {doctor}", ["surgery", doctor.ref, name], form=True)
    if WILL in sharper.daily_uses(campaign) and fights.raging(campaign):
        yield Offer("", "Techless Will", ["will", name])
    if sharper.dead:
        yield Offer("f", "revive", ["revive", name])


def trait_rows(campaign: Campaign, who: Combatant) -> Iterator[Row | Heading]:
    if who.traits:
        yield Heading("Traits")
    lists = [field for field in who.fields(campaign) if isinstance(field, Traits)]
    for name, trait in who.traits.items():
        field = next((each.name for each in lists if name in each.value), "notes")
        entry = TRAITS.get(name, {})
        does = entry.get("does") or entry.get("after") or advancement.NOUNS.get(trait.kind, "")
        note = "switched off" if name in who.clashes else does
        usable = isinstance(who, Sharper) and name in powers.usable(who)
        use = Offer("z", "use", ["power", who.ref, name], form=True)
        yield Row([name, Label(note, "dim")], who.id, field, [use] * usable)


def battle_panel(campaign: Campaign, fight: Battle) -> Panel:
    return fight_panel.panel(campaign, fight, partial(_moves, campaign, fight))


def _moves(campaign: Campaign, fight: Battle, target: Person | None) -> Iterator[Offer]:
    actor = campaign.get(fight.turn or 0, Combatant)
    pair = [actor.ref, target.ref] if target else [actor.ref]
    cost = actor.turn.taken.count("attack") + 1
    yield Offer("w", f"attack, {cost} AC", ["attack", *pair], form=True)
    yield Offer("m", "action, 1 AC", ["action", actor.ref])
    yield Offer("g", f"advantage, {ADVANTAGE_COST} AC", ["advantage", *pair])
    if isinstance(actor, Sharper) and powers.usable(actor):
        yield Offer("z", "power", ["power", actor.ref], form=True)
    for reaction in ("guard", "counter") if target else ():
        words = ["attack", *reversed(pair), "--reaction", reaction]
        yield Offer("", f"{reaction} attack on {actor}", words, form=True)


def attention(campaign: Campaign) -> Iterator[Notice]:
    for sharper in living.sharpers(campaign):
        yield from _needs(campaign, sharper)
        yield from _dues(campaign, sharper)
    for ship in campaign.all(Starship):
        if ship.debt:
            yield Notice(f"{ship} owes {LURANS.show(ship.debt)}")
        if ship.fuel <= 0:
            refuel = Offer("", "refuel", ["ship refuel", ship.ref], form=True)
            yield Notice(f"{ship} is out of fuel", True, refuel)


def _needs(campaign: Campaign, sharper: Sharper) -> Iterator[Notice]:
    name = sharper.ref
    if not sharper.standing(campaign):
        treat = Offer("", "treat", ["treat", name], form=True)
        yield Notice(f"{sharper} is down at {sharper.hp(campaign)} HP", True, treat)
    food = Offer("", "buy food", ["buy", name, "week of rations"], form=True)
    provided = living.larders(campaign) or living.caravan_feeds(campaign, sharper)
    if sharper.hungry and not (provided or sharper.food):
        left = count(max(0, sharper.endures(campaign) - sharper.unfed), "more day")
        yield Notice(f"{sharper} is unfed, and can last {left}", True, food)
    elif sharper.food <= DAYS_THAT_WORRY and not provided:
        yield Notice(f"{sharper} has {count(sharper.food, 'day')} of food", not sharper.food, food)
    if "habit" in sharper.origin("aspect") and sharper.illuminix <= DAYS_THAT_WORRY:
        more = Offer("", "buy Illuminix", ["buy", name, "week of illuminix"], form=True)
        doses = count(sharper.illuminix, "dose")
        yield Notice(f"{sharper} has {doses} of Illuminix", not sharper.illuminix, more)


def _dues(campaign: Campaign, sharper: Sharper) -> Iterator[Notice]:
    name = sharper.ref
    if sharper.awards_due:
        yield Notice(f"{sharper}'s awards for the session are due", offer=awards(sharper))
    if advancement.has_earned_level(campaign, sharper):
        yield Notice(
            f"{sharper} has earned a level", offer=Offer("", "level up", ["level-up", name])
        )
    if choices := [choice.split()[0] for choice in creation.open_choices(sharper)]:
        choose = Offer("", "choose", ["set", name, choices[0]])
        yield Notice(f"{sharper} has yet to choose: {', '.join(choices)}", offer=choose)
    elif picks := list(creation.open_picks(sharper)):
        learn = Offer("", "learn", ["learn", name])
        yield Notice(f"{sharper} may take, for nothing: {', '.join(picks)}", offer=learn)
