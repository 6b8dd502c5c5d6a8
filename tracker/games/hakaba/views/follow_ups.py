"""What is offered on one key after a week, a spell or a shot."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.games.hakaba.rules import gear, recovery
from tracker.games.hakaba.rules.characters import heroes
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.rules.lookup import current
from tracker.views.actions import Action, call, form

EARN_REST = ("caravan travel", "caravan stop", "caravan resume", "rest")


def after(campaign: Campaign, command: str) -> Iterator[Action]:
    if isinstance(convoy := current(campaign, "caravan"), Convoy) and convoy.waiting:
        yield form("B", "spend ba", call("caravan resume", 1, ask=True))
    if command in EARN_REST:
        owed = (hero for hero in heroes(campaign) if hero.rests and recovery.needs(hero))
        for place, hurt in enumerate(owed):
            yield form("" if place else "Z", f"rest {hurt}", call("rest", hurt))
    elif command == "cast":
        if hero := next((each for each in heroes(campaign) if each.unpaid_spells), None):
            yield Action("c", f"pay for {hero}'s spell", call("spell pay", hero))
    elif command == "attack":
        yield from list(_reloads(campaign))[:1]


def _reloads(campaign: Campaign) -> Iterator[Action]:
    """An implant is left out: reloading it costs an injury, so the rule asks first."""
    for hero in heroes(campaign):
        for weapon in gear.weapons(campaign, hero):
            if weapon.empty(campaign) and weapon.name not in hero.implants:
                yield Action("L", f"reload {weapon}", call("reload", hero, weapon.name))
