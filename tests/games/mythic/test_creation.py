import pytest

TENS = "str=10 con=10 siz=10 dex=10 int=10 pow=10 cha=10"


def sheet(table, name, fields):
    return table.get(*(f"{name} {field}" for field in fields.split()))


def test_example_1_derived_numbers(table):
    table.do("crew add Ann str=11 con=14 siz=11 dex=11 int=11 pow=11 cha=7")
    assert sheet(table, "Ann", "ap damage-modifier initiative") == ["2", "none", "11"]
    assert sheet(table, "Ann", "hp.head hp.chest hp.abdomen hp.left-arm hp.left-leg") == [*"57645"]
    assert sheet(table, "Ann", "healing-rate luck mp experience-modifier") == ["3", "2", "11", "0"]


def test_example_2_a_big_body_and_a_resilient_one(table):
    table.do("crew add Ann str=20 con=13 siz=23 dex=10 int=13")
    assert sheet(table, "Ann", "damage-modifier initiative brawn") == ["+1d8", "12", "43"]
    assert sheet(table, "Ann", "hp.head hp.chest hp.left-arm") == ["8", "10", "7"]
    table.do("set Ann gifts +resilient")
    assert sheet(table, "Ann", "hp.head hp.chest hp.left-arm") == ["12", "14", "11"]


def test_example_12_no_block_takes_a_skill_above_80(table):
    table.do("crew add Ann str=22 siz=23")
    assert "85" in table.refused("pyramid Ann 40 brawn")
    table.do("pyramid Ann 30 brawn")
    assert table.get("Ann brawn") == "75"


def test_example_13_a_droid_is_armoured_and_does_not_heal(table):
    table.do("crew add Tee species=droid con=13 siz=10 pow=10 dex=11 accessories=armour")
    assert sheet(table, "Tee", "armour ion-armour move") == ["8", "4", "6"]
    table.do("harm Tee 11 --at chest", "time pass 1w")
    assert table.get("Tee hp.chest") == "4"
    assert "repair" in table.refused("treat Tee first-aid")
    table.do("treat Tee --dice 2", "harm Tee 5 --at chest --ion")
    assert table.get("Tee hp.chest") == "5"


def test_a_characteristic_is_rolled_with_a_spare_die_and_the_lowest_dropped(table):
    table.do("crew add Ann species=hutt con=9 siz=22 int=12 pow=9 cha=9 --dice 1,5,6,2,4")
    assert sheet(table, "Ann", "str dex move hp.tail") == ["17", "4", "4", "7"]


def test_an_origin_gives_its_skills_and_the_picks_that_are_named(table):
    origin = "homeworld=ocean technology=galactic society=militaristic picks=pilot-flyer,science"
    table.do(f"crew add Ann {TENS} {origin} mother-tongue=Quarren")
    given = "swim survival-sea customs pilot-flyer science evade language-basic electronics"
    assert sheet(table, "Ann", given) == ["60", "60", "60", "50", "40", "40", "40", "0"]


def test_a_typed_skill_stands_over_the_origin_and_follows_its_characteristics(table):
    table.do(f"crew add Ann {TENS} society=militaristic evade=33 lore-sith=41", "set Ann dex +1")
    assert sheet(table, "Ann", "evade lore-sith") == ["35", "41"]


def test_a_broken_budget_earns_a_remark(table):
    said = table.do("crew add Ann str=19 pow=9 mind=40 plus40=swim,sing,customs")
    for remark in ("STR is 3 to 18", "POW 14", "too few blocks of 40", "customs has its 40"):
        assert remark in said


@pytest.mark.parametrize("line", ["10 swim", "20 customs", "40 dance", "20 mind"])
def test_the_pyramid_refuses_a_block_that_breaks_its_rules(table, line):
    table.do(f"crew add Ann {TENS} plus40=swim,sing")
    assert "Rule" in table.refused(f"pyramid Ann {line}")


def test_the_first_three_passions_start_higher(table):
    table.do('set Jo passions "Loyal to Rook, Hates Hutts (species), Greed, Pride 44"')
    assert sheet(table, "Jo", "loyal hates greed pride") == ["62", "60", "42", "44"]


