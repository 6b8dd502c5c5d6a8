"""What a bad roll leaves behind: injuries, which last, and consequences, which seldom do."""

from collections.abc import Iterator

from tracker.core.calendar import Deadline, short
from tracker.core.campaign import Campaign
from tracker.core.editable import Nameless
from tracker.core.fields import Choice, Field, Flag, Number, Words
from tracker.core.things import Names, Needs
from tracker.games.hunt.rules.tables import SKILLS, WORST_SEVERITY

EFFECTS = {"threshold": "+1 Threshold", "rank": "the skill is one rank down"}


class Fallout(Nameless):
    game = "hunt"
    noun = "injury or consequence"
    stepped = "severity"

    who: Needs = 0
    severity: int = 1

    def title(self, campaign: Names) -> str:
        return f"{campaign.name_of(self.who)}'s {self.name}"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Number(self, "severity", 1, WORST_SEVERITY)


class Injury(Fallout):
    kind = "injury"
    noun = "injury"

    hinders: list[str] = []
    effect: str = "threshold"
    heals: int | None = None
    permanent: bool = False
    # Both of these last only until the scene ends.
    ignored: bool = False
    lowered: int = 0

    @property
    def felt(self) -> int:
        return max(0, self.severity - self.lowered)

    @property
    def untreated(self) -> bool:
        return self.heals is None and not self.permanent

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from super().fields(campaign)
        yield Words(self, "hinders", SKILLS, about="Skills whose every roll it hinders.")
        yield Choice(self, "effect", EFFECTS, about="+1 Threshold, or the skill a rank down.")
        yield Deadline(campaign, self, "heals")
        yield Flag(self, "permanent")

    def outlook(self, campaign: Campaign) -> str:
        if self.permanent or self.heals is None:
            return "permanent" if self.permanent else "untreated"
        return f"heals in {short(max(0, self.heals - campaign.now))}"


class Consequence(Fallout):
    kind = "consequence"
    noun = "consequence"

    name: str = "consequence"
    kept: bool = False

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from super().fields(campaign)
        yield Flag(self, "kept", about="It outlasts the scene.")
