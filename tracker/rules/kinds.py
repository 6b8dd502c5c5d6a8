"""Which model a saved thing has. Each is imported when first needed, to keep commands quick."""

from functools import cache
from importlib import import_module

from tracker.games import TITLES
from tracker.rules.changes import Record
from tracker.rules.errors import Damaged
from tracker.rules.game import game_of
from tracker.rules.things import Thing

CORE = {
    "archon": "ire.Archon",
    "calendar": "calendar.Calendar",
    "caravan": "caravan.Caravan",
    "carrier": "caravan.Carrier",
    "character": "sheets.Character",
    "clock": "clocks.Clock",
    "conduit": "ire.Conduit",
    "downtime": "downtime.Downtime",
    "faction": "world.Faction",
    "favour": "favours.Favour",
    "grudge": "favours.Grudge",
    "item": "inventory.Item",
    "job": "jobs.Job",
    "ledger": "favours.Ledger",
    "npc": "sheets.Npc",
    "pack": "oracles.packs.Pack",
    "place": "world.Place",
    "roll": "rolls.LastRoll",
    "scene": "scenes.Scene",
    "session": "sessions.Session",
    "settings": "settings.Settings",
    "ship": "ships.Ship",
    "source": "ire.Source",
    "standing": "favours.Standing",
    "table": "oracles.packs.OwnTable",
    "target": "ire.Target",
    "team": "money.Team",
    "thread": "world.Thread",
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
    found: type[Thing] = getattr(import_module(f"tracker.rules.{module}"), name)
    return found
