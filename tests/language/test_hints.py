"""A line typed as a newcomer would guess it either works or is told the way."""
