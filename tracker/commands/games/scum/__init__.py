"""The commands of `scum`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {}
