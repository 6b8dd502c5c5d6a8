import pytest

from tests.table import Table


@pytest.fixture
def crew(tmp_path):
    """Two plain hunters, in a campaign of this game."""
    table = Table(tmp_path / "saves")
    table.do(
        "new Trial --game hunt",
        "crew add Oru species=ixtabuyek might=competent md=5 maneuvers=resolve,honor",
        "crew add Bel md=5",
    )
    return table
