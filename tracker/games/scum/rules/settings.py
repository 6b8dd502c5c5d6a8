"""Where tables differ, or the rules are unclear."""

from typing import Any

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.settings import Setting

RULES = Setting(
    "scum-rules",
    "homebrew",
    "The base game lets attributes reach 4, and calls tend doctor.",
    among=("homebrew", "base"),
)
ESOTERIC = Setting("esoteric", False, "Play with a cult, devotion and acolytes.")
MILITARY = Setting("military", False, "Play with a Legion, its roster, missions and fronts.")
CREW_XP = Setting("crew-xp-track", 8, "The xp that earns the crew an advance.", low=1)
XP_CARRIES = Setting("xp-carries-over", True, "Xp past a full track starts the next.")
EXTREME_TICKS = Setting("extreme-ticks", 5, "The ticks that extreme effect is worth.")
GAMBITS_STACK = Setting("gambits-stack", True, "Each Serendipitous character adds a gambit.")
WEAKNESS_GAMBIT = Setting("weakness-gambit", True, "A xeno's weakness earns a gambit as it bites.")
WANTED_CLOCK = Setting("wanted-clock", 6, "Ticks of laying low that shed a wanted level.", low=1)
WAR_HEAT = Setting("war-heat", False, "A job draws 1 more heat while the crew is at war.")
UPKEEP_UP = Setting("upkeep-rounds-up", False, "Round a ship's upkeep up, not down.")
MODULE_PRICE = Setting("module-price", 3, "A system's module costs this much cred per rating.")
AUXILIARY_PRICE = Setting("auxiliary-price", 6, "What any other module costs.")
MOST_DEVOTION = Setting("most-devotion", 6, "The size of each character's devotion pool.", low=1)

SETTINGS: tuple[Setting[Any], ...] = (
    *(RULES, ESOTERIC, MILITARY, CREW_XP, XP_CARRIES, EXTREME_TICKS, GAMBITS_STACK),
    *(WEAKNESS_GAMBIT, WANTED_CLOCK, WAR_HEAT, UPKEEP_UP, MODULE_PRICE, AUXILIARY_PRICE),
    MOST_DEVOTION,
)


def need(campaign: Campaign, part: Setting[bool]) -> None:
    if not part.of(campaign):
        raise Refusal(f"This is no {part.name} campaign. `set settings {part.name} yes` makes it.")
