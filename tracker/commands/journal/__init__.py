"""The commands of the journal, by module."""

COMMANDS = {
    "entries": ("note", "session start", "session end", "log", "search", "undo", "redo"),
}
