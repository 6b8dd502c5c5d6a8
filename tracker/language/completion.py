"""Tab completion of a half-typed command."""

from contextlib import suppress

import click

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.things import Thing
from tracker.language import dispatch, grammar, index, lines
from tracker.language.client import Client
from tracker.language.declarations import Command
from tracker.language.values import Choices, PathName, Value, names_of
from tracker.rules.lookup import fields_of, model_in
from tracker.store.seats import seen_from

LONGEST_LINE = 2000


def complete(campaign: Campaign, words: list[str], partial: str) -> list[str]:
    """The words that could follow `words` and that `partial` is the start of."""
    try:
        return matching(partial, _candidates(campaign, words, partial))
    except (Refusal, click.UsageError):
        return []


def finish_line(campaign: Campaign, line: str) -> tuple[str, list[str]]:
    """The word that a typed line breaks off in, as it was typed, and what it could become."""
    words = lines.split(line[:LONGEST_LINE])
    begun = words.pop() if words and not line.endswith(" ") else lines.Word("", "")
    return begun.raw.lstrip(), complete(campaign, list(words), begun.lstrip('"'))


def for_shell(client: Client, words: list[str], partial: str) -> list[str] | PathName:
    """Or the sort of path that is wanted, which a shell completes by itself."""
    if client.seat:
        seen = seen_from(client.read(), client.seat)
        return _starting(partial, complete(seen, words, partial))
    try:
        if words == ["use"]:
            return _starting(
                partial, matching(partial, dict.fromkeys(client.saves.campaigns(), ""))
            )
        campaign = client.save.read().campaign
    except Refusal:
        campaign = Campaign.begin()
    return path_wanted(campaign, words, partial) or _starting(
        partial, complete(campaign, words, partial)
    )


def _starting(partial: str, found: list[str]) -> list[str]:
    """A shell puts in what all the choices start with, so they must not start differently."""
    return [each for each in found if names.fold(each).startswith(names.fold(partial))] or found


def path_wanted(campaign: Campaign, words: list[str], partial: str) -> PathName | None:
    with suppress(Refusal, click.UsageError):
        if words and not partial.startswith("-") and (named := index.split_name(words)):
            command, rest = dispatch.choose(*named, lambda: campaign)
            found = grammar.sort(command, rest)
            param = found.awaited or next(iter(command.arguments[len(found.arguments) :]), None)
            return param.type if param and isinstance(param.type, PathName) else None
    return None


def matching(typed: str, choices: Choices) -> list[str]:
    """An exact choice first, then those that start with what is typed, then with a later word."""
    wanted = names.fold(typed) if typed.strip("-") else ""
    folded = {choice: names.fold(choice) for choice in choices}
    found = [c for c, name in folded.items() if not wanted or names.starts_a_word(wanted, name)]
    return sorted(found, key=lambda c: (folded[c] != wanted, not folded[c].startswith(wanted)))


def containing(typed: str, choices: Choices) -> list[str]:
    """Those that match, then those with it inside a word, as `handcart` has `cart`."""
    inside = [each for each in choices if len(typed) > 2 and names.fold(typed) in names.fold(each)]
    return list(dict.fromkeys([*matching(typed, choices), *inside]))


def _candidates(campaign: Campaign, words: list[str], partial: str) -> Choices:
    known = [name.split() for name in index.offered(campaign)]
    if not words:
        commands = {name[0]: "" for name in known}
        return commands | (names_of(campaign, campaign.all(Thing)) if partial else {})
    found = {
        name[1]: ""
        for name in known
        if len(name) > 1 and name[:1] == [index.spelled(w) for w in words]
    }
    if found and words[0] not in index.modules():
        return found
    if words == ["help"]:
        return {name[0]: "" for name in known}
    name, rest = index.split_name(words) or ("set", words)
    command, rest = dispatch.choose(name, rest, lambda: campaign)
    return found | dict(_for_command(campaign, command, rest, partial))


def _for_command(campaign: Campaign, command: Command, words: list[str], partial: str) -> Choices:
    found = grammar.sort(command, words)
    if partial.startswith("-") and not found.awaited:
        return {option.opts[0]: "" for option in command.options if not option.hidden}
    typed = list(found.arguments)
    given: dict[str, str] = {}
    param: click.Parameter | None = found.awaited
    for argument in command.arguments:
        if argument.word and not typed and not param:
            return {argument.word: ""}
        if argument.word and typed and typed[0].lower() == argument.word:
            typed.pop(0)
        if typed:
            given[argument.name or ""] = typed.pop(0)
        else:
            param = param or argument
    if param and isinstance(param.type, Value):
        return param.type.choices(campaign, given)
    if command.creates and not param:
        kind, game = command.creates
        blank = model_in(campaign, kind, game or dict(found.flags).get("--game"))()
        fields = [field for field in fields_of(campaign, blank) if field.writable]
        if "=" in partial:
            return {f"{f.name}={choice}": "" for f in fields for choice in f.choices()}
        return {f"{field.name}=": "" for field in fields}
    return {}
