"""What a campaign remembers of imported notes, so that they can be imported again."""

from tracker.core.editable import Nameless
from tracker.core.things import Link


class Vault(Nameless):
    kind = "vault"
    noun = "record of an import"
    has_links = False

    called: str = ""
    # By a note's path, the id of the thing that it became. The thing may since have been removed.
    things: dict[str, int] = {}
    # By a note's path, a digest of each part of it as last imported, as a query string.
    digests: dict[str, str] = {}
    # By its path, a digest of each journal or list of items, to tell whether it has changed.
    files: dict[str, str] = {}
    pack: Link = None

    def conceal(self) -> None:
        super().conceal()
        self.called, self.things, self.digests, self.files = "", {}, {}, {}
