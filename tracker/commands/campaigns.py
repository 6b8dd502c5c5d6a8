"""Campaigns and their saves."""

from tracker.core import names
from tracker.core.errors import NotFound, Refusal
from tracker.core.words import count
from tracker.language import lines, scripts
from tracker.language.declarations import argument, flag, maintenance, option, query
from tracker.language.runner import Runner
from tracker.language.values import GAME
from tracker.shipped import DEMO
from tracker.store import repair
from tracker.store.saves_folder import name_of
from tracker.store.state import CampaignState


@maintenance("new", 'new "Salt and Static"')
@argument("name", spaced=True)
@option("--game", GAME, "The game that later additions belong to.")
def new(runner: Runner, name: str, game: str | None) -> str:
    """Start a campaign, and turn to it."""
    save, name = runner.saves.place_for(name), names.proper(name)
    save.check_free(name)
    runner.switch(
        save, CampaignState.blank(name, save.folder, "" if game in (None, "none") else str(game))
    )
    return f"Started the campaign {name}."


@query("list", "list")
def list_(runner: Runner) -> str:
    """List the campaigns. A star marks the one in use."""
    try:
        chosen = runner.save.folder
    except NotFound:
        chosen = None
    saves = runner.saves.campaigns()
    listing = (f"{'*' if save.folder == chosen else ' '} {name}" for name, save in saves.items())
    return "\n".join(listing) or "There is no campaign yet. Try `new NAME` or `demo`."


@maintenance("use", "use lantern")
@argument("name", spaced=True)
def use(runner: Runner, name: str) -> str:
    """Turn to another campaign."""
    save = runner.saves.find(name)
    runner.switch(save)
    return f"Now using {name_of(save)}."


@maintenance("demo", "demo")
def demo(runner: Runner) -> str:
    """Turn to the demo campaign, making it first if it is not there."""
    script = DEMO.read_text("utf-8")
    name = lines.split(next(line for line in script.split("\n") if line.startswith("new ")))[1]
    if runner.saves.place_for(name).exists():
        return runner.perform(["use", name])
    # Each of its commands can be undone alone, as if it had been played.
    scripts.run_script(runner, script, together=False)
    runner.quiet = True
    return f"Made the demo campaign, {name}. `tracker` opens it."


@maintenance("run", "run prep.tracker")
@argument("file")
def run(runner: Runner, file: str) -> str:
    """Run a file of commands, one a line, or standard input for -.

    All of it is saved or none of it, and one undo takes it back. A line that starts with # is a
    comment. `new` or `use` may be its first line.
    """
    return "\n".join(scripts.run_script(runner, scripts.read_text(runner, file)))


@query("check", "check")
def check(runner: Runner) -> str:
    """Read the whole save and say whether it is sound."""
    if faults := repair.faults(runner.save):
        raise Refusal(f"The save is damaged: {'; '.join(faults)}. `tracker restore` recovers it.")
    state = runner.state
    size = count(state.journal.length, "journal entry")
    strays = (f"Not part of it, and safe to delete: {name}" for name in repair.strays(runner.save))
    return "\n".join([f"{state.name} is sound, with {size}.", *strays])


@maintenance("restore", "restore --list")
@argument("backup", default=None)
@flag("--list listing", "Only list the backups, newest first.")
def restore(runner: Runner, backup: str | None, listing: bool) -> str:
    """Go back to the newest sound backup, or to a chosen one. What it replaces is kept."""
    if listing:
        return "\n".join(path.stem for path in repair.backups(runner.save))
    return "\n".join(repair.restore(runner.save, backup, runner.now()))
