"""The errors that are shown to the user as one plain line."""


class Refusal(Exception):
    """Something cannot be done. The message says why and what to do; nothing has changed."""


class NotFound(Refusal):
    """A name matches nothing. The `advice` is a guess, which a caller may be able to better."""

    def __init__(self, fact: str, advice: str = "") -> None:
        super().__init__(f"{fact} {advice}".rstrip())
        self.fact, self.advice = fact, advice


class Faults(Refusal):
    """Several things are wrong. Where there is room, each has a line of its own."""

    def __init__(self, opening: str, faults: list[str]) -> None:
        super().__init__(" ".join([opening, *faults]))
        self.opening, self.faults = opening, faults


class RuleBroken(Refusal):
    """A move is against the rules, which the GM may overrule."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(f"{reason} (Rule: {rule}; --force overrules it.)")
        self.rule = rule
        self.reason = reason


class Damaged(Refusal):
    """What was saved does not make sense."""

    def __init__(self, problem: str) -> None:
        super().__init__(
            f"The save is damaged ({problem}) and was left untouched. "
            "`tracker restore` goes back to the last sound state."
        )
        self.problem = problem


class Unsound(Refusal):
    """A change would have left the campaign in a state that makes no sense."""

    def __init__(self, problem: str) -> None:
        super().__init__(
            f"That would leave the campaign unsound, so nothing has changed: {problem}."
        )
        self.problem = problem


class Conflicted(Damaged):
    """A file holds both sides of a merge."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} has a merge's conflict markers in it")
        self.args = (
            f"{self.problem}: it was played in two places. `tracker restore ours` or "
            "`tracker restore theirs` keeps one side, with the other's prose.",
        )


class Moved(Refusal):
    def __init__(self, folder: object) -> None:
        super().__init__(
            f"The campaign has moved, or been deleted: {folder} is gone. Nothing has changed. "
            "Open it where it is now."
        )
