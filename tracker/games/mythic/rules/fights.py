"""Fights: initiative, Action Points, and what each round brings."""

from collections.abc import Collection, Iterable
from functools import partial

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.mythic.rules import creation, harm, pain, reminders, rolls, setbacks, status
from tracker.games.mythic.rules.being import Being, living
from tracker.games.mythic.rules.characters import Extra
from tracker.rules import scenes, turns
from tracker.rules.sheets import Person

# What each takes off initiative.
SURPRISE = 10
THERMOSUIT = 2


class Fight(turns.Fight):
    game = "mythic"
    knock_ons = ("acted", "turn", "lively")

    # Whether anyone has acted since the turn last came to the top of the order.
    lively: bool = False

    def can_act(self, campaign: Campaign, person: Person) -> bool:
        return isinstance(person, Being) and not person.helpless and person.ap(campaign) > 0

    def goes_round_again(self, campaign: Campaign) -> bool:
        return self.lively and any(self.can_act(campaign, p) for p in self.fighters(campaign))

    def turn_begins(self, campaign: Campaign, person: Person) -> Events:
        if not self.acted:
            self.lively = False
        points = campaign.get(person.id, Being).ap(campaign)
        yield Event(f"It is {person}'s turn: {points} AP", person)


def fight_of(campaign: Campaign, being: Being) -> Fight | None:
    fight = turns.under_way(campaign, Fight)
    return fight if fight and fight.includes(being) else None


def likeliest_foes(campaign: Campaign, person: Person) -> list[Being]:
    """Everyone else alive: those in the fight first, and the other side before their own."""
    others = [each for each in living(campaign) if each is not person]
    return sorted(others, key=lambda each: (not fight_of(campaign, each), each.kind == person.kind))


def enlist(campaign: Campaign, people: Iterable[Person]) -> Events:
    for person in people:
        yield from turns.enlist(campaign, person, Extra, partial(creation.make_average, campaign))


def _arrivals(campaign: Campaign, fight: Fight) -> Events:
    """Enemies who have come on the scene in the open roll their places."""
    yield from enlist(campaign, fight.without_sheets(campaign))
    for being in _ready(campaign, fight):
        if being.kind == "npc":
            yield from join(campaign, fight, being)


def _ready(campaign: Campaign, fight: Fight) -> list[Being]:
    present = fight.bystanders(campaign)
    return [each for each in present if isinstance(each, Being) and not (each.dead or each.hidden)]


def start(campaign: Campaign, enemies: Collection[Person], surprised: Collection[Person]) -> Events:
    """Roll initiative in the running scene, or in one made for the fight."""
    fight, started = turns.stage(campaign, Fight)
    yield from started
    for enemy in enemies:
        fight.face(enemy)
    yield from enlist(campaign, [*enemies, *fight.without_sheets(campaign)])
    if not (fighters := _ready(campaign, fight)):
        raise Refusal("Nobody here has a Mythic sheet to fight with. `crew add` makes one.")
    caught = {each.id for each in surprised}
    for being in fighters:
        yield from join(campaign, fight, being, surprised=being.id in caught)
    yield from scenes.next_round(campaign)


def join(
    campaign: Campaign, fight: Fight, being: Being, *, surprised: bool = False, ally: bool = False
) -> Events:
    fight.face(being, ally=ally or fight.includes(being))
    caught = surprised and not being.has_trait("danger-sense")
    bonus = being.initiative + being.fatigue_penalties["initiative"]
    bonus -= max(being.armour.values(), default=0)
    if caught:
        bonus -= SURPRISE
    if any(names.fold(item.name) == "thermosuit" for item in being.items(campaign)):
        bonus -= THERMOSUIT
    face = campaign.dice.die(10)
    turns.join(fight, being, face + bonus, being.total("dex"))
    aside = ", surprised," if caught else ""
    yield Event(f"{being}{aside} has initiative {face + bonus} ({face}{bonus:+})", being)
    yield from reminders.due(campaign, being, "fight")


def leave(campaign: Campaign, fight: Fight, being: Being) -> Events:
    had_turn = fight.turn == being.id
    being.ap_spent = being.ap_owed = 0
    yield from turns.leave(fight, being)
    if had_turn and fight.order:
        yield from turns.next_turn(campaign, fight)


def new_round(campaign: Campaign, fight: Fight) -> Events:
    for being in [each for each in fight.fighters(campaign) if isinstance(each, Being)]:
        # A Talent that cost more than they had is paid off in later rounds.
        being.ap_spent = min(being.ap_owed, being.most_ap(campaign))
        being.ap_owed -= being.ap_spent
        being.drained = []
        if fight.round > 1 and not (being.dead or being.stasis):
            yield from _round_passes(being)
    yield from pain.new_round(campaign)
    yield from turns.open_round(campaign, fight)


def _round_passes(being: Being) -> Events:
    if being.frenzy:
        being.frenzy -= 1
        if not being.frenzy:
            yield from status.end_frenzy(being)
    if being.bleeding:
        yield from status.tire(being, 1, "bleeding")
    if being.dying:
        being.dying -= harm.ROUND
        if being.dying <= 0:
            yield from status.kill(being, "of a Major Wound")


