"""The cast of a scene. Only heroes roll, so a round is each of them in turn."""

from tracker.core.campaign import Campaign
from tracker.games.hakaba.rules.characters import Hero, heroes
from tracker.games.hakaba.rules.npcs import Creature
from tracker.rules import scenes
from tracker.rules.scenes import Scene
from tracker.rules.sheets import active_crew
from tracker.views import cast
from tracker.views.actions import Action, call
from tracker.views.panels import Heading, Panel, Row
from tracker.views.screens.scene import cast_panel


def ours(campaign: Campaign) -> Scene | None:
    """The running scene, if it is no other game's and all of the crew are heroes."""
    scene, crew = scenes.running(campaign), heroes(campaign)
    return scene if scene and not scene.game and crew and crew == active_crew(campaign) else None


def _yet_to_act(campaign: Campaign, scene: Scene) -> list[Hero]:
    able = (hero for hero in heroes(campaign) if not hero.out_of_action(campaign))
    return [hero for hero in able if scene.round and hero.id not in scene.acted]


def has_the_turn(campaign: Campaign) -> Hero | None:
    scene = ours(campaign)
    return next(iter(_yet_to_act(campaign, scene)), None) if scene else None


def panel(campaign: Campaign, scene: Scene) -> Panel:
    usual, waiting = cast_panel(campaign, scene), _yet_to_act(campaign, scene)
    turn = waiting[0] if waiting else None

    def next_turn(hero: Hero | None) -> Action:
        if hero and len(waiting) > 1:
            return Action(">", "next turn", call("scene act", hero))
        return Action(">", "next round" if scene.round else "fight", call("scene round"))

    def in_turn(row: Row | Heading) -> Row | Heading:
        """A hero's `c` is for casting, and any of them may go before their turn."""
        if isinstance(row, Heading) or row.thing is None:
            return row
        if not isinstance(hero := campaign[row.thing], Hero):
            return row
        if hero is turn:
            row = row._replace(cells=[cast.name_of(campaign, hero, "» ", "strong"), *row.cells[1:]])
        return row._replace(actions=[next_turn(hero)] if hero in waiting else [])

    foes = any(isinstance(campaign[enemy], Creature) for enemy in scene.enemies)
    return usual._replace(
        rows=list(map(in_turn, usual.rows)),
        actions=[*usual.actions, next_turn(turn)],
        corner="w attack · c cast" if foes and not campaign.for_players else "",
        follows=turn.id if turn else None,
    )
