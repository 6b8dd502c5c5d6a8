import pytest


@pytest.mark.parametrize(
    ("value", "dice", "helm"),
    [
        ("-[[2d4]]", "1,2", 7),
        ("+[[d4+@helm]]", "1", 21),
        ("[[2d4[fire]]]", "1,2", 3),
        ("[[d4-3]]", "1", -2),
        ("-[[d4-3]]", "1", 12),
    ],
)
def test_dice_are_rolled_where_a_number_may_stand(table, value, dice, helm):
    table.do("crew add Wen helm=10", f"set Wen helm {value} --dice {dice}")
    assert table.get("Wen helm") == str(helm)


@pytest.mark.parametrize("like", ["", "--like Wen"])
def test_each_copy_rolls_anew(table, like):
    table.do("crew add Wen", f"npc add Rat hp=[[2d4]] --count 3 {like} --dice 1,1,2,2,3,3")
    assert table.get('"Rat 1" hp', '"Rat 2" hp', '"Rat 3" hp') == ["2", "4", "6"]
    table.do('set "Rat 1" hp +1')
    assert table.get('"Rat 1" hp') == "3"


def test_a_rolled_track_is_a_track(table):
    table.do("npc add Rat hp=[[2d4]]/8 --got 5", "harm Rat 2")
    assert table.get("Rat hp") == "3"


def test_texts_links_and_bare_dice_stay_as_written(table):
    table.do('crew add Wen sword=1d8 home=[[Dock]] news="[[d6 rumours]]"', "set Wen notes [[2d4]]")
    values = table.get("Wen sword", "Wen home", "Wen news", "Wen notes")
    assert values == ["1d8", "[[Dock]]", "[[d6 rumours]]", "[[2d4]]"]


def test_bad_dice_for_a_number_change_nothing(table):
    table.do("crew add Wen helm=2")
    assert "not a roll" in table.refused("set Wen helm -[[2d]]")


def test_the_roll_for_a_hidden_npc_is_hidden(table):
    table.do("npc add Rat hp=[[2d4]] --hidden")
    assert "2d4" in table.do("log") and "2d4" not in table.do("log --players")
