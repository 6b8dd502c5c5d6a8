"""Things with fields: what `get` reads, `set` changes and a sheet shows."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from tracker.core import words
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.core.fields import NOTHING, Derived, Document, Field, Text, Words
from tracker.core.things import Thing


class Editable(Thing):
    """The base of every model. It is apart from `Thing` because fields need the campaign."""

    # The fields that the form for a new one asks for.
    creation_fields: ClassVar[Sequence[str]] = ()
    # The fields that starting values or other fields depend on, which `add` sets first.
    set_first: ClassVar[Sequence[str]] = ()
    # The field that + and - change on its row.
    stepped: ClassVar[str] = ""

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        """What its sheet shows, `get` reads and `set` changes, apart from the common fields."""
        return iter(())

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        if not self.single:
            yield Document(campaign, self, "notes", group="Notes")
            yield Document(campaign, self, "gm_note", label="GM's note", group="Notes", secret=True)
            if self.linkable():
                yield _OtherNames(self)
                yield _Folder(self, "folder", quiet=True, whole=True, about="As in: coast/ports")
            yield Derived("hidden", self.hidden, quiet=True, secret=True)
            yield Derived("id", self.id, quiet=True)

    def fields_asked(self, campaign: Campaign) -> Sequence[str]:
        """`creation_fields`, unless they depend on the campaign."""
        return self.creation_fields

    def fields_set_first(self, campaign: Campaign) -> Sequence[str]:
        """`set_first`, unless they depend on the campaign."""
        return self.set_first

    def check_can_go(self, campaign: Campaign, done: str) -> None:
        """Refuse to be `removed` or `hidden`, if the campaign cannot do without it."""

    def needs_asking(self, name: str) -> bool:
        """Whether one of `creation_fields` applies, given the choices made so far."""
        return True

    def new_field(self, campaign: Campaign, name: str, typed: str) -> Field | None:
        """Make room for a field of the user's own that suits `typed`, if it takes such fields."""
        return None

    def own_fields(self) -> dict[str, dict[str, Any]]:
        """The fields that the user added, each with the dictionary that keeps it."""
        return {}

    def revealed(self, campaign: Campaign) -> Events:
        """What follows when it stops being hidden."""
        return iter(())


class _Folder(Text):
    def parse(self, campaign: Campaign, typed: str) -> str:
        parts = (words.one_line(part) for part in typed.split("/"))
        return "" if typed.lower() in NOTHING else words.brief("/".join(filter(None, parts)), 400)


class _OtherNames(Words):
    def __init__(self, thing: Thing) -> None:
        about = "Other names for links and commands, with commas."
        super().__init__(thing, "also_called", quiet=not thing.also_called, whole=True, about=about)
        self.thing = thing

    def one(self, campaign: Campaign, typed: str) -> str:
        return campaign.free_name(typed, of=self.thing)

    def store(self, value: list[str]) -> None:
        super().store(list(dict.fromkeys(value)))


class Single(Editable):
    """A thing of which a campaign has exactly one."""

    single = True


class Nameless(Editable):
    """A thing with no unique name, such as a favour. Commands refer to it by id."""

    unique = False


def editable(thing: Thing) -> Editable:
    assert isinstance(thing, Editable)
    return thing
