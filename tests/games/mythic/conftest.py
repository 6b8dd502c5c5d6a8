import pytest

from tests.table import Table

JO = "str=11 con=14 siz=11 dex=11 int=11 pow=15 cha=7"
PLAIN = "str=11 con=10 siz=10 dex=10 int=10 pow=10 cha=10"


@pytest.fixture
def table(table):
    """Jo, who has Healing Rate 3 and chest 7, and Rook, who has 2 and 6 and is no Force user."""
    table.do("set settings game mythic")
    table.do(f"crew add Jo {JO} athletics=60 combat-style=60 weapons=shortsword credits=500")
    table.do(f"npc add Rook {PLAIN} combat-style=50 weapons=club")
    return table


@pytest.fixture
def fight(table):
    """Jo has the first turn. Both have 2 AP."""
    table.do("fight start Rook --dice 9,2")
    return table


@pytest.fixture
def duel(tmp_path):
    """Jo, a Force user with 3 AP, 3 Luck and 16 MP, and Foe. Each has chest 7, legs 5, a club."""
    duel = Table(tmp_path / "duel")
    duel.do("new Duel --game mythic")
    lines = (
        "crew add Jo str=11 con=11 siz=11 dex=13 int=13 pow=16 cha=11 combat-style=60 evade=60"
        " body=60 mind=60 environment=60 telekinesis=60 weapons=club",
        "npc add Foe str=11 con=11 siz=10 dex=13 int=13 pow=11 cha=11 combat-style=60"
        " athletics=30 evade=80 endurance=70 weapons=club",
    )
    duel.runner.run(*map(str.split, lines))
    return duel
