"""The rules of `scum`."""
