"""What answers a solo player: the yes-or-no oracle, and random tables."""
