"""A fight on the screens, with the same layout and keys whichever game it is of."""

from collections.abc import Callable, Iterable, Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Tone
from tracker.core.things import Thing
from tracker.rules import turns
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Person
from tracker.rules.turns import Fight
from tracker.views import cast
from tracker.views.actions import Action, call, form
from tracker.views.listing import person_row
from tracker.views.panels import Heading, Panel, Row
from tracker.views.summaries import summary

# What the one whose turn it is can do, given whoever else is under the cursor.
Moves = Callable[[Person | None], Iterable[Action]]
# What someone's row in the order shows after their name.
State = Callable[[Person], list[Cell]]


def actions(campaign: Campaign, model: type[Fight], thing: Thing) -> Iterator[Action]:
    """Starting, joining and leaving, for someone who could fight or for the running scene.

    Several games have these commands, and they may name nobody, so each call names the game.
    """
    if not (fight := turns.under_way(campaign, Fight)):
        yield form("b", "fight", call("fight start", game=model.game))
    elif not (isinstance(fight, model) and isinstance(thing, Person)):
        return
    elif fight.includes(thing):
        yield Action("", "leave the fight", call("fight leave", thing))
    else:
        yield form("b", "join fight", call("fight join", thing, game=model.game))


def is_stage(campaign: Campaign, model: type[Fight], thing: Thing, crew: type[Person]) -> bool:
    """Whether it is a running scene that is the game's, or free-form with such a crew about."""
    running = isinstance(thing, Scene) and thing.in_play
    return running and (isinstance(thing, model) or bool(not thing.game and campaign.all(crew)))


def panel(campaign: Campaign, fight: Fight, moves: Moves, state: State) -> Panel:
    """It takes the place of the cast. Its keys act for whoever has the turn."""
    model = type(fight)
    next_turn = Action(">", "next turn", call("fight next", game=model.game))
    end = Action("s", "end fight", call("fight end", game=model.game))

    def keys(person: Person | None = None) -> list[Action]:
        if fight.turn is None:
            return [next_turn]
        return [*moves(None if person and person.id == fight.turn else person), next_turn]

    rows: list[Row | Heading] = [*_order(campaign, fight, state, keys)]
    if others := fight.bystanders(campaign):
        rows.append(Heading("Not in the fight"))
        rows += [
            Row(
                [cast.name_of(campaign, each, "  "), *summary(campaign, each)[:1]],
                each.id,
                actions=[next_turn],
            )
            for each in others
        ]
    rows += cast.scene_rows(campaign, fight, keys())
    always = [
        Action("a", "add enemy", call("npc add", enemy=True, game=model.game)),
        end,
        Action("o", "next round", call("scene round")),
        Action("", "end the scene", call("scene end")),
    ]
    title = f"Order · round {fight.round}" if fight.round else "Order · ambush"
    return Panel("cast", title, rows, cast.place(campaign), always, leads=True, follows=fight.turn)


def _order(
    campaign: Campaign, fight: Fight, state: State, keys: Callable[[Person], list[Action]]
) -> Iterator[Row]:
    """The order, with `»` on whose turn it is and `✓` on who has had theirs."""
    for person in fight.fighters(campaign):
        mark = "»" if person.id == fight.turn else "✓" if person.id in fight.acted else " "
        spent = mark == "✓" or not fight.can_act(campaign, person)
        tone: Tone = "strong" if mark == "»" else "dim" if spent else "plain"
        name = cast.name_of(campaign, person, f"{mark} ", tone)
        yield person_row(campaign, person, keys(person), cells=[name, *state(person)])
