import json

import pytest

from tracker.core.registry import FILE_GAMES
from tracker.language import grammar, index, lines
from tracker.language.completion import complete


def test_names_ignore_case_and_accents_and_match_the_start_of_any_word(table):
    table.do('npc add "Messonite Lotus"', "npc add Ünal", "npc add Ann", "npc add Anna")
    found = table.get("lotus name", "UNAL name", "ann name")
    assert found == ["Messonite Lotus", "Ünal", "Ann"]
    assert "could be Ann or Anna" in table.refused("get an name")
    assert "Did you mean Messonite Lotus" in table.refused("get lotos name")
    assert "whole name" in table.refused("remove lotus")


@pytest.mark.parametrize("name", ["ire", "Crew", "favours", "vex", "#3", '""', "x" * 81])
def test_a_reserved_taken_or_unfit_name_is_refused(table, name):
    table.do("crew add Vex")
    assert "name" in table.refused(f"npc add {name}")


def test_command_words_win_over_names(table):
    table.do("crew add Tick stress=0/9", "set tick stress +1")
    assert "no clock" in table.refused("tick stress +1")


@pytest.mark.parametrize(
    "text",
    ["Dex's #plan - it's  odd", 'He said "run" -- now', "'Tis -2 out, isn't it", 'a "loose quote'],
)
def test_free_text_is_kept_as_typed(table, text):
    assert table.do(f"note {text}") == text


def test_a_mistyped_flag_never_publishes_a_secret(table):
    assert "Did you mean --hidden" in table.refused("note the mole is Dex --hiden")
    assert "needs a value" in table.refused("clock add Mole 4 --group --hidden")
    table.do("note the mole is Dex —hidden")
    assert table.do("log --players") == ""


def test_control_characters_are_dropped_where_text_enters(table):
    table.do(["npc", "add", "Bo\x1b[31mb\x07"], ["note", "a\x9b\x1b]0;b\udcff"])
    assert table.get("bo name") == "Bo[31mb"
    assert table.saved.journal[2].summary == "a]0;b"


@pytest.mark.parametrize("word", ["a b", "it's", '"q"', "--flag", "k=v", "two\nlines", "", "\\n"])
def test_a_quoted_word_reads_back(word):
    assert lines.split(lines.join([lines.Word(word), "end"])) == [word, "end"]


def test_a_script_is_all_or_nothing_and_names_the_bad_line(table):
    assert "Line 3" in table.refused(table.script("clock add A 4\n# fine\ntick B\n"))


def test_a_script_is_an_entry_a_command_undone_together(table):
    table.do(table.script("\ufeffclock add A 4\r\n\r\n  tick A\r\nget A filled"))
    assert table.reply.text == "1"
    assert table.get("journal entries") == "2"
    assert "no thing" in (table.do("undo") and table.refused("get A filled"))


def test_a_failed_script_makes_no_campaign(table):
    table.refused(table.script("new Other\ntick nothing"))
    assert table.do("list") == "* Trial"


@pytest.mark.parametrize("line", ["use Trial", "undo", "run x", "restore"])
def test_what_cannot_be_part_of_a_script(table, line):
    assert "Line 2" in table.refused(table.script(f"note a\n{line}"))


def test_a_script_that_is_not_utf8_says_so(table):
    assert "UTF-8" in table.refused(table.script("note é".encode("utf-16")))


@pytest.mark.parametrize("name", ["../up", "/tmp/x", "a\\b", ".", "~", "???"])
def test_a_campaigns_name_is_no_path(table, name):
    assert "name" in table.refused(f"new {name}")


def test_campaigns_are_chosen_by_name_and_never_overwritten(table):
    table.do("note kept", "new Second Wind")
    assert "already" in table.refused("new trial")
    assert table.do("use tri", "list") == "  Second Wind\n* Trial"
    assert "kept" in table.do("log")


def test_the_demo_is_made_once(table):
    table.do("demo", "note mine", "demo")
    assert "mine" in table.do("log -n 1")


def test_show_json_has_the_fields_of_get(table):
    table.do("crew add Vex stress=2/9 gm-note=mole")
    assert json.loads(table.do("show Vex --json"))["fields"]["stress"] == 2
    assert "mole" not in table.do("show crew --json --players")


def test_every_command_has_help_with_an_example(table):
    for game, command in index.every_command():
        key = {"": "none", FILE_GAMES: "pbta"}.get(game, game)
        choosing = f"--game {key}" * (len(index.modules()[command.name]) > 1)
        assert f"tracker {command.example}" in table.do(f"{command.name} {choosing} --help")


@pytest.mark.parametrize(
    ("line", "partial", "first"),
    [
        ("", "ti", "tick"),
        ("favour", "ref", "refuse"),
        ("tick", "blo", "Blockade tightens"),
        ("ilse", "str", "stress"),
        ("set ilse status", "r", "retired"),
        ("favour add Ilse", "", "owes"),
        ("clock add A 4", "--th", "--then"),
        ("clock add A 4 --then", "ref", "Refit the drive"),
        ("job add Run", "pat", "patron="),
    ],
)
def test_completion_offers_commands_names_and_fields(story, line, partial, first):
    assert complete(story("core").saved.campaign, line.split(), partial)[0] == first


def test_the_reply_to_a_hidden_note_says_that_it_is(table):
    assert table.do("note psst --hidden") == "psst (hidden)"


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("favour add Vex owes Dex", "minor, moderate or major"),
        ("vex conditions -wet", "--remove wet"),
    ],
)
def test_an_error_says_what_to_type(table, line, hint):
    table.do("crew add Vex")
    assert hint in table.refused(line)


@pytest.mark.parametrize(
    ("name", "game"),
    [
        (name, game)
        for name, games in index.modules().items()
        if name.endswith(" add") and name not in ("game add", "asset add")
        for game in games
    ],
)
def test_every_add_takes_hidden(name, game):
    assert grammar.sort(index.load(name, game), ["--hidden"]).flags == [("--hidden", None)]
