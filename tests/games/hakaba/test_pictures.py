import pytest

from tests.ui.pictures import matches

PICTURES = {
    "now": "0",
    "hero": "1 down",
    "new hero": "1 a ~Zed enter enter + + down +",
    "roll": "1 r right x t",
    "harm": "1 x",
    "treat": "1 down f",
    "rest": "1 z",
    "cast": "1 down c o",
    "price": "1 down c 2 enter c",
    "road": "3",
    "slots": "3 down down",
    "destination": "3 g",
    "week": "3 W c",
    "ba": "3 W 5 enter B",
    "travelled": "3 W ~12 enter",
    "fight": "8 >",
    "attack": "8 w f",
    "morale": "8 down down down r",
    "creature": "9 down down down down",
    "place": "9" + " down" * 9,
}


@pytest.fixture
def demo(table):
    table.runner.run(["demo", "hakaba"])
    return table


@pytest.mark.parametrize("name", PICTURES)
def test_the_view_is_as_it_was(snap_compare, demo, name):
    assert matches(snap_compare, demo, PICTURES[name])


def test_the_players_road_is_as_it_was(snap_compare, demo):
    assert matches(snap_compare, demo, "3", players=True)
