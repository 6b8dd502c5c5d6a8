import pytest


def test_a_correction_replaces_the_words_and_can_be_undone_and_redone(table):
    table.do("note The tide is out.", "entry correct 1 The tide is in.")
    assert table.do("log").split() == ["1", "The", "tide", "is", "in."]
    assert "is out" in table.do("undo", "log")
    assert "is in" in table.do("redo", "log")


def test_the_latest_correction_that_stands_is_the_one_read(table):
    table.do("note one", "entry correct 1 two", "entry correct 1 three")
    assert "three" in table.do("log")
    assert "two" in table.do("undo --entry 3", "log")


def test_a_search_finds_the_corrected_words_and_not_the_old(long):
    long.do("entry correct 3 A kraken surfaces.")
    assert long.do("search kraken").split()[0] == "3"
    assert "No entry" in long.refused('search "Day 3." kind:starred')
    assert "    3 " not in long.do("search day")


def test_players_read_only_the_corrected_words(table):
    table.do("note Anselm did it.", "entry correct 1 Someone did it.", "entry star 1")
    for asked in ("log --players --all", "recap", "show journal --players --at 1"):
        assert "Someone" in table.do(asked)
        assert "Anselm" not in table.do(asked)


def test_a_correction_keeps_a_hidden_note_hidden(table):
    table.do("note A trap. --hidden", "entry correct 1 A pit.")
    assert table.do("log --players") == ""


def test_a_correction_links_what_it_now_mentions(table):
    table.do("npc add Dex", "npc add Rin", "note @dex waves.", "entry correct 3 @rin waves.")
    assert "waves" in table.do("history Rin")
    assert "waves" not in table.do("history Dex")


def test_a_hidden_entry_is_kept_from_players_until_revealed(table):
    table.do("roll 2d6 --dice 6,6", "entry hide")
    assert table.do("log --players") == ""
    assert "(GM)" in table.do("log")
    assert "12" in table.do("entry reveal 1", "log --players")


def test_a_hidden_note_can_be_revealed(table):
    table.do("note A trap. --hidden", "entry reveal 1")
    assert "A trap." in table.do("log --players")


def test_revealing_an_entry_does_not_publish_prep(table):
    table.do("clock add Doom 4 --hidden")
    assert "in secret" in table.refused("entry reveal 1")


def test_stars_come_and_go(table):
    table.do("note one", "note two", "entry star 1")
    assert table.do("log --kind starred").split() == ["1", "★", "one"]
    table.do("entry unstar 1")
    assert "No entry" in table.refused("log --kind starred")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("entry correct 2 Seven.", "cannot be reworded"),
        ("entry correct 1", "empty"),
        ("entry correct 1 one", "reads so already"),
        ("entry star 9", "no entry 9"),
        ("entry star 3", "has been undone"),
        ("entry star 4", "only changes entry 3"),
        ("entry unstar 1", "no star"),
        ("entry reveal 1", "not hidden"),
    ],
)
def test_an_amendment_that_makes_no_sense_is_refused(table, line, why):
    table.do("note one", "roll 2d6", "note three", "undo")
    assert why in table.refused(line)


def test_a_wrong_tick_is_undone_without_the_prose_since(table):
    table.do("clock add Doom 4", "tick Doom", "note Rain.", "note More rain.", "undo --keep-prose")
    assert table.get("Doom filled") == "0"
    assert "More rain." in table.do("log")
    assert "→" not in table.do("log")


def test_taking_back_a_removal_never_leaves_two_of_one_name(table):
    table.do("npc add Dex", "remove Dex", "crew add Dex")
    assert "two things are called Dex" in table.refused("undo --entry 2")
