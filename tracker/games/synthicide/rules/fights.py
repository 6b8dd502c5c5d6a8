"""Battles: who is in one, in what order, and the Action Counters that each turn brings."""

from collections.abc import Iterable, Sequence
from itertools import chain

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.core.words import listed
from tracker.games.synthicide.rules import positions, reminders, rolls
from tracker.games.synthicide.rules.combatant import Combatant, Turn
from tracker.games.synthicide.rules.npcs import Foe
from tracker.games.synthicide.rules.rolls import Check
from tracker.games.synthicide.rules.tables import DIE
from tracker.rules import scenes, turns
from tracker.rules.sheets import Person, active_crew
from tracker.rules.turns import Fight

AMBUSH_DIFF = 9


class Battle(Fight):
    """Any scene of this game. It is a battle while it has a turn order."""

    game = "synthicide"

    ambush: bool = False

    @property
    def begun(self) -> bool:
        return self.ambush or super().begun

    def combatants(self, campaign: Campaign) -> list[Combatant]:
        return [campaign.get(each.who, Combatant) for each in self.order]

    def can_act(self, campaign: Campaign, person: Person) -> bool:
        return campaign.get(person.id, Combatant).standing(campaign)

    def turn_begins(self, campaign: Campaign, person: Person) -> Events:
        who = campaign.get(person.id, Combatant)
        who.turn, who.coming = who.coming, Turn()
        for each in self.combatants(campaign):
            each.trail = []
        close_openings(campaign)
        yield from _count_down_effects(who)
        counters = "lost to the takedown" if who.turn.takedown else f"{who.ac_left(campaign)} AC"
        yield Event(f"It is {who}'s turn: {counters}", who)


def _count_down_effects(who: Combatant) -> Events:
    who.will_turns = max(0, who.will_turns - 1)
    who.unseen_turns = max(0, who.unseen_turns - 1)
    if not who.will_turns:
        who.willed = ""
    if who.unseen_by and not who.unseen_turns:
        who.end_fade()
        yield Event(f"{who} can be seen again", who)


def under_way(campaign: Campaign) -> Battle | None:
    return turns.under_way(campaign, Battle)


def current(campaign: Campaign) -> Battle:
    return turns.current(campaign, Battle)


def close_openings(campaign: Campaign) -> None:
    """A Guard or Counter that was not taken at once is no longer offered."""
    if battle := under_way(campaign):
        for who in battle.combatants(campaign):
            who.may_guard = who.may_counter = None


def enlist(campaign: Campaign, people: Iterable[Person]) -> Events:
    for person in people:
        yield from turns.enlist(campaign, person, Foe)


def start(campaign: Campaign, enemies: Sequence[Person], ambush: str | None) -> Events:
    """Turn the running scene into a battle. `ambush` is the side that springs one."""
    battle, started = turns.stage(campaign, Battle)
    yield from started
    for enemy in enemies:
        battle.face(enemy)
    yield from enlist(campaign, [*enemies, *battle.without_sheets(campaign)])
    sides = _sides(campaign, battle)
    if not any(sides.values()):
        raise Refusal("Nobody here has a Synthicide sheet to fight with. `crew add` makes one.")
    for who in campaign.all(Combatant):
        who.turn, who.coming = Turn(), Turn()
    for who in chain(*sides.values()):
        weapon = next(iter(who.attacks(campaign).values()))
        yield from reminders.due(who, "ready", weapon.properties, [weapon])
    if ambush:
        yield from _spring(campaign, battle, sides.pop(ambush), *sides.values())
    if not battle.ambush:
        yield from _roll_order(campaign, battle)
        yield from scenes.next_round(campaign)


def _sides(campaign: Campaign, battle: Battle) -> dict[str, list[Combatant]]:
    sides: dict[str, Sequence[Thing]] = {"crew": active_crew(campaign)}
    sides["enemies"] = [campaign[enemy] for enemy in battle.enemies]
    return {
        side: [
            who for who in members if isinstance(who, Combatant) and not (who.hidden or who.dead)
        ]
        for side, members in sides.items()
    }


def _spring(
    campaign: Campaign, battle: Battle, ambushers: list[Combatant], victims: list[Combatant]
) -> Events:
    """Roll the victims' Awareness. If none passes, give each ambusher a turn before the order."""
    if not any(who.standing(campaign) for who in ambushers):
        raise Refusal("That side has nobody to spring an ambush.")
    lookouts = [Check(campaign, who, "awareness") for who in victims if who.standing(campaign)]
    for lookout in lookouts:
        yield from rolls.attempt(lookout, AMBUSH_DIFF)
    if any(lookout.total >= AMBUSH_DIFF for lookout in lookouts):
        yield Event("The ambush is noticed in time", battle)
        return
    battle.ambush = True
    yield Event("The ambush is sprung", battle)
    for who in ambushers:
        turns.join(battle, who, 0)
        yield from reminders.due(who, "ambush")
    yield from turns.open_round(campaign, battle)


