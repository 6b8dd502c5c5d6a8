def test_example_1_sacks_stones_soaps_and_coin_add_up_exactly(tam):
    tam.do("set settings coin-has-bulk yes", "set Tam cash 500")
    tam.do("item add load --to Tam --size '2sk 3st 5sp'")
    assert tam.get("Tam load") == "25.5"


def test_example_2_four_points_give_life_and_slots(tam):
    assert tam.get("Tam life", "Tam physical-slots", "Tam metaphysical-slots") == ["2", "9", "8"]
    assert "5 points" in tam.do("crew add Oda ha=3 ka=2 ba=0")
    assert tam.get("Oda ha", "Oda ha.max", "Oda ba.max") == ["3", "3", "0"]


def test_example_3_conditions_take_slots_from_gear(tam):
    tam.do("item add chain --to Tam", "item add bolter --to Tam")
    tam.do("item add ammo --to Tam --count 2", "harm Tam physical limp")
    assert tam.get("Tam load", "Tam capacity") == ["8", "9"]
    assert "overloaded by 1st" in tam.do("item add great sword --to Tam")


def test_one_packed_sack_may_be_carried_in_place_of_all_else(tam):
    assert "overloaded" not in tam.do("item add supplies --to Tam")
    assert "overloaded" in tam.do("item add dagger --to Tam")
