"""Imported moves on a file's sheet: which one is meant, and the stats that it allows."""

from collections.abc import Iterator
from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Field
from tracker.core.words import brief, is_number, listed
from tracker.games.own.rules import attempts, rolls
from tracker.games.own.rules.attempts import Attempt, Term
from tracker.games.own.rules.sheets import FileSheet
from tracker.rules import progress_tracks
from tracker.rules.books import assets, finding
from tracker.rules.books.assets import Asset
from tracker.rules.books.contents import Approach, Move, RollOption, fits
from tracker.rules.books.finding import KnownMove
from tracker.rules.lookup import fields_called
from tracker.rules.oracles import tables
from tracker.rules.progress_tracks import ProgressTrack
from tracker.rules.rolls import credit_to


class Way(NamedTuple):
    """A stat that a move allows, as it is typed. It stands for the `weaker` ones that it beats."""

    name: str
    value: int
    text: str = ""
    weaker: tuple[str, ...] = ()
    from_asset: bool = False


class MoveMade(NamedTuple):
    """A move that was typed, and the words after it."""

    who: FileSheet
    known: KnownMove
    words: list[str]


def open_to(campaign: Campaign, who: FileSheet) -> dict[str, KnownMove]:
    """The moves that they can make, if their game rolls imported moves at all."""
    rolled = {rule.moves for rule in attempts.rolls_for(campaign, who).values() if rule.moves}
    return {
        name: each
        for name, each in (finding.moves(campaign, who) if rolled else {}).items()
        if each.move.roll_type in (*rolled, "no_roll", "progress_roll")
    }


def named(campaign: Campaign, who: FileSheet, typed: str) -> MoveMade | None:
    """The move that some words begin with. Part of its name will do where nothing else fits."""
    words, fields = attempts.split(typed), attempts.rollable(campaign, who)
    plain = [is_number(word) or bool(fields_called(fields, word, whole=True)) for word in words]
    if all(plain):
        return None
    known = {" ".join(attempts.split(name)): each for name, each in open_to(campaign, who).items()}
    name, rest = attempts.opening(words, known)
    if not name and not attempts.starts_as_a_roll(campaign, who, words):
        for size in range([*plain, True].index(True), 0, -1):
            if names.matches(start := " ".join(words[:size]), known):
                name, rest = names.pick(start, known, "move"), words[size:]
                break
    return MoveMade(who, known[name], rest) if name else None


def ways(campaign: Campaign, who: FileSheet, known: KnownMove) -> list[Way]:
    """The move's own, then those that their assets add."""
    held = [each for each in assets.at_hand(campaign, who) if not each.is_disabled]
    own = known.keeper if isinstance(known.keeper, Asset) else None
    offered = [(approach, own, False) for approach in known.move.approaches]
    offered += [
        (approach, asset, True)
        for asset in held
        for ability in asset.marked
        for each in ability.enhancements
        if _enhances(each.moves, known.move)
        for approach in each.approaches
    ]
    found: dict[str, Way] = {}
    for approach, asset, added in offered:
        for way in _by_method(approach, list(_options(campaign, who, approach, asset))):
            found.setdefault(way.name, way._replace(text=approach.text, from_asset=added))
    return list(found.values())


def _enhances(patterns: list[str], move: Move) -> bool:
    if patterns == ["*"]:
        return move.roll_type == "action_roll"
    return any(fits(key, patterns) for key in (move.key, *move.replaces))


def _options(
    campaign: Campaign, who: FileSheet, approach: Approach, asset: Asset | None
) -> Iterator[Way]:
    fields = attempts.rollable(campaign, who)
    for option in approach.options:
        if option.source == "number":
            yield Way(option.name, option.value)
        for field in _fields_for(campaign, who, fields, option, asset):
            yield Way(field.name, attempts.value_of(campaign, who, field))


def _fields_for(
    campaign: Campaign, who: FileSheet, fields: list[Field], option: RollOption, own: Asset | None
) -> Iterator[Field]:
    if option.source == "sheet":
        yield from fields_called(fields, option.name, whole=True)
    for asset in assets.at_hand(campaign, who) if option.source == "asset" else ():
        counts = fits(asset.card.key, option.assets) if option.assets else own in (asset, None)
        if counts and option.name in asset.controls:
            # A choice on an asset names one of the sheet's stats.
            value = asset.value(option.name)
            name = value if isinstance(value, str) else asset.prefix + option.name
            yield from fields_called(fields, name, whole=True)


def _by_method(approach: Approach, options: list[Way]) -> list[Way]:
    if approach.method == "choice" or not options:
        return options
    if approach.method == "lowest":
        return [min(options, key=lambda way: way.value)]
    best = max(options, key=lambda way: way.value)
    return [best._replace(weaker=tuple(way.name for way in options if way is not best))]


