"""The net change between two states of a campaign, in the words that a table would use."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tracker.core.campaign import Campaign
from tracker.core.fields import Derived, Field, Flag, Words
from tracker.core.registry import GAME_FILE
from tracker.core.things import Thing
from tracker.core.words import brief, few, plural, sentence
from tracker.rules.caravan import Carrier
from tracker.rules.clocks import Clock
from tracker.rules.favours import Favour
from tracker.rules.inventory import Item, some
from tracker.views import sheet_builder
from tracker.views.listing import name_cell

MOST_NAMED = 10
# What is kept for the tracker's sake or the GM's, and is no news.
_KINDS_UNTOLD = {"session", "settings", "calendar", "event", "downtime", "scene", "standing"}
_KINDS_UNTOLD |= {"pack", "table", "vault", "grid", "market", GAME_FILE}
_FIELDS_UNTOLD = ("activities", "sources", "group", "also-called")
# The values of these say enough without their names.
_STATES = ("state", "status", "conditions")


def between(before: Campaign, after: Campaign, ids: Iterable[int]) -> Iterator[str]:
    """A line for each of some things that changed, and for each kind that came or went."""
    ids = sorted({*ids, *after.ids_of("archon")})
    was, now = _told(before, ids), _told(after, ids)
    # Ire's level is worked out from its sources, so its own record need not differ.
    moves = {
        id_: list(_moves(before, was[id_], after, thing))
        for id_, thing in now.items()
        if id_ in was
        and not isinstance(thing, Item)
        and (thing.single or before.records[id_] != after.records[id_])
    }
    had, has = _stock(before, was.values()), _stock(after, now.values())
    for verb, stock in (("gains", has - had), ("loses", had - has)):
        held: dict[int, list[str]] = {}
        for (holder, name), number in stock.items():
            held.setdefault(holder, []).append(some(name, number))
        for holder in held.keys() & before.records.keys() & after.records.keys():
            moves.setdefault(holder, []).append(f"{verb} {few(held[holder], MOST_NAMED)}")
    for id_, told in sorted(moves.items()):
        if told:
            title = sentence(title_of(after, after[id_]))
            yield f"{title}{'' if title.endswith('?') else ':'} {', '.join(told)}"
    yield from _by_noun("New", after, [now[id_] for id_ in now if id_ not in was])
    yield from _by_noun("Former", before, [was[id_] for id_ in was if id_ not in now])


def title_of(campaign: Campaign, thing: Thing) -> str:
    title = thing.title(campaign)
    if isinstance(thing, Favour):
        settled = f", {thing.state}" if thing.state != "open" else ""
        title = f"{campaign[thing.debtor]} owes {campaign[thing.creditor]} ({thing.tier}{settled})"
    return name_cell(thing, title).text


def _told(campaign: Campaign, ids: list[int]) -> dict[int, Thing]:
    there = (id_ for id_ in ids if id_ in campaign.records and not campaign.is_absent(id_))
    things = (campaign[id_] for id_ in there if campaign.records[id_]["kind"] not in _KINDS_UNTOLD)
    return {thing.id: thing for thing in things if not thing.records_roll()}


def _stock(campaign: Campaign, things: Iterable[Thing]) -> Counter[tuple[int, str]]:
    """How many each holder has of each item. What its carriers hold is the caravan's."""
    stock = Counter[tuple[int, str]]()
    for item in (thing for thing in things if isinstance(thing, Item)):
        holder = campaign[item.holder]
        owner = holder.caravan if isinstance(holder, Carrier) else holder.id
        stock[owner, name_cell(item).text] += item.count
    return stock


def _moves(before: Campaign, was: Thing, after: Campaign, now: Thing) -> Iterator[str]:
    if was.name != now.name:
        yield f"was called {was.name}"
    if isinstance(was, Clock) and isinstance(now, Clock):
        if was.filled != now.filled and was.veiled == now.veiled:
            yield f"{was.filled} → {now.filled} of {now.size}{', now full' if now.full else ''}"
        return
    old, new = _fields(before, was), _fields(after, now)
    for name in old | new:
        ends = old.get(name), new.get(name)
        if any(field.value and not field.quiet for field in ends if field):
            yield from _move(*ends)


def _fields(campaign: Campaign, thing: Thing) -> dict[str, Field]:
    """A number that is worked out from others would only tell their news again."""
    return {
        field.name: field
        for field in sheet_builder.visible_fields(campaign, thing)
        if field.group != "Notes" and field.name not in _FIELDS_UNTOLD
        if thing.single or not (isinstance(field, Derived) and isinstance(field.value, int | float))
    }


def _move(was: Field | None, now: Field | None) -> Iterator[str]:
    old, new = (field.text() if field else "" for field in (was, now))
    if old == new or not (field := now or was):
        return
    label = field.label if field.label.isupper() else field.label.lower()
    named = "" if field.name in _STATES else f"{label} "
    if isinstance(field, Flag):
        yield f"{'now' if now and now.value else 'no longer'} {label}"
    elif isinstance(field, Words):
        had, has = (Counter(filter(None, each.split(", "))) for each in (old, new))
        verbs = ("gains", "loses") if named else ("now", "no longer")
        for verb, words in zip(verbs, (has - had, had - has), strict=True):
            yield from [f"{verb} {few([*map(brief, words)], MOST_NAMED)}"] if words else []
    elif old and new and named:
        yield f"{named}{brief(old)} → {brief(new)}"
    elif new:
        yield f"{named or 'now '}{brief(new)}"
    else:
        yield f"no longer {named}{brief(old)}"


def _by_noun(heading: str, campaign: Campaign, things: list[Thing]) -> Iterator[str]:
    """What came or went with its owner, as gear does, is not told apart."""
    ids = {thing.id for thing in things}
    titles: dict[str, dict[str, None]] = {}
    for thing in things:
        with_its_owner = not thing.unique and [id_ in ids for id_ in thing.needed()] == [True]
        if not (thing.single or with_its_owner or isinstance(thing, Item)):
            full = " (full)" if isinstance(thing, Clock) and thing.full else ""
            titles.setdefault(thing.noun, {})[title_of(campaign, thing) + full] = None
    for noun, named in titles.items():
        yield f"{heading} {plural(noun) if len(named) > 1 else noun}: {few([*named], MOST_NAMED)}"
