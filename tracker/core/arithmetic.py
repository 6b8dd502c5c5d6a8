"""Whole-number arithmetic that stays exact however large the numbers are."""


def divided_up(amount: int, divisor: int) -> int:
    """Division that rounds up."""
    return -(-amount // divisor)
