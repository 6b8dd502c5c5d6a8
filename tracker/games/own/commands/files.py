"""Game files."""

from contextlib import suppress
from pathlib import Path

from tracker.core.campaign import Campaign
from tracker.core.errors import Faults, NotFound, Refusal
from tracker.core.events import Event
from tracker.core.game import game_called, titles_in
from tracker.core.registry import SHIPPED, file_game, is_file_game, key_of
from tracker.core.words import brief, count, listed, with_tabs
from tracker.games.own.rules import adding, checks, game_files
from tracker.games.own.rules.schema import KINDS
from tracker.language import scripts
from tracker.language.declarations import argument, maintenance, query
from tracker.language.transaction import Transaction
from tracker.language.values import Choices, Given, PathName, Value, game_files_here
from tracker.store.entries import Draft


def _files_at_hand(campaign: Campaign, given: Given) -> Choices:
    return game_files_here() | SHIPPED


def _keys(campaign: Campaign, given: Given) -> Choices:
    return {key_of(g): title for g, title in titles_in(campaign).items() if is_file_game(g)}


FILE = PathName(name="file", suggest=_files_at_hand)


def _checked(transaction: Transaction, file: str) -> str:
    """The text of a file that has no fault, or of the shipped one that has that key."""
    if file in SHIPPED and not Path(file).is_file():
        return game_files.shipped(file)
    text = scripts.read_text(transaction, file)
    source = with_tabs(text.replace("\r\n", "\n").replace("\r", "\n"))
    if faults := checks.faults_in(source):
        called = "Standard input" if file == "-" else brief(Path(file).name, 80)
        raise Faults(f"{called} has {count(len(faults), 'fault')}:", list(map(str, faults)))
    return source


def start_from(transaction: Transaction, campaign: Campaign, file: str) -> str:
    """Give a new campaign a file. Returns its game."""
    source = _checked(transaction, file)
    list(adding.add(campaign, source))
    return file_game(game_files.read(source).key)


@maintenance("game add", "game add fen.toml")
@argument("file", FILE, spaced=True)
def add(transaction: Transaction, file: str) -> None:
    """Add a game that is written as a file, or replace the one that has its key.

    The campaign keeps its own copy. What a sheet held under a field that is now gone is kept as
    a free-form field. One undo takes it back.
    """
    source, campaign = _checked(transaction, file), transaction.campaign
    key = game_files.read(source).key
    is_new = file_game(key) not in campaign.game_keys()
    events = list(adding.add(campaign, source))
    if is_new:
        events.append(Event(f"`crew add NAME --game {key}` plays it, or `set settings game {key}`"))
    transaction.record("game add", Draft(events))


@query("game check", "game check fen.toml")
@argument("file", FILE, spaced=True)
def check(transaction: Transaction, file: str) -> str:
    """Name each fault in a game file, with its place and a suggestion. It needs no campaign."""
    rules = game_files.read(_checked(transaction, file))
    parts = [
        f"{kind} sheet of {count(len(sheet.fields), 'field')}"
        for kind in KINDS
        if (sheet := getattr(rules, kind))
    ]
    sizes = {"roll": rules.roll, "upkeep rule": rules.upkeep, "table": rules.tables}
    parts += [count(len(each), noun) for noun, each in sizes.items() if each]
    return f"{rules.title} ({rules.key}) is sound: {listed(parts) or 'it has no rules yet'}."


def _campaign_if_any(transaction: Transaction) -> Campaign:
    with suppress(NotFound):
        return transaction.campaign
    return Campaign.begin()


@query("game list", "game list")
def list_(transaction: Transaction) -> str:
    """List the games that can be played. A star marks those in play in this campaign."""
    campaign = _campaign_if_any(transaction)
    titles, playing = titles_in(campaign), campaign.game_keys()
    width = max(len(key_of(game)) for game in titles)

    def line(game: str) -> str:
        shipped = "a shipped file" if is_file_game(game) else "built in"
        origin = "the campaign's own file" if game_files.kept(campaign, game) else shipped
        return (
            f"{'*' if game in playing else ' '} {key_of(game):<{width}}  {titles[game]} ({origin})"
        )

    return "\n".join(map(line, titles))


@query("game export", "game export pbta")
@argument("key", Value(name="key", suggest=_keys))
def export(transaction: Transaction, key: str) -> str:
    """Print a game's file, to start your own from."""
    campaign = _campaign_if_any(transaction)
    if not is_file_game(game := game_called(key, lambda: campaign)):
        raise Refusal(f"{brief(key)} has no file. Choose {listed(_keys(campaign, {}), 'or')}.")
    return game_files.source_of(campaign, game).removesuffix("\n")
