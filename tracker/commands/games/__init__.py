"""Each game's commands: a folder whose `COMMANDS` lists them by module, as the core index does."""
