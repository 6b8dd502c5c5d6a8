"""From the words of one command to its call, within a transaction."""

from collections.abc import Mapping, Sequence
from itertools import chain

import click

from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.dice import Dice
from tracker.core.errors import NotFound, Refusal
from tracker.core.things import Thing
from tracker.language import dispatch, grammar, hints, index, slips
from tracker.language.declarations import Command
from tracker.language.lines import Word
from tracker.language.parameters import Values, invoke
from tracker.language.transaction import Transaction
from tracker.rules.lookup import fields_called, fields_of, subject
from tracker.rules.sessions import in_prep
from tracker.store.entries import Draft, Entry
from tracker.views.actions import FOR_SEVERAL

PREVIEW = "Preview; nothing has changed:"
MOST_AT_ONCE = 100


class Styled(str):
    """What a command prints, with the same lines in tones for a terminal."""

    lines: Sequence[Sequence[Label]] = ()

    @classmethod
    def of(cls, lines: Sequence[Sequence[Label]]) -> "Styled":
        styled = cls("\n".join("".join(label.text for label in line).rstrip() for line in lines))
        styled.lines = lines
        return styled


class Report(str):
    """What a command prints in place of its entries' lines, where those would be too many."""


def may_write(words: list[str]) -> bool:
    """Whether a command needs the lock. This must be known before the campaign is read."""
    if _asks_for_help(words):
        return False
    try:
        found = index.split_name(words)
    except click.UsageError:
        return True
    games = list(index.modules()[found[0]]) if found else []
    return not (found and len(games) == 1 and index.load(found[0], games[0]).mode == "query")


def perform(transaction: Transaction, words: list[str]) -> str:
    """Run one command, and return what it prints."""
    if _asks_for_help(words):
        from tracker.language.reference import help_on

        topic = [word for word in words if word != "--help"] if "--help" in words else words[1:]
        return help_on(topic, lambda: transaction.campaign)
    if several := _for_each_named(transaction, words):
        _change(transaction, *(_parse(transaction, line) for line in several))
        return ""
    command, values = _parse(transaction, words)
    if command.mode != "change":
        return command.run(transaction, values) or ""
    if values.get("preview"):
        return _preview(transaction, words)
    try:
        _change(transaction, (command, values))
    except NotFound as missing:
        plain = index.split_name(words)
        hint = hints.flags_meant(command, plain[1]) if plain else hints.command_first(words)
        raise NotFound(f"{missing.fact} {hint}") if hint else missing from None
    return ""


def chances(transaction: Transaction, words: list[str]) -> Mapping[str, float]:
    """The exact chance of each outcome of a roll, which is not made."""
    trial = transaction.trial()
    command, values = _parse(trial, words)
    if command.odds is None:
        raise Refusal(f"`{command.name}` has no odds to work out.")
    trial.campaign.forced = values["force"]
    return invoke(command.odds, trial.campaign, values)


def _asks_for_help(words: list[str]) -> bool:
    return words[0] == "help" or "--help" in filter(grammar.is_flag, words)


def _parse(transaction: Transaction, words: list[str]) -> tuple[Command, Values]:
    def campaign() -> Campaign:
        return transaction.campaign

    name, rest = _name_of(transaction, words)
    command, rest = dispatch.choose(name, rest, campaign)
    transaction.admit(name, command.mode, {})
    if command.takes_raw_words:
        return command, {"words": rest}
    slips.refuse_a_field_in_the_name(campaign, command, rest)
    arguments = grammar.for_click(command, dispatch.with_only_ship(command, rest, campaign))
    values = command.make_context(name, arguments, obj=transaction).params
    transaction.admit(name, command.mode, values)
    # Only a change is sure to have a campaign. Other commands ask about prep for themselves.
    if command.mode == "change" and values.get("public") is False and in_prep(campaign()):
        values["hidden"] = True
    return command, values


def _name_of(transaction: Transaction, words: list[str]) -> tuple[str, list[str]]:
    """The command that a line is, and the rest of its words."""
    try:
        found = index.split_name(words)
    except click.UsageError:
        if not _sets_a_field(transaction, words):
            raise
        return "set", words
    if found is None:
        return _shorthand(transaction, words)
    first, *others = index.modules()[found[0]]
    yields = not (first and others) and index.load(found[0], first).yields_to_names
    return ("set", words) if yields and _sets_a_field(transaction, words) else found


def _sets_a_field(transaction: Transaction, words: list[str]) -> bool:
    """Whether a line reads as THING FIELD VALUE. If so, the transaction takes the lock."""
    field, equals, _ = "".join(words[1:2]).partition("=")
    if len(words) < 3 - bool(equals):
        return False
    try:
        fields = fields_of(transaction.campaign, subject(transaction.campaign, words[0]))
    except Refusal:
        return False
    if sets := len(fields_called(fields, field)) == 1 or "--new" in words:
        transaction.lock()
    return sets


def _preview(transaction: Transaction, words: list[str]) -> str:
    if transaction.step:
        raise Refusal("--preview cannot be part of a script.")
    trial = transaction.trial()
    entry = _change(trial, _parse(trial, words))
    return "\n".join([PREVIEW, *(line.text for line in entry.lines)])


def _shorthand(transaction: Transaction, words: list[str]) -> tuple[str, list[str]]:
    """`vex stress +2` is `set vex stress +2`."""
    if len(words) < 2 or grammar.is_flag(words[0]):
        raise index.unknown(words[0], _commands_meant(transaction, words[0]))
    try:
        subject(transaction.campaign, words[0])
    except NotFound:
        guesses = _commands_meant(transaction, words[0])
        if guesses or len(words) < 3:
            raise index.unknown(words[0], guesses) from None
        raise
    return "set", words


def _commands_meant(transaction: Transaction, word: str) -> list[str]:
    try:
        return hints.commands_meant(word, transaction.campaign)
    except Refusal:
        return hints.commands_meant(word, Campaign.begin())


def _change(transaction: Transaction, *calls: tuple[Command, Values]) -> Entry:
    """Run one call, or the same one for several things, as one entry."""
    campaign, (first, given) = transaction.campaign, calls[0]
    faces, got = given.get("real_dice") or (), given.get("called_out")
    if faces and got is not None:
        raise click.UsageError("Give --dice or --got, not both.")
    campaign.dice = Dice(faces, transaction.client.chance, got)
    campaign.forced = given["force"]
    events = chain.from_iterable(command.run(campaign, values) for command, values in calls)
    return transaction.record(str(first.name), Draft(events, first.free_text(given)))


def _for_each_named(transaction: Transaction, words: list[str]) -> list[list[str]]:
    """`harm "Thug 1,Thug 2" 3` as a line for each. A name with a comma in it stays whole."""
    place = 1 if words[0].lower() in FOR_SEVERAL else 0
    typed = "".join(words[place : place + 1])
    if "," not in typed or len(words) < place + 2 or transaction.campaign.candidates(typed, Thing):
        return []
    parts = [part.strip() for part in typed.split(",") if part.strip()]
    if len(parts) > MOST_AT_ONCE:
        raise Refusal(f"That is too many at once: {MOST_AT_ONCE} at most.")
    ids = dict.fromkeys(subject(transaction.campaign, part).id for part in parts)
    return [[words[0] if place else "set", Word(f"#{id_}"), *words[place + 1 :]] for id_ in ids]
