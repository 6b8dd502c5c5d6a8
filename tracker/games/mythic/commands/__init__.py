"""The commands of `mythic`, by module."""

COMMANDS = {
    "rolls": ("roll", "contest", "luck", "exert"),
    "harm": ("harm", "endure", "hazard", "treat"),
    "fights": (
        *("fight start", "fight join", "fight leave", "fight next", "fight end"),
        *("attack", "strike", "effect", "action", "frenzy"),
    ),
    "talents": ("force", "buy-back", "release", "rest"),
    "advancement": ("pyramid", "award", "improve", "train", "passion", "promote"),
    "gear": ("gear add", "career add", "buy"),
    "ships": ("ship damage", "ship repair", "ship jump"),
}
