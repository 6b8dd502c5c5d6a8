"""Which model a saved thing has. Each is imported when first needed, to keep commands quick."""

from functools import cache
from importlib import import_module

from tracker.core.changes import Record
from tracker.core.errors import Damaged
from tracker.core.game import game_of
from tracker.core.things import Thing
from tracker.games import TITLES

CORE = {
    "archon": "rules.ire.Archon",
    "calendar": "core.calendar.Calendar",
    "caravan": "rules.caravan.Caravan",
    "carrier": "rules.caravan.Carrier",
    "character": "rules.sheets.Character",
    "clock": "rules.clocks.Clock",
    "conduit": "rules.ire.Conduit",
    "downtime": "rules.downtime.Downtime",
    "faction": "rules.world.Faction",
    "favour": "rules.favours.Favour",
    "grudge": "rules.favours.Grudge",
    "item": "rules.inventory.Item",
    "job": "rules.jobs.Job",
    "ledger": "rules.favours.Ledger",
    "npc": "rules.sheets.Npc",
    "pack": "rules.oracles.packs.Pack",
    "place": "rules.world.Place",
    "roll": "rules.rolls.LastRoll",
    "scene": "rules.scenes.Scene",
    "session": "rules.sessions.Session",
    "settings": "rules.settings.Settings",
    "ship": "rules.ships.Ship",
    "source": "rules.ire.Source",
    "standing": "rules.favours.Standing",
    "table": "rules.oracles.packs.OwnTable",
    "target": "rules.ire.Target",
    "team": "rules.money.Team",
    "thread": "rules.world.Thread",
}

# The words that stand for one part of every campaign, and the kind of each.
SINGLES = {
    "time": "calendar",
    "crew": "team",
    "the crew": "team",
    "ire": "archon",
    "roll": "roll",
    "session": "session",
    "downtime": "downtime",
    "settings": "settings",
}


def checked(id_: int, record: object) -> Record:
    """A record that says what it is, which is all that is asked of it until it is used."""
    if not isinstance(record, dict) or not (
        type(record.get("kind")) is type(record.get("game")) is str
    ):
        raise Damaged(f"#{id_} has no kind")
    if record["game"] and record["game"] not in TITLES:
        raise Damaged(f"#{id_} is of an unknown game")
    return record


@cache
def model_for(kind: str, game: str = "") -> type[Thing]:
    """The game's model for things of a kind, or the free-form one if it has none."""
    if game:
        for model in game_of(game).models:
            if model.kind == kind:
                return model
    module, name = CORE[kind].rsplit(".", 1)
    found: type[Thing] = getattr(import_module(f"tracker.{module}"), name)
    return found
