"""Items and whoever holds them. Stacking, splitting and moving never create or lose anything."""

from collections.abc import Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Derived, Field, Number
from tracker.core.game import games_in
from tracker.core.things import Names, Needs
from tracker.rules import bulk, data
from tracker.rules.bulk import STONE, Bulk

MOST_IN_A_STACK = 1_000_000


class Holder(Editable):
    """Anything that carries items. Bulk is in soaps."""

    noun = "holder"

    def capacity(self, campaign: Campaign) -> int:
        raise NotImplementedError

    def burdens(self, campaign: Campaign) -> Iterator[tuple[str, int]]:
        """What takes up its room apart from items: conditions, riders."""
        return iter(())

    def items(self, campaign: Campaign) -> list["Item"]:
        return [campaign.get(id_, Item) for id_ in campaign.having("item", "holder", self.id)]

    def contents(self, campaign: Campaign) -> list[tuple[str, int]]:
        return [*((item.name, item.bulk) for item in self.items(campaign)), *self.burdens(campaign)]

    def load(self, campaign: Campaign) -> int:
        return sum(size for _, size in self.contents(campaign))

    def room(self, campaign: Campaign) -> int:
        return self.capacity(campaign) - self.load(campaign)

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Derived("load", bulk.measured(self.load(campaign), STONE), quiet=True)
        yield Derived("capacity", bulk.measured(self.capacity(campaign), STONE), quiet=True)
        yield from super().common_fields(campaign)


class Item(Editable):
    """A stack of like things. `used` is how much is gone from the one that is open."""

    kind = "item"
    noun = "item"
    unique = False
    stepped = "count"

    holder: Needs = 0
    size: int = STONE
    count: int = 1
    used: int = 0

    @property
    def bulk(self) -> int:
        return self.size * self.count - self.used

    def title(self, campaign: Names) -> str:
        return f"{campaign.name_of(self.holder)}'s {self.name}"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        def recount(count: int) -> Events:
            yield Event(f"{self.title(campaign)} {self.count} → {count}", self)
            self.count = count
            if not count:
                campaign.discard(self)

        yield Number(self, "count", 0, MOST_IN_A_STACK, firm=True, rule=recount)
        yield Bulk(self, "size", self.used and self.used + 1, firm=True)
        yield Derived("holder", campaign.name_of(self.holder) if self.holder else "")

    def stocked(self, campaign: Campaign) -> None:
        """Take on what a game's catalogue says of an item by this name. Called when it is new."""

    def stack_key(self) -> object:
        """What two items of one name must share to stack."""
        return type(self), self.model_dump(exclude={"id", "name", "count", "used"})


def _called(campaign: Campaign, name: str) -> list[Item]:
    ids = (id_ for id_ in campaign.called(name) if campaign.records[id_]["kind"] == Item.kind)
    return [campaign.get(id_, Item) for id_ in ids if not campaign.is_absent(id_)]


def known_sizes(campaign: Campaign) -> dict[str, str]:
    sizes = read_toml(data, "goods")
    for game in games_in(campaign):
        sizes = sizes | game.item_sizes(campaign)
    return sizes


def known_size(campaign: Campaign, name: str) -> int:
    """The size of the like item that someone has, or the catalogue's, or else one stone."""
    if held := _called(campaign, name):
        return held[0].size
    sizes = known_sizes(campaign)
    known = (size for key, size in sizes.items() if names.fold(key) == names.fold(name))
    return bulk.parse(next(known, "1st"))


def some(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count:,}"


def stow(campaign: Campaign, item: Item, holder: Holder) -> Item:
    """Put an item that is in nobody's hands with a holder, on a like stack if there is one."""
    item.holder = holder.id
    stack = next(
        (s for s in _called(campaign, item.name) if s.stack_key() == item.stack_key()), None
    )
    if not 1 <= item.count <= MOST_IN_A_STACK - (stack.count if stack else 0):
        raise Refusal(f"A stack holds 1 to {MOST_IN_A_STACK:,}.")
    if stack is None:
        return campaign.add(item)
    emptied, stack.used = divmod(stack.used + item.used, stack.size or 1)
    stack.count += item.count - emptied
    return stack


def check_count(campaign: Campaign, item: Item, count: int) -> None:
    if not 1 <= count <= item.count:
        raise Refusal(f"{campaign.name_of(item.holder)} has {item.count:,} {item}, not {count:,}.")


def take(campaign: Campaign, item: Item, count: int) -> Item:
    """Take some off a stack, whole ones first. What is returned is in nobody's hands."""
    check_count(campaign, item, count)
    taken = item.model_copy(deep=True, update={"count": count})
    if count == item.count:
        campaign.discard(item)
    else:
        item.count, taken.used = item.count - count, 0
    return taken


def receive(campaign: Campaign, item: Item, holder: Holder) -> Event:
    count = item.count
    stack = stow(campaign, item, holder)
    total = f", {stack.count:,} in all" if stack.count != count else ""
    size = bulk.show(item.size * count)
    return Event(f"{holder} gains {some(stack.name, count)} ({size}){total}", stack, holder)


def add(campaign: Campaign, item: Item, holder: Holder) -> Events:
    yield receive(campaign, item, holder)
    yield from warn_of_overload(campaign, holder)


def move(campaign: Campaign, item: Item, holder: Holder, count: int | None = None) -> Events:
    if item.holder == holder.id:
        raise Refusal(f"{holder} has that {item} already.")
    count = item.count if count is None else count
    giver = campaign.name_of(item.holder)
    stack = stow(campaign, take(campaign, item, count), holder)
    yield Event(f"{some(item.name, count)} moves from {giver} to {holder}", item, stack, holder)
    yield from warn_of_overload(campaign, holder)


def use(campaign: Campaign, item: Item, count: int = 1) -> Events:
    left = item.count - count
    take(campaign, item, count)
    user = campaign.name_of(item.holder)
    yield Event(f"{user} uses {some(item.name, count)}; {left or 'none'} left", item)


def consume(campaign: Campaign, stacks: list[Item], wanted: int) -> int:
    """Use up so much bulk from some stacks, open ones first. Returns how much there was."""
    got = 0
    for stack in sorted(stacks, key=lambda stack: not stack.used):
        if eaten := min(wanted - got, stack.bulk):
            got += eaten
            emptied, stack.used = divmod(stack.used + eaten, stack.size)
            stack.count -= emptied
            if not stack.count:
                campaign.discard(stack)
    return got


def overload(campaign: Campaign, holder: Holder) -> str:
    room = holder.room(campaign)
    return f"{holder} is overloaded by {bulk.show(-room)}" if room < 0 else ""


def warn_of_overload(campaign: Campaign, holder: Holder) -> Events:
    if warning := overload(campaign, holder):
        yield Event(warning, holder)
