import pytest


def test_every_success_but_a_reactions_lowers_the_scene(crew):
    crew.do("scene start Dock --difficulty 9", "roll Oru might --ad 1 --dice 6,6")
    crew.do("roll Oru might --reaction --dice 6", "roll Oru might --defend 1 --dice 6")
    assert crew.get("scene difficulty") == "7"


def test_a_prepared_scene_multiplies_its_difficulty_but_never_its_severity(crew):
    crew.do("scene add Ambush difficulty=3/hunter", "crew add Cass", "scene start Ambush")
    assert crew.get("scene difficulty") == "9"
    assert "Severity 3" in crew.do("roll Oru might --dice 1")


def test_md_earned_in_a_scene_are_banked_at_its_end_up_to_any_cap(crew):
    crew.do("set settings md-cap 9", "scene start Dock", "award crew 3", "award Oru trigger")
    assert crew.get("Oru md", "Oru pending") == ["5", "6"]
    crew.do("scene end")
    assert crew.get("Oru md", "Bel md", "Oru pending") == ["9", "8", "0"]


def test_consequences_end_with_the_scene_unless_kept(crew):
    crew.do("scene start Dock", "consequence Oru 2 pinned", "consequence Oru 3 wanted")
    crew.do("set wanted kept yes", "scene end")
    sheet = crew.do("show Oru")
    assert ("wanted" in sheet, "pinned" in sheet) == (True, False)


def test_six_phases_make_a_round_with_one_action_each(crew):
    crew.do("scene start Dock", "scene phase", "roll Oru logic", "scene phase shoot")
    crew.do("roll Oru might", "roll Oru might --defend 1 --dice 6")
    assert "has acted" in crew.refused("roll Oru might")
    crew.do(*["scene phase"] * 4)
    assert crew.get("scene round", "scene phase", "scene acted") == ["2", "think", ""]


def test_an_enemy_has_its_own_figures_by_skill_and_talents_add_difficulty(crew):
    crew.do("npc add Brute difficulty=2 talents=brawling might=5/1/4")
    assert crew.get("Brute difficulty") == "3"
    assert "6 → 5" in crew.do("roll Oru might --ad 1 --against Brute --dice 6,6")
    assert "overcome" in crew.do("roll Oru logic --ad 1 --against Brute --dice 6,6")


def test_a_mission_is_a_factions_skill_times_its_scale_and_offers_to_lower_it(crew):
    crew.do("faction add Cartel awareness=4 scale=2")
    crew.do("scene start Raid --against Cartel --skill awareness")
    assert crew.get("scene difficulty") == "8"
    crew.do("collateral Oru")
    crew.do(" ".join(crew.reply.prompts[0].words))
    assert crew.get("Cartel awareness") == "3"


def test_a_favour_lowers_the_scenes_difficulty_by_its_tier(crew):
    crew.do("favour add Dex owes Oru major", "scene start Dock --difficulty 9", "scene ease Dex")
    assert crew.get("scene difficulty", "favours open") == ["6", "0"]


@pytest.mark.parametrize(
    ("start", "legs", "ending"),
    [
        ("--legs 4,2,3", [4, 1, 4], "catch the quarry"),
        ("--legs 4,2,3", [3, 2, 4], "quarry escapes"),
        ("--legs 4,2,3", [0], "lost at once"),
        ("--legs 2,2", [2, 1], "level"),
        ("--legs 2,2", [2, 1, 3], "catch the quarry"),
        ("--legs 1 --fleeing", [1], "get away"),
        ("--legs 2 --wins 2 --losses 3", [2, 1, 3], "catch the quarry"),
        ("--legs 2 --wins 2 --in-a-row", [2, 1, 3], "Leg 4 is Difficulty 2"),
        ("--legs 2 --wins 2 --in-a-row", [2, 1, 1], "quarry escapes"),
    ],
)
def test_a_chase_is_decided_by_its_legs(crew, start, legs, ending):
    assert ending in crew.do(f"chase start {start}", *(f"chase leg {each}" for each in legs))


def test_a_leg_pools_successes_until_everyone_has_rolled_or_assisted(crew):
    crew.do("chase start --legs 2,2,2", "chase roll Oru might --dice 6")
    assert "on this leg" in crew.refused("chase roll Oru might")
    assert "Leg 1 is won" in crew.do("chase roll Bel might --dice 6")
    assert "Leg 2 is lost" in crew.do("Oru md 0", "chase roll Oru might --assist Bel --dice 6,1")


def test_hunters_who_flee_and_fail_are_caught_and_lose_no_trail(crew):
    said = crew.do("chase start --legs 2 --fleeing", "chase leg 0")
    assert "are caught" in said
    assert "trail" not in said


def test_a_severity_that_follows_the_difficulty_is_shown_as_what_it_comes_to(crew):
    crew.do("scene start Dock --difficulty 3/hunter", "task add Lock difficulty=4")
    assert crew.get("scene severity", "Lock severity") == ["3", "4"]


def test_a_hunter_alone_on_a_prong_drops_out_with_no_successes(crew):
    assert "drops out" in crew.do(
        "chase start --legs 1,1,1", "chase roll Oru might --alone --dice 1"
    )
    assert crew.get("chase difficulty") == "2"
    assert "dropped out" in crew.refused("chase roll Oru might")


def test_the_game_works_beside_free_form_play(table):
    table.do("crew add Ilse", "crew add Oru --game hunt", "hunt add Vane", "scene start Dock")
    table.do("award crew 3", "scene phase", "scene end", "hunt close Vane")
    assert table.get("Oru md", "Oru money", "Ilse money") == ["3", "1000", "0"]


def test_an_npc_copied_from_a_hunter_has_their_talents(crew):
    crew.do("Oru talents tracking", "npc add Rival --like Oru")
    assert crew.get("Rival talents", "Rival difficulty") == ["tracking", "2"]
