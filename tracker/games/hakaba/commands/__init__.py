"""The commands of `hakaba`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {
    "characters": ("harm", "treat", "rest", "suppress", "award", "advance", "learn", "implant"),
    "rolls": ("roll", "attack", "reload", "cast", "spell pay", "spell buy", "corrupt"),
    "gear": (
        *("boost", "fatigue", "item break", "item repair", "item sell"),
        *("treasure add", "treasure strip"),
    ),
    "road": ("route add", "caravan head", "caravan plan"),
    "weeks": ("caravan travel", "caravan stop", "caravan resume", "caravan abandon"),
    "camp": (
        *("study", "forage", "care", "guard", "explore", "carouse", "lodge", "butcher"),
        *("discovery add", "discovery visit"),
    ),
    "trade": (
        *("trade research", "trade price", "trade buy", "trade sell"),
        *("trade delegate", "trade collect"),
    ),
    "finance": ("caravan buy", "caravan borrow", "caravan repay", "caravan logo", "caravan quest"),
}
