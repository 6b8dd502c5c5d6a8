import pytest


@pytest.mark.parametrize(
    ("roll", "total", "outcome", "successes"),
    [
        ("d20+5 vs 15 --dice 10", "15", "success", ""),
        ("d20+5 vs 15 --dice 9", "14", "failure", ""),
        ("d100 under 45 --dice 45", "45", "success", ""),
        ("d100 under 45 --got 00", "100", "failure", ""),
        ("5d6>4 --dice 4,5,6,1,2", "2", "", "2"),
        ("6d10>=8 vs 3 --got 3", "3", "success", "3"),
        ("4dF --dice -1,-1,0,1", "-1", "", ""),
        ("2 * ( d6 + 1 ) --dice 3", "8", "", ""),
        ("(2d6+1)*2 --got 7", "16", "", ""),
        ("d6+3+d4 --got 10", "13", "", ""),
        ("d20+5 adv --got 12", "17", "", ""),
    ],
)
def test_a_roll_is_remembered_with_its_outcome(table, roll, total, outcome, successes):
    table.do(f"roll {roll}")
    assert table.get("roll total", "roll outcome", "roll successes") == [total, outcome, successes]


def test_no_faces_are_made_up_for_a_called_out_total(table):
    table.do("roll 2d6+1 --got 7")
    assert table.reply.entries[0].lines[0].roll.faces == []


@pytest.mark.parametrize(
    ("roll", "cause"),
    [
        ("2d6+5 --got 13", "2 to 12"),
        ("d66 --got 17", "cannot come to 17"),
        ("d6! --got 6", "cannot come to 6"),
        ("d20-d4 --got 7", "--dice"),
        ("2*d6+d4 --got 7", "--dice"),
        ("2d6>4+d4 --got 3", "--dice"),
        ("2d6 --got 7 --times 2", "--dice"),
        ("4dF --dice 1,2,0,0", "no face 2"),
    ],
)
def test_what_real_dice_could_not_show_or_leaves_open_is_refused(table, roll, cause):
    assert cause in table.refused(f"roll {roll}")


def test_labels_are_in_the_journal(table):
    table.do('roll 2d6[Fire]+1d4[cold] --label "the trap" --dice 3,4,2')
    assert all(each in table.do("log") for each in ("the trap", "Fire 7", "cold 2"))


def test_several_rolls_are_one_entry(table):
    table.do("roll d6 --times 3 --dice 1,2,3")
    (entry,) = table.reply.entries
    assert [line.roll.total for line in entry.lines] == [1, 2, 3]


@pytest.mark.parametrize(
    "roll", ["d6 --hidden", "d6[Vesper]", "d6 --label Vesper", "Wen d6[Vesper]"]
)
def test_players_get_no_hidden_roll_nor_one_that_names_a_secret(table, roll):
    table.do("crew add Wen", "npc add Vesper --hidden", f"roll {roll}")
    assert "d6" not in table.do("log --players")


@pytest.mark.parametrize(
    ("roll", "total"),
    [
        ('"d20+@helm"', 7),
        ("@helm + d20", 7),
        ("d20+@luck/2", 3),
        ("d20-@luck-1", 7),
        ("d20+@sea-legs-1", 8),
        ("@sword*2", 14),
        ("sword", 7),
    ],
)
def test_a_roll_reads_fields_of_the_rollers_sheet(table, roll, total):
    table.do("crew add Wen helm=2 luck=-3 sea-legs=4 sword=d8+@helm", f"roll Wen {roll} --dice 5")
    assert table.get("roll total") == str(total)


def test_a_field_that_cannot_be_rolled_is_refused(table):
    table.do("crew add Wen loop=d6+@loop+@loop motto=onward")
    assert "itself" in table.refused("roll Wen loop")
    assert "neither" in table.refused("roll Wen d6+@motto")
    assert "helm" in table.refused("roll Wen d6+@helm")


def test_plain_dice_are_rolled_in_any_game(table):
    table.do("new Other --game scum", "crew add DF helm=2", "roll DF d20+@helm --dice 5")
    assert table.get("roll total") == "7"
    table.do("roll DF helm --dice 6,6")
    assert "critical" in table.get("roll outcome")


def test_the_skill_roll_may_be_one_to_roll_under(table):
    table.do("crew add Wen spot=45", "set settings skill-roll d100 under N")
    table.do("roll Wen spot --dice 45")
    assert table.get("roll outcome") == "success"


def test_a_d666_table_reads_three_dice_unless_they_cannot_give_its_rows(table):
    table.do('table add Wreck "111-366: seed; 411-666: pod" dice=d666')
    assert "pod" in table.do("table roll Wreck --dice 6,6,6")
    assert "gap" not in table.do("table show Wreck")
    table.do('table add Flat "1-110: seed; 111-666: pod" dice=d666')
    assert "more than" in table.refused("table roll Flat --dice 6,6,6")
    assert "reach" not in table.do("table show Flat")


def test_tables_take_the_whole_notation(table):
    table.do('table add Mood "-4-0: cold; 1-4: [[(d6+1)*10]] coins" dice=4dF')
    assert "40 coins" in table.do("table roll Mood --dice 1,1,0,-1,3")
