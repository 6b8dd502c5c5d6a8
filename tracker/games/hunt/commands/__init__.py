"""The commands of `hunt`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {
    "rolls": ("roll", "press", "favour roll", "favour soften", "injury mend", "injury endure"),
    "harm": (
        *("harm", "treat", "consequence", "gear sacrifice", "gear repair"),
        *("ship damage", "ship repair"),
    ),
    "characters": ("award", "technique", "maneuver", "chassis", "advance", "despicable", "redeem"),
    "scenes": ("scene start", "scene phase", "scene ease", "task add", "enemy add", "faction hit"),
    "chases": ("chase start", "chase roll", "chase leg", "chase end"),
    "hunts": (
        *("hunt add", "hunt start", "hunt face", "hunt escape", "hunt close", "hunt drop"),
        *("hunt prices", "collateral", "let-loose"),
    ),
    "leads": (
        "crossroads add",
        "crossroads reach",
        "crossroads clear",
        "lead add",
        "lead find",
        "lead follow",
    ),
}
