"""Exports: to standard output, or to a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.things import Thing
from tracker.core.words import brief, count, few
from tracker.language import lines
from tracker.language.declarations import argument, flag, for_players, option, query, text
from tracker.language.transaction import Transaction
from tracker.language.values import FILE, FOLDER, Pick, anyone
from tracker.rules.lookup import subject
from tracker.rules.sheets import whole_crew
from tracker.store.storage import replace
from tracker.views.view import View

LONGEST_NAME_IN_WORDS = 20


def exporting(function: Any) -> Any:
    to_file = option("--output -o", FILE, "Write it to this file, and not to the screen.")
    return to_file(for_players(function))


@query("export markdown", "export markdown -o story.md")
@flag("--prose", "Only your own writing, with no mechanics and no sheets.")
@exporting
def markdown(transaction: Transaction, prose: bool, output: str | None, players: bool) -> str:
    """Write the story, the sheets and the clocks as one Markdown note."""
    from tracker.exchange.markdown import note, tale

    return _deliver(
        transaction, (tale if prose else note)(View(transaction.state, players=players)), output
    )


@query("export html", "export html --players -o story.html")
@exporting
def html(transaction: Transaction, output: str | None, players: bool) -> str:
    """Write the story, the sheets and the clocks as one printable page."""
    from tracker.exchange.html import page

    return _deliver(transaction, page(View(transaction.state, players=players)), output)


@query("export lonelog", "export lonelog -o log.md")
@exporting
def lonelog(transaction: Transaction, output: str | None, players: bool) -> str:
    """Write the story in Lonelog notation."""
    from tracker.exchange.lonelog import log

    return _deliver(transaction, log(View(transaction.state, players=players)), output)


@query("export csv", "export csv items -o gear.csv")
@argument("part", Pick(["ledger", "items"], "part"), default=None)
@exporting
def csv(transaction: Transaction, part: str | None, output: str | None, players: bool) -> str:
    """Write the ledger and the inventories, or one of them, for a spreadsheet."""
    from tracker.exchange.spreadsheet import COLUMNS, table

    content = table(
        View(transaction.state, players=players).campaign, [part] if part else list(COLUMNS)
    )
    # Without a byte-order mark, Excel takes the file for a legacy encoding.
    return _deliver(transaction, content, output, "utf-8-sig")


@query("export json", "export json -o campaign-copy.json")
@exporting
def json(transaction: Transaction, output: str | None, players: bool) -> str:
    """Write the whole campaign, with its journal and tables, as a file that `import` reads."""
    from tracker.exchange.archive import dump

    return _deliver(transaction, dump(View(transaction.state, players=players)), output)


@query("export script", "export script Ilse Heron -o crew.tracker")
@text("things", anyone(Thing), required=True)
@exporting
def script(transaction: Transaction, things: str, output: str | None, players: bool) -> str:
    """Write commands that `run` reads, to carry some things to another campaign."""
    from tracker.exchange.script_writer import ScriptWriter

    campaign = View(transaction.state, players=players).campaign
    return _deliver(
        transaction,
        ScriptWriter(transaction, campaign).write(_each_named(campaign, things)),
        output,
    )


@query("export vault", "export vault -o notes")
@option("--output -o", FOLDER, "The folder to write into.")
@for_players
def vault(transaction: Transaction, output: str | None, players: bool) -> str:
    """Write a folder of linked Markdown, a note for each thing and session, that `import` reads.

    It overwrites only files that it wrote and that nobody has changed since.
    """
    from tracker.exchange.vault import manifest
    from tracker.exchange.vault.writing import VaultWriter

    if not output or output == "-":
        raise Refusal("Say which folder, as in: export vault -o notes")
    notes = VaultWriter(View(transaction.state, players=players)).notes()
    with _writing(transaction, output) as path:
        _keep_out_of_saves(transaction, path / manifest.FILE)
        left = manifest.write(path, notes)
    told = f"Wrote {count(len(notes) - len(left), 'note')} in {output}."
    return (
        f"{told}\nLeft alone, as someone else wrote or changed them: {few(left)}" if left else told
    )


def _each_named(campaign: Campaign, typed: str) -> list[Thing]:
    """The shell has dropped any quotes, so a name is the longest run of words that finds one."""
    words, found = list(lines.split(typed)), list[Thing]()
    while words:
        runs = (words[:size] for size in range(LONGEST_NAME_IN_WORDS, 1, -1))
        run = next((r for r in runs if campaign.candidates(" ".join(r), Thing)), words[:1])
        del words[: len(run)]
        name = " ".join(run)
        found += whole_crew(campaign) if names.means_crew(name) else [_one(campaign, name)]
    if not found:
        raise Refusal("Name what to carry, as in: export script Ilse")
    return found


def _one(campaign: Campaign, name: str) -> Thing:
    known = campaign.candidates(name, Thing)
    thing = subject(campaign, "time" if names.fold(name) == "calendar" and not known else name)
    if (thing.single and thing.kind != "calendar") or thing.kind == "pack":
        raise Refusal(f"A script cannot carry {thing}. `export json` carries a whole campaign.")
    return thing


def _deliver(
    transaction: Transaction, content: str, output: str | None, encoding: str = "utf-8"
) -> str:
    if output is None or output == "-":
        return content
    with _writing(transaction, output) as path:
        data = f"{content}\n".encode(encoding)
        # A device or a pipe has to be written to, not replaced.
        if path.is_file():
            replace(path, data)
        else:
            path.write_bytes(data)
    return f"Wrote {output} ({len(data) / 1000:,.1f} kB)."


@contextmanager
def _writing(transaction: Transaction, output: str) -> Iterator[Path]:
    if transaction.step:
        raise Refusal("A script may yet fail, so it cannot export to a file.")
    try:
        path = Path(output).expanduser().resolve()
        _keep_out_of_saves(transaction, path)
        yield path
    except (OSError, ValueError, RuntimeError) as error:
        why = getattr(error, "strerror", "That is not a usable path")
        raise Refusal(f"Cannot write {brief(output, 200)}: {why}.") from None


def _keep_out_of_saves(transaction: Transaction, path: Path) -> None:
    saves = transaction.client.saves.folder.resolve()
    in_campaign = any(
        (folder / "campaign.json").exists() and (folder / "backups").is_dir()
        for folder in path.parents
    )
    if (
        in_campaign
        or transaction.save.folder.resolve() in path.parents
        or path == saves / ".chosen"
    ):
        raise Refusal(f"{path} is among a campaign's own files. Export to somewhere else.")
