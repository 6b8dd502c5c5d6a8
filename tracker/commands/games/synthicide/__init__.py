"""The commands of `synthicide`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {
    "checks": ("roll", "power", "surgery"),
    "battles": (
        *("battle start", "battle next", "battle join", "battle leave", "battle end"),
        *("attack", "action", "advantage", "will"),
    ),
    "bodies": ("harm", "treat", "revive", "buy", "salvage"),
    "growth": ("conduct", "atone", "mission", "learn", "level-up", "backstory"),
    "ships": ("ship damage", "ship repair", "ship ram", "ship fly", "ship refuel"),
}
