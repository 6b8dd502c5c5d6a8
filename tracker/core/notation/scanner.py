"""Reading a typed roll piece by piece, without regard to case or spaces."""

from tracker.core.errors import Refusal
from tracker.core.words import brief, number, one_line

LONGEST_LABEL = 60
DIGITS = "0123456789"
_SAME = {"−": "-", "×": "*"}


class Scanner:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        # Where in the typed text each character stands that is no space, and then its end.
        self._places = [at for at, each in enumerate(typed) if not each.isspace()]
        self._text = "".join(_SAME.get(typed[at], typed[at].lower()[0]) for at in self._places)
        self._places.append(len(typed))
        self.at = 0
        self.spelled = ""  # what has been read, in its plainest spelling

    @property
    def done(self) -> bool:
        return self.at == len(self._text)

    @property
    def after_space(self) -> bool:
        return self._places[self.at] > self._places[self.at - 1] + 1

    def sees(self, *words: str) -> bool:
        return self._text.startswith(words, self.at)

    def take(self, *words: str, spelled: str | None = None) -> str:
        """The first of the words that comes next, or nothing."""
        word = next(filter(self.sees, words), "")
        if word:
            self.at += len(word)
            self.spelled += word if spelled is None else spelled
        return word

    def sign(self) -> str:
        """A run of signs as one, so `+-` is `-`."""
        signs = ""
        while sign := self.take("+", "-", spelled=""):
            signs += sign
        sign = signs and ("-" if signs.count("-") % 2 else "+")
        self.spelled += sign
        return sign

    def number(self) -> int | None:
        """A space ends a number, so that `2d6 1` is not read as `2d61`."""
        digits = ""
        while not (digits and self.after_space) and (digit := self.take(*DIGITS)):
            digits += digit
        return number(digits) if digits else None

    def label(self) -> str:
        """What stands in square brackets, if they come next."""
        if not self.sees("["):
            return ""
        end = self._text.find("]", self.at)
        label = one_line(self.typed[self._places[self.at] + 1 : self._places[end]])
        if end < 0 or "[" in label or not 0 < len(label) <= LONGEST_LABEL:
            raise self.fault(f"a label is 1 to {LONGEST_LABEL} characters between [ and ]")
        self.at = end + 1
        self.spelled += f"[{label}]"
        return label

    def fault(self, problem: str, at: int | None = None) -> Refusal:
        """A refusal that points at a place: by default, what comes next."""
        place = self._places[self.at if at is None else at]
        rest = brief(self.typed[place:], 12)
        where = f"character {place + 1}, '{rest}'" if rest else "its end"
        return Refusal(f"'{brief(self.typed)}' is not a roll. At {where}: {problem}.")
