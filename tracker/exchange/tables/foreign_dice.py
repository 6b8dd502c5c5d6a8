"""Dice as Foundry and Dice Roller write them, in our notation where it has the same roll."""

import re


def in_our_notation(formula: str) -> str:
    text = re.sub(r"(?<=[0-9])\[[^\[\]]*\]", "", formula.strip())  # flavour, as in 1d6[fire]
    text = re.sub(r"(?i)(d([0-9]+))(?:x\2?|!i)(?![0-9o<>=])", r"\1!", text)
    text = re.sub(r"(?i)(d6{2,})%", r"\1", text)
    return re.sub(r"(?i)\b([0-9]{1,3})(d[0-9]+!?)d([lh]?)([0-9]{0,3})\b", _kept, text)


def _kept(dropping: re.Match[str]) -> str:
    dice, die, end, dropped = dropping.groups()
    return f"{dice}{die}k{'l' if end.lower() == 'h' else 'h'}{int(dice) - int(dropped or 1)}"
