"""Bringing a vault's notes into a campaign, for the first time or again."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count as counting
from urllib.parse import parse_qsl, urlencode

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.links import LinkTargets
from tracker.core.models import model_for
from tracker.core.registry import RESERVED
from tracker.core.things import Thing
from tracker.core.words import listed, one_line
from tracker.exchange.vault import parts
from tracker.exchange.vault.folder import digest
from tracker.exchange.vault.notes import Note
from tracker.exchange.vault.parts import Part
from tracker.rules.sheets import Sheet
from tracker.rules.vaults import Vault

# Among a note's digests, the mark of one whose text goes into the GM's note.
SECRETLY = "secretly"
# These kinds are made by the campaign's game, and still take a note's fields. Any other is made
# free-form, as an NPC gets its sheet only when it first fights.
MADE_BY_THE_GAME = ("scene",)


class Merge:
    """Each part of a thing follows its note, unless it has been changed here since the last time.

    `exported` has the digests of the texts that `export vault` wrote, by each note's path.
    """

    def __init__(
        self, campaign: Campaign, vault: Vault, exported: Mapping[str, str], *, public: bool
    ) -> None:
        self.campaign, self.vault, self.exported, self.public = campaign, vault, exported, public
        self.new: list[Thing] = []
        self.updated: list[Thing] = []
        self.unchanged = 0
        self.kept: list[str] = []
        self.renamed: list[str] = []
        self.gone: list[str] = []
        self._ids: dict[str, int] = dict.fromkeys(map(names.fold, RESERVED), 0)
        for id_, record in campaign.records.items():
            if campaign.is_absent(id_) or model_for(record["kind"], record["game"]).unique:
                known = [record["name"], *record.get("also_called", ())]
                self._ids |= dict.fromkeys(map(names.fold, known), id_)

    def run(self, notes: Sequence[Note], watch: Callable[[Sequence[Note]], Iterable[Note]]) -> None:
        """Every thing is made before any is filled, so that a field can name a later one."""
        paths = {str(note.path) for note in notes}
        moved = {id_: path for path, id_ in self.vault.things.items() if path not in paths}
        claimed = {id_ for path, id_ in self.vault.things.items() if path in paths}
        things = {note.path: self._thing_for(note, moved, claimed) for note in notes}
        self.gone = [path for id_, path in moved.items() if id_ in self.campaign.records]
        new, changed = {thing.id for thing in self.new}, set[int]()
        for note in notes:
            if (thing := things[note.path]) and not self._is_secret(note):
                others = self._other_names(thing, note)
                if self._follow(thing, note, parts.name_parts(thing, note, others)):
                    changed.add(thing.id)
        targets = LinkTargets(self.campaign)
        for note in watch(notes):
            if not (thing := things[note.path]):
                self.kept.append(f"{note.name} (removed)")
                continue
            written = self._follow(thing, note, self._parts(thing, note, targets))
            if thing.id in new:
                continue
            if written or thing.id in changed:
                self.updated.append(thing)
            else:
                self.unchanged += 1

    def _thing_for(self, note: Note, moved: dict[int, str], claimed: set[int]) -> Thing | None:
        """What it became before, or a thing of its name that it may be about, or a new one."""
        campaign, vault, path = self.campaign, self.vault, str(note.path)
        if path in vault.things:
            return campaign[id_] if (id_ := vault.things[path]) in campaign.records else None
        id_ = self._ids.get(names.fold(note.name), 0)
        if id_ in moved:
            vault.digests[path] = vault.digests.pop(moved[id_], "")
            del vault.things[moved.pop(id_)]
        elif (
            id_
            and id_ not in claimed
            and not campaign.is_absent(id_)
            and _may_be_about(campaign[id_], note)
        ):
            theirs = self.exported.get(path)
            secret = note.hidden or not self.public
            in_the_open = not campaign[id_].hidden and secret and theirs is None
            vault.digests[path] = urlencode({SECRETLY: 1}) if in_the_open else theirs or ""
        else:
            id_ = self._made(note).id
        vault.things[path] = id_
        claimed.add(id_)
        return campaign[id_]

    def _made(self, note: Note) -> Thing:
        game = self.campaign.default_game if note.kind in MADE_BY_THE_GAME else ""
        model = model_for("page" if note.kind == "table" else note.kind, game)
        name = next(each for each in _names_to_try(note) if self._is_free(each))
        thing = model(name=name, hidden=note.hidden or not self.public)
        self._ids[names.fold(name)] = self.campaign.add(thing, name_is_free=True).id
        self.new.append(thing)
        if name != note.name:
            self.renamed.append(f"{note.path} is {name}")
        return thing

    def _is_free(self, name: str, of: int | None = None) -> bool:
        return names.id_in(name) is None and self._ids.get(names.fold(name), of) == of

    def _other_names(self, thing: Thing, note: Note) -> list[str]:
        """One that could not have its own name is known by its path, as links to it are written."""
        steps = () if self._is_free(note.name, thing.id) else note.path.with_suffix("").parts
        by_path = ["/".join(steps[start:]) for start in range(len(steps) - 1)]
        wanted = (each for each in (*note.other_names, *by_path) if len(each) <= names.LONGEST_NAME)
        free = [each for each in wanted if self._is_free(each, thing.id)]
        self._ids |= dict.fromkeys(map(names.fold, free), thing.id)
        return free

    def _digests(self, note: Note) -> dict[str, str]:
        return dict(parse_qsl(self.vault.digests.get(str(note.path), "")))

    def _is_secret(self, note: Note) -> bool:
        return SECRETLY in self._digests(note)

    def _parts(self, thing: Thing, note: Note, targets: LinkTargets) -> Iterator[Part]:
        """No field is written over a game's sheet, or over the thing that a note came from."""
        secretly = self._is_secret(note)
        yield from parts.text_parts(self.campaign, thing, note, secretly=secretly)
        exported = str(note.path) in self.exported and thing.id < self.vault.id
        has_games_sheet = thing.game and thing.kind not in MADE_BY_THE_GAME
        if isinstance(thing, Sheet) and not (secretly or exported or has_games_sheet):
            had = list(self._digests(note))
            yield from parts.field_parts(self.campaign, thing, note, targets, had)

    def _follow(self, thing: Thing, note: Note, found: Iterable[Part]) -> bool:
        """Write each part that is still as the last import left it. Says whether any was."""
        digests, kept, written = self._digests(note), [], False
        for part in found:
            if part.theirs != part.ours:
                ours = None if part.ours is None else digest(part.ours)
                if ours != digests.get(part.key):
                    if part.theirs is not None or part.key in digests:
                        kept.append(part.key)
                    continue
                part.write()
                written = True
            digests.pop(part.key, None)
            if part.theirs is not None:
                digests[part.key] = digest(part.theirs)
        self.vault.digests[str(note.path)] = urlencode(sorted(digests.items()))
        if kept:
            self.kept.append(f"{thing} ({listed(kept)})")
        return written


def _may_be_about(thing: Thing, note: Note) -> bool:
    alike = note.kind in ("page", thing.kind) or (note.kind, thing.kind) == ("npc", "character")
    return alike and thing.linkable()


def _names_to_try(note: Note) -> Iterator[str]:
    yield note.name
    start = note.name[: names.LONGEST_NAME // 2].rstrip()
    called = one_line(note.path.parent.name)[: names.LONGEST_NAME // 3].rstrip() or "note"
    yield f"{start} ({called})"
    yield from (f"{start} ({called} {number})" for number in counting(2))
