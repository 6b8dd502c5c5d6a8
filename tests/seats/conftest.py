import click
import pytest

from tests.table import Table
from tracker.core.errors import Refusal
from tracker.language import lines
from tracker.language.seats import SeatRunner
from tracker.language.shell import Terminal, error_line, reply_text
from tracker.ui.app import TrackerApp


class Seat(Table):
    """A player at the GM's table."""

    def __init__(self, table, name):
        self.saves, self.name = table.saves, name
        self.runner = SeatRunner(table.runner.saves, None, name)

    def say(self, line):
        """All that they are told, be it a reply or a refusal."""
        try:
            return reply_text(self.runner.run(lines.split(line) if isinstance(line, str) else line))
        except (Refusal, click.UsageError) as error:
            return error_line(error)

    def app(self, **terminal):
        runner = SeatRunner(self.runner.saves, None, self.name)
        return TrackerApp(runner, Terminal(players=True, **terminal))


@pytest.fixture
def seat():
    return Seat


@pytest.fixture
def gm(table):
    table.do(
        "crew add Vex stress=0/9 helm=2 money=10 gm-note=Doomed",
        "crew add Juno stress=0/9 helm=1 money=5",
        "item add rope --to Vex --count 3",
        "item add lamp --to Juno",
        "npc add Quill hp=6/6",
        "npc add Moreau --hidden",
        "clock add Doom 6",
    )
    return table


@pytest.fixture
def vex(gm):
    return Seat(gm, "Vex")
