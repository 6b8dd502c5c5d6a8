"""The commands of `mythic`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {}
