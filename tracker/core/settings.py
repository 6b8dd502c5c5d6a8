"""A setting: a point on which each table chooses for itself."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, Unpack, cast

from tracker.core.campaign import Campaign
from tracker.core.fields import Choice, Field, Flag, Number, Options, Text

V = TypeVar("V", bool, int, str)


class Setting(Generic[V]):
    def __init__(
        self,
        name: str,
        default: V,
        about: str,
        *,
        label: str = "",
        among: Sequence[str] = (),
        low: int = 0,
        check: Callable[[str], object] | None = None,
    ) -> None:
        self.name = name
        self.default: V = default
        self.about, self.label = about, label
        self.among = among
        self.low = low
        # Refuses a text that would not work.
        self.check = check

    def of(self, campaign: Campaign) -> V:
        return cast(V, campaign.single("settings", "values").get(self.name, self.default))

    def field(self, values: dict[str, bool | int | str], group: str) -> Field:
        options = Options(default=self.default, group=group, about=self.about, label=self.label)
        if isinstance(self.default, bool):
            return Flag(values, self.name, **options)
        if isinstance(self.default, int):
            return Number(values, self.name, self.low, firm=True, **options)
        if self.among:
            return Choice(values, self.name, self.among, **options)
        return _Checked(values, self.name, self.check or str, **options)


class _Checked(Text):
    def __init__(
        self, home: object, key: str, check: Callable[[str], object], **options: Unpack[Options]
    ) -> None:
        super().__init__(home, key, **options)
        self.check = check

    def parse(self, campaign: Campaign, typed: str) -> str:
        text = super().parse(campaign, typed)
        self.check(text)
        return text
