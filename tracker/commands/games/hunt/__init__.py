"""The commands of `hunt`, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {}
