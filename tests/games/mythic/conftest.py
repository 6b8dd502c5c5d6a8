import pytest

JO = "str=11 con=14 siz=11 dex=11 int=11 pow=15 cha=7"
PLAIN = "str=11 con=10 siz=10 dex=10 int=10 pow=10 cha=10"


@pytest.fixture
def table(table):
    """Jo, who has Healing Rate 3 and chest 7, and Rook, who has 2 and 6 and is no Force user."""
    table.do("set settings game mythic")
    table.do(f"crew add Jo {JO} athletics=60 combat-style=60 weapons=shortsword credits=500")
    table.do(f"npc add Rook {PLAIN} combat-style=50 weapons=club")
    return table
