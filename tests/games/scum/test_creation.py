import pytest

from tracker.games.scum.rules.tables import table as data


@pytest.mark.parametrize("playbook", data("playbooks"))
def test_every_playbook_starts_with_three_of_its_seven_dots_and_an_ability(table, playbook):
    assert "4 dots left" in table.do(f"crew add Oru --game scum playbook={playbook}")
    assert table.get("Oru starting") == data("playbooks")[playbook]["ability"]


def test_a_broken_creation_budget_earns_a_remark_and_stands(table):
    said = table.do("crew add Oru --game scum playbook=pilot dots=helm,rig,doctor,hack,sway")
    assert "8 dots" in said
    assert "above the usual 2 in helm" in said
    assert table.get("Oru helm", "Oru tend", "Oru doctor") == ["3", "1", "1"]


def test_a_character_is_copied_in_with_named_traumas(crew):
    crew.do("crew add Oru --game scum trauma=cold,soft")
    assert crew.get("Oru trauma", "Oru traumas") == ["2", "cold, soft"]
