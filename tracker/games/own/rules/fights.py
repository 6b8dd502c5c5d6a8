"""Fights: the turn order, by the file's initiative or else with the crew first."""

from collections.abc import Collection, Iterable
from typing import cast

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.models import model_for
from tracker.games.own.rules import harm, pools, sheets
from tracker.games.own.rules.formulas import Failure, names_in
from tracker.games.own.rules.game_files import rules_of
from tracker.games.own.rules.schema import BRACES
from tracker.games.own.rules.sheets import FileSheet
from tracker.rules import scenes, turns
from tracker.rules.sheets import Npc, Person


class Fight(turns.Fight):
    def can_act(self, campaign: Campaign, person: Person) -> bool:
        """Unless the file says who is out, it is an NPC who can take no more harm."""
        if not isinstance(person, FileSheet):
            return True
        rule, now = person.rules(campaign).fight, person.now(campaign)
        if rule and rule.out is not None:
            return not sheets.holds(now, rule.out)
        return not (person.kind == "npc" and harm.is_down(now))


def model_of(game: str) -> type[Fight]:
    return cast(type[Fight], model_for("scene", game))


def enlist(campaign: Campaign, game: str, people: Iterable[Person]) -> Events:
    for person in people:
        yield from turns.enlist(campaign, person, cast(type[Npc], model_for("npc", game)))
        sheets.fill_in(campaign, campaign.get(person.id, FileSheet))


def join(campaign: Campaign, fight: Fight, who: Person, *, ally: bool = False) -> Events:
    """A sheet that lacks a field of the initiative counts it as 0."""
    yield from enlist(campaign, fight.game, [who])
    person, rule = campaign.get(who.id, Person), rules_of(campaign, fight.game).fight
    fight.face(person, ally=ally)
    if not (rule and rule.initiative):
        turns.join(fight, person, 0, tiebreak=person.id not in fight.enemies)
        yield Event(f"{person} joins the fight", person)
        return
    now = campaign.get(who.id, FileSheet).now(campaign)
    lacking = {
        name for name in names_in(BRACES.findall(rule.initiative)) if not now.sheet.called(name)
    }
    try:
        dice = pools.spelled(
            rule.initiative, now.calculator, lambda n: 0 if n in lacking else now(n)
        )
    except Failure as failure:
        raise Refusal(f"{person}'s initiative {failure}.") from None
    rolled = pools.formula_of(dice).roll(campaign.dice)
    turns.join(fight, person, rolled.total, tiebreak=person.id not in fight.enemies)
    yield Event(f"{person}'s initiative: {rolled}", person)


def _ready(campaign: Campaign, fight: Fight) -> list[Person]:
    waiting = (each for each in fight.bystanders(campaign) if not each.hidden)
    return [each for each in waiting if each.game == fight.game or turns.lacks_sheet(each)]


def start(campaign: Campaign, game: str, enemies: Collection[Person]) -> Events:
    fight, started = turns.stage(campaign, model_of(game))
    yield from started
    for enemy in enemies:
        fight.face(enemy)
    if not (
        fighters := list({each.id: each for each in [*_ready(campaign, fight), *enemies]}.values())
    ):
        title = rules_of(campaign, game).title
        raise Refusal(f"Nobody here has a {title} sheet to fight with. `crew add` makes one.")
    for person in fighters:
        yield from join(campaign, fight, person)
    yield from scenes.next_round(campaign)


def new_round(campaign: Campaign, fight: Fight) -> Events:
    """Enemies who have come on the scene in the open take their places."""
    for person in _ready(campaign, fight):
        if person.kind == "npc":
            yield from join(campaign, fight, person)
    yield from turns.open_round(campaign, fight)


def leave(campaign: Campaign, fight: Fight, person: Person) -> Events:
    had_turn = fight.turn == person.id
    yield from turns.leave(fight, person)
    if had_turn and fight.order:
        yield from turns.next_turn(campaign, fight)
