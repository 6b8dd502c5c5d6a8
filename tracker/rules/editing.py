"""What can be done to any thing: make, copy, set, rename, hide and remove it."""

import re
from collections.abc import Mapping
from itertools import count as counting

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.editable import editable
from tracker.core.errors import NotFound, Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Field, Number, Text, Words
from tracker.core.game import game_of
from tracker.core.things import Thing
from tracker.core.words import brief, count, listed, marked_hidden
from tracker.rules.lookup import field_of, fields_called, fields_of

MOST_COPIES = 50

Pairs = Mapping[str, str]


def create(campaign: Campaign, thing: Thing, pairs: Pairs) -> Events:
    """Add a thing. What is given stands as typed, over its game's starting values."""
    game = game_of(thing.game)
    campaign.add(thing)
    fields = fields_of(campaign, thing)
    given = {_full_name(fields, thing, key): typed for key, typed in pairs.items()}
    given, effects = _with_dice_rolled(campaign, thing, given)
    set_first = editable(thing).fields_set_first(campaign)
    effects += fill(campaign, thing, {key: given[key] for key in set_first if key in given})
    effects += game.begin(campaign, thing, given)
    effects += fill(campaign, thing, {k: v for k, v in given.items() if k not in set_first})
    effects += game.review(campaign, thing, given)
    text = f"New {thing.noun}: {thing.title(campaign)}"
    yield Event(marked_hidden(text, thing.hidden), thing)
    yield from effects
    yield from _choice_in_the_name(thing, [f for f in fields if f.name not in given])


def _choice_in_the_name(thing: Thing, unset: list[Field]) -> Events:
    """`crew add Wen pilot` makes someone called Wen pilot, which is seldom what was meant."""
    name, _, last = thing.name.rpartition(" ")
    for field in unset if name else ():
        if (
            isinstance(field, Choice)
            and field.name in editable(thing).creation_fields
            and last in field.among
        ):
            yield Event(
                f"'{last}' is part of the name; a choice is typed {field.name}={last}", thing
            )


def fill(campaign: Campaign, thing: Thing, pairs: Pairs) -> list[Event]:
    """Set fields of a new thing. A field's rule runs only if it is marked `on_creation`."""
    pairs, effects = _with_dice_rolled(campaign, thing, pairs)
    for key, typed in pairs.items():
        found = fields_called(fields_of(campaign, thing), key, whole=True)
        # On a game's sheet an unknown field is more often a slip, unless it is plainly a track.
        own = not found and (not thing.game or re.fullmatch(r"\d+/\d+", typed))
        made = editable(thing).new_field(campaign, key, typed) if own else None
        field = found[0] if found else made or field_of(campaign, thing, key)
        value = field.parse(campaign, typed)
        if field.rule and field.on_creation:
            effects += field.rule(value)
        else:
            field.store(value)
    return effects


def _with_dice_rolled(
    campaign: Campaign, thing: Thing, pairs: Pairs, *, whole: bool = True
) -> tuple[dict[str, str], list[Event]]:
    """The pairs with each `[[2d4]]` that stands for a number rolled, and those rolls."""
    rolled, events = dict(pairs), []
    for key, typed in pairs.items():
        if "[[" in typed:
            from tracker.rules.inline_rolls import resolve

            found = fields_called(fields_of(campaign, thing), key, whole=whole)
            rolled[key], rolls = resolve(campaign, thing, next(iter(found), None), key, typed)
            events += rolls
    return rolled, events


def _full_name(fields: list[Field], thing: Thing, key: str) -> str:
    found = fields_called(fields, key, whole=not thing.game)
    return found[0].name if len(found) == 1 else key


def numbered(campaign: Campaign, name: str, copies: int) -> list[str]:
    """Names for several of a thing: Guard 1, Guard 2, ..., passing over those that are taken."""
    if not 1 <= copies <= MOST_COPIES:
        raise Refusal(f"--count is 1 to {MOST_COPIES}.")
    if copies == 1:
        return [name]
    numbers = (f"{name} {number}" for number in counting(1))
    free = (each for each in numbers if not campaign.candidates(each, Thing, whole=True))
    return [next(free) for _ in range(copies)]


def copy(
    campaign: Campaign, original: Thing, model: type[Thing], name: str, hidden: bool, pairs: Pairs
) -> Events:
    """Add a copy that is tracked alone, with its own copy of all that the original carries."""
    shared = original.model_dump(include=set(model.model_fields) - {"also_called", "former_names"})
    twin = campaign.add(model.model_validate(shared | {"name": name, "hidden": hidden}))
    for item in [campaign[id_] for id_ in campaign.ids_of("item")]:
        if original.id in item.referred():
            campaign.add(item.model_copy(deep=True, update={"holder": twin.id}))
    effects = fill(campaign, twin, pairs)
    yield Event(marked_hidden(f"New {twin.noun}: {twin}", hidden), twin)
    yield from effects


