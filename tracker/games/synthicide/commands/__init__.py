"""The commands of `synthicide`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {
    "checks": ("roll", "power", "surgery"),
    "battles": (
        *("fight start", "fight next", "fight join", "fight leave", "fight end"),
        *("attack", "action", "advantage", "will"),
    ),
    "bodies": ("harm", "treat", "revive", "buy", "salvage"),
    "growth": ("conduct", "atone", "mission", "learn", "level-up", "backstory"),
    "ships": ("ship damage", "ship repair", "ship ram", "ship fly", "ship refuel"),
}