def _attempt(campaign: Campaign, made: MoveMade) -> Attempt:
    who, move, allowed = made.who, made.known.move, ways(campaign, made.who, made.known)
    able = attempts.rolls_for(campaign, who).items()
    name, rule = next((name, rule) for name, rule in able if rule.moves == move.roll_type)
    by_name = {" ".join(attempts.split(way.name)): way for way in allowed}
    typed, words = attempts.opening(made.words, by_name)
    if not typed and len(near := names.matches("".join(words[:1]), by_name)) == 1:
        exact = fields_called(attempts.rollable(campaign, who), words[0], whole=True)
        if not exact or names.fold(near[0]).endswith(f".{names.fold(words[0])}"):
            typed, words = near[0], words[1:]
    terms, switches = attempts.terms_in(campaign, who, rule, words)
    choices = f"{move.name} is rolled with {listed((way.name for way in allowed), 'or')}"
    usual = [way for way in allowed if not way.from_asset] or allowed
    if typed:
        terms.insert(0, Term(by_name[typed].value, by_name[typed].name))
    elif terms and terms[0].ask in ("", *rule.asks[:1]) and terms[0].said[0] not in "+-":
        fitting = not allowed or any(terms[0].said in way.weaker for way in allowed)
        campaign.require(fitting, "a move's stats", f"{choices}, not {terms[0].said}.")
    elif len(usual) == 1:
        terms.insert(0, Term(usual[0].value, usual[0].name))
    elif allowed:
        raise Refusal(f"{choices}. Say which.")
    else:
        raise Refusal(f"{who} has nothing that {move.name} is rolled with. Give a number.")
    return attempts.attempt(who, name, rule, terms, switches, move.name)._replace(move=move.key)


def tracks_for(campaign: Campaign, move: Move) -> list[ProgressTrack]:
    """The open tracks of the move's type, then those that have none."""
    tracks = progress_tracks.open_tracks(campaign)
    typed = [each for each in tracks if each.type == move.track != ""]
    return typed + [each for each in tracks if not each.type or not move.track]


def _track(campaign: Campaign, made: MoveMade) -> ProgressTrack:
    move = made.known.move
    if made.words:
        spelled = {" ".join(attempts.split(t.name)): t for t in campaign.all(ProgressTrack)}
        return spelled[names.pick(" ".join(made.words), spelled, ProgressTrack.noun)]
    if len(tracks := tracks_for(campaign, move)) == 1:
        return tracks[0]
    if tracks:
        raise Refusal(f"Say which track {move.name} is rolled on: {listed(tracks, 'or')}.")
    raise Refusal(f"{move.name} is rolled on a progress track. `progress add` makes one.")


def chances(campaign: Campaign, made: MoveMade) -> dict[str, float]:
    if made.known.move.roll_type == "no_roll":
        raise Refusal(f"{made.known.move.name} has no roll, and so no odds.")
    if made.known.move.roll_type == "progress_roll":
        return progress_tracks.chances(campaign, _track(campaign, made))
    return rolls.chances(campaign, _attempt(campaign, made))


def make(campaign: Campaign, made: MoveMade, *, hidden: bool = False) -> Events:
    if made.known.move.roll_type == "no_roll":
        return _without_a_roll(campaign, made, hidden)
    if made.known.move.roll_type == "progress_roll":
        track = _track(campaign, made)
        return progress_tracks.roll(campaign, track, made.known, made.who, hidden=hidden)
    return rolls.roll(campaign, _attempt(campaign, made), hidden=hidden)


def tables_of(campaign: Campaign, move: Move) -> dict[str, str]:
    """The path of each of its tables by name, the one in its text first."""
    if not move.tables:
        return {}
    known = tables.by_key(campaign)
    return {known[key].name: known[key].path for key in move.tables if key in known}


def _without_a_roll(campaign: Campaign, made: MoveMade, hidden: bool) -> Events:
    """It rolls the table that is named, or the one in its text. With neither, its text is told."""
    who, move, typed = made.who, made.known.move, " ".join(made.words)
    own = tables_of(campaign, move)
    if typed and not own:
        raise Refusal(f"{move.name} has no roll, so it takes no '{brief(typed)}'.")
    yield Event(f"{who} makes the move {move.name}", who, made.known.keeper, secret=hidden)
    if typed or (move.table and own):
        name = names.pick(typed, own, f"table of {move.name}") if typed else next(iter(own))
        yield from tables.consult(campaign, own[name], hidden=hidden)
        credit_to(campaign, who.id, move.key)
        return
    for event in finding.told(made.known, move.text, who):
        event.secret = hidden
        yield event
