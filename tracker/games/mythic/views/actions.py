"""The game's actions on each of its things."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.games.mythic.rules import fights, luck
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.fights import Fight
from tracker.rules.sheets import Person
from tracker.views import fight_panel
from tracker.views.actions import Action, call, form

LUCKY = ("roll", "contest", "attack", "force", "exert", "endure")


def turn_actions(
    campaign: Campaign, being: Being, target: Person | None = None
) -> Iterator[Action]:
    """What a turn can be spent on."""
    if being.blow:
        yield form("w", "strike", call("strike", being, hold=True))
    else:
        yield form("w", "attack", call("attack", being, *([target] if target else []), hold=True))
    if fights.fight_of(campaign, being) or being.last_act:
        yield form("c", "action", call("action", being))
    if being.disciplines():
        yield form("z", "Force", call("force", being))


def after(campaign: Campaign, command: str, being: Being) -> Iterator[Action]:
    """What follows a roll on one key: its damage, or Luck on a failure."""
    rolled = being.swing if command == "attack" else being.last
    failed = rolled and not rolled.roll.succeeded and being.id not in rolled.lucky
    if being.blow and command in ("attack", "luck"):
        yield form("w", "roll damage", call("strike", being, hold=True))
    if command in LUCKY and failed and being.is_offered_luck and luck.open_rolls(campaign, being):
        yield form("L", f"{being}'s Luck", call("luck", being))


def for_thing(campaign: Campaign, being: Being) -> Iterator[Action]:
    yield from turn_actions(campaign, being)
    yield from fight_panel.actions(campaign, Fight, being)
    if being.disciplines():
        yield form("", "learn or drop a Talent", call("set", being, "talents"))
        yield form("", "sleep or meditate", call("rest", being))
    if being.held:
        yield form("", "release a Talent", call("release", being))
    if being.last and being.last.talent and not being.last.roll.succeeded:
        yield Action("", "buy back the failed Talent", call("buy-back", being))
    if being.earned:
        yield form("", "take the defence's Special Effects", call("effect", being))
    yield form("L", "luck", call("luck", being))
    yield form("y", "buy", call("buy", being))
    if any(wound.untested for wound in being.wounds.values()):
        yield form("", "roll Endurance for a wound", call("endure", being))
    if being.has_trait("frenzy"):
        yield form("", "resist frenzy", call("frenzy", being))
    for style in being.combat_styles():
        yield form("", f"list the weapons of {style}", call("set", being, f"weapons.{style}"))
    yield form("", "contest", call("contest", being))
    yield form("", "exert", call("exert", being))
    yield form("", "fall, fire, suffocation or poison", call("hazard", being))
    yield form("", "award Experience Rolls", call("award", being))
    yield form("", "improve a skill", call("improve", being))
    yield form("", "train", call("train", being))
    yield form("", "add or shift a Passion", call("passion", being))
    yield form("", "place a block of the pyramid", call("pyramid", being))
    yield form("", "promote in the Guild", call("promote", being))
