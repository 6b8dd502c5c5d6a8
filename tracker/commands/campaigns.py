"""Campaigns and their saves."""

import click

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound, Refusal
from tracker.core.game import game_called, game_of
from tracker.core.registry import FILE_GAMES, key_of, module_of, not_installed
from tracker.core.words import count
from tracker.language import demos, execution, scripts
from tracker.language.declarations import argument, flag, maintenance, option, query
from tracker.language.execution import Report
from tracker.language.transaction import Transaction
from tracker.language.values import FILE, GAME, Choices, Given, Value, game_files_here
from tracker.rules.settings import Settings
from tracker.store import conflicts, repair
from tracker.store.saves_folder import name_of
from tracker.store.state import CampaignState

HOW_TO_SETTLE = "`restore ours` or `restore theirs` keeps one side, with the other's prose."


def _games_and_files(campaign: Campaign, given: Given) -> Choices:
    return {**game_files_here(), **GAME.choices(Campaign.begin(), given)}


GAME_OR_FILE = Value(name="game", suggest=_games_and_files)
DEMO_KEY = Value(
    name="key", suggest=lambda *_: {key: each.about for key, each in demos.of_each_game().items()}
)


@maintenance("new", 'new "Salt and Static"', title="New campaign")
@argument("name", spaced=True)
@option("--game", GAME_OR_FILE, "The game that later additions belong to: a key, or a .toml file.")
def new(transaction: Transaction, name: str, game: str | None) -> str:
    """Start a campaign, and turn to it."""
    save, name = transaction.client.saves.place_for(name), names.proper(name)
    save.check_free(name)
    state = CampaignState.blank(name, save.folder)
    if game and set(game) & set("./"):
        key = module_of(FILE_GAMES, "commands.files").start_from(transaction, state.campaign, game)
    else:
        key = _known_game(game or "none", state.campaign)
        list(game_of(key).install(state.campaign))
    # It is part of how the campaign begins, which no undo goes back past.
    state.campaign.only(Settings).default_game = key
    state.campaign.diff()
    transaction.switch(save, state)
    return f"Started the campaign {name}."


def _known_game(typed: str, campaign: Campaign) -> str:
    try:
        return game_called(key_of(typed), lambda: campaign)
    except Refusal as error:
        raise click.UsageError(f"{error} A game of your own is given as FILE.toml.") from None


@query("list", "list")
def list_(transaction: Transaction) -> str:
    """List the campaigns. A star marks the one in use."""
    try:
        chosen = transaction.save.folder
    except NotFound:
        chosen = None
    saves = transaction.client.saves.campaigns()
    listing = (f"{'*' if save.folder == chosen else ' '} {name}" for name, save in saves.items())
    return "\n".join(listing) or "There is no campaign yet. Try `new NAME` or `demo`."


@maintenance("use", "use lantern", title="Switch campaign")
@argument("name", spaced=True)
def use(transaction: Transaction, name: str) -> str:
    """Turn to another campaign."""
    save = transaction.client.saves.find(name)
    transaction.switch(save)
    return f"Now using {name_of(save)}."


@maintenance("demo", "demo")
@argument("key", DEMO_KEY, default="")
def demo(transaction: Transaction, key: str) -> str:
    """Turn to a game's demo campaign, making it first if it is not there.

    With no key it is The Lantern Run, which has a little of all five games.
    """
    known = demos.of_each_game() if key else {}
    chosen = known[names.pick(key, known, "demo")] if key else demos.MIXED
    if transaction.client.saves.place_for(chosen.name).exists():
        return execution.perform(transaction, ["use", chosen.name])
    # Each of its commands can be undone alone, as if it had been played.
    scripts.run_script(transaction, chosen.script, together=False)
    opening = " `tracker` opens it." if transaction.client.in_shell else ""
    return Report(f"Made the demo campaign, {chosen.name}.{opening}")


@maintenance("run", "run prep.tracker")
@argument("file", FILE)
def run(transaction: Transaction, file: str) -> str:
    """Run a file of commands, one a line, or standard input for -.

    All of it is saved or none of it, and one undo takes it back. A line that starts with # is a
    comment. `new` or `use` may be its first line.
    """
    return "\n".join(scripts.run_script(transaction, scripts.read_text(transaction, file)))


@query("check", "check")
def check(transaction: Transaction) -> str:
    """Read the whole save and say whether it is sound."""
    if faults := repair.faults(transaction.save):
        raise Refusal(f"The save is damaged: {'; '.join(faults)}. `tracker restore` recovers it.")
    state = transaction.state
    size = count(state.journal.length, "journal entry")
    unlisted_files = (
        f"Not part of it, and safe to delete: {name}"
        for name in repair.unlisted_files(transaction.save)
    )
    absent = map(not_installed, state.campaign.absent_games())
    copies = (f"{each} {HOW_TO_SETTLE}" for each in conflicts.notices(transaction.save))
    return "\n".join([f"{state.name} is sound, with {size}.", *copies, *absent, *unlisted_files])


@maintenance("restore", "restore --list")
@argument("backup", default=None)
@flag("--list listing", "Only list the backups, newest first.")
def restore(transaction: Transaction, backup: str | None, listing: bool) -> str:
    """Go back to the newest sound backup, or to a chosen one. What it replaces is kept.

    After a conflict in git or a sync tool, BACKUP is the side to keep: ours, or theirs.
    """
    save, client = transaction.save, transaction.client
    conflict = conflicts.find(save)
    if listing:
        sides = conflict.sides if conflict else ()
        return "\n".join([*sides, *(path.stem for path in repair.backups(save))])
    if backup in conflicts.SIDES or (conflict and conflict.sides and not backup):
        from tracker.language.sides import keep

        return "\n".join(keep(client, save, backup))
    return "\n".join(repair.restore(save, backup, client.now()))
