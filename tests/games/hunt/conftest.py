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


@pytest.fixture
def bounty(crew):
    crew.do(
        "hunt add Vane bounty=5001 dead=2000 waits-at=2 --hidden",
        "crossroads add Market",
        'crossroads add Foundry award=3 second="The forge is warm"',
        "lead add Slag at=Market to=Foundry",
        "lead add Boast at=Market to=Foundry false=yes",
        "lead add Receipt at=Foundry to=Market",
    )
    return crew
