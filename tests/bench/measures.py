"""Timing commands and the app, and printing a row of the table."""

import os
import shutil
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from tests.processes import TRACKER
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


def medians(ours, theirs, runs):
    """Of runs taken by turns, after one of each to warm up."""
    pairs = [(ours(), theirs()) for _ in range(runs + 1)][1:]
    return [median(side) for side in zip(*pairs, strict=True)]


def compare(title, target, ours, theirs, runs=RUNS, unit="ms"):
    report_ratio(title, target, *medians(ours, theirs, runs), unit)


def report_ratio(title, target, mine, other, unit="ms"):
    scale = 1000 if unit == "ms" else 1
    figures = f"{mine * scale:,.1f} {unit} / {other * scale:,.1f} {unit} = {mine / other:.2f}x"
    report(title, f"{target}x", figures, mine / other <= target)


def report(title, target, figures, met):
    print(f"| {title} | {target} | {figures} | {'met' if met else '**missed**'} |", flush=True)
