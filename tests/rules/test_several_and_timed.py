"""Harm to several at once, and conditions that end by themselves."""

import pytest


@pytest.fixture
def bay(table):
    table.do("crew add Wen hp=9/9", "scene start Bay", "npc add Thug hp=6/6 --count 2 --enemy")
    return table


@pytest.mark.parametrize("line", ['harm "Thug 1,Thug 2" 3', 'set "Thug 1, Thug 2" hp -3'])
def test_several_are_harmed_in_one_entry(bay, line):
    bay.do(line)
    assert len(bay.reply.entries) == 1
    assert bay.get("'Thug 1' hp", "'Thug 2' hp") == ["3", "3"]


def test_one_wrong_name_harms_nobody(bay):
    assert "Nobody" in bay.refused('harm "Thug 1,Nobody" 3')


def test_a_name_with_a_comma_wins(bay):
    bay.do('npc add "Wen, Thug 1" hp=5/5', 'harm "Wen, Thug 1" 1')
    assert bay.get('"Wen, Thug 1" hp', "Wen hp") == ["4", "9"]


def test_a_condition_ends_after_its_rounds(bay):
    bay.do("scene round", "harm Wen stunned --for 2r", "scene round")
    assert bay.get("Wen conditions") == "stunned"
    bay.do("scene round")
    assert bay.get("Wen conditions") == ""


def test_a_condition_ends_after_its_time(bay):
    bay.do("harm Wen drunk --for 2h", "time pass 1h")
    assert bay.get("Wen conditions") == "drunk"
    bay.do("time pass 1h")
    assert bay.get("Wen conditions") == ""


def test_a_length_needs_a_condition(bay):
    assert "needs a condition" in bay.refused("harm Wen 2 --for 2r")


def test_a_character_can_start_as_a_copy(bay):
    bay.do("crew add Pell --like Wen helm=2")
    assert bay.get("Pell hp", "Pell helm") == ["9", "2"]
