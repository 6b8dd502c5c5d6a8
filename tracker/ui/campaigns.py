"""The list of campaigns and demos, which is also the welcome."""

from functools import partial

from tracker.core.campaign import Campaign
from tracker.language import demos
from tracker.language.forms import CommandForm
from tracker.language.lines import Word
from tracker.ui.dialogs.form import FormDialog
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.host import Host

WELCOME = (
    "The tracker keeps a campaign's books and writes its journal. Every change is saved at once "
    "and can be undone. Start a campaign, or look round one that is in mid-play."
)


def picker(app: Host, trouble: str, *, conflicted: bool = False) -> Picker:
    async def new() -> None:
        await app.open(FormDialog(CommandForm(Campaign.begin(), ["new"])))

    def run(label: str, about: str, *words: str) -> Option:
        return Option(label, partial(app.perform, [words]), about)

    options = (
        [run("Restore", "from a backup", "restore")]
        if "restore" in trouble and not conflicted
        else []
    )
    for name, save in app.runner.saves.campaigns().items():
        options.append(run(name, "", "use", Word(save.folder.name)))
    options.append(Option("New campaign", new, "an empty one, for any game"))
    for key, demo in demos.of_each_game().items():
        options.append(run(f"Demo: {demo.game}", demo.name, "demo", key)._replace(more=demo.about))
    options.append(run("Import", "a campaign that was exported", "import"))
    if conflicted:
        about = "with the other side's prose"
        options[:0] = [run(f"Keep {side}", about, "restore", side) for side in ("ours", "theirs")]
    return Picker("Campaigns", options, trouble or ("" if app.is_open else WELCOME))
