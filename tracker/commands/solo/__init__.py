"""The commands of solo play, by module."""

COMMANDS = {
    "oracle": ("oracle", "complication", "clock roll"),
    "tables": ("table roll", "table list", "table show", "table add", "table copy", "table row"),
    "odds": ("odds",),
}