def test_gifts_change_derived_numbers(table):
    table.do(f"crew add Ann {TENS} athletics=51 gifts=agile,quick,regenerative --dice 2,1")
    assert sheet(table, "Ann", "initiative move healing-rate") == ["16", "12", "5"]


def test_action_points_can_be_two_for_everyone(table):
    table.do("set Jo dex 16")
    assert table.get("Jo ap") == "3"
    table.do("set settings action-points two")
    assert table.get("Jo ap") == "2"


def test_a_career_is_entered_once_and_suggests_its_skills(table):
    table.do("career add Medic skills=first-aid,healing")
    assert "suggests first-aid and healing" in table.do("crew add Ann career=medic")


def test_it_plays_beside_free_form_sheets_in_a_campaign_of_no_game(table):
    table.do("set settings game none", "crew add Ilse hp=3/3", "scene start Dock")
    table.do("crew add Ann --game mythic pow=14 environment=64", "force Ann blending --dice 9")
    table.do("fight start Rook", "award crew 1 --game mythic")
    assert sorted(table.get("scene order").split(", ")) == ["Ann", "Jo", "Rook"]
    assert sheet(table, "Ann", "mp intensity.environment") == ["13", "4"]


def test_a_droid_places_its_highest_rolls_and_rolls_how_many_accessories(table):
    faces = ",".join(face for face in "6543222" for _ in range(4))
    said = table.do(f"crew add Tee species=droid best=int,dex --dice {faces},2")
    assert sheet(table, "Tee", "int dex str con") == ["18", "15", "12", "9"]
    assert "5 accessories to choose" in said
    table.do("set Tee accessories radar,tools")
    assert "3 more" in table.do("show now")


def test_an_npc_met_through_a_favour_is_sound_without_characteristics(table):
    table.do("set settings game mythic", "favour add crew owes Quill minor")
    assert table.get("Quill str") == ""
    assert "is sound" in table.do("check")


@pytest.mark.parametrize(
    ("pairs", "rank"),
    [
        ('career="Bounty Hunter"', "candidate"),
        ('rank=none career="bounty hunter"', "none"),
        ("career=scout", "none"),
    ],
)
def test_a_bounty_hunter_starts_as_a_candidate_unless_a_rank_is_typed(table, pairs, rank):
    table.do(f"crew add Bo {pairs}")
    assert table.get("Bo rank") == rank


def test_a_rating_sets_an_npcs_fighting_skills_and_a_typed_skill_wins(table):
    table.do("npc add Trooper evade=40 rating=70", f"npc add Clerk {TENS} combat-style=70")
    rated = "athletics brawn combat-style endurance perception unarmed willpower"
    assert sheet(table, "Trooper", f"{rated} evade") == ["70"] * 7 + ["40"]
    assert sheet(table, "Clerk", "evade endurance") == ["20", "20"]
    table.do("set Clerk rating 50")
    assert sheet(table, "Clerk", "evade combat-style stealth") == ["50", "50", "20"]


def test_a_society_may_be_the_tables_own_but_not_a_typo(table):
    table.do(f"crew add Ann {TENS} society=Nomadic society-skills=ride,stealth")
    assert sheet(table, "Ann", "society ride stealth") == ["Nomadic", "40", "40"]
    assert "lawless" in table.refused("set Ann society lawles5")


@pytest.mark.parametrize(
    ("picks", "gained"),
    [
        ("science,commerce,forgery", ["40", "40", "40", "0"]),
        ("commerce,gambling,forgery", ["0", "40", "40", "40"]),
    ],
)
def test_a_pick_that_two_origins_offer_takes_no_other_pick_s_place(table, picks, gained):
    plain = "str=10 con=10 siz=10 dex=10 int=10 pow=10 cha=10"
    table.do(f"crew add Kit {plain} technology=industrial society=lawless picks={picks}")
    assert table.get("Kit science", "Kit commerce", "Kit forgery", "Kit gambling") == gained
