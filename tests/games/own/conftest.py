from pathlib import Path

import pytest

from tests.table import Table

FEN = Path(__file__).with_name("fen.toml").read_text("utf-8")
REACH = Path(__file__).with_name("reach.yaml")


@pytest.fixture
def write(tmp_path):
    """Saves the example game with some texts replaced and more added. Returns its quoted path."""

    def write(changes=None, more=""):
        text = FEN
        for old, new in (changes or {}).items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "fen.toml").write_text(text + more, "utf-8")
        return f'"{tmp_path / "fen.toml"}"'

    return write


@pytest.fixture
def begin(tmp_path):
    """Starts a campaign of a game, and runs some lines in it."""

    def begin(game, *lines):
        table = Table(tmp_path / "saves")
        table.do(f"new Marsh --game {game}", *lines)
        return table

    return begin


@pytest.fixture
def fen(begin, write):
    return begin(write(), "crew add Tam grit=2")


@pytest.fixture
def forge(begin):
    return begin("starforged", "crew add Kira edge=3 heart=2 iron=2")


@pytest.fixture
def reach(forge):
    forge.do(f'import "{REACH}"')
    return forge
