"""What the game adds to the screens: keys, reminders, and the battle in place of the cast."""

from collections.abc import Iterator

from tracker.rules import scenes, turns
from tracker.rules.campaign import Campaign
from tracker.rules.games.synthicide import advancement, battle, creation, living, powers
from tracker.rules.games.synthicide.actions import ADVANTAGE_COST
from tracker.rules.games.synthicide.battle import Battle
from tracker.rules.games.synthicide.combatant import Combatant
from tracker.rules.games.synthicide.fields import Traits
from tracker.rules.games.synthicide.sharper import WILL, Sharper
from tracker.rules.games.synthicide.ship import Starship
from tracker.rules.games.synthicide.tables import LURANS, TRAITS
from tracker.rules.parts import Gauge, Heading, Label, Notice, Offer, Panel, Row
from tracker.rules.sheets import active_crew
from tracker.rules.things import Thing
from tracker.rules.words import count

DAYS_THAT_WORRY = 2
OURS = ("--game", Battle.game)
START_BATTLE = Offer("b", "battle", ["fight start", *OURS], form=True)
END_BATTLE = Offer("s", "end battle", ["fight end", *OURS])
NEXT_TURN = Offer("c", "next turn", ["fight next", *OURS])


def awards(sharper: Sharper) -> Offer:
    return Offer("", f"Give {sharper} their awards", ["conduct", sharper.ref], form=True)


def offers(campaign: Campaign, thing: Thing) -> Iterator[Offer]:
    scene, fight = scenes.running(campaign), battle.raging(campaign)
    ours = isinstance(thing, Combatant) or (thing is scene and living.sharpers(campaign))
    if isinstance(thing, Combatant):
        yield Offer("w", "attack", ["attack", thing.ref], form=True)
        yield from _battle_offers(fight, thing) if fight else ()
    if ours and not fight and (not scene or scene.game in ("", Battle.game)):
        yield START_BATTLE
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


def _battle_offers(fight: Battle, who: Combatant) -> Iterator[Offer]:
    if not fight.includes(who):
        yield Offer("b", "join battle", ["fight join", who.ref], form=True)
        return
    yield Offer("m", "action", ["action", who.ref])
    yield Offer("g", "advantage", ["advantage", who.ref])
    yield Offer("", "leave the battle", ["fight leave", who.ref])
    yield Offer("", "set cover", ["set", who.ref, "cover"])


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
    if WILL in sharper.daily_uses(campaign) and battle.raging(campaign):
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
    """The keys act for whoever's turn it is, on whoever is under the cursor."""
    actor = None if fight.turn is None else campaign[fight.turn]
    name = Row([Label(fight.name, "strong")], fight.id, offers=list(_moves(actor, fight)))
    rows: list[Row | Heading] = [name]
    for row in turns.rows(campaign, fight):
        rows.append(row._replace(offers=list(_moves(actor, campaign[row.thing or 0]))))
    present = [*active_crew(campaign), *(campaign[enemy] for enemy in fight.enemies)]
    if others := [each for each in present if each not in fight.fighters(campaign)]:
        rows.append(Heading("Not in the order"))
        rows += [
            Row([each.name, *each.glance(campaign)], each.id, "", [NEXT_TURN]) for each in others
        ]
    if actor and not campaign.for_players:
        rows += _prompts(campaign, campaign.get(actor.id, Combatant))
    keys = [
        Offer("a", "add enemy", ["npc add", "--enemy", *OURS]),
        END_BATTLE,
        Offer("", "next round", ["scene round"]),
        Offer("", "end the scene", ["scene end"]),
    ]
    title = "Battle, ambush" if fight.ambush else f"Battle, round {fight.round}"
    return Panel("cast", title, rows, "left", keys, leads=True)


def _prompts(campaign: Campaign, who: Combatant) -> Iterator[Row | Heading]:
    moves = list(_moves(who, who))
    costs = {"w": who.turn.taken.count("attack") + 1, "m": 1, "g": ADVANTAGE_COST}
    keys = [
        f"{move.key} {move.label}" + (f", {costs[move.key]} AC" if move.key in costs else "")
        for move in (*moves, END_BATTLE)
    ]
    counters = Gauge(who.ac_left(campaign), who.number(campaign, "ac"), label="AC")
    yield Heading(f"{who}'s turn")
    yield Row([counters], offers=moves, below=[Label(key, "dim") for key in keys])


def _moves(actor: Thing | None, under_cursor: Thing) -> Iterator[Offer]:
    yield NEXT_TURN
    if not actor:
        return
    aimed = isinstance(under_cursor, Combatant) and under_cursor is not actor
    pair = [actor.ref, *[under_cursor.ref] * aimed]
    yield Offer("w", "attack", ["attack", *pair], form=True)
    yield Offer("m", "action", ["action", actor.ref])
    yield Offer("g", "advantage", ["advantage", *pair])
    if isinstance(actor, Sharper) and powers.usable(actor):
        yield Offer("z", "power", ["power", actor.ref], form=True)
    for reaction in ("guard", "counter") if aimed else ():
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
