"""The rules that every campaign has: pure functions that change it and say what happened."""

from tracker.core.registry import IN_PLAY, KINDS, RESERVED, SINGLES

KINDS |= {
    "archon": "tracker.rules.ire.Archon",
    "asset": "tracker.rules.books.assets.Asset",
    "calendar": "tracker.core.calendar.Calendar",
    "caravan": "tracker.rules.caravan.Caravan",
    "carrier": "tracker.rules.caravan.Carrier",
    "character": "tracker.rules.sheets.Character",
    "clock": "tracker.rules.clocks.Clock",
    "conduit": "tracker.rules.ire.Conduit",
    "downtime": "tracker.rules.downtime.Downtime",
    "event": "tracker.rules.calendars.events.CalendarEvent",
    "faction": "tracker.rules.world.Faction",
    "favour": "tracker.rules.favours.Favour",
    "grid": "tracker.rules.grid.BattleGrid",
    "grudge": "tracker.rules.favours.Grudge",
    "item": "tracker.rules.inventory.Item",
    "job": "tracker.rules.jobs.Job",
    "ledger": "tracker.rules.favours.Ledger",
    "npc": "tracker.rules.sheets.Npc",
    "pack": "tracker.rules.oracles.packs.Pack",
    "page": "tracker.rules.pages.Page",
    "place": "tracker.rules.world.Place",
    "progress": "tracker.rules.progress_tracks.ProgressTrack",
    "roll": "tracker.rules.rolls.LastRoll",
    "scene": "tracker.rules.scenes.Scene",
    "session": "tracker.rules.sessions.Session",
    "settings": "tracker.rules.settings.Settings",
    "ship": "tracker.rules.ships.Ship",
    "source": "tracker.rules.ire.Source",
    "standing": "tracker.rules.favours.Standing",
    "table": "tracker.rules.oracles.packs.OwnTable",
    "target": "tracker.rules.ire.Target",
    "team": "tracker.rules.money.Team",
    "thread": "tracker.rules.world.Thread",
    "vault": "tracker.rules.vaults.Vault",
}
SINGLES |= {
    "time": "calendar",
    "crew": "team",
    "the crew": "team",
    "ire": "archon",
    "roll": "roll",
    "session": "session",
    "downtime": "downtime",
    "settings": "settings",
}
IN_PLAY |= {"scene", "caravan", "job"}
RESERVED |= {*SINGLES, "favors", "caravan", "journal", "scene", "outside"}
