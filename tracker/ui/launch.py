"""Starting the app in a terminal, and stopping it when that terminal goes away."""

import asyncio
import codecs
import os
import signal
import sys
from functools import partial

from tracker.core.errors import Refusal
from tracker.language.runner import Runner
from tracker.language.shell import Terminal
from tracker.ui.app import TrackerApp


class TerminalApp(TrackerApp):
    def on_ready(self) -> None:
        if os.name == "posix":
            asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, self.hang_up)
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.leave)
        # The signal does not always come, and Textual would spin on a dead terminal for ever.
        self.set_interval(1, lambda: None if os.isatty(0) else self.hang_up())

    def hang_up(self) -> None:
        """An orderly exit writes to the terminal, and can hang on one that is gone."""
        self.remember()
        os._exit(0)


def launch(runner: Runner, terminal: Terminal) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The app needs a terminal. Try `tracker show`, or `ssh -t`.")
    if os.name == "posix":
        from textual.drivers import linux_driver

        # One byte of line noise that is not UTF-8 would otherwise crash Textual's reader.
        forgiving = partial(codecs.getincrementaldecoder("utf-8"), "ignore")
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: forgiving
    app = TerminalApp(runner, terminal)
    app.run(mouse=terminal.mouse)
    if app.return_code:
        sys.exit(app.return_code)
