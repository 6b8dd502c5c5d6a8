"""`make bench`: the tracker beside its peers, printed as the table in docs/performance.md."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

from tests.bench import campaigns
from tests.processes import TRACKER
from tests.table import Table
from tests.terminal import Terminal

RUNS = 15
SLOW_RUNS = 5
JRNL = shutil.which("jrnl", path=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
BARE_APP = [sys.executable, Path(__file__).with_name("bare_app.py")]
BARE_PYTHON = [sys.executable, "-c", "import tinydb, pydantic\nclass A(pydantic.BaseModel): x: int"]
# A child's peak memory counts its parent's from before the exec, so a small parent starts it.
PEAK = "import os, sys; print(os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[2][2])"


def tracker(table, *words):
    return [*TRACKER, "--saves", str(table.saves), *words]


def seconds(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, stdin=subprocess.DEVNULL)
    return time.perf_counter() - start


def megabytes(command):
    return int(subprocess.check_output([sys.executable, "-c", PEAK, *command]).split()[-1]) / 1024


def ticking(table, measure=seconds):
    steps = cycle(("1", "-1"))
    return lambda: measure(tracker(table, "tick", "Metronome", next(steps)))


def first_frame(command, shown):
    start = time.perf_counter()
    with Terminal(command) as terminal:
        while shown.encode() not in terminal.received:
            terminal.read(1)
        return terminal.arrived - start


def app_megabytes(table):
    with Terminal(tracker(table)) as terminal:
        terminal.wait_for("Needs attention")
        terminal.settle()
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def repaint(terminal, key):
    """The time from a key to the last byte that it causes, and how many bytes."""
    start = time.perf_counter()
    terminal.send(key)
    sent = terminal.read(5) + terminal.settle(0.3)
    return terminal.arrived - start, len(sent)


def compare(title, target, ours, theirs, runs=RUNS, unit="ms"):
    """Medians of runs taken by turns, after one of each to warm up."""
    pairs = [(ours(), theirs()) for _ in range(runs + 1)][1:]
    mine, other = (
        median(side) * (1000 if unit == "ms" else 1) for side in zip(*pairs, strict=True)
    )
    figures = f"{mine:,.0f} {unit} / {other:,.0f} {unit} = {mine / other:.2f}x"
    report(title, f"{target}x", figures, mine / other <= target)


def report(title, target, figures, met):
    print(f"| {title} | {target} | {figures} | {'met' if met else '**missed**'} |", flush=True)


def shell(home, small, middling, long, crowded):
    def jrnl(entries):
        config = campaigns.jrnl(home / f"jrnl{entries}", entries)
        return lambda *words: lambda: seconds([JRNL, "--config-file", config, *words])

    def timed(table, *words):
        return lambda: seconds(tracker(table, *words))

    compare("`tick` / bare Python", 1.5, ticking(small), lambda: seconds(BARE_PYTHON))
    ten, hundred = jrnl(10_000), jrnl(100_000)
    compare("`note` / jrnl, 10,000 entries", 0.75, timed(middling, "note", "Rain."), ten("Rain."))
    noting = timed(long, "note", "Rain.")
    compare("`note` / jrnl, 100,000 entries", 0.2, noting, hundred("Rain."), SLOW_RUNS)
    ours, theirs = timed(long, "search", campaigns.NEEDLE), hundred("-contains", campaigns.NEEDLE)
    compare("`search` / jrnl, 100,000 entries", 0.4, ours, theirs, SLOW_RUNS)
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
    compare("first frame / bare app", 1.8, opening(small), bare_frame)
    compare("the same for a small campaign of one game", 1.8, opening(one_game), bare_frame)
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
    # As an installed wheel is.
    compileall.compile_dir(Path(__file__).parents[2] / "tracker", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ |= {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder}
        small = campaigns.cut_to(campaigns.campaign(home / "small", 300, 1000), 100)
        crowded = campaigns.cut_to(campaigns.campaign(home / "crowded", 3000, 4000), 100)
        middling = campaigns.campaign(home / "middling", 300, 10_000)
        long = campaigns.campaign(home / "long", 300, 100_000)
        print("| Measure | Target | Measured | |\n|---|---|---|---|")
        shell(home, small, middling, long, crowded)
        app(small, long, Table(home / "one").play_story("hunt"))
        pages(home, small)
        game_file(home)


if __name__ == "__main__":
    main()
