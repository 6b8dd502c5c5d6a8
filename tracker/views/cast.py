"""The people of a scene as rows, which a game's own panel of them is built from too."""

from collections.abc import Iterator, Sequence
from typing import Literal

from tracker.core.campaign import Campaign
from tracker.core.cells import Label, Tone
from tracker.rules import grid
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Person, active_crew
from tracker.rules.turns import Fight
from tracker.views import grid_panel
from tracker.views.actions import Action, call
from tracker.views.listing import name_cell, person_row
from tracker.views.panels import Heading, Row
from tracker.views.summaries import summary


def place(campaign: Campaign) -> Literal["left", "right"]:
    """A grid takes the left of the screen."""
    return "right" if grid.in_play(campaign) else "left"


def name_of(campaign: Campaign, person: Person, mark: str = "", tone: Tone = "plain") -> Label:
    """Their name after a mark, and after the character that stands for them on the grid."""
    board = grid.in_play(campaign)
    token = grid_panel.tokens(campaign, board).get(person.id, " ") + " " if board else ""
    return name_cell(person, f"{mark}{token}{person}", tone)


def has_the_turn(scene: Scene) -> int | None:
    return scene.turn if isinstance(scene, Fight) else None


def everyone(campaign: Campaign, scene: Scene) -> list[int]:
    return [id_ for members in _sides(campaign, scene).values() for id_ in members]


def _sides(campaign: Campaign, scene: Scene) -> dict[str, list[int]]:
    """The crew, the enemies, and any other NPC who is at the scene's place or on its grid."""
    crew = [each.id for each in active_crew(campaign)]
    board = grid.of_scene(campaign, scene)
    others = [token.who for token in board.tokens] if board else []
    others += campaign.having("npc", "place", scene.place) if scene.place else []
    listed = {*scene.enemies, *crew}
    also = [id_ for id_ in dict.fromkeys(others) if id_ not in listed]
    return {"Crew": crew, "Enemies": scene.enemies, "Also here": also}


def sides(campaign: Campaign, scene: Scene) -> Iterator[Row | Heading]:
    for side, members in _sides(campaign, scene).items():
        if members:
            yield Heading(side)
        yield from (_row(campaign, scene, campaign.get(id_, Person)) for id_ in members)


def _row(campaign: Campaign, scene: Scene, person: Person) -> Row:
    acted = person.id in scene.acted
    name = name_of(campaign, person, "✓ " if acted else "", "dim" if acted else "plain")
    actions = [Action("c", "acted", call("scene act", person))]
    return person_row(campaign, person, actions, cells=[name, *summary(campaign, person)])


def scene_rows(
    campaign: Campaign, scene: Scene, actions: Sequence[Action] = ()
) -> list[Row | Heading]:
    place = [Label(f"at {campaign.name_of(scene.place)}", "dim")] if scene.place else []
    return [Heading("Scene"), Row([Label(scene.name, "strong"), *place], scene.id, actions=actions)]
