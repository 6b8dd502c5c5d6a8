def test_example_9_armour_cancels_its_size_and_keeps_its_slots(tam):
    tam.do("item add scale --to Tam", *["harm Tam 1 --armour"] * 3)
    assert tam.get("Tam injuries", "Tam load", "scale worn") == ["1", "2", "2"]
    tam.do("item repair scale")
    assert tam.get("scale worn") == "0"


def test_hot_armour_tires_and_powered_armour_boosts(tam):
    tam.do("item add spectral --to Tam", "boost Tam", "fatigue crew cold")
    assert tam.get("spectral worn", "Tam physical") == ["1", "fatigue"]
    assert "hot armour" in tam.refused("fatigue Tam exertion")


def test_one_of_a_stack_wears_alone(tam):
    tam.do("item add shield --to Tam --count 2", "harm Tam 3 --armour")
    assert tam.get("Tam injuries", "Tam load") == ["1", "2"]


def test_a_weapon_from_a_carrier_is_known_for_what_it_is(road):
    road.do("item add bow --to Ox", "item move bow Tam", "attack Tam --dice 1")
    assert road.get("bow strikes", "Tam injuries") == ["1", "0"]
