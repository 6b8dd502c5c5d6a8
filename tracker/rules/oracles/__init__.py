"""Tools for solo play: the yes-or-no oracle, and random tables."""
