"""The campaigns and jrnl journals that the benchmark runs on."""

from datetime import datetime, timedelta
from itertools import cycle
from random import Random

from tests.table import Table
from tracker.language.lines import split

PROSE = "the crew crosses salt flats under a red moon and finds an old well with fresh tracks"
NEEDLE = "quicksilver"
# It is in over half of the sentences.
COMMON = "salt"
FILLER = (
    "npc add N{0} role=guard hp=6/6 notes=Bored",
    "place add P{0} notes=Windy",
    "npc add M{0} role=trader",
    "item add I{0} --to M{0}",
    "favour add N{0} owes M{0} minor a lift",
    "clock add C{0} 6",
)


def sentence(chance, number):
    return (
        " ".join(chance.choices(PROSE.split(), k=14)) + f" {NEEDLE}" * (number % 1000 == 50) + "."
    )


def campaign(folder, things, entries):
    """The demo, which has all five games, filled out to so many things and entries."""
    table, chance = Table(folder), Random(1)
    table.runner.run(["demo"])
    table.do("clock add Metronome 24 filled=1")
    rounds = -(-(things - len(table.state)) // len(FILLER))
    lines = [line.format(f"{n:04}") for n in range(rounds) for line in FILLER]
    # Prose and mechanics by turns.
    ticks = cycle(("tick Metronome", "tick Metronome -1"))
    for number in range(entries - table.saved.journal.length - len(lines)):
        lines.append(next(ticks) if number % 2 else f"note {sentence(chance, number)}")
    table.runner.run(split(table.script("\n".join(lines))))
    return table


def cut_to(table, entries):
    """The same state with only the last few entries: making 300 things takes more than 100."""
    saved = table.saved
    kept = range(saved.journal.length - entries + 1, saved.journal.length + 1)
    records = [saved.journal[number].record() for number in kept]
    saved.journal.recent = {n: r | {"cursor": {}, "step": None} for n, r in enumerate(records, 1)}
    saved.journal.volumes, saved.journal.length = [], entries
    saved.cursor = type(saved.cursor)()
    table.runner.save.commit(saved)
    return table


def jrnl(folder, entries):
    """Returns the configuration of a journal with so many entries."""
    folder.mkdir()
    chance, start = Random(1), datetime(2020, 1, 1)
    dated = (
        f"[{start + timedelta(minutes=n):%Y-%m-%d %H:%M}] {sentence(chance, n)}\n\n"
        for n in range(entries)
    )
    (folder / "journal.txt").write_text("".join(dated))
    config = folder / "jrnl.yaml"
    config.write_text(f"journals:\n  default: {folder}/journal.txt\ntimeformat: '%Y-%m-%d %H:%M'\n")
    return config


def vault(folder, pages):
    """Pages of 4 KB in 20 folders, each with a link. One in a hundred has the needle."""
    paragraph = "The ferry runs at dusk, and no light may pass the gate unpaid. " * 8
    for number in range(pages):
        note = folder / f"Shelf {number % 20}" / f"Leaf {number}.md"
        note.parent.mkdir(parents=True, exist_ok=True)
        last = f"See [[Leaf {number // 2}]]. {'' if number % 100 else NEEDLE}"
        note.write_text("\n\n".join(["---\ntags: [lore]\n---", *[paragraph] * 8, last]))
    return folder


def building_script(things):
    """Of each 200 things, 30 are clocks, 100 items and 40 tables. The rest carry or are carried."""
    lines = [f"new Big{things}", "clock add Metronome 24 filled=1"]
    rows = "; ".join(f"[[1d6]] {word}s on the road" for word in PROSE.split()[:12])
    for tens in range(things // 200):
        holders = [f"Hero{tens}", *(f"Mule{tens}x{n}" for n in range(4))]
        holders += [f"Npc{tens}x{n}" for n in range(15)]
        lines += [f"crew add Hero{tens} hp=8/8", *(f"carrier add {h} mule" for h in holders[1:5])]
        lines += [f"npc add {name} role=guard hp=6/6" for name in holders[5:]]
        lines += [f"place add Place{tens}x{n} notes=Windy" for n in range(5)]
        lines += [f"favour add {name} owes Hero{tens} minor a lift" for name in holders[5:9]]
        lines += [f"item add supplies --to Mule{tens}x0 --size 1sk --count 600"]
        lines += [f"item add Ware{tens}x{n} --to {holders[n % 20]} --size 2sp" for n in range(99)]
        kinds = cycle(("", "", "--every 4w", "--every 1d", "--odds unlikely"))
        lines += [f"clock add Clock{tens}x{n} 12 {next(kinds)}" for n in range(30)]
        lines += [f'table add Table{tens}x{n} "{rows}"' for n in range(40)]
    return "\n".join(lines)
