import pytest

from tests.games.hunt.reading import consequences, injuries, rolled


def test_sacrificed_gear_cancels_an_injury_and_is_unusable_until_repaired(crew):
    crew.do("Oru gear armor", "harm Oru 4 burn", "gear sacrifice Oru armor")
    assert crew.get("Oru injury") == "0"
    assert "is sacrificed" in crew.refused("roll Oru resistance --gear armor")
    crew.do("gear repair Oru armor")
    assert rolled(crew, "roll Oru resistance --gear armor") == 2


def test_consequences_end_with_the_scene_unless_kept(crew):
    crew.do("scene start Dock", "consequence Oru 2 pinned", "consequence Oru 3 wanted")
    crew.do("set wanted kept yes", "scene end")
    sheet = crew.do("show Oru")
    assert ("wanted" in sheet, "pinned" in sheet) == (True, False)


def test_an_untreated_injury_never_heals_and_a_hospital_is_quick(crew):
    crew.do("harm Oru 4 burn", "time pass 10w")
    assert crew.get("Oru injury") == "4"
    crew.do("treat Oru --hospital", "time pass 2d")
    assert crew.get("Oru injury") == "0"


def test_a_vehicle_is_damaged_and_repaired_by_its_injuries(crew):
    crew.do("ship add Kite", "ship damage Kite thruster 3", "ship repair Kite thruster 2")
    assert crew.get("Kite injury") == "1"


@pytest.mark.parametrize(("severity", "wait"), [(2, "1d"), (3, "2d")])
def test_a_hospital_takes_one_day_or_two(crew, severity, wait):
    crew.do(f"harm Oru {severity}", "treat Oru --hospital", f"time pass {wait}")
    assert crew.get("Oru injury") == "0"
    crew.do("undo", f"time pass {int(wait[0]) * 24 - 1}h")
    assert crew.get("Oru injury") == str(severity)


def test_defeat_and_recovery_are_each_told_once(crew):
    told = [crew.do(f"harm Oru {each}") for each in ("1 cut", "4 burn", "1 bite")]
    assert ["is Defeated" in each for each in told] == [False, True, False]
    crew.do("Oru gear armor,pistol,SMG")
    told = [crew.do(f"gear sacrifice Oru {each}") for each in ("armor", "pistol", "SMG")]
    assert ["no longer Defeated" in each for each in told] == [False, True, False]


def test_an_injury_is_of_severity_five_at_most(crew):
    assert "Rule: injuries" in crew.refused("harm Oru 6")


def test_treatment_passes_over_a_permanent_injury_which_never_heals(crew):
    crew.do("harm Oru 2 scar", "harm Oru 1 cut", "set scar permanent yes", "treat Oru")
    assert "permanent" in crew.refused("treat Oru")
    crew.do("time pass 3w")
    assert injuries(crew, "Oru") == [2]


def test_one_of_a_stack_is_sacrificed_for_the_newest_harm(crew):
    crew.do("item add medkit --to Oru count=3", "harm Oru 2", "consequence Oru 3")
    crew.do("gear sacrifice Oru medkit")
    assert (injuries(crew, "Oru"), consequences(crew, "Oru")) == ([2], [])
    campaign = crew.saved.campaign
    kit = [campaign[id_] for id_ in campaign.ids_of("item")]
    assert [(each.count, each.state) for each in kit] == [(2, "ready"), (1, "sacrificed")]


def test_a_stack_of_two_keeps_one_when_sacrificed(crew):
    crew.do("item add medkit --to Oru count=2", "harm Oru 2", "gear sacrifice Oru medkit")
    assert rolled(crew, "roll Oru might --gear medkit") == 1


def test_a_repair_of_every_point_removes_a_vehicles_injury(crew):
    crew.do("ship add Kite", "ship damage Kite thruster 3", "ship repair Kite thruster 3")
    assert injuries(crew, "Kite") == []
