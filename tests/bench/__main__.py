"""`make bench`: the tracker beside its peers, printed as the table in docs/performance.md."""

import compileall
import os
import shutil
import sys
import tempfile
from functools import cache, partial
from itertools import cycle
from pathlib import Path

from tests.bench import campaigns
from tests.bench import crowded as big
from tests.bench.measures import (
    BARE_APP,
    BARE_PYTHON,
    JRNL,
    SLOW_RUNS,
    app_megabytes,
    compare,
    first_frame,
    megabytes,
    repaint,
    report,
    seconds,
    ticking,
    tracker,
)
from tests.table import Table
from tests.terminal import Terminal


def shell(home, small, middling, long, crowded):
    def jrnl(entries):
        config = campaigns.jrnl(home / f"jrnl{entries}", entries)
        return lambda *words: lambda: seconds([JRNL, "--config-file", config, *words])

    def timed(table, *words):
        return lambda: seconds(tracker(table, *words))

    compare("`tick` / bare Python", 1.5, ticking(small), lambda: seconds(BARE_PYTHON))
    few = Table(home / "few")
    few.do("new Few", *["note Rain."] * 10)
    compare("`note` / jrnl, 10 entries", 1.0, timed(few, "note", "Rain."), jrnl(10)("Rain."))
    ten, hundred = jrnl(10_000), jrnl(100_000)
    compare("`note` / jrnl, 10,000 entries", 0.75, timed(middling, "note", "Rain."), ten("Rain."))
    noting = timed(long, "note", "Rain.")
    compare("`note` / jrnl, 100,000 entries", 0.2, noting, hundred("Rain."), SLOW_RUNS)
    ours, theirs = timed(long, "search", campaigns.NEEDLE), hundred("-contains", campaigns.NEEDLE)
    compare("`search` / jrnl, 100,000 entries", 0.4, ours, theirs, SLOW_RUNS)
    common, hits = campaigns.COMMON, long.do(f"search {campaigns.COMMON} --json").count('"number"')
    ours, theirs = timed(long, "search", common), hundred("-contains", common)
    compare(f"`search` with {hits:,} hits / jrnl's", 0.5, ours, theirs, 1)
    written = campaigns.jrnl(home / "to import", 100_000).with_name("journal.txt")

    def importing():
        shutil.rmtree(home / "imported", ignore_errors=True)
        (empty := Table(home / "imported")).do("new Empty")
        return seconds(tracker(empty, "import", str(written)))

    theirs = hundred("-contains", campaigns.NEEDLE)
    compare("`import` of 100,000 jrnl entries / jrnl's search", 5, importing, theirs, 1)
    compare("`tick`, 100,000 entries / 100", 1.15, ticking(long), ticking(small))
    peaks = ticking(long, megabytes), ticking(small, megabytes)
    compare("its peak memory", 1.15, *peaks, SLOW_RUNS, "MB")
    compare("`tick`, 3,000 things / 300", 1.5, ticking(crowded), ticking(small))


def app(small, long, one_game):
    def opening(table):
        return lambda: first_frame(tracker(table), "Needs attention")

    compare("first frame, 100,000 entries / 100", 1.15, opening(long), opening(small))
    peaks = (lambda: app_megabytes(long)), (lambda: app_megabytes(small))
    compare("its peak memory", 1.15, *peaks, SLOW_RUNS, "MB")
    bare_frame = partial(first_frame, BARE_APP, "Clock 19")
    compare("first frame / bare app", 1.7, opening(small), bare_frame)
    compare("the same for a small campaign of one game", 1.4, opening(one_game), bare_frame)
    with Terminal(tracker(small)) as ours, Terminal(BARE_APP) as bare:
        ours.wait_for("Needs attention")
        bare.wait_for("Clock 19")
        ours.send("/Metronome\r")
        ours.wait_for("▸Metronome")
        ours.settle(1)
        bare.settle(1)
        ticks, moves = cycle("+-"), cycle(("\x1b[B", "\x1b[A"))
        keys = (lambda: repaint(ours, next(ticks))[0]), (lambda: repaint(bare, next(moves))[0])
        compare("key to repaint, a tick / bare cursor move", 6, *keys)
        tick = max(repaint(ours, next(ticks))[1] for _ in range(4))
        screen = max(repaint(ours, digit)[1] for digit in "01234567890")
        idle = len(ours.read(5))
    report("bytes when idle for 5 s", "0", str(idle), idle == 0)
    report("bytes for a tick", "2.5 KB", f"{tick / 1000:.1f} KB", tick <= 2500)
    report(
        "bytes for a change of screen, the most",
        "12 KB",
        f"{screen / 1000:.1f} KB",
        screen <= 12_000,
    )


def pages(home, small):
    """Two thousand pages of 4 KB, beside the same campaign with none."""
    vault = campaigns.vault(home / "vault", 2000)

    def copy(name):
        shutil.rmtree(home / name, ignore_errors=True)
        return Table(Path(shutil.copytree(small.saves, home / name)))

    def importing():
        return seconds(tracker(copy("paged"), "import", str(vault)))

    def opening(table):
        return lambda: first_frame(tracker(table), "Needs attention")

    none = copy("unpaged")
    compare("`import` of 2,000 pages / `tick`", 40, importing, ticking(none), 3)
    paged = Table(home / "paged")
    compare("`tick`, 2,000 pages / none", 1.25, ticking(paged), ticking(none))
    peaks = ticking(paged, megabytes), ticking(none, megabytes)
    compare("its peak memory", 1.25, *peaks, SLOW_RUNS, "MB")
    finding = partial(seconds, tracker(paged, "find", campaigns.NEEDLE))
    compare("`find` in 2,000 pages / `tick`", 2, finding, ticking(none))
    compare("first frame, 2,000 pages / none", 1.25, opening(paged), opening(none))
    peaks = (lambda: app_megabytes(paged)), (lambda: app_megabytes(none))
    compare("its peak memory", 1.25, *peaks, SLOW_RUNS, "MB")


def game_file(home):
    """The same commands in a game that is a file, and on a free-form sheet."""
    played, free = Table(home / "played"), Table(home / "free")
    played.do("new Moor --game pbta", "crew add Wen cool=1")
    free.do("new Moor", "crew add Wen cool=1 xp=0")
    for words in (("roll", "Wen", "cool"), ("set", "Wen", "xp", "+1")):
        ours, theirs = (partial(seconds, tracker(each, *words)) for each in (played, free))
        compare(f"`{words[0]}`, a game file / free-form", 1.15, ours, theirs)


def main():
    """With arguments, only those parts: shell, app, pages, game_file and crowded."""
    # As an installed wheel is.
    compileall.compile_dir(Path(__file__).parents[2] / "tracker", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ |= {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder}

        @cache
        def sized(things, entries):
            made = campaigns.campaign(
                home / f"{things}-{entries}", things, max(entries, 1000 + things)
            )
            return campaigns.cut_to(made, entries) if entries < things else made

        small, long = partial(sized, 300, 100), partial(sized, 300, 100_000)
        parts = {
            "shell": lambda: shell(home, small(), sized(300, 10_000), long(), sized(3000, 100)),
            "app": lambda: app(small(), long(), Table(home / "one").play_story("hunt")),
            "pages": lambda: pages(home, small()),
            "game_file": lambda: game_file(home),
            "crowded": lambda: big.rows(home),
        }
        print("| Measure | Target | Measured | |\n|---|---|---|---|")
        for name in sys.argv[1:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
