import pytest

# The dice of a misfortune with no effect, and of an encounter.
QUIET = "12,1,1,1,1"


@pytest.fixture
def tam(table):
    """A new hero, in a campaign whose game is Hakaba."""
    table.do("new Grass --game hakaba", "crew add Tam ha=2 ka=1 ba=1 skills=riding,haggling")
    return table


@pytest.fixture
def road(tam):
    """Tam with €1,000, a beast that carries 20 sacks, and 10 of supplies, at Ash on a map."""
    tam.do("carrier add Ox mule sacks=20", "item add supplies --count 10", "set caravan cash 1000")
    tam.do("route add Ash Brook", "route add Brook Cairn 2 terrain=wasteland", "set caravan at Ash")
    return tam
