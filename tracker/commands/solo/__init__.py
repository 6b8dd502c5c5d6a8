"""The commands of solo play, by module."""

COMMANDS: dict[str, tuple[str, ...]] = {}
