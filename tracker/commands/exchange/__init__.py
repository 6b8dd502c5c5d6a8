"""The commands of import and export, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {}
