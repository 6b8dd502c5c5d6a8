from collections import Counter

import pytest

from tracker.rules.oracles import oracle


@pytest.mark.parametrize(
    ("face", "said"),
    [
        (1, "yes, and"),
        (15, "yes, and"),
        (16, "yes"),
        (60, "yes"),
        (61, "yes, but"),
        (75, "yes, but"),
        (76, "no, but"),
        (80, "no, but"),
        (81, "no"),
        (95, "no"),
        (96, "no, and"),
    ],
)
def test_the_furthest_fifth_adds_an_and_and_the_nearest_a_but(table, face, said):
    table.do(f"oracle Is it locked? --odds likely --dice {face}")
    assert table.get("roll result", "roll outcome") == [said, said.split(",")[0]]


def test_yes_comes_up_exactly_as_often_as_the_odds_say():
    for chance in range(1, 100):
        said = Counter(oracle.answer(face, chance)[:2] for face in oracle.D100)
        assert said["ye"] == chance


def test_doubles_bring_a_twist(table):
    assert "A twist: somebody saw" in table.do("oracle Are we alone --dice 33,7")
    assert table.do("oracle Are we alone --dice 34") == "Are we alone? Yes (even, 34)"


def test_a_table_of_ones_own_takes_over_the_twists(table):
    table.do("table add Twist wolves")
    assert "A twist: wolves" in table.do("oracle Is it quiet? --dice 88")


def test_odds_are_a_word_or_a_percentage(table):
    assert "Yes, but… (60%, 60)" in table.do("oracle Rain? --odds 60% --dice 60")
    assert "(unlikely, 1)" in table.do("oracle Rain? --odds unl --dice 1")
    assert "1% to 99%" in table.refused("oracle Rain? --odds 100")
    assert "very-likely" in table.refused("oracle Rain? --odds perhaps")


def test_a_hidden_question_is_kept_from_the_players(table):
    table.do("oracle Is the cook a spy? --hidden --dice 11,7")
    assert table.do("log --players") == ""


def test_a_complication_picks_only_what_is_open_and_in_the_story(table):
    table.do("thread add Solved status=closed", "npc add Mole --hidden", "place add Ford")
    table.do("crew add Vex", "favour add Vex owes Mole minor", "thread add Debt")
    picked = set()
    for _ in range(20):
        table.do("complication")
        picked.add(table.get("roll result"))
    assert picked == {"Debt", "Ford"}


def test_a_complication_can_be_of_one_kind(table):
    assert "no owed favour" in table.refused("complication favour")
    table.do("crew add Vex", "favour add Vex owes Dex minor")
    said = table.do("complication favour --dice 1,1")
    assert said == "A complication with Vex's favour to Dex: the price goes up"


def test_each_clock_with_odds_ticks_on_a_roll_at_or_under_them(table):
    table.do("clock add Storm 4 --odds likely", "clock add Plain 4", "clock add War 4 --odds 10")
    table.do("clock roll --dice 75,11")
    assert table.get("Storm filled", "Plain filled", "War filled") == ["1", "0", "0"]
    table.do("clock roll War --dice 10")
    assert table.get("Storm filled", "War filled") == ["1", "1"]


def test_full_and_locked_clocks_are_not_rolled(table):
    table.do("clock add Storm 2 --odds even", "clock add Flood 4 --odds even --after Storm")
    table.do("tick Storm", "clock roll --dice 1")
    assert table.get("Storm filled", "Flood filled") == ["2", "0"]
    table.do("clock roll --dice 1", "set Flood odds none")
    assert table.get("Flood filled") == "1"
    assert "No clock is running" in table.refused("clock roll")


def test_players_learn_nothing_of_a_veiled_or_hidden_clocks_odds(table):
    table.do("clock add Storm 4 --veiled", "clock add Mole 4 --odds likely --hidden")
    table.do("set Storm odds likely", "set Storm size 8", "clock roll --dice 1,1")
    seen = table.do("log --players") + table.do("show clocks --players")
    assert [word for word in ("likely", "Mole", "advances", "8") if word in seen] == []


def test_the_oracle_and_the_clocks_odds_are_each_one_key(table):
    table.do("clock add Storm 4 --odds likely")
    table.press("O ~Is_it_dark? enter", "5 o")
    assert "Is it dark?" in table.do("log")
    assert "(likely, " in table.do("log -n 1")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("likely is it locked", "is it locked? Yes (likely, 60)"),
        ("even the guard sleeps", "even the guard sleeps? No, but… (even, 60)"),
    ],
)
def test_the_odds_may_lead_the_question(table, typed, told):
    assert table.do(f"oracle {typed} --dice 60") == told
