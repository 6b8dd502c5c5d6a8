"""Fields: the named values of a thing, each knowing how it is read, typed and drawn."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Literal, TypedDict, Unpack

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label, Tone
from tracker.core.errors import Refusal
from tracker.core.events import Event
from tracker.core.secrets import without_secrets
from tracker.core.things import Thing

NOTHING = ("", "none", "-")


def described(choices: Iterable[str]) -> dict[str, str]:
    """Choices, each with a few words on it if they come as a mapping to such words."""
    about = choices if isinstance(choices, Mapping) else {}
    return {each: note if isinstance(note := about.get(each), str) else "" for each in choices}


class Options(TypedDict, total=False):
    name: str  # what it is typed as, if not its key with hyphens
    aliases: Collection[str]
    label: str  # what sheets and forms call it, if not its name as words
    implied: object  # a value that goes without saying, and is left off the sheet
    about: str  # a hint for whoever fills it in
    group: str  # the heading that it stands under on the sheet
    quiet: bool  # left off the sheet, though `get` and `set` know it
    whole: bool  # matched only by its whole name
    secret: bool  # kept from the players
    default: Any  # its value while its dictionary lacks the key
    rule: Callable[[Any], Iterable[Event]]  # makes and tells the change, in place of a plain set
    on_creation: bool  # its rule runs when the thing is first made, too


class Field:
    """A value kept under `key` in `home`, which is a model or a dictionary."""

    writable = True
    steps = False

    def __init__(self, home: object, key: str, **options: Unpack[Options]) -> None:
        self.home = home
        self.key = key
        self.name = options.get("name", key if isinstance(home, dict) else key.replace("_", "-"))
        self.aliases = options.get("aliases", ())
        self.label = options.get("label") or words.as_label(self.name)
        self.implied = options.get("implied")
        self.about = options.get("about", "")
        self.group = options.get("group", "")
        self.quiet = options.get("quiet", False)
        self.whole = options.get("whole", False)
        self.secret = options.get("secret", False)
        self.default = options.get("default")
        self.rule = options.get("rule")
        self.on_creation = options.get("on_creation", False)

    @property
    def value(self) -> Any:
        if isinstance(self.home, dict):
            return self.home.get(self.key, self.default)
        return getattr(self.home, self.key)

    def store(self, value: Any) -> None:
        if isinstance(self.home, dict):
            self.home[self.key] = value
        else:
            setattr(self.home, self.key, value)

    @property
    def is_empty(self) -> bool:
        """Whether a sheet has nothing to say of it."""
        return not self.value or self.value == self.implied

    def parse(self, campaign: Campaign, typed: str) -> Any:
        """The value that `typed` stands for."""
        problem = f"{self.name} is worked out from other things, so it cannot be set."
        raise Refusal(f"{problem} {self.about}".rstrip())

    def adjust(self, campaign: Campaign, typed: str) -> Any:
        """Like `parse`, but `+2` and `-1` are relative where that has a meaning."""
        return self.parse(campaign, typed)

    def text(self) -> str:
        """The bare value, as `get` prints it."""
        if isinstance(self.value, bool):
            return words.yes_or_no(self.value)
        if isinstance(self.value, list):
            return ", ".join(self.value)
        return "" if self.value is None else str(self.value)

    def typed(self) -> str:
        """The value as a form shows it, which `parse` reads back."""
        return self.text()

    def said(self) -> str:
        """The value as the journal tells it."""
        return self.typed()

    def data(self) -> object:
        """The value for JSON."""
        return self.value

    def referred(self) -> list[int]:
        """The ids of the things that its value names."""
        return []

    def cells(self) -> list[Cell]:
        return [self.text() or Label("-", "dim")]

    def choices(self) -> Collection[str]:
        """What a form or completion may offer for it. A mapping has a few words on each."""
        return []


class Derived(Field):
    """A value that is worked out each time and never kept. `shown` is how the sheet draws it."""

    writable = False

    def __init__(
        self, key: str, value: object, shown: Cell | None = None, **options: Unpack[Options]
    ) -> None:
        super().__init__({key: value}, key, **options)
        self.shown = shown

    def cells(self) -> list[Cell]:
        return super().cells() if self.shown is None else [self.shown]


class Number(Field):
    """A whole number. Leaving its range breaks a rule, unless it is `firm`, when it cannot be."""

    steps = True

    def __init__(
        self,
        home: object,
        key: str,
        low: int | None = 0,
        high: int | None = None,
        *,
        shape: Literal["track", "clock", "meter", "dots", "bar"] | None = None,
        tone: Tone = "accent",
        firm: bool = False,
        **options: Unpack[Options],
    ) -> None:
        options.setdefault("default", 0)
        super().__init__(home, key, **options)
        self.low, self.high, self.firm = low, high, firm
        self.shape, self.tone = shape, tone

    @property
    def is_empty(self) -> bool:
        """A track or a rating shows at 0 too, and so does any number under a heading."""
        return self.value == self.implied or not (self.value or self.shape or self.group)

    def read(self, typed: str) -> int:
        return words.number(typed)

    def parse(self, campaign: Campaign, typed: str) -> Any:
        return self.checked(campaign, self.read(typed))

    def adjust(self, campaign: Campaign, typed: str) -> Any:
        if typed.startswith(("+", "-", "−")):
            return self.checked(campaign, self.value + self.read(typed))
        return self.parse(campaign, typed)

    def checked(self, campaign: Campaign, value: int) -> int:
        words.number(str(value))
        if self.low is not None and value < self.low:
            problem = f"{self.name} cannot go below {self.low}, and this makes it {value}."
        elif self.high is not None and value > self.high:
            problem = f"{self.name} cannot go above {self.high}, and this makes it {value}."
        else:
            return value
        if self.firm:
            raise Refusal(problem)
        campaign.require(False, f"the range of {self.name}", problem)
        return value

    def cells(self) -> list[Cell]:
        if self.shape and self.high is not None:
            return [Gauge(self.value, self.high, self.shape, self.tone)]
        return super().cells()


class Text(Field):
    def parse(self, campaign: Campaign, typed: str) -> str:
        return words.prose(typed)


class Document(Text):
    """A text in Markdown, kept exactly as written. A long one is read only when it is wanted."""

    def __init__(
        self, campaign: Campaign, home: object, key: str, **options: Unpack[Options]
    ) -> None:
        super().__init__(home, key, **options)
        self.campaign = campaign

    @property
    def value(self) -> str:
        return self.campaign.text(super().value)

    def parse(self, campaign: Campaign, typed: str) -> str:
        return words.document(typed)

    def store(self, value: str) -> None:
        if value != self.value:
            super().store(value)

    def said(self) -> str:
        """The journal is no place for its secrets: a line may be cut short or read by players."""
        return self.value if self.secret else without_secrets(self.value)


class Flag(Field):
    steps = True

    def parse(self, campaign: Campaign, typed: str) -> bool:
        return words.answer(typed)

    def adjust(self, campaign: Campaign, typed: str) -> bool:
        return typed == "+1" if typed in ("+1", "-1") else self.parse(campaign, typed)

    def choices(self) -> Collection[str]:
        return ["yes", "no"]


class Choice(Field):
    """One of a few words in order, which `+1` and `-1` step along."""

    steps = True

    def __init__(
        self, home: object, key: str, among: Iterable[str], **options: Unpack[Options]
    ) -> None:
        super().__init__(home, key, **options)
        self.among = list(among)
        self.described = described(among if isinstance(among, Mapping) else self.among)

    def parse(self, campaign: Campaign, typed: str) -> str:
        return names.pick(typed, self.among, self.name)

    def adjust(self, campaign: Campaign, typed: str) -> str:
        if not (typed.startswith(("+", "-")) and words.is_number(typed)):
            return self.parse(campaign, typed)
        now = self.among.index(self.value) if self.value in self.among else -1
        if not 0 <= (place := now + words.number(typed)) < len(self.among):
            raise Refusal(f"{self.name} goes from {self.among[0]} to {self.among[-1]}.")
        return self.among[place]

    def choices(self) -> Collection[str]:
        return self.described


class OpenChoice(Choice):
    """A choice that may be left unmade."""

    def parse(self, campaign: Campaign, typed: str) -> str:
        return "" if typed.lower() in NOTHING else super().parse(campaign, typed)


class Words(Field):
    """A list typed with commas. `+shaken` adds to it and `-shaken` takes away."""

    def __init__(
        self, home: object, key: str, among: Iterable[str] = (), **options: Unpack[Options]
    ) -> None:
        super().__init__(home, key, **options)
        self.among = list(among)
        self.described = described(among if isinstance(among, Mapping) else self.among)

    def parse(self, campaign: Campaign, typed: str) -> list[Any]:
        if typed.lower() in NOTHING:
            return []
        return [self.one(campaign, part.strip()) for part in typed.split(",") if part.strip()]

    def one(self, campaign: Campaign, typed: str) -> Any:
        return names.pick(typed, self.among, self.name) if self.among else names.proper(typed)

    def held(self, campaign: Campaign, typed: str) -> Any:
        return names.pick(typed, self.value, f"entry in {self.name}")

    def adjust(self, campaign: Campaign, typed: str) -> list[Any]:
        if typed.startswith("+"):
            return [*self.value, *self.parse(campaign, typed[1:])]
        if typed.startswith("-") and typed != "-":
            kept = list(self.value)
            kept.remove(self.held(campaign, typed[1:]))
            return kept
        return self.parse(campaign, typed)

    def choices(self) -> Collection[str]:
        return self.described


class _ToThings(Field):
    """A field whose value is kept as the ids of things of one model."""

    def __init__(
        self,
        campaign: Campaign,
        home: object,
        key: str,
        to: type[Thing],
        **options: Unpack[Options],
    ) -> None:
        super().__init__(home, key, **options)
        self.campaign = campaign
        self.to = to


class Reference(_ToThings):
    """Another thing: kept by id, typed and shown by name."""

    def parse(self, campaign: Campaign, typed: str) -> Any:
        return None if typed.lower() in NOTHING else campaign.find(typed, self.to).id

    def text(self) -> str:
        return "" if self.value is None else self.campaign.name_of(self.value)

    def data(self) -> object:
        return self.text() or None

    def referred(self) -> list[int]:
        return [] if self.value is None else [self.value]

    def choices(self) -> Collection[str]:
        return [thing.name for thing in self.campaign.all(self.to) if thing.unique]


class References(_ToThings, Words):
    """Several other things."""

    def one(self, campaign: Campaign, typed: str) -> int:
        return campaign.find(typed, self.to).id

    def held(self, campaign: Campaign, typed: str) -> int:
        ids = dict(zip(self.data(), self.value, strict=True))
        return int(ids[names.pick(typed, ids, f"entry in {self.name}")])

    def store(self, value: list[int]) -> None:
        super().store(list(dict.fromkeys(value)))

    def text(self) -> str:
        return ", ".join(self.data())

    def referred(self) -> list[int]:
        return list(self.value)

    def data(self) -> list[str]:
        return [self.campaign.name_of(other) for other in self.value]
