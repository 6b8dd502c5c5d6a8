"""A campaign to try commands on, which checks on every one of them that undo would work."""

import asyncio
import re
from pathlib import Path
from random import Random

import click
import pytest

from tracker.core.errors import Refusal
from tracker.core.models import dump, load
from tracker.core.registry import FILE_GAMES, TITLES
from tracker.language import lines
from tracker.language.runner import Runner
from tracker.language.shell import Terminal, error_line, reply_text
from tracker.shipped import DEMO
from tracker.store.saves_folder import SavesFolder

HOME = Path(__file__).parent
# A small campaign for each game, and one of no game.
STORIES = {"core": HOME / "story.tracker"} | {
    g: HOME / "games" / g / "story.tracker" for g in TITLES
}
STORIES[FILE_GAMES] = HOME / "games" / "own" / "story.tracker"
NAMES = sorted(STORIES)
DEMO_GAMES = set(re.findall(r"--game (\w+)", DEMO.read_text("utf-8"))) - {"none"}


def need_every_game():
    if missing := DEMO_GAMES - TITLES.keys():
        pytest.skip(f"a mixed table needs {missing}")


class Table:
    def __init__(self, saves, seed=1):
        self.saves = saves
        self.runner = Runner(SavesFolder(saves))
        self.runner.chance = Random(seed)

    @property
    def saved(self):
        return self.runner.save.read()

    @property
    def state(self):
        return self.saved.campaign.records

    def do(self, *commands):
        """Run typed lines one by one. Returns what the last one said."""
        for line in commands:
            before = self.state if self.runner.saves.campaigns() else None
            folder = before and self.runner.save.folder
            self.reply = self.runner.run(lines.split(line) if isinstance(line, str) else line)
            assert all(action.label in reply_text(self.reply) for action in self.reply.prompts)
            if self.reply.entries and folder == self.runner.save.folder:
                self._check_that_it_reverts_to(before)
        return "\n".join(filter(None, [self.reply.text, *self.reply.told]))

    def _check_that_it_reverts_to(self, before):
        campaign = self.saved.campaign
        assert not list(campaign.dangling())
        campaign.revert(reversed([c for entry in self.reply.entries for c in entry.changes]))
        campaign.diff()
        # A record of an earlier format gains its newer fields when it is first changed.
        assert campaign.records == before or _filled_out(campaign.records) == _filled_out(before)

    def get(self, *asked):
        """`get("Vex stress")` is one value, and `get("Vex stress", "Vex hp")` a list of them."""
        values = [self.runner.run(lines.split(f"get {each}")).text for each in asked]
        return values[0] if len(values) == 1 else values

    def refused(self, line):
        """Run a line that must be refused and change nothing. Returns the message."""
        before = self.runner.save.head.read_bytes()
        try:
            self.runner.run(lines.split(line))
        except (Refusal, click.UsageError) as error:
            assert self.runner.save.head.read_bytes() == before
            return error_line(error)
        raise AssertionError(f"not refused: {line}")

    def script(self, text):
        path = self.saves.parent / "script.tracker"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return f'run "{path}"'

    def play_story(self, name):
        if name == "demo":
            need_every_game()
        self.runner.run(["demo"] if name == "demo" else ["run", str(STORIES[name])])
        return self

    def app(self, **terminal):
        from tracker.ui.app import TrackerApp

        runner = Runner(SavesFolder(self.saves))
        runner.chance = Random(1)
        return TrackerApp(runner, Terminal(**terminal))

    def press(self, *steps, size=(80, 24), **terminal):
        """Open the app, press keys, and return the text on the screen. See `keys` for the steps."""

        async def drive():
            app = self.app(**terminal)
            async with app.run_test(size=size) as pilot:
                await play(pilot, *steps)
                app.remember()
                return screen_text(app)

        return asyncio.run(drive())


def _filled_out(records):
    return {id_: dump(load(id_, record)) for id_, record in records.items()}


def keys(step):
    """`"5 a ~Doom enter"`: key names, with `~` before text to type, in which `_` is a space."""
    for word in step.split():
        yield from word[1:].replace("_", " ") if word[0] == "~" and word[1:] else [word]


async def play(pilot, *steps):
    """A step is keys, or a function that is called with the app."""
    from textual import events

    await pilot.pause()
    for step in steps:
        if callable(step):
            step(pilot.app)
        for key in [] if callable(step) else keys(step):
            # The pilot's own `press` waits for the processor to idle, which takes far longer.
            event = events.Key(key, {"space": " "}.get(key, key if len(key) == 1 else None))
            # A y or n that is not part of a text comes after a pause, as an answer does.
            event.time += 60 * (key in "yn" and key in step.split())
            pilot.app.post_message(event)
        await _caught_up(pilot)


async def _caught_up(pilot):
    await _keys_taken(pilot)
    while pilot.app.workers and not pilot.app._exit:
        await _keys_taken(pilot)
        if not pilot.app.workers:
            await _keys_taken(pilot)


async def _keys_taken(pilot):
    done = asyncio.Event()
    pilot.app.call_later(done.set)
    if not pilot.app._exit:
        await asyncio.wait_for(done.wait(), 120)
        await pilot.pause()


def screen_text(app):
    from rich.console import Console

    console = Console(width=app.size.width, height=app.size.height)
    frame = app.screen._compositor.render_update(full=True, screen_stack=app._background_screens)
    return "".join(each.text for each in console.render(frame) if not each.control)
