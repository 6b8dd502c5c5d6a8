import pytest


@pytest.fixture
def sleuth(game):
    game.do('crew add Sage powers="clue finder,negotiate,tracker" food=9', "npc add Clerk")
    return game


def test_a_bonus_against_someone_serves_the_whole_crew_against_them_alone(sleuth):
    sleuth.do(*["power Sage negotiate Guard --resolve"] * 2, "time pass 1d")
    assert sleuth.get("Guard party-bonuses") == "negotiate"
    sleuth.do("roll Marcu influence --against Guard --using negotiate --dice 1,1")
    assert sleuth.get("roll total") == "4"
    for rest in ("Marcu influence --against Clerk", "Clerk influence --against Guard"):
        assert "party bonuses" in sleuth.refused(f"roll {rest} --using negotiate")
        assert "Reminder" not in sleuth.do(f"roll {rest}")
    assert "Reminder" not in sleuth.do("roll Marcu nerve --against Guard")
    sleuth.do("set Guard party-bonuses none")
    assert "party bonuses" in sleuth.refused("roll Marcu influence --using negotiate")


@pytest.mark.parametrize("leave", ["scene end", "time pass 1d"])
def test_clue_finders_bonus_ends_with_the_scene_or_the_day(sleuth, leave):
    sleuth.do("scene start Vault", "power Sage clue --resolve", "time pass 1h")
    sleuth.do("roll Marcu awareness --using clue --dice 1", leave)
    assert sleuth.get("roll total") == "6"
    assert "party bonuses" in sleuth.refused("roll Marcu awareness --using clue")


def test_a_quarry_with_no_sheet_is_tracked_at_the_gms_diff(sleuth):
    sleuth.do("power Sage tracker --difficulty 3 --resolve")
    sleuth.do("roll Marcu awareness --using tracker --dice 1")
    assert sleuth.get("roll total") == "6"


def test_tracking_someone_hidden_does_not_give_their_level_away(sleuth):
    sleuth.do("npc add Ghost level=7 --hidden")
    assert "DIFF 13" in sleuth.do("power Sage tracker Ghost --dice 1")
    assert "DIFF" not in sleuth.do("log --players")