def _roll_order(campaign: Campaign, battle: Battle) -> Events:
    present = [who for side in _sides(campaign, battle).values() for who in side]
    for who in [*present, *(who for who in battle.combatants(campaign) if who not in present)]:
        _roll_place(campaign, battle, who)
    places = (f"{campaign.name_of(each.who)} {each.total}" for each in battle.order)
    yield Event(f"Turn order: {', '.join(places)}", *(each.who for each in battle.order))


def _roll_place(campaign: Campaign, battle: Battle, who: Combatant) -> int:
    reflex = who.number(campaign, "reflex")
    total = campaign.dice.die(DIE) + reflex + sum(who.penalties().values())
    turns.join(battle, who, total, reflex)
    return total


def join(campaign: Campaign, who: Combatant, *, ally: bool = False) -> Events:
    battle = current(campaign)
    if battle.includes(who):
        raise Refusal(f"{who} is in the fight already.")
    battle.face(who, ally=ally)
    yield Event(f"{who} joins the fight at {_roll_place(campaign, battle, who)}", who)


def leave(campaign: Campaign, who: Combatant) -> Events:
    battle = current(campaign)
    had_turn = battle.turn == who.id
    yield from turns.leave(battle, who)
    who.leave_battle()
    if had_turn and battle.order:
        yield from next_turn(campaign)


def next_turn(campaign: Campaign) -> Events:
    """Begin the next turn, after rolling a place for any enemy who is new to the scene."""
    battle = current(campaign)
    yield from enlist(campaign, battle.without_sheets(campaign))
    if not battle.ambush:
        for who in _sides(campaign, battle)["enemies"]:
            if not battle.includes(who):
                yield from join(campaign, who)
    yield from turns.next_turn(campaign, battle)


def end_turn(campaign: Campaign, who: Combatant) -> Events:
    if current(campaign).turn == who.id:
        yield from next_turn(campaign)


def new_round(campaign: Campaign, battle: Battle) -> Events:
    if battle.ambush:
        battle.ambush = False
        yield from _roll_order(campaign, battle)
    for who in battle.combatants(campaign):
        who.reactions, who.advantage_on = [], None
    yield from turns.open_round(campaign, battle)


def end(campaign: Campaign, battle: Battle) -> Events:
    for who in campaign.all(Combatant):
        who.leave_battle()
    battle.ambush = False
    yield from turns.end(battle)


def last_command(campaign: Campaign, fallen: Combatant) -> Events:
    """If someone with Last Command falls, give each ally +1 ATT and DMG on their next turn."""
    if not (fallen.has("last command") and (battle := under_way(campaign))):
        return
    is_enemy = fallen.id in battle.enemies
    allies = [who for who in battle.combatants(campaign) if (who.id in battle.enemies) == is_enemy]
    near = (who for who in allies if positions.is_in_area(campaign, "last command", fallen, who))
    if allies := [who for who in near if who.standing(campaign)]:
        for who in allies:
            who.coming.rallied = True
        yield Event(
            f"{fallen}'s last command gives {listed(allies)} +1 ATT and DMG for a turn",
            fallen,
            *allies,
        )
        if not positions.grid_under(campaign, fallen, *allies):
            yield from reminders.due(fallen, "fall", about=allies)


def spend(campaign: Campaign, who: Combatant, action: str, cost: int, *, once: bool = False) -> str:
    """Pay AC for an action, if in a battle. Returns a note such as `(2 AC left)`."""
    rolls.require_standing(campaign, who)
    if not (battle := under_way(campaign)):
        return ""
    close_openings(campaign)
    turn = who.turn
    again = f"{who} has used {action} this turn."
    campaign.require(not (once and action in turn.taken), "once a turn", again)
    turn.taken.append(action)
    if battle.turn != who.id and turn.held and turn.held >= cost:
        turn.held -= cost
        return f" ({turn.held} AC still held)"
    campaign.require(battle.turn == who.id, "turn order", f"It is not {who}'s turn.")
    left = who.ac_left(campaign)
    campaign.require(left >= cost, "Action Counters", f"{who} has {left} AC left, not {cost}.")
    turn.spent += cost
    return f" ({who.ac_left(campaign)} AC left)"
