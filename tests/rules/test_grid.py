import pytest

from tracker.rules.squares import between, square, squares


@pytest.fixture
def bay(table):
    table.do("crew add Ilse hp=9/9", "scene start Bay", "npc add Thug hp=6/6 --count 2 --enemy")
    table.do("grid add 12x8", "grid put Ilse b2", "grid put Thug 1 g4")
    return table


def test_a_diagonal_step_counts_as_one(bay):
    assert bay.do("grid distance Ilse Thug 1") == "5"


def test_a_dash_marks_a_block():
    assert [str(each) for each in squares("c3, e1 - f2")] == ["c3", "e1", "f1", "e2", "f2"]


def test_a_line_does_not_pass_through_a_square_whose_corner_it_touches():
    assert [str(each) for each in between(square("a1"), square("c3"))] == ["b2"]


def test_a_move_goes_round_the_walls(bay):
    bay.do("grid mark c1-c3 wall")
    assert "6 squares" in bay.do("grid move Ilse d2")


def test_only_a_ruling_moves_through_a_wall(bay):
    bay.do("grid mark c1-c8 wall")
    assert "no way" in bay.refused("grid move Ilse d2")
    bay.do("grid move Ilse d2 --force")
    assert bay.do("grid distance Ilse Thug 1") == "3"


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("grid add 27x8", "1 to 26"),
        ("grid add 4x4", "Thug 1 off the grid"),
        ("grid add big", "no size"),
        ("grid put Ilse m1", "a1 to l8"),
        ("grid put Ilse 4c", "no square"),
        ("grid put Ilse g4", "Thug 1 stands on g4"),
        ("grid mark a1-c3 wall", "Ilse stands on b2"),
        ("grid move Thug 2 a1", "not on the grid"),
    ],
)
def test_what_cannot_be_is_refused(bay, line, why):
    assert why in bay.refused(line)


def test_someone_who_is_removed_leaves_the_grid(bay):
    bay.do("remove Thug 1", "grid put Ilse g4")
    assert "Thug 1" not in bay.do("show scene").split("Lately")[0]


def test_a_prepared_scene_has_a_grid_of_its_own(bay):
    bay.do("scene add Vault", "grid add 4x4 --scene Vault", "grid put Ilse a1 --scene Vault")
    assert bay.do("grid distance Ilse Thug 1") == "5"


def test_someone_called_grid_keeps_their_shorthand(table):
    table.do("crew add Grid mark=1", "grid mark 3")
    assert table.get("Grid mark") == "3"
