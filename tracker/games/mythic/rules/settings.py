"""The points on which tables differ, or the rules are unclear."""

from typing import Any

from tracker.core.settings import Setting
from tracker.games.mythic.rules.tables import ORIGINS

ACTION_POINTS = Setting(
    "action-points", "formula", "(INT + DEX) / 12, or 2 for everyone.", among=("formula", "two")
)
FLAT_GRADES = Setting("flat-grades", False, "Grades add or take 20, 40 or 80, and do not multiply.")
AID = Setting("aid-divisor", 5, "A skill that aids another adds its value over this.", low=1)
ENCUMBRANCE = Setting("encumbrance", False, "A heavy load makes skills harder and slows.")
POINT_BUY = Setting("point-buy", False, "Characteristics are bought with 80 points.")
PYRAMID = Setting("pyramid", "supplement", "Whose blocks.", among=tuple(ORIGINS["pyramids"]))
GIFT_POINTS = Setting("gift-points", 3, "Gifts that a new character has, at a point each.")
MONTH = Setting("month-days", 30, "Days in a month of healing or training.", low=1)
LEAST_XR = Setting("least-xr", 0, "The fewest Experience Rolls that an award gives.")
DISCOUNT = Setting(
    "guild-discount", "pupil", "Whose rank sets the price of training.", among=("pupil", "trainer")
)
GUILD_SKILLS = Setting(
    "guild-skills",
    "track,streetwise,combat-style,perception,negotiate,influence,survival,pilot",
    "The skills that count for rank and get the discount, with commas.",
)
FORCE_COSTS = Setting("force-costs", "1,3,6,10,15", "The MP of Intensity 1, 2, 3 and so on.")
FAILED_FORCE = Setting(
    "failed-force", "full", "The MP that a failed Talent costs.", among=("full", "one", "none")
)
BALANCE = {
    path: Setting(f"balance-{path}", start, f"Where Force Balance starts on the {path} path.")
    for path, start in (("light", 20), ("grey", 50), ("dark", 80))
}
FTL_HOURS = Setting("ftl-hours", 1, "Hours in a unit of faster-than-light travel.", low=1)
SETTINGS: list[Setting[Any]] = [ACTION_POINTS, FLAT_GRADES, AID, ENCUMBRANCE, POINT_BUY, PYRAMID]
SETTINGS += [GIFT_POINTS, MONTH, LEAST_XR, DISCOUNT, FORCE_COSTS, FAILED_FORCE, FTL_HOURS]
SETTINGS += [*BALANCE.values(), GUILD_SKILLS]
