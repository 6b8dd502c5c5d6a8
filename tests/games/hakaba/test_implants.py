import pytest


def test_example_11_a_biomantic_mishap_takes_ha_or_else_a_slot(tam):
    tam.do("implant Tam muscular --dice 1", "crew add Oda ka=4", "implant Oda neural --dice 1")
    assert tam.get("Tam ha.max", "Oda physical-slots") == ["1", "6"]


def test_an_implant_helps_once_a_day(tam):
    tam.do("implant Tam jewel")
    assert "with advantage" in tam.do("roll Tam ka --implant --dice 2")
    assert "once a day" in tam.refused("roll Tam ka --implant")
    assert "with advantage" in tam.do("time pass 1d", "roll Tam ka --implant")


def test_a_vome_implant_takes_cash_and_sometimes_blood_each_week(tam):
    tam.do("implant Tam vome arm", "set Tam cash 7", "time pass 1w --dice 1")
    assert tam.get("Tam cash", "Tam injuries") == ["2", "1"]
    assert "may corrupt" in tam.do("time pass 1w --dice 2")


def test_an_implant_of_your_own_has_its_tags_risks_and_its_saves(tam):
    assert "--new fits" in tam.refused("implant Tam 'laser eye'")
    tam.do("implant Tam 'laser eye' --new --tags biomantic,vampiric --saves ha --dice 1")
    assert tam.get("Tam implants", "Tam ha.max") == ["laser eye", "1"]
    assert "with advantage" in tam.do("roll Tam ha --implant")
    assert "no implant that helps" in tam.refused("roll Tam ka --implant")
    tam.do("time pass 1w --dice 1", "crew add Oda", "implant Oda laser --dice 1")
    assert tam.get("Tam injuries", "Oda ha.max") == ["1", "1"]


def test_a_typo_in_an_implants_tags_or_saves_is_refused(tam):
    assert "Did you mean vampiric" in tam.refused("implant Tam eye --new --tags vampric")
    assert "Choose ha, ka or ba" in tam.refused("implant Tam eye --new --saves luck")
    assert "Add --new" in tam.refused("implant Tam jewel --tags vampiric")


def test_a_listed_implant_called_new_is_still_the_listed_one(tam):
    tam.do("implant Tam Neural Overdrive --new --dice 1")
    assert tam.get("Tam implants", "Tam ha.max") == ["neural overdrive", "1"]


@pytest.mark.parametrize("line", ["crew add Bo", "npc add Bo level=2", "npc add Bo --hidden"])
def test_a_substitute_takes_a_vampiric_implants_injury(tam, line):
    tam.do(line, "implant Tam vome arm", "set Tam sacrifice Bo", "time pass 1w --dice 1")
    assert tam.get("Tam injuries", "Bo injuries") == ["0", "1"]
    assert ("Bo" in tam.do("log --players")) == ("hidden" not in line)


@pytest.mark.parametrize("line", ["harm Goat 1", "remove Goat", "set Tam sacrifice none"])
def test_the_owner_is_injured_once_the_substitute_is_gone(tam, line):
    tam.do("npc add Goat", "implant Tam ego", "set Tam sacrifice Goat", line)
    tam.do("time pass 1w --dice 1")
    assert tam.get("Tam injuries") == "1"


def test_a_substitute_must_be_able_to_take_injuries(tam):
    tam.do("npc add Clerk --game none")
    assert "hero or a creature" in tam.refused("set Tam sacrifice Clerk")


def test_a_suppressed_implant_gives_no_benefit(road):
    road.do("implant Tam radiothermal", "set Tam suppressed radiothermal heart", "time pass 1w")
    assert road.get("caravan supplies") == "9"