def set_field(
    campaign: Campaign,
    thing: Thing,
    key: str,
    typed: str,
    *,
    relative: bool = True,
    new: bool = False,
    was: str | None = None,
) -> Events:
    """Set a field. `was` is the value that the user saw, which must not have changed since."""
    rolled, rolls = _with_dice_rolled(campaign, thing, {key: typed}, whole=new)
    if rolls:
        # Dice that come to -2 are a step only if a sign was typed before them.
        typed, relative = rolled[key], relative and typed.startswith(("+", "-", "−"))
        yield from rolls
    field = _field_to_set(campaign, thing, key, typed, new=new, relative=relative)
    title = thing.title(campaign)
    if was is not None and was != field.typed():
        raise Refusal(f"{title}'s {field.name} has changed to '{brief(field.typed())}' meanwhile.")
    value = field.adjust(campaign, typed) if relative else field.parse(campaign, typed)
    if field.rule:
        yield from field.rule(value)
        return
    before, named = field.said(), field.referred()
    field.store(value)
    after = field.said()
    if isinstance(field, Number) or len(before + after) < 40:
        change = f" {before or 'none'} → {after or 'none'}"
    else:
        change = f": {after if isinstance(field, Words) else brief(after, 200) or 'none'}"
    theirs = f"{before}\n{after}" if isinstance(field, Text | Words) else ""
    yield Event(
        f"{title} {field.name}{change}",
        thing,
        *named,
        *field.referred(),
        secret=field.secret,
        quotes=theirs,
    )


def _field_to_set(
    campaign: Campaign, thing: Thing, key: str, typed: str, *, new: bool, relative: bool
) -> Field:
    fields = fields_of(campaign, thing)
    if fields_called(fields, key, whole=new):
        return field_of(campaign, thing, key)
    stepping = relative and typed.startswith(("+", "-"))
    doubtful = thing.game or stepping or names.near_miss(key, (f.name for f in fields), 0.75)
    made = editable(thing).new_field(campaign, key, typed)
    if made and (new or not doubtful):
        return made
    shown = [field.name for field in fields if not field.quiet]
    missing = names.not_found(
        key, shown, f"field of {thing.title(campaign)}", most_listed=0 if made else 12
    )
    raise NotFound(missing.fact, f"{missing.advice} --new adds it.".lstrip()) if made else missing


def unset(campaign: Campaign, thing: Thing, key: str) -> Events:
    field = field_of(campaign, thing, key)
    if field.name not in (own := editable(thing).own_fields()):
        raise Refusal(f"{field.name} is part of the sheet. Only a field of your own can go.")
    del own[field.name][field.name]
    yield Event(f"{thing} no longer has {field.name}", thing)


def rename(campaign: Campaign, thing: Thing, name: str) -> Events:
    _not_single(thing, "renamed")
    before = thing.title(campaign)
    if thing.linkable():
        thing.former_names.setdefault(thing.name, thing.hidden)
    thing.name = campaign.free_name(name, of=thing) if thing.unique else names.proper(name)
    yield Event(f"{before} is now called {thing}", thing, quotes="" if thing.unique else before)


def remove(campaign: Campaign, thing: Thing) -> Events:
    _not_single(thing, "removed")
    editable(thing).check_can_go(campaign, "removed")
    title = thing.title(campaign)
    went = campaign.remove(thing)
    yield Event(f"Removed {title}", thing)
    if went:
        nouns = [other.noun for other in went]
        counted = (count(nouns.count(noun), noun) for noun in dict.fromkeys(nouns))
        yield Event(f"With it went {listed(counted)}", thing, *went)


def hide(campaign: Campaign, thing: Thing) -> Events:
    _not_single(thing, "hidden")
    editable(thing).check_can_go(campaign, "hidden")
    if thing.hidden:
        raise Refusal(f"{thing.title(campaign)} is hidden already.")
    thing.hidden = True
    yield Event(f"Hid {thing.title(campaign)}", thing, secret=True)


def reveal(campaign: Campaign, thing: Thing) -> Events:
    if not thing.hidden:
        raise Refusal(f"{thing.title(campaign)} is not hidden.")
    thing.hidden = False
    yield Event(f"Revealed: {thing.title(campaign)}", thing)
    yield from editable(thing).revealed(campaign)


def _not_single(thing: Thing, done: str) -> None:
    if thing.single:
        raise Refusal(f"{thing} is part of every campaign and cannot be {done}.")
