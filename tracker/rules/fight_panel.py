"""A fight on the screens, with the same layout and keys whichever game it is of."""

from collections.abc import Callable, Iterable, Iterator

from tracker.core.campaign import Campaign
from tracker.core.parts import Heading, Label, Offer, Panel, Row, Tone
from tracker.core.things import Thing
from tracker.rules import turns
from tracker.rules.listing import name_cell
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Person
from tracker.rules.turns import Fight

# What the one whose turn it is can do, given whoever else is under the cursor.
Moves = Callable[[Person | None], Iterable[Offer]]


def _command(model: type[Fight], *words: str) -> list[str]:
    """Several games have these commands, and they may name nobody to tell which is meant."""
    return [*words, "--game", model.game]


def offers(campaign: Campaign, model: type[Fight], thing: Thing) -> Iterator[Offer]:
    """Starting, joining and leaving, for someone who could fight or for the running scene."""
    if not (fight := turns.under_way(campaign, Fight)):
        yield Offer("b", "fight", _command(model, "fight start"), form=True)
    elif not (isinstance(fight, model) and isinstance(thing, Person)):
        return
    elif fight.includes(thing):
        yield Offer("", "leave the fight", ["fight leave", thing.ref])
    else:
        yield Offer("b", "join fight", _command(model, "fight join", thing.ref), form=True)


def is_stage(campaign: Campaign, model: type[Fight], thing: Thing, crew: type[Person]) -> bool:
    """Whether it is a running scene that is the game's, or free-form with such a crew about."""
    running = isinstance(thing, Scene) and thing.in_play
    return running and (isinstance(thing, model) or bool(not thing.game and campaign.all(crew)))


def panel(campaign: Campaign, fight: Fight, moves: Moves) -> Panel:
    """It takes the place of the cast. Its keys act for whoever has the turn."""
    model = type(fight)
    next_turn = Offer("c", "next turn", _command(model, "fight next"))
    end = Offer("s", "end fight", _command(model, "fight end"))

    def keys(person: Person | None = None) -> list[Offer]:
        if fight.turn is None:
            return [next_turn]
        return [next_turn, *moves(None if person and person.id == fight.turn else person)]

    rows: list[Row | Heading] = [*_order(campaign, fight, keys)]
    if others := fight.bystanders(campaign):
        rows.append(Heading("Not in the fight"))
        rows += [
            Row([name_cell(each), *each.glance(campaign)[:1]], each.id, offers=[next_turn])
            for each in others
        ]
    rows += [Heading("Scene"), Row([Label(fight.name, "strong")], fight.id, offers=keys())]
    if fight.turn is not None and not campaign.for_players:
        # The footer has no room for them all.
        rows.append(Heading(f"{campaign.name_of(fight.turn)}'s turn"))
        prompts = [Label(f"{each.key} {each.label}", "dim") for each in (*keys(), end) if each.key]
        rows.append(Row(prompts[:1], offers=keys(), below=prompts[1:]))
    always = [
        Offer("a", "add enemy", _command(model, "npc add", "--enemy")),
        end,
        Offer("o", "next round", ["scene round"]),
        Offer("", "end the scene", ["scene end"]),
    ]
    title = f"Fight, round {fight.round}" if fight.round else "Fight, ambush"
    return Panel("cast", title, rows, "left", always, leads=True)


def _order(
    campaign: Campaign, fight: Fight, keys: Callable[[Person], list[Offer]]
) -> Iterator[Row]:
    """The order, with `»` on whose turn it is and `✓` on who has had theirs."""
    for each, person in zip(fight.order, fight.fighters(campaign), strict=True):
        mark = "»" if person.id == fight.turn else "✓" if person.id in fight.acted else " "
        spent = mark == "✓" or not fight.can_act(campaign, person)
        tone: Tone = "strong" if mark == "»" else "dim" if spent else "plain"
        name = name_cell(person, f"{mark}{each.total:>2} {person}", tone)
        yield Row([name, *fight.standing(campaign, person)], person.id, offers=keys(person))
