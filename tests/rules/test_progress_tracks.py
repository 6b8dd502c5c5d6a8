import pytest

from tracker.language import lines


@pytest.mark.parametrize(
    ("rank", "ticks", "score"),
    [
        ("troublesome", "36", "9"),
        ("dangerous", "24", "6"),
        ("formidable", "12", "3"),
        ("extreme", "6", "1"),
        ("epic", "3", "0"),
    ],
)
def test_a_mark_goes_by_rank_and_only_full_boxes_score(table, rank, ticks, score):
    table.do(f"progress add Find the heir {rank}", "progress mark heir", "progress mark heir 2")
    assert table.get("heir ticks", "heir score") == [ticks, score]


def test_a_name_of_several_words_needs_no_quotes(table):
    table.do("progress add Find the heir epic", "progress mark Find the heir")
    table.do("progress mark Find the heir 2", "progress roll Find the heir")
    assert table.get("heir ticks") == "3"


def test_ticks_past_either_end_are_lost(table):
    table.do("progress add Vow troublesome", "progress mark Vow 4")
    assert table.get("Vow ticks") == "40"
    table.refused("progress mark Vow")
    table.refused("set Vow ticks 41 --force")
    table.do("progress mark Vow -9")
    assert table.get("Vow ticks") == "0"


@pytest.mark.parametrize(
    ("dice", "result"),
    [("3,1", "strong hit"), ("4,3", "weak hit"), ("4,0", "miss"), ("4,4", "miss, with a match")],
)
def test_the_score_must_beat_each_challenge_die(table, dice, result):
    table.do("progress add Vow epic ticks=19", f"progress roll Vow --dice {dice}")
    assert table.get("roll total", "roll result") == ["4", result]


def test_the_odds_are_exact(table):
    table.do("progress add Vow epic ticks=32")
    chances = table.runner.odds(lines.split("progress roll Vow"))
    assert chances == {"strong hit": 0.49, "weak hit": 0.42, "miss": 0.09}


def test_a_closed_track_is_neither_marked_nor_rolled(table):
    table.do("progress add Vow epic", "set Vow closed yes")
    table.refused("progress mark Vow")
    table.refused("progress roll Vow")


def test_a_hidden_track_is_kept_from_the_players(table):
    table.do("progress add Betrayal epic --hidden", "progress mark Betrayal", "progress roll Bet")
    assert "Betrayal" not in table.do("log --players")


def test_someone_called_progress_can_still_be_set(table):
    table.do("crew add Progress mark=0/9", "progress mark +2")
    assert table.get("Progress mark") == "2"
