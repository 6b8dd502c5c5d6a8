"""The points on which tables differ, or the rules are unclear."""

from tracker.core.settings import Setting

ADVANCE_BY = Setting(
    "advance-by", "quarries", "What earns an advance.", among=("quarries", "leads")
)
QUARRIES = Setting("quarries-per-advance", 3, "Significant quarries to an advance.", low=1)
LEADS = Setting("leads-per-advance", 10, "Leads to an advance, if leads earn it.", low=1)
FACTION_HUNTS = Setting("hunts-per-faction-advance", 3, "For a player faction.", low=1)
OBSESSION_BLOCKS = Setting("obsession-blocks-advance", False, "Whether the Obsessed must wait.")
MD_CAP = Setting("md-cap", 0, "The most MD in a pool; 0 is no cap, and 15 the usual one.")
CAPTURE_MD = Setting("capture-md", 3, "MD for each hunter when a quarry is caught or killed.")
PRESS_LUCK = Setting("press-your-luck", True, "Whether MD may be added to a failed roll.")
SETTINGS = (
    ADVANCE_BY,
    QUARRIES,
    LEADS,
    FACTION_HUNTS,
    OBSESSION_BLOCKS,
    MD_CAP,
    CAPTURE_MD,
    PRESS_LUCK,
)
