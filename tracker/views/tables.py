"""Random tables as text."""

from rich.cells import cell_len

from tracker.rules.oracles.calls import readable
from tracker.rules.oracles.rows import Table

WIDEST_NAME = 40


def listing(tables: list[Table]) -> str:
    folders: dict[str, list[Table]] = {}
    for table in tables:
        folders.setdefault(table.folder, []).append(table)
    width = min(WIDEST_NAME, max(cell_len(table.name) for table in tables))
    lines = []
    for folder, members in folders.items():
        lines.append(f"{folder}/" if folder else "Your own")
        lines += [f"  {t.name}{' ' * (width - cell_len(t.name))}  {t.size}" for t in members]
    return "\n".join(lines)


def whole(table: Table) -> str:
    width = max((len(row.span) for row in table.rows), default=0)
    rows = [f"  {row.span:>{width}}  {readable(row.text)}" for row in table.rows]
    flaws = [f"It has {flaw}." for flaw in table.flaws()] if rows else []
    return "\n".join(filter(None, [f"{table.path} ({table.size})", table.about, *rows, *flaws]))
