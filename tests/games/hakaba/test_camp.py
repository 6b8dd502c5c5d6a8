def test_a_stopped_week_has_one_action_for_each_hero(road):
    road.do("crew add Oda", "forage Tam --dice 4", "care Oda Tam", "lodge Oda --dice 4,1,2")
    assert "one action a week" in road.refused("guard Tam hide")
    road.do("caravan stop --dice 12", "carouse Tam --dice 6,1,9")
    assert road.get("caravan supplies", "caravan cash", "Tam xp") == ["10", "293", "1000"]


def test_a_butchered_animal_is_two_sacks(road):
    road.do("carrier add Mule", "butcher Mule")
    assert road.get("caravan supplies") == "12"