def next_turn(campaign: Campaign, fight: Fight) -> Events:
    if fight.turn is not None:
        being = campaign.get(fight.turn, Being)
        owed = f"{being}'s hit has dealt no damage yet: `strike` deals it."
        campaign.require(not being.blow, "a hit deals damage", owed)
        if being.blow:  # the GM has forced it, so the hit is dropped
            being.swing = None
        being.reeling = max(0, being.reeling - 1)
    yield from _arrivals(campaign, fight)
    yield from turns.next_turn(campaign, fight)


def end(campaign: Campaign, fight: Fight) -> Events:
    for being in campaign.all(Being):
        being.ap_spent = being.ap_owed = being.reeling = 0
        being.aiming, being.swing, being.earned, being.drained = False, None, None, []
        being.conditions = [each for each in being.conditions if names.fold(each) != "prone"]
        yield from status.end_last_act(being)
        if fight.includes(being) and not being.helpless:
            yield from reminders.due(campaign, being, "fight end")
        if being.frenzy:
            yield from status.end_frenzy(being)
    yield from turns.end(fight)


def require_able(campaign: Campaign, being: Being) -> None:
    able = being.last_act or not being.helpless
    campaign.require(able, "wounds and fatigue", f"{being} is {being.helpless}.")


def spend(campaign: Campaign, being: Being, points: int = 1, *, reacting: bool = False) -> None:
    """Pay for an action. Outside a fight nobody counts Action Points."""
    if being.last_act and not reacting:
        return
    campaign.require(not being.helpless, "wounds and fatigue", f"{being} is {being.helpless}.")
    being.setbacks, being.earned, being.before_major = [], None, None
    if being.last and (being.last.talent or being.last.treatment):
        being.last = None
    if not (fight := fight_of(campaign, being)):
        return
    if not reacting:
        campaign.require(fight.turn == being.id, "turn order", f"It is not {being}'s turn.")
        fight.lively, being.aiming, being.swing = True, False, being.blow
    left = reactions(campaign, being) if reacting else being.ap(campaign)
    campaign.require(left > 0, "Action Points", f"{being} has no Action Point left this round.")
    if left:
        being.ap_spent += min(points, left)
        being.ap_owed += max(0, points - left)


def reactions(campaign: Campaign, being: Being) -> int:
    extra = being.intensity("augment-action-points")
    return max(0, being.most_ap(campaign) + extra - being.ap_spent)


def finish_turn(campaign: Campaign, being: Being) -> Events:
    """A turn is one action, so the turn passes on once it is taken."""
    yield from status.end_last_act(being)
    if (fight := turns.under_way(campaign, Fight)) and fight.turn == being.id:
        yield from next_turn(campaign, fight)


def act(campaign: Campaign, being: Being, what: str, foe: Being | None) -> Events:
    """Any action but an attack or a Talent. `foe` is engaged with someone who stands up."""
    what = names.proper(what)
    if foe and not (names.fold(what) == "stand" and being.prone):
        raise Refusal("--against is for someone prone who stands up.")
    campaign.require(not being.frenzy, "Frenzy", f"{being} is frenzied, and can only attack.")
    spend(campaign, being)
    yield Event(f"{being} acts: {what}", being)
    being.aiming = names.fold(what) == "aim"
    if foe:
        yield from _stand_against(campaign, being, foe)
    elif names.fold(what) == "stand":
        yield from status.stand_up(being)
    elif names.fold(what) == "move":
        yield from reminders.due(campaign, being, "move")
    yield from finish_turn(campaign, being)


def _stand_against(campaign: Campaign, being: Being, foe: Being) -> Events:
    """An opposed roll, of each side's better of Brawn and Athletics."""
    among = {"brawn": 0, "athletics": 0}
    sides = rolls.matched(rolls.best(campaign, being, among), rolls.best(campaign, foe, among))
    ours, theirs = rolled = [rolls.new_roll(campaign, side) for side in sides]
    yield from map(rolls.roll_event, sides, rolled)
    # They rise first, so that falling back is a setback which Luck can take back.
    stood = list(status.stand_up(being))
    if ours.beats(theirs):
        yield from stood
    else:
        yield from setbacks.suffer(
            sides[0], "staying down", ours, theirs, status.suffer(being, "prone")
        )


def buy_action(campaign: Campaign, being: Being) -> Events:
    spent = not being.ap(campaign)
    campaign.require(spent, "Luck gives an action when out", f"{being} has Action Points left.")
    yield from rolls.spend_luck(campaign, being, "for an Action Point")
    being.ap_spent = min(being.ap_spent, being.most_ap(campaign)) - 1


def resist_frenzy(campaign: Campaign, being: Being) -> Events:
    campaign.require(being.has_trait("frenzy"), "Frenzy", f"A {being.species} does not frenzy.")
    tried = rolls.reaction(campaign, being, "willpower")
    rolled = rolls.new_roll(campaign, tried)
    yield rolls.roll_event(tried, rolled)
    if not rolled.succeeded:
        yield from setbacks.suffer(tried, "frenzy", rolled, None, _frenzy(being))


def _frenzy(being: Being) -> Events:
    being.frenzy, being.reeling = being.total("con"), 0
    yield Event(f"{being} frenzies for {count(being.frenzy, 'round')}", being)
