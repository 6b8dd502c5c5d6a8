"""The commands of `hakaba`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {}
