"""A terminal campaign tracker for tabletop role-playing games."""

# Importing these two fills the registry, and loads no rule.
from tracker import games, rules

__all__ = ["games", "rules"]
