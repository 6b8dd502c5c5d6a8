import pytest


def test_a_severity_that_follows_the_difficulty_is_shown_as_what_it_comes_to(crew):
    crew.do("scene start Dock --difficulty 3/hunter", "task add Lock difficulty=4")
    assert crew.get("scene severity", "Lock severity") == ["3", "4"]


@pytest.mark.parametrize("scene", [["scene start Dock"], []])
def test_a_shared_task_is_so_much_for_each_active_hunter(crew, scene):
    crew.do(
        "crew add Cass", "crew add Dov status=away", *scene, "task add Lock difficulty=2/hunter"
    )
    assert crew.get("Lock difficulty", "Lock severity") == ["6", "2"]
    assert "6/6  Severity 2" in crew.do("show scene")
    crew.do("roll Oru might --against Lock --dice 6")
    assert crew.get("Lock difficulty") == "5"


def test_a_prepared_task_counts_the_hunters_when_its_scene_starts(crew):
    crew.do("scene add Vault difficulty=3/task", "task add Lock difficulty=2/hunter --scene Vault")
    assert crew.get("Lock difficulty") == "2/hunter"
    crew.do("crew add Cass", "scene start Vault")
    assert crew.get("Lock difficulty", "scene difficulty") == ["6", "3"]
