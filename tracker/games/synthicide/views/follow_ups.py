"""What is offered on one key straight after a command."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.core.words import brief
from tracker.games.synthicide.rules import fights, living, positions, reactions
from tracker.games.synthicide.rules.fights import Battle
from tracker.games.synthicide.rules.missions import Mission
from tracker.rules.sheets import Person
from tracker.views.actions import Action, call, form

PROVOKING = ("grid move", "attack", "advantage", "power", "harm")


def after(campaign: Campaign, command: str, about: Thing | None) -> Iterator[Action]:
    if command in PROVOKING:
        yield from _in_a_fight(campaign)
    elif command == "fight end":
        yield from _treating(campaign)
    elif (
        command == "job end"
        and isinstance(about, Mission)
        and about.state == "done"
        and not about.risk
    ):
        yield form("y", "earn Trait Points", call("mission"))


def _treating(campaign: Campaign) -> Iterator[Action]:
    """Whoever of the crew is hurt worst."""
    if hurt := [each for each in living.sharpers(campaign) if each.lost_hp > 0]:
        worst = min(hurt, key=lambda each: each.hp(campaign))
        yield form("y", f"treat {brief(worst.name, 16)}", call("treat", worst))


def _in_a_fight(campaign: Campaign) -> Iterator[Action]:
    """Each Guard or Counter that is on offer, in turn; or the end of a fight that is won."""
    if not (fight := fights.under_way(campaign)):
        return
    for place, (who, reaction, foe) in enumerate(reactions.on_offer(campaign)):
        attack = call("attack", who, foe, reaction=reaction)
        yield form("" if place else "y", f"{brief(who.name, 16)} {reaction}s", attack)
    enemies = [campaign.get(id_, Person) for id_ in fight.enemies]
    if enemies and all(positions.is_down(campaign, each) for each in enemies):
        yield Action("s", "end fight", call("fight end", game=Battle.game))
