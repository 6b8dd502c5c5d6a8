"""The commands of `synthicide`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {}
