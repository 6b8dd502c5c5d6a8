"""Checking a save, and restoring it without destroying anything."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from tracker.core import names
from tracker.core.errors import Conflicted, Damaged, Refusal
from tracker.core.things import TEXT_KEYS, TextRef, Thing
from tracker.core.words import count, listed
from tracker.rules.oracles.packs import Pack
from tracker.store import conflicts, tables, texts, validation
from tracker.store.backups import of_volumes
from tracker.store.entries import Cursor, Entry
from tracker.store.journal import Records, Volume
from tracker.store.save import Save
from tracker.store.state import CampaignState
from tracker.store.storage import read_tables, replace, saving


def faults(save: Save) -> list[str]:
    """Everything that is wrong with a save, reading all of it."""
    try:
        state = save.read()
    except Conflicted:
        raise
    except Damaged as damage:
        return [damage.problem]
    volumes = (_volume_fault(state, volume) for volume in state.journal.volumes)
    if found := [*_head_faults(state), *filter(None, volumes)]:
        return found
    return [fault for _, fault in (*_pack_faults(state), *_text_faults(state))]


def unlisted_files(save: Save) -> list[str]:
    """Files that the head does not list, as a save cut short leaves behind. They do no harm."""
    states = [save.read()]
    for head in (*save.conflict_copies(), *save.backups.glob("*-other-side-*.json")):
        with suppress(Refusal):
            states.append(CampaignState.read(head, save.folder))
    known = {volume.file for state in states for volume in state.journal.volumes}
    known |= {each.file for state in states for each in state.texts.files()}
    files = [
        *save.folder.glob("journal/*"),
        *save.folder.glob("texts/*"),
        *save.folder.glob(".*.tmp"),
    ]
    found = sorted(str(f.relative_to(save.folder)) for f in files if f.name not in known)
    packs = {pack.file for state in states for pack in state.campaign.all(Pack)}
    unused = sorted(f.name for f in save.folder.glob("tables/*") if f.name not in packs)
    return found + [
        f"tables/{name} (unless an undo or redo is to bring it back)" for name in unused
    ]


def _head_faults(state: CampaignState) -> Iterator[str]:
    journal = state.journal
    sealed = journal.volumes[-1].last if journal.volumes else 0
    yield from validation.faults(state.campaign)
    try:
        known = {each.file for each in state.texts.files()}
        for ref in _text_refs(state):
            if ref.file not in known:
                yield f"a text is in {ref.file}, which it does not list"
        entries = (journal[number] for number in range(sealed + 1, journal.length + 1))
        yield from filter(None, map(validation.entry_fault, entries))
    except Damaged as damage:
        yield damage.problem


def _volume_fault(state: CampaignState, volume: Volume) -> str | None:
    if not volume.file:
        return None
    try:
        (records,) = read_tables(state.journal.path_of(volume), "journal")
        if not _covers(records, volume):
            return f"{volume.file} lacks some of its entries"
    except Damaged as damage:
        return f"volume {volume.first}-{volume.last}: {damage.problem}"
    return None


def _pack_faults(state: CampaignState) -> Iterator[tuple[Pack, str]]:
    for pack in state.campaign.all(Pack):
        try:
            if pack.file:
                tables.read(state.journal.folder, pack.file)
                tables.read_book(state.journal.folder, pack.file)
        except Damaged as damage:
            yield pack, f"the tables imported as {pack}: {damage.problem}"


def _text_refs(state: CampaignState) -> Iterator[TextRef]:
    return (ref for thing in state.campaign.all(Thing) for ref in _text_refs_of(thing))


def _text_refs_of(thing: Thing) -> Iterator[TextRef]:
    kept = (getattr(thing, key) for key in TEXT_KEYS)
    return (each for each in kept if isinstance(each, TextRef))


def _text_faults(state: CampaignState) -> Iterator[tuple[str, str]]:
    """Each text file that is damaged, or lacks a text that a thing has in it, with the fault."""
    wanted: dict[str, set[int]] = {
        each.file: set() for each in state.texts.files() if not each.lost
    }
    for ref in _text_refs(state):
        wanted.get(ref.file, set()).add(ref.id)
    for file, ids in wanted.items():
        try:
            if ids - texts.read_file(state.texts.paths(file)[0]).keys():
                yield file, f"texts/{file} lacks some of its texts"
        except Damaged as damage:
            yield file, damage.problem


def _recover_texts(state: CampaignState) -> Iterator[str]:
    for file, _ in list(_text_faults(state)):
        path, copy = state.texts.paths(file)
        try:
            texts.read_file(copy)
        except Damaged:
            state.texts.mark_lost(file)
            theirs = (thing for thing in state.campaign.all(Thing) if _has_text_in(thing, file))
            yield f"Lost texts/{file}, with the text of {listed(theirs) or 'no present thing'}."
        else:
            if path.exists():
                replace(copy.parent.with_name("replaced") / f"{file}.txt", path.read_bytes())
            replace(path, copy.read_bytes())
            yield f"Recovered texts/{file} from its second copy."


def _has_text_in(thing: Thing, file: str) -> bool:
    return any(ref.file == file for ref in _text_refs_of(thing))


def _covers(records: Records, volume: Volume) -> bool:
    wanted = range(volume.first, volume.last + 1)
    return all(
        n in records and not validation.entry_fault(Entry.read(n, records[n])) for n in wanted
    )


def backups(save: Save) -> list[Path]:
    """Newest first."""
    numbered = sorted(save.backups.glob("[0-9]*.json"), reverse=True)
    return [save.last_good, *numbered] if save.last_good.exists() else numbered


def restore(save: Save, chosen: str | None, now: datetime) -> list[str]:
    """Go back to a sound head, make again any volume that is lost, and say what was done."""
    with save.locked(), saving(save.folder):
        present = _read_if_sound(save, save.head)
        state, source = (present, save.head) if present and not chosen else _backup(save, chosen)
        report = [*_recover_volumes(save, state), *_mark_lost_packs(state), *_recover_texts(state)]
        if source == save.head and not report:
            raise Refusal(
                f"{state.name} is sound. To go back anyway, name one of `restore --list`."
            )
        if source != save.head:
            report.insert(0, f"Restored {source.stem}, up to entry {state.journal.length}.")
            report.append(_what_is_lost(save, state, present))
        if save.head.exists():
            kept = save.backups / "replaced" / f"{now:%Y%m%d-%H%M%S-%f}.json.txt"
            save.backups.mkdir(exist_ok=True)
            replace(kept, save.head.read_bytes())
            report.append(f"The file that it replaces is kept as {kept}.")
        if present and chosen:
            undoing = save.backups / f"{present.journal.length:07}-before-restore.json"
            replace(undoing, save.head.read_bytes())
            report.append(f"`restore {undoing.stem}` brings that state back.")
        save.commit(state)
        return report


def is_sound(state: CampaignState) -> bool:
    return not any(_head_faults(state))


def _read_if_sound(save: Save, head: Path) -> CampaignState | None:
    try:
        state = CampaignState.read(head, save.folder)
        return state if is_sound(state) else None
    except Refusal:
        return None


def _backup(save: Save, chosen: str | None) -> tuple[CampaignState, Path]:
    paths = {path.stem: path for path in backups(save)}
    if chosen:
        name = names.pick(Path(chosen).name.removesuffix(".json"), paths, "backup")
        paths = {name: paths[name]}
    for path in paths.values():
        if state := _read_if_sound(save, path):
            return state, path
    raise Refusal("That backup is damaged too." if chosen else "There is no sound backup.")


def _what_is_lost(save: Save, restored: CampaignState, present: CampaignState | None) -> str:
    latest = present or _read_if_sound(save, save.last_good)
    if latest is None:
        return "Whatever came after that entry is lost."
    if (lost := latest.journal.length - _last_shared(latest, restored)) > 0:
        return f"That leaves out the {count(lost, 'entry')} after it."
    if present:
        return "No journal entry is lost."
    return (
        "No journal entry is lost that was written here. Any from elsewhere is only in that file."
    )


def _last_shared(latest: CampaignState, restored: CampaignState) -> int:
    try:
        return conflicts.last_shared(latest.journal, restored.journal)
    except Refusal:
        return restored.journal.length


def _recover_volumes(save: Save, state: CampaignState) -> Iterator[str]:
    journal = state.journal
    for place, volume in enumerate(journal.volumes):
        if not _volume_fault(state, volume):
            continue
        span = f"entries {volume.first} to {volume.last}"
        if records := _from_seal_backup(save, volume):
            journal.volumes[place] = journal.write_volume(records)
            yield f"Recovered {span} from a backup."
        else:
            journal.volumes[place] = volume.model_copy(update={"file": ""})
            if volume.last >= (state.cursor.undo or 0):
                state.cursor = Cursor()
            yield f"Lost {span} of the journal; undo stops there. The campaign's state is whole."


def _mark_lost_packs(state: CampaignState) -> Iterator[str]:
    """The pack itself stays, because the journal refers to it."""
    for pack, _ in _pack_faults(state):
        pack.file = ""
        yield f"Lost the tables imported as {pack}. Importing their file again brings them back."
    state.campaign.diff()  # which puts the changed packs into the records that are saved


def _from_seal_backup(save: Save, volume: Volume) -> Records | None:
    for path in of_volumes(save.backups):
        try:
            if path.name >= f"{volume.last:07}":
                (records,) = read_tables(path, "journal")
                if _covers(records, volume):
                    return {n: records[n] for n in range(volume.first, volume.last + 1)}
        except Damaged:
            continue
    return None
