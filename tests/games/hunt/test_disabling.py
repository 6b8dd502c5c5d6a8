import pytest


def test_stun_costs_a_turn_and_an_emp_switches_gear_off_for_the_scene(crew):
    crew.do("Oru gear stungun", "scene start Dock", "enemy add marauder")
    crew.do("roll Oru might --gear stungun --against Marauder --dice 6")
    assert crew.get("Marauder difficulty", "scene acted") == ["2", "Marauder"]
    crew.do("roll Oru might --defend 3 --attack emp --dice 6")
    assert crew.get("Oru injury", "stungun state") == ["0", "switched off"]
    crew.do("scene end")
    assert crew.get("stungun state") == "ready"


def test_a_stun_after_ones_turn_costs_the_next(crew):
    crew.do("scene start Dock", "scene phase shoot", "roll Oru might --dice 6")
    crew.do("roll Oru might --defend 2 --attack stun --dice 6", "scene round")
    assert crew.get("scene acted", "Oru injury") == ["Oru", "0"]
    crew.do("scene round")
    assert crew.get("scene acted") == ""


def test_a_stun_before_ones_turn_costs_only_that_one(crew):
    crew.do("scene start Dock", "scene round", "roll Oru might --defend 2 --attack stun --dice 6")
    assert crew.get("scene acted") == "Oru"
    crew.do("scene round")
    assert crew.get("scene acted") == ""


@pytest.mark.parametrize(
    ("before", "acted"),
    [([], ""), (["scene round"], ""), (["scene round", "scene act Oru"], "Oru")],
)
def test_luck_pressed_to_a_success_takes_a_stun_back(crew, before, acted):
    crew.do("scene start Dock", *before, "roll Oru might --defend 2 --attack stun --dice 6")
    crew.do("press Oru 1 --dice 6")
    assert crew.get("scene acted") == acted
    crew.do("scene round")
    assert crew.get("scene acted") == ""


def test_luck_pressed_in_vain_stuns_no_second_time(crew):
    crew.do("scene start Dock", "scene round", "roll Oru might --defend 2 --attack stun --dice 6")
    crew.do("press Oru 1 --dice 1", "scene round")
    assert crew.get("scene acted") == ""


@pytest.mark.parametrize(
    ("then", "state"),
    [
        ("press Oru 1 --dice 6", "ready"),
        ("press Oru 1 --dice 1", "switched off"),
        ("time pass 1h", "ready"),
    ],
)
def test_an_emp_is_undone_by_luck_or_by_time_between_scenes(crew, then, state):
    crew.do("Oru gear stungun,pistol", "roll Oru might --defend 2 --attack emp --dice 6")
    assert crew.get("pistol state") == "ready"
    crew.do(then)
    assert crew.get("stungun state") == state


def test_an_enemys_shields_come_back_after_the_scene_of_an_emp(crew):
    crew.do("Oru gear EMP grenade", "scene start Dock", "npc add Bot difficulty=3 shields=2")
    crew.do("roll Oru might --gear EMP --against Bot --dice 6")
    assert crew.get("Bot shields", "Bot difficulty", "scene spare") == ["0", "3", "0"]
    crew.do("scene end")
    assert crew.get("Bot shields") == "2"
