def test_three_despicable_acts_haunt_and_each_haunting_needs_its_own_redemption(crew):
    crew.do(*["despicable Oru"] * 3, "collateral Oru", "redeem Oru")
    assert crew.get("Oru haunted") == "yes"
    crew.do("redeem Oru")
    assert crew.get("Oru haunted") == "no"


def test_an_advance_takes_three_quarries_and_not_the_scene_that_earned_it(crew):
    crew.do("Oru quarries 2", "hunt add Vane", "hunt add Rat significant=no", "hunt close Rat")
    assert "2 of 3" in crew.refused("advance Oru might poker")
    crew.do("scene start Dock", "hunt close Vane")
    assert "scene that earned it" in crew.refused("advance Oru might poker")
    crew.do("scene end", "advance Oru might poker --technique safehouse")
    asked = ("Oru might", "Oru talents", "Oru quarries", "Oru technique")
    assert crew.get(*asked) == ["gifted", "poker +1", "0", "safehouse"]


def test_haunting_blocks_an_advance_and_obsession_only_if_so_set(crew):
    crew.do("set crew quarries 6", "collateral Oru", "let-loose Bel Vane", "advance Bel might")
    assert "Rule: Haunted" in crew.refused("advance Oru might")
    crew.do("set settings obsession-blocks-advance yes")
    assert "Rule: Obsessed" in crew.refused("advance Bel might")


def test_a_campaign_may_advance_by_leads(crew):
    crew.do("set settings advance-by leads", "Oru leads 9", "hunt add Vane")
    assert "Oru has earned an advance" in crew.do("lead add Ticket --found")


def test_a_new_talent_that_is_nearly_an_old_one_earns_a_remark(crew):
    crew.do("Oru quarries 6", "Oru talents tracking")
    assert "not raised" not in crew.do("advance Oru logic tracking")
    assert "tracking is not raised" in crew.do("advance Oru logic trakcing")
