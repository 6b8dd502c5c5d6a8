"""A campaign in memory: its things, found by id or by name, and what has changed among them."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from tracker.core import index, names
from tracker.core.changes import Change, Record, differences, put_back, replaced
from tracker.core.dice import Dice
from tracker.core.errors import Damaged, NotFound, Refusal, RuleBroken
from tracker.core.index import WORD, Index, KeyOf
from tracker.core.models import checked, could_be, dump, load, model_for
from tracker.core.registry import RESERVED, SINGLES, is_installed
from tracker.core.things import TextRef, Thing

T = TypeVar("T", bound=Thing)


class Campaign:
    """Things are kept as plain records and validated only when a rule asks for one.

    A rule changes the models that it is handed. `diff` then finds what changed, so no rule
    has to say.
    """

    def __init__(self, records: dict[int, Record], next_id: int = 1) -> None:
        self.records = records
        self.next_id = next_id
        self.dice = Dice()
        self.forced = False
        self.for_players = False
        self.rulings: list[str] = []
        # The rules read no files, so whoever opens a save hands them these.
        self.read_tables: Callable[[str], list[Any]] = lambda file: []
        self.read_book: Callable[[str], Any] = lambda file: None
        self.read_text: Callable[[TextRef], str] = lambda ref: ""
        self._live: dict[int, Thing] = {}
        self._before: dict[int, Record | None] = {}
        self._removed: dict[int, Thing] = {}
        self._indexes: dict[KeyOf, Index] = {}
        # The things that may have changed since the indexes were last brought up to date.
        self._stale: set[int] = set()

    @classmethod
    def begin(cls, game: str = "") -> "Campaign":
        campaign = cls({})
        for kind in dict.fromkeys(SINGLES.values()):
            given = {"default_game": game} if kind == "settings" else {}
            campaign.add(model_for(kind).model_validate(given))
        campaign.diff()
        return campaign

    def copy(self) -> "Campaign":
        """The campaign as of the last diff, to be changed without changing this one."""
        other = self.with_records(self.records.copy())
        other._indexes = {key_of: each.copy() for key_of, each in self._indexes.items()}
        other._stale = {*self._stale, *self._before}
        return other

    def reuse(self, earlier: "Campaign") -> set[int]:
        """Take over what an earlier state has loaded and indexed. Returns the ids that differ.

        It is only for campaigns that are read and never changed, since both then share things.
        """
        old = earlier.records
        changed = {
            i for i, new in self.records.items() if old.get(i) is not new and old.get(i) != new
        }
        changed |= old.keys() - self.records.keys()
        self._live = {id_: thing for id_, thing in earlier._live.items() if id_ not in changed}
        self._indexes = {key_of: each.copy() for key_of, each in earlier._indexes.items()}
        self._stale = changed | earlier._stale
        return changed

    def with_records(self, records: dict[int, Record]) -> "Campaign":
        """A campaign with other records, that reads the same files."""
        other = Campaign(records, self.next_id)
        other.read_tables, other.read_text = self.read_tables, self.read_text
        other.read_book = self.read_book
        return other

    def require(self, allowed: object, rule: str, reason: str) -> None:
        """Refuse what is not allowed, unless the GM has forced it: then it is a ruling."""
        if allowed:
            return
        if not self.forced:
            raise RuleBroken(rule, reason)
        if rule not in self.rulings:
            self.rulings.append(rule)

    # Reading

    def __getitem__(self, id_: int) -> Thing:
        if id_ not in self._live:
            self._live[id_] = load(id_, self._record(id_))
            self._live[id_].report_to(self._stale)
            self._before.setdefault(id_, self.records[id_])
        return self._live[id_]

    def get(self, id_: int, model: type[T]) -> T:
        thing = self[id_]
        if not isinstance(thing, model):
            raise Refusal(f"{thing.title(self)} is no {model.noun}.")
        return thing

    def recall(self, id_: int) -> Thing:
        """A thing, even if the running rule has removed it."""
        return self._removed.get(id_) or self[id_]

    def peek(self, id_: int, field: str) -> Any:
        """One saved value of a thing, without the cost of validating it."""
        if id_ in self._live:
            return getattr(self._live[id_], field)
        return self._record(id_).get(field)

    def having(self, kind: str, field: str, value: object) -> list[int]:
        """The ids of the things of a kind that have a value, with none of them validated."""
        return list(self._by(index.value_of(kind, field)).get((value,), ()))

    def called(self, name: str) -> list[int]:
        """The ids of the things that have a name, as names are compared."""
        return self._by(index.folded_name).get(names.fold(name), [])

    def text(self, kept: str | TextRef) -> str:
        """A thing's `notes` or `gm_note`, wherever it is kept."""
        return kept if isinstance(kept, str) else self.read_text(kept)

    def text_of(self, id_: int, key: str = "notes") -> str:
        """The same, without the cost of loading the thing."""
        kept = self.peek(id_, key) or ""
        return self.text(TextRef.model_validate(kept) if isinstance(kept, dict) else kept)

    def touched(self) -> list[Thing]:
        """The things that the running rule has loaded, made or put back."""
        return [self[id_] for id_ in list(self._before) if id_ in self.records]

    def name_of(self, id_: int) -> str:
        return str(self.peek(id_, "name"))

    def all(self, model: type[T]) -> list[T]:
        """Everything that is an instance of `model`, oldest first."""
        ids = self.ids_of(model.kind) if model.kind else self._that_may_be(model)
        if model.game:
            ids = [id_ for id_ in ids if self.records[id_]["game"] == model.game]
        live = self._live
        return [thing for id_ in ids if isinstance(thing := live.get(id_) or self[id_], model)]

    def only(self, model: type[T]) -> T:
        """The campaign's one thing of a kind, made when first asked for."""
        return next(iter(self.all(model)), None) or self.add(model())

    @property
    def now(self) -> int:
        """Minutes of game time since the campaign began."""
        return int(self.single("calendar", "minutes"))

    @property
    def default_game(self) -> str:
        game = str(self.single("settings", "default_game"))
        return game if is_installed(game) else ""

    def game_keys(self) -> list[str]:
        """The games in play: the default one, and any that something belongs to."""
        return sorted(filter(is_installed, self._games()))

    def absent_games(self) -> list[str]:
        """The games that it has things of, but that are not installed."""
        return sorted(game for game in self._games() if not is_installed(game))

    def is_absent(self, id_: int) -> bool:
        """Whether a thing is of such a game, and so left out of lists and never changed."""
        return not is_installed(self.records[id_]["game"])

    def _games(self) -> set[str]:
        default = [str(self.peek(id_, "default_game") or "") for id_ in self.ids_of("settings")]
        return {*default, *(game for _, game in self._by(index.kind_and_game))} - {""}

    # Finding by name

    def candidates(self, typed: str, model: type[T], *, whole: bool = False) -> list[T]:
        """What `typed` could mean. Exact names beat partial ones, and unique names beat items'."""
        if (id_ := names.id_in(typed)) is not None:
            return self._among([id_] if id_ in self.records else [], model)
        wanted = names.fold(typed)
        if wanted in SINGLES and (single := self._among(self.ids_of(SINGLES[wanted]), model)):
            return single
        exact = self._among(self.called(typed) if wanted else [], model)
        if exact or (exact := self._among(self._also_called(wanted), model)) or whole:
            return exact
        by_name = self._by(index.folded_name)
        holding = [name for name in by_name if wanted in name and names.starts_a_word(wanted, name)]
        partial = [id_ for name in holding for id_ in by_name[name]]
        return [thing for thing in self._among(partial, model) if not thing.single]

    def find(self, typed: str, model: type[T], *, whole: bool = False) -> T:
        found = self.candidates(typed, model, whole=whole)
        if len(found) == 1:
            return found[0]
        if found:
            labels = [t.name if t.unique else f"{t.title(self)} ({t.ref})" for t in found]
            raise names.ambiguous(typed, labels)
        self._refuse_absent(typed)
        if whole and (partial := self.candidates(typed, model)):
            raise NotFound(f"This needs the whole name. Did you mean {partial[0]}?")
        if other := self.candidates(typed, Thing, whole=True):
            game = f" in {model.game}" if model.game else ""
            if model.game and (other[0].kind, other[0].game) == (model.kind, ""):
                game += f", because it was added without --game {model.game}"
            raise NotFound(f"{other[0].title(self)} is no {model.noun}{game}.")
        raise names.not_found(typed, [t.name for t in self.all(model) if t.name], model.noun)

    def named_in(self, text: str) -> list[Thing]:
        """The things whose own names stand in a text, those just removed among them."""
        by_word = self._by(index.last_word)
        ids = [id_ for word in by_word.keys() & ["", *WORD.findall(text)] for id_ in by_word[word]]
        things = [self[id_] for id_ in sorted(ids) if self.name_of(id_) in text]
        things += self._removed.values()
        found = []
        # Longest first, so that "Red Ford" does not also count as naming someone called Red.
        for thing in sorted(things, key=lambda thing: -len(thing.name)):
            if thing.unique and thing.name in text:
                text, times = re.subn(rf"(?<!\w){re.escape(thing.name)}(?!\w)", " ", text)
                found += [thing] if times else []
        return found

    def free_name(self, name: str, *, of: Thing | None = None) -> str:
        """The cleaned name, provided that nothing else has it."""
        name = names.proper(name)
        if names.fold(name) in RESERVED:
            raise Refusal(f"'{name}' has a meaning of its own in commands. Choose another name.")
        self._refuse_absent(name)
        for other in self.candidates(name, Thing, whole=True):
            if other.unique and other is not of:
                raise Refusal(f"The {other.noun} {other} has that name already. Choose another.")
        return name

    # Changing

    def add(self, thing: T, *, name_is_free: bool = False) -> T:
        """An import of thousands checks its own names, all at once."""
        if thing.unique and not (thing.single or name_is_free):
            thing.name = self.free_name(thing.name)
        thing.id, self.next_id = self.next_id, self.next_id + 1
        self._before[thing.id] = None
        self._keep(thing)
        return thing

    def adopt(self, thing: Thing, model: type[T]) -> T:
        """The thing as a game's own. A free-form one is converted, keeping all that it has."""
        if isinstance(thing, model):
            return thing
        if thing.game or thing.kind != model.kind:
            raise Refusal(f"{thing} is no {model.noun} in {model.game}.")
        return self._keep(model.model_validate(thing.model_dump()))

    def remove(self, *things: Thing) -> list[Thing]:
        """Remove things, and all that needs them. Returns what went with them."""
        went: list[Thing] = []
        while things:
            for thing in things:
                self.discard(thing)
            gone = {thing.id for thing in things}
            things = tuple(other for other in self.all(Thing) if not other.forget(gone))
            went += things
        return went

    def discard(self, thing: Thing) -> None:
        """Remove a thing of a kind that nothing refers to, without looking at the others."""
        self._removed[thing.id] = self._live.pop(thing.id)
        del self.records[thing.id]
        self._stale.add(thing.id)

    def revert(self, changes: Iterable[Change]) -> None:
        """Put back what the changes replaced. They come newest first."""
        for change in changes:
            id_ = change["thing"]
            if id_ in self.records and self.is_absent(id_):
                raise _untouchable(self.records[id_])
            current = dump(self[id_]) if id_ in self.records else None
            self._before.setdefault(id_, current)
            self._live.pop(id_, None)
            self._stale.add(id_)
            if (record := replaced(current, change["path"], change["before"])) is None:
                del self.records[id_]
            else:
                self.records[id_] = checked(id_, record)
                if self.is_absent(id_):
                    raise _untouchable(record)

    def diff(self) -> list[Change]:
        """Write the changed models back into the records, and return the differences."""
        changes: list[Change] = []
        for id_, before in list(self._before.items()):
            after = dump(self[id_]) if id_ in self.records else None
            absent = before if before and not is_installed(before["game"]) else None
            if before and before != after:
                # Going through the model gives a record from an earlier version its newer fields.
                before = dump(load(id_, before))
            found = list(differences(id_, before, after))
            if found and absent and not self.for_players:
                raise _untouchable(absent)
            if found and after:
                self.records[id_] = after
                self._stale.add(id_)
            changes += found
        self._live, self._before, self._removed = {}, {}, {}
        self.forced, self.rulings = False, []
        return changes

    def before(self, changes: list[Change]) -> "Campaign":
        """A copy as it was before some changes, which come oldest first."""
        records = dict(self.records)
        put_back(records, changes)
        return self.with_records(records)

    def dangling(self) -> Iterator[tuple[Thing, int]]:
        """Each reference to a thing that is not there."""
        for thing in self.all(Thing):
            yield from ((thing, id_) for id_ in thing.referred() if id_ not in self.records)

    def _keep(self, thing: T) -> T:
        self._live[thing.id] = thing
        self.records[thing.id] = dump(thing)
        self._stale.add(thing.id)
        thing.report_to(self._stale)
        return thing

    def _by(self, key_of: KeyOf) -> dict[Any, list[int]]:
        """An index is made when it is first wanted, and then follows each change."""
        while self._stale:
            id_ = self._stale.pop()
            for each in self._indexes.values():
                each.update(self, id_, gone=id_ not in self.records)
        if key_of not in self._indexes:
            self._indexes[key_of] = Index(key_of).fill(self, self.records)
        return self._indexes[key_of].ids

    def ids_of(self, kind: str) -> list[int]:
        return self._by(index.kind_of).get(kind, [])

    def _that_may_be(self, model: type[Thing]) -> list[int]:
        """Found by kind and game, so that no thing is loaded only to be passed over."""
        return sorted(
            id_
            for (kind, game), ids in self._by(index.kind_and_game).items()
            if is_installed(game) and could_be(kind, game, model)
            for id_ in ids
        )

    def _present(self, ids: Iterable[int]) -> list[int]:
        return sorted(id_ for id_ in ids if is_installed(self.records[id_]["game"]))

    def _also_called(self, folded: str) -> list[int]:
        by_names = self._by(index.other_names)
        return [id_ for known, ids in by_names.items() if folded in known for id_ in ids]

    def _refuse_absent(self, name: str) -> None:
        for id_ in filter(self.is_absent, self.called(name)):
            raise _untouchable(self.records[id_])

    def _among(self, ids: list[int], model: type[T]) -> list[T]:
        ids = [id_ for id_ in self._present(ids) if model.kind in ("", self.records[id_]["kind"])]
        things = [thing for id_ in ids if isinstance(thing := self[id_], model)]
        return [thing for thing in things if thing.unique] or things

    def single(self, kind: str, field: str) -> Any:
        """One saved value of the calendar, the session or the like."""
        if not (ids := self.ids_of(kind)):
            raise Damaged(f"its {kind} is missing")
        saved = self.peek(ids[0], field)
        # Every entry asks for the time and the session, and a plain count needs no validating.
        return saved if type(saved) is int and saved >= 0 else getattr(self[ids[0]], field)

    def _record(self, id_: int) -> Record:
        if id_ not in self.records:
            raise Damaged(f"something refers to #{id_}, which is missing")
        return self.records[id_]


def _untouchable(record: Record) -> Refusal:
    called = record["name"] or f"That {record['kind']}"
    return Refusal(f"{called} belongs to the game '{record['game']}', which is not installed.")
