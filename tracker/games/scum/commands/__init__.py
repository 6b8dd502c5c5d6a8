"""The commands of Scum & Villainy, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {
    "rolls": ("roll", "resist", "fortune", "gather"),
    "characters": (
        *("harm", "treat", "trauma", "crew fate", "declare", "flashback", "stash", "ability"),
        *("award", "debrief", "advance", "xeno feat", "xeno weakness"),
    ),
    "ships": (
        "ship fit",
        "ship patch",
        "ship redirect",
        "ship upkeep",
        "ship repay",
        "ship debrief",
        "ship advance",
    ),
    "jobs": (
        *("job plan", "job engage", "job end", "job payoff", "job heat", "job entangle"),
        *("job settle", "job skip", "faction turn"),
    ),
    "downtime": ("downtime", "boost", "overindulge"),
    "campaigns": (
        *("cult add", "cult convert", "acolytes add"),
        *("legion add", "legion assign", "legion promote", "legion decorate", "front add"),
    ),
}
