"""The saves folder: which campaigns are in it, and which one is chosen."""

import re
from pathlib import Path

from tracker.core import names
from tracker.core.errors import NotFound, Refusal
from tracker.core.words import printable
from tracker.store.save import Save
from tracker.store.storage import read_tables, replace, saving


class SavesFolder:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or _usual_folder()
        self._chosen = self.folder / ".chosen"

    def campaigns(self) -> dict[str, Save]:
        """Each campaign by name. One too damaged to give its name goes by its folder's."""
        found: dict[str, Save] = {}
        for save in map(Save, sorted(self.folder.glob("*/"))):
            if save.exists():
                name = name_of(save)
                found[save.folder.name if name in found else name] = save
        return found

    def find(self, name: str) -> Save:
        if (save := self.place_for(name)).exists():
            return save
        saves = self.campaigns()
        return saves[names.pick(name, saves, "campaign")]

    def place_for(self, name: str) -> Save:
        if re.search(r"[/\\]|^\s*[.~]", name):
            raise Refusal("A campaign's name cannot be a path. --saves DIR chooses the folder.")
        if not (slug := "-".join(re.findall(r"\w+", names.fold(names.proper(name))))):
            raise Refusal("A campaign's name needs a letter or a digit.")
        return Save(self.folder / slug[:60])

    def chosen(self) -> Save:
        """The campaign last made or chosen here, or else the only one."""
        try:
            save = Save(self.folder / Path(self._chosen.read_text("utf-8").strip()).name)
            if save.exists():
                return save
        except (OSError, ValueError):
            pass
        saves = self.campaigns()
        if len(saves) == 1:
            return saves.popitem()[1]
        if saves:
            raise NotFound("No campaign is chosen. `tracker list` shows them; `use` chooses one.")
        raise NotFound("There is no campaign yet. Try `tracker new NAME` or `tracker demo`.")

    def choose(self, save: Save) -> None:
        with saving(self.folder):
            replace(self._chosen, save.folder.name.encode())


def _usual_folder() -> Path:
    if Path("saves").is_dir():
        return Path("saves")
    from platformdirs import user_data_path

    return user_data_path("ttrpg-tracker", appauthor=False)


def name_of(save: Save) -> str:
    try:
        return printable(str(read_tables(save.head, "campaign")[0][1]["name"]))
    except (Refusal, KeyError):
        return printable(save.folder.name)
