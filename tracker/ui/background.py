"""A long command, run beside the app so that it can be watched and stopped."""

import asyncio
from collections.abc import Callable, Sequence
from copy import copy

from tracker.core.errors import Refusal
from tracker.language.client import Progress
from tracker.language.runner import Reply, Runner

LOOK_EVERY = 0.1


class BackgroundRun:
    """It has a runner of its own. Stopping it is a refusal, so nothing of it is saved."""

    def __init__(self, runner: Runner, words: Sequence[str]) -> None:
        self.runner, self.words = copy(runner), words
        self.runner.on_progress = self._reached
        self.progress: Progress | None = None
        self.stopped = False

    def _reached(self, progress: Progress) -> None:
        if self.stopped:
            raise Refusal("Stopped. Nothing has changed.")
        self.progress = progress

    async def run(self, meanwhile: Callable[[], None]) -> Reply:
        running = asyncio.ensure_future(asyncio.to_thread(self.runner.run, self.words))
        try:
            while not (await asyncio.wait([running], timeout=LOOK_EVERY))[0]:
                meanwhile()
        except asyncio.CancelledError:
            self.stopped = True
            running.cancel()
            raise
        return running.result()
