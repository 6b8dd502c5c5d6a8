"""Where the `tracker` command starts."""

import io
import sys

from tracker.commands import shell
from tracker.commands.desk import Desk


def open_app(desk: Desk, terminal: shell.Terminal) -> None:
    # Imported here, so that a shell command never pays for Textual.
    from tracker.ui.launch import launch

    launch(desk, terminal)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    sys.exit(shell.main(open_app))


if __name__ == "__main__":
    main()
