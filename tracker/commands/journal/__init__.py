"""The commands of the journal, by module."""

COMMANDS = {
    "entries": ("note", "write", "session start", "session end", "undo", "redo"),
    "amending": ("entry correct", "entry star", "entry unstar", "entry hide", "entry reveal"),
    "rereading": ("log", "search", "tags", "history", "recap"),
}
