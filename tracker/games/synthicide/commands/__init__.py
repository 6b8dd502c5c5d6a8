"""The commands of `synthicide`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {
    "rolls": ("roll", "power", "surgery"),
    "fights": (
        *("fight start", "fight next", "fight join", "fight leave", "fight end"),
        *("grid move", "attack", "action", "advantage", "will"),
    ),
    "harm": ("harm", "treat", "revive"),
    "living": ("buy", "salvage"),
    "advancement": ("conduct", "atone", "learn", "level-up", "backstory"),
    "missions": ("mission",),
    "ships": ("ship damage", "ship repair", "ship hack", "ship ram", "ship fly", "ship refuel"),
}
