import pytest


@pytest.mark.parametrize(
    ("cover", "moves", "defense"), [(0, 0, 8), (0, 1, 9), (2, 0, 11), (4, 0, 12)]
)
def test_defending_adds_to_cover_but_in_the_open_only_after_a_move(fight, cover, moves, defense):
    fight.do(f"set Marcu cover {cover}", *["action Marcu move"] * moves, "action Marcu defend")
    assert "once a turn" in fight.refused("action Marcu defend")
    assert f"against {defense}," in fight.do("fight next", "attack Guard Marcu")


def test_keeping_watch_ends_the_turn_and_pays_for_an_attack_later(fight):
    fight.do("action Marcu watch --detail door --hold 1", "attack Marcu Guard")
    assert fight.get("scene turn") == "Guard"
    assert "turn order" in fight.refused("attack Marcu Guard")


def test_the_overpowered_cannot_move_until_they_shake_it_off(fight):
    fight.do("advantage Marcu Guard overpower", "fight next")
    assert "cannot move" in fight.refused("action Guard move")
    assert "-2 overpowered" in fight.do("attack Guard Marcu")
    fight.do("action Guard shake-off", "action Guard move")


def test_a_scoundrels_advantage_gives_three_once_and_a_free_move(fight):
    fight.do("advantage Marcu Guard attack-bonus", "action Marcu move")
    assert "+3 advantage" in fight.do("attack Marcu Guard")
    assert "advantage" not in fight.do("attack Marcu Guard --force")


def test_a_takedown_costs_both_a_turn_and_can_be_renewed(fight):
    fight.do("advantage Marcu Guard ranged-takedown")
    assert "0 AC left" in fight.refused("attack Guard Marcu")
    fight.do("action Guard move", "fight next")
    assert "0 AC left" in fight.refused("attack Marcu Guard")
    fight.do("advantage Marcu Guard adjacent-takedown")
    assert "cannot move" in fight.refused("action Guard move")


@pytest.mark.parametrize(("die", "after"), [(5, ["no", "2"]), (4, ["yes", "1"])])
def test_missing_an_advantage_by_five_brings_its_mishap(fight, die, after):
    fight.do(f"advantage Marcu Guard adjacent --difficulty 9 --dice {die}")
    assert fight.get("Marcu overpowered", "Marcu ac-left") == after


def test_techless_will_lasts_until_the_next_turn_and_armor_caps_it(fight):
    fight.do("will Marcu combat")
    assert fight.get("Marcu att") == "4"
    fight.do("scene round", "will Marcu speed")
    assert fight.get("Marcu att", "Marcu speed.now") == ["1", "3"]
