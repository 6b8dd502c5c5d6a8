"""Where the `tracker` command starts."""

import gc
import io
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tracker.language.runner import Runner
    from tracker.language.shell import Terminal


def open_app(runner: "Runner", terminal: "Terminal") -> None:
    # Imported here, so that a shell command never pays for Textual.
    from tracker.ui.launch import launch

    gc.freeze()
    launch(runner, terminal)


def main() -> None:
    # What is imported lives until the end, so sweeping it for garbage is time lost.
    gc.disable()
    # Looking for pydantic plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    from tracker.language import shell

    gc.freeze()
    gc.set_threshold(100_000)
    gc.enable()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    status = shell.main(open_app)
    gc.freeze()  # or Python sweeps all that was imported since, on its way out
    sys.exit(status)


if __name__ == "__main__":
    main()
