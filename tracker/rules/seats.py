"""A player's seat: whose it is, and which changes it may make."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.changes import Change, Record
from tracker.core.errors import NotFound, Refusal
from tracker.core.things import Thing
from tracker.core.words import brief
from tracker.rules.inventory import Item
from tracker.rules.rolls import LastRoll
from tracker.rules.sheets import Character

# What is the GM's even on a player's own things. A name is, since a taken one would give it away.
GM_KEYS = ("name", "hidden", "gm_note", "folder", "also_called", "former_names")


class AskTheGm(Refusal):
    def __init__(self, what: str = "That is not for a seat to do") -> None:
        super().__init__(f"{what}; ask the GM.")


class NoSeat(NotFound):
    """The character is hidden, was removed or never was. The answer is the same."""


def character_of(campaign: Campaign, name: str, id_: int | None = None) -> int:
    """By the id if there is one, or else by a whole name that is or was theirs."""
    seen = [each for each in campaign.ids_of(Character.kind) if not campaign.peek(each, "hidden")]
    if id_ is not None:
        found = [each for each in seen if each == id_]
    else:
        found = [each for each in campaign.called(name) if each in seen]
        found += [each for each in seen if _was_called(campaign, each, name)]
    if not found:
        raise NoSeat(f"There is no seat for {brief(name)}; ask the GM.")
    return found[0]


def _was_called(campaign: Campaign, id_: int, name: str) -> bool:
    former = campaign.peek(id_, "former_names") or {}
    return names.fold(name) in (names.fold(each) for each, secret in former.items() if not secret)


def is_theirs(thing: Thing, seat: int) -> bool:
    """Their sheet, and what cannot do without it alone, as its items and injuries cannot."""
    return thing.id == seat or set(thing.needed()) == {seat}


class Verdict:
    """The changes of one entry, between two copies of the campaign as its players see it."""

    def __init__(
        self, before: Campaign, after: Campaign, seat: int, changes: Sequence[Change]
    ) -> None:
        self.before, self.after, self.seat, self.changes = before, after, seat, changes

    def check(self, *, rolled: bool) -> None:
        """`rolled` is whether the entry is a roll of their own."""
        shared = [change for change in self.changes if not self._is_their_own(change)]
        if rolled:
            shared = [each for each in shared if not self._follows_a_roll(each)]
        elif len(shared) < len(self.changes):
            # Luck and a burn rewrite the last roll, at a cost to their own sheet.
            shared = [each for each in shared if not self._is_the_last_roll(each)]
        gifts = [each for each in shared if self._is_a_gift(each)]
        for change in shared:
            if change not in gifts and not self._moves_their_token(change):
                raise AskTheGm(f"That would change {self._thing(change).title(self._home(change))}")
        if gifts and not self._is_given_from_their_own():
            raise AskTheGm("A seat gives only what is its own")

    def _home(self, change: Change) -> Campaign:
        return self.before if change["thing"] in self.before.records else self.after

    def _thing(self, change: Change) -> Thing:
        return self._home(change)[change["thing"]]

    def _is_their_own(self, change: Change) -> bool:
        id_, path = change["thing"], change["path"]
        states = [each[id_] for each in (self.before, self.after) if id_ in each.records]
        if not all(is_theirs(state, self.seat) for state in states):
            return False
        if path:
            return path[0] not in GM_KEYS or (path == ["name"] and not states[0].unique)
        made: Record = change["after"] or {}
        # A sheet is never made, removed or replaced whole. What is made has nothing of the GM's.
        return not states[0].unique and not states[1:] and not any(map(made.get, GM_KEYS[1:3]))

    def _follows_a_roll(self, change: Change) -> bool:
        thing, key = self._thing(change), "".join(change["path"][:1])
        return thing.records_roll(key) or key in thing.knock_ons

    def _is_the_last_roll(self, change: Change) -> bool:
        return isinstance(self._thing(change), LastRoll)

    def _is_a_gift(self, change: Change) -> bool:
        """Someone else's purse or pack has grown."""
        path, before, after = change["path"], change["before"], change["after"]
        if path == ["money"]:
            return bool(after > before)
        if not isinstance(self._thing(change), Item):
            return False
        if path:
            was, now = (each.get(change["thing"], Item) for each in (self.before, self.after))
            return path[0] in ("count", "used") and (now.bulk, now.count) > (was.bulk, was.count)
        return before is None and any(_alike(after, own) for own in self._pack(self.before))

    def _pack(self, campaign: Campaign) -> list[Record]:
        return [campaign.records[id_] for id_ in campaign.having(Item.kind, "holder", self.seat)]

    def _is_given_from_their_own(self) -> bool:
        """Nothing has come into the world: what others have gained, the seat has lost."""
        touched = {change["thing"] for change in self.changes}
        gained = _wealth(self.after, touched)
        gained.subtract(_wealth(self.before, touched))
        return max(gained.values()) <= 0

    def _moves_their_token(self, change: Change) -> bool:
        if self._thing(change).kind != "grid" or change["path"] != ["tokens"]:
            return False
        both = change["before"], change["after"]
        before, after = ([each for each in tokens if each["who"] != self.seat] for tokens in both)
        return before == after


def _alike(one: Record, other: Record) -> bool:
    return all(
        one[key] == other.get(key, one[key]) for key in one.keys() - {"holder", "count", "used"}
    )


def _wealth(campaign: Campaign, ids: Iterable[int]) -> Counter[str]:
    """The money of some things, and how much there is of each item among them."""
    held: Counter[str] = Counter()
    for thing in (campaign[id_] for id_ in ids if id_ in campaign.records):
        held[""] += getattr(thing, "money", 0)
        if isinstance(thing, Item):
            held[f"{thing.size} {thing.name}"] += thing.bulk or thing.count
    return held
