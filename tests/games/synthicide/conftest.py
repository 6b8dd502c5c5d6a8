import pytest

from tests.table import Table

MARCU = (
    'crew add Marcu bioclass=skinbag legacy="dying breed" bonus=awareness aspect=scoundrel '
    'penalty=nerve motivation=friends talent="operate navigation" focus=navigation '
    'armor="expert combat vest" weapon="retrofit pistol" food=1 money=12'
)
SHAROOK = (
    'crew add Sharook legacy="mutant dog" mutations="perfect sneak,anaerobic" aspect="bulb head" '
    "points=influence,influence penalty=operation motivation=friends powers=fade,teleport "
    'armor="combat vest" weapon="retrofit pistol" illuminix=7 food=1 money=16'
)
ODILE = (
    "crew add Odile bioclass=scraphead operation=3 focus=medicine "
    'powers="field surgery,craft drugs" package="chop doc"'
)


@pytest.fixture
def game(table):
    """Marcu, and a guard to shoot at."""
    table.do("set settings game synthicide", MARCU)
    table.do('npc add Guard hp=40 armor-defense=8 attacks="club +2/+3"')
    return table


@pytest.fixture
def sharook(game):
    """Adds Sharook, and is what was said about him."""
    return game.do(SHAROOK)


@pytest.fixture
def odile(game):
    return game.do(ODILE)


@pytest.fixture
def fight(game):
    """A battle in which Marcu has the first turn."""
    game.do("fight start Guard --dice 5,5")
    return game


@pytest.fixture
def al(table):
    """A Bulb Head with Influence 1, 35 HP and defenses 4/4/6, and nobody else."""
    table.do("set settings game synthicide")
    table.do('crew add Al bioclass=skinbag aspect="bulb head" powers=fade illuminix=3')
    return table


@pytest.fixture
def demo(tmp_path):
    """Round 2 on the grid. Vesper has the turn, on e4, and the Foreman is on g3."""
    table = Table(tmp_path / "demo")
    table.runner.run(["demo", "synthicide"])
    return table
