"""A campaign of 2,000 things, beside one of 200."""

import shutil
from functools import partial
from itertools import cycle
from pathlib import Path

from tests.bench import campaigns
from tests.bench.measures import (
    compare,
    medians,
    repaint,
    report_ratio,
    seconds,
    ticking,
    tracker,
)
from tests.table import Table
from tests.terminal import Terminal
from tracker.views.screens import SCREENS

SIZES = (2000, 200)
DOWN_AND_UP = ("\x1b[B", "\x1b[A")
# The screens that the building script fills.
BUSY = ("now", "crew", "caravan", "favours", "clocks", "journal", "world")
FEW_RUNS = 3


def rows(home):
    def building(things):
        script, folder = home / f"build{things}.tracker", home / f"built{things}"
        script.write_text(campaigns.building_script(things))
        shutil.rmtree(folder, ignore_errors=True)
        return seconds(tracker(Table(folder), "run", str(script)))

    def copy(table):
        shutil.rmtree(home / "copy", ignore_errors=True)
        return Table(Path(shutil.copytree(table.saves, home / "copy")))

    compare(
        "`run` of the building script, 2,000 things / 200",
        10,
        *(partial(building, n) for n in SIZES),
        FEW_RUNS,
    )
    big, small = (Table(home / f"built{things}") for things in SIZES)
    shown = {
        screen: medians(*(partial(seconds, tracker(t, "show", screen)) for t in (big, small)), 5)
        for screen in SCREENS
    }
    _worst("`show` of a screen", 2, shown)
    _in_the_app(big, small)

    def ten_years():
        return seconds(tracker(copy(big), "time", "pass", "520w"))

    compare("`time pass 520w` / `tick`, 2,000 things", 8, ten_years, ticking(big), FEW_RUNS)
    items = home / "items.csv"
    items.write_text("name,count,size\n" + "".join(f"Good {n},1,1sp\n" for n in range(2000)))

    def importing():
        return seconds(tracker(copy(small), "import", str(items), "--to", "Hero0"))

    compare("`import` of 2,000 items / `tick`", 5, importing, ticking(small), FEW_RUNS)


def _in_the_app(big, small):
    """The change is a tick that is undone and redone, since that works on any screen."""
    moves, changes = {}, {}
    for table in (big, small):
        table.runner.run(["tick", "Metronome"])
    with Terminal(tracker(big)) as first, Terminal(tracker(small)) as second:
        for terminal in (first, second):
            terminal.wait_for("Clocks")
            terminal.settle(1)
        for screen in BUSY:
            moves[screen] = _pressing((first, second), screen, DOWN_AND_UP)
            changes[screen] = _pressing((first, second), screen, "uU")
    _worst("a cursor move", 1.3, moves)
    _worst("a change and its repaint", 2, changes)


def _pressing(terminals, screen, keys):
    def press(terminal, keys):
        return repaint(terminal, next(keys))[0]

    for terminal in terminals:
        repaint(terminal, str(SCREENS.index(screen)))
    return medians(*(partial(press, each, cycle(keys)) for each in terminals), 7)


def _worst(title, target, by_screen):
    screen = max(by_screen, key=lambda each: by_screen[each][0] / by_screen[each][1])
    report_ratio(f"{title}, 2,000 things / 200, at worst ({screen})", target, *by_screen[screen])
