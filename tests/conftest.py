import os

import pytest

from tests.table import Table

os.environ.pop("NO_COLOR", None)
for name in [name for name in os.environ if name.startswith("TRACKER_")]:
    del os.environ[name]
os.environ |= {"TRACKER_DEBUG": "1", "TRACKER_AUTHOR": "gm"}


@pytest.fixture
def table(tmp_path):
    """An empty campaign of no game."""
    table = Table(tmp_path / "saves")
    table.do("new Trial")
    return table


@pytest.fixture
def story(tmp_path):
    """Makes a campaign from one of the scripts in `tests/stories`."""
    return lambda name: Table(tmp_path / "saves").play_story(name)
