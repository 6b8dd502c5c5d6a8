"""Hakaba's money, and the points on which its rules are unclear."""

from tracker.core.game import Currency
from tracker.core.settings import Setting

CASH = Currency("cash", "€{}")
MONTHS = (
    *("Newfirst", "Lastmonth", "Firstmonth", "Greenmonth", "Redmonth", "Orangemonth"),
    *("Yellowmonth", "Oldsecond", "Unity", "Violetmonth", "Snowbringer", "Deadwinter"),
)

SLOTS_FROM = Setting(
    "slots-from",
    "maximum",
    "Which ha and ka add slots.",
    label="Slots come from",
    among=("maximum", "current"),
)
SPARE_INJURIES = Setting(
    "spare-injuries",
    0,
    "Injuries past Life before a hero is out of action.",
    label="Injuries past Life",
)
STRIKES = Setting("ammo-strikes", 3, "The strikes that empty a weapon.", low=1)
OVERLOAD_SLOWS = Setting("overload-slows", True, "Whether an overloaded hero slows the caravan.")
COIN_HAS_BULK = Setting("coin-has-bulk", False, "Whether a hero's cash fills slots, €250 a stone.")
BA_BONUS = Setting(
    "ba-bonus", 1, "What a point of ba adds to a misfortune roll.", label="Bonus for ba", low=1
)
CAUTION_BONUS = Setting(
    "caution-bonus", 2, "What cautious travel adds to a misfortune roll.", label="Bonus for caution"
)
STARTING_LEVEL = Setting("starting-level", 1, "The level of a new hero.")
TALLY_CARRIES = Setting("tally-carries-over", True, "Whether days past seven stay on the tally.")
TRAVEL_RESTS = Setting(
    "travel-rests", True, "Whether a week of travel earns rest.", label="Travel is rest"
)
WEAK_AFTER = Setting("weak-after", 3, "Weeks unfed, or days dry, that weaken a hero.", low=1)
DYING_AFTER = Setting("dying-after", 7, "Weeks unfed, or days dry, before a hero is dying.", low=1)
FORAGING = Setting("foraging", "test", "A d6 test, or the d20 chart.", among=("test", "chart"))
INTEREST = Setting("loan-interest", 100, "The percentage added to a debt at each new year.")
WEEKS_A_MONTH = Setting(
    "weeks-a-month", 4, "The length of a month.", label="Weeks in a month", low=1
)
STARTING_MONTH = Setting("starting-month", "Greenmonth", "The campaign's first.", among=MONTHS)
STORY_PROMPTS = Setting("story-prompts", True, "Whether misfortunes and encounters give a prompt.")

SETTINGS = (
    *(SLOTS_FROM, SPARE_INJURIES, STRIKES, OVERLOAD_SLOWS, COIN_HAS_BULK, BA_BONUS, CAUTION_BONUS),
    *(STARTING_LEVEL, TALLY_CARRIES, WEAK_AFTER, DYING_AFTER, FORAGING, INTEREST, WEEKS_A_MONTH),
    *(STARTING_MONTH, TRAVEL_RESTS, STORY_PROMPTS),
)
