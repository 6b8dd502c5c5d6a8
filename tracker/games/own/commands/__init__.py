"""The commands of games that are written as files, by module."""

COMMANDS = {
    "files": ("game add", "game check", "game list", "game export"),
    "rolls": ("roll", "burn"),
    "harm": ("harm", "treat"),
    "fights": ("fight start", "fight join", "fight leave", "fight next", "fight end"),
}
# These are offered whatever is being played.
IN_EVERY_CAMPAIGN = ("files",)
