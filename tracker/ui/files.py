"""Commands that read or write a file: the app asks which, and shows an import's preview."""

import re
from functools import partial
from pathlib import Path

from tracker.language import grammar, index
from tracker.language.forms import CommandForm
from tracker.language.lines import Word
from tracker.ui.dialogs.dialog import Dialog
from tracker.ui.dialogs.form import FormDialog
from tracker.ui.dialogs.importing import Flags, ImportDialog
from tracker.ui.dialogs.paths import FilePicker, PathPicker, SavePicker, spelled
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.host import Host

# Each export's name in the app, the suffix of its file, and what it is.
EXPORTS = {
    "export html": ("Web page", ".html", "the story and the sheets, to read or print"),
    "export markdown": ("Markdown", ".md", "the same as one note"),
    "export vault": ("Obsidian vault", "", "a folder, with a note for each thing"),
    "export lonelog": ("Lonelog", ".md", "the story in its notation"),
    "export csv": ("Spreadsheet", ".csv", "favours, items and purses"),
    "export json": ("Whole campaign", ".json", "all of it, to import elsewhere"),
    "export script": ("Script", ".tracker", "some things, to carry to another campaign"),
}
READERS = {"run": "Run a script", "game add": "Add a game file", "game check": "Check a game file"}


def export_menu(app: Host) -> Picker:
    async def ask(name: str) -> None:
        form = CommandForm(app.view.campaign, [name])
        dialog = FormDialog(form, in_full=True)
        dialog.entitle(f"Export: {EXPORTS[name][0]}")
        await app.open(dialog)

    options = [
        Option(what, partial(ask, name), about) for name, (what, _, about) in EXPORTS.items()
    ]
    return Picker("Export", options)


def dialog_for(app: Host, words: list[str]) -> Dialog | None:
    """None, if the command can be run as it stands, or is best left to say what is wrong."""
    name, rest = index.split_name(words) or ("", [])
    if name not in ("import", *EXPORTS, *READERS) or "--help" in rest:
        return None
    found = grammar.sort(index.load(name, next(iter(index.modules()[name]))), rest)
    flags = dict(found.flags)
    if found.awaited:
        return None
    if name == "import":
        return _importing(app, found.arguments, flags)
    if name in READERS:
        return None if rest else FilePicker(READERS[name], partial(_run_with, app, words))
    if flags.pop("--output", "-") not in ("-", ""):
        return None
    given = [w for flag, value in flags.items() for w in filter(None, (flag, value))]
    what, suffix, _ = EXPORTS[name]
    write = partial(_run_with, app, [*name.split(), *found.arguments, *given, "--output"])
    return SavePicker(f"Export: {what}", write, _file_name(app, name, flags) + suffix)


def _importing(app: Host, files: list[str], flags: Flags) -> Dialog | None:
    async def preview(path: Path, picker: PathPicker) -> None:
        await picker.close()
        await app.open(ImportDialog(str(path), flags))

    at_once = flags.pop("--preview", "") is not None
    if not files:
        return FilePicker("Import", preview, "this whole folder, as a vault")
    return None if len(files) > 1 else ImportDialog(files[0], flags, at_once=at_once)


async def _run_with(app: Host, words: list[str], path: Path, picker: PathPicker) -> None:
    await app.perform([[*words, Word(spelled(path))]], picker)


def _file_name(app: Host, command: str, flags: Flags) -> str:
    """The players' copy has a name of its own, so that it is not mistaken for the GM's."""
    parts = re.findall(r"\w+", app.view.state.name.lower())
    parts += ["lonelog"] if command == "export lonelog" else []
    return "-".join([*parts, *(["players"] if "--players" in flags else [])])
