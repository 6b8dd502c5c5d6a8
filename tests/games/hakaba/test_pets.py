def test_a_pet_fills_a_slot_and_grows_with_a_pick(tam):
    tam.do("learn Tam pet Pip --slot physical", "award Tam 500", "advance Tam pet Pip")
    assert tam.get("Tam load", "Pip level") == ["1", "2"]


def test_a_new_heros_pet_is_their_gift(tam):
    assert "new hero" not in tam.do("crew add Oda pets=Moth skills=lore,riding")
    assert tam.get("Oda pets", "Moth owner", "Moth level") == ["Moth", "Oda", "1"]
    assert "has 2 spells, mutations or pets" in tam.do("crew add Pim pets=Gnat spells=Glow")


def test_the_field_takes_on_and_lets_go_of_pets(tam):
    tam.do("learn Tam pet Pip", "npc add Hound level=2", "set Tam pets +Hound")
    assert tam.get("Tam pets", "Pip level", "Hound level") == ["Pip, Hound", "1", "2"]
    tam.do("set Tam pets Hound")
    assert tam.get("Tam pets", "Pip owner") == ["Hound", ""]
    assert "has that name" in tam.refused("crew add Oda pets=Hound")


def test_a_hidden_heros_pet_is_hidden_too(tam):
    tam.do("crew add Oda pets=Moth --hidden")
    assert "Moth" not in tam.do("export markdown --players")
