import os
from datetime import UTC, datetime

import pytest

from tests.table import Table
from tracker.language.runner import Runner

os.environ.pop("NO_COLOR", None)
for name in [name for name in os.environ if name.startswith("TRACKER_")]:
    del os.environ[name]
os.environ |= {"TRACKER_DEBUG": "1", "TRACKER_AUTHOR": "gm"}


def pytest_itemcollected(item):
    if "snap_compare" in getattr(item, "fixturenames", ()):
        item.add_marker("snapshot")


@pytest.fixture(autouse=True)
def one_evening(monkeypatch):
    """The journal shows real dates, which snapshots must not depend on."""
    monkeypatch.setattr(Runner, "now", lambda runner: datetime(2031, 5, 14, 19, 30, tzinfo=UTC))


@pytest.fixture
def table(tmp_path):
    """An empty campaign of no game."""
    table = Table(tmp_path / "saves")
    table.do("new Trial")
    return table


@pytest.fixture
def story(tmp_path):
    """Makes a campaign from the `story.tracker` of a game, of "core", or from the demo."""
    return lambda name: Table(tmp_path / "saves").play_story(name)
