import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games.own.conftest import FEN
from tests.table import Table
from tests.test_manual import block_with
from tracker.core.registry import SHIPPED
from tracker.games.own.rules import checks, game_files
from tracker.language import shell
from tracker.language.completion import complete

DODGE = "5 + guile - (1 if soaked else 0)"


@pytest.mark.parametrize("key", SHIPPED)
def test_a_shipped_file_has_no_fault(key):
    rules = game_files.read(game_files.shipped(key))
    assert checks.faults_in(game_files.shipped(key)) == []
    assert (rules.key, rules.title) == (key, SHIPPED[key])


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    written = block_with("docs/own-games.md", "[roll.wade]")[1:]
    assert written == FEN.splitlines()
    Path("fen.toml").write_text("\n".join(written + block_with("docs/own-games.md", "[fight]")[1:]))
    table = Table(tmp_path / "saves")
    table.do(*(line[8:] for line in block_with("docs/own-games.md", "tracker game check")))
    assert table.get("Tam vigour", "Tam chill", "settings game") == ["6", "1", "fen"]


@pytest.mark.parametrize(
    ("old", "new", "place", "advice"),
    [
        ('key = "fen"', "", "", "key ="),
        ('key = "fen"', 'key = "scum"', "line 1, key", "my-scum"),
        ('"Fen Wardens"', "Fen Wardens", "line 2", "quotes"),
        ('"{} eels"', '"{0.real} eels"', "line 3, money", "{}"),
        ("[roll.wade]", "[rolls.wade]", "line 19, rolls", "roll?"),
        ('harm = "vigour"', 'harm = "vigor"', "line 7, character.harm", "vigour?"),
        ('harm = "vigour"', 'harm = "dodge"', "line 7, character.harm", "track"),
        ('"flag"', '"flg"', "line 14, character.fields.soaked.type", "flag?"),
        ("max = 5", "maks = 5", "line 13, character.fields.chill.maks", "max"),
        ("max = 5", "max = 5.5", "line 13, character.fields.chill.max", "whole number"),
        ("max = 5", "max = 5, start = 6", "line 13, character.fields.chill", "order"),
        ("5 + guile", "5 + gile", "line 15, character.fields.dodge.value", "guile?"),
        ("5 + guile", "5 + dodge", "line 15, character.fields.dodge", "dodge → dodge"),
        ("5 + guile", "5 + trade", "line 15, character.fields.dodge.value", "words"),
        ("total >= 7", "total = 7", "line 25, roll.wade.outcomes[2].when", "=="),
        ("{ chill =", "{ chil =", "line 25, roll.wade.outcomes[2].set.chil", "chill?"),
        ('"sunk",', '"sunk", when = "total < 7",', "line 26, roll.wade.outcomes[3].when", "Drop"),
        ("soaked = true", 'trade = "poler"', "line 26, roll.wade.outcomes[3].set.trade", "'poler'"),
        ('"pair + stat', '"2d6 + stat', "line 22, roll.wade.total", "`dice`"),
        ('{ pair = "2d6" }', '"2d6"', "line 21, roll.wade.dice", "pair ="),
        ("{stat + 1}d6", "2d6 + stat", "line 31, roll.endure.dice.pool", "{stat}"),
        ("{stat + 1}d6", "{stat + 999}d6", "line 31, roll.endure.dice.pool", "100"),
        ("count(pool, 5)", "cont(pool, 5)", "line 32, roll.endure.total", "count?"),
        ('"1d"', '"daily"', "line 36, upkeep[1].every", "3d"),
        ("[[upkeep]]", "[upkeep]", "line 35, upkeep", "[[upkeep]]"),
    ],
)
def test_a_slip_is_named_with_its_place_and_a_suggestion(old, new, place, advice):
    told = [str(each) for each in checks.faults_in(FEN.replace(old, new))]
    assert [each for each in told if each.startswith(f"{place}: ".lstrip(": ")) and advice in each]


def test_the_shell_gives_each_fault_a_line(table, write, capsys):
    file = write({"5 + guile": "5 + gile", '"1d"': '"daily"'}).strip('"')
    assert shell.main(None, ["--saves", str(table.saves), "game", "check", file]) == 1
    _, *faults = capsys.readouterr().err.splitlines()
    assert [each.split(",")[0] for each in faults] == ["  line 15", "  line 36"]


def test_several_slips_are_named_at_once():
    text = FEN.replace("outcomes", "outcome").replace("5 + guile", "5 + gile")
    assert [each.line for each in checks.faults_in(text)] == [15, 23, 33]


@pytest.mark.parametrize(
    "formula",
    [
        "open('notes.txt')",
        "__import__('os')",
        "grit.real",
        "charms[0]",
        "[n for n in charms]",
        "(lambda: 1)()",
        "f'{grit}'",
        "max",
        "9 ** 9 ** 9",
        "999999 * 999999 * 999999",
        "'a' * 999999999",
        "1 << 99",
        "1e999",
        "-" * 400 + "1",
        "1 + " * 200 + "1",
    ],
)
def test_a_formula_reaches_nothing_else_and_cannot_run_away(table, write, formula):
    assert "character.fields.dodge.value" in table.refused(f"game add {write({DODGE: formula})}")


@pytest.mark.parametrize("more", ["#" * 64_000, "a = " + "[" * 9000, "a." * 9000 + "a = 1"])
def test_a_file_past_the_limits_is_refused(table, write, more):
    table.refused(f"game add {write(more=more)}")


def test_a_file_saved_on_windows_is_the_same_game(fen, tmp_path):
    (tmp_path / "dos.toml").write_bytes(b"\xef\xbb\xbf" + FEN.replace("\n", "\r\n").encode())
    before = fen.state
    fen.do(f"game add {tmp_path / 'dos.toml'}")
    assert fen.state == before


def test_the_campaign_keeps_its_own_copy(fen, tmp_path):
    (tmp_path / "fen.toml").unlink()
    assert fen.do("game export fen") + "\n" == FEN
    assert re.search(r"\* fen +Fen Wardens", fen.do("game list"))


def test_two_campaigns_may_hold_different_files_under_one_key(fen, write, tmp_path):
    other = Table(tmp_path / "other")
    other.do(f"new Bog --game {write({DODGE: '40 + guile'})}", "crew add Tam")
    assert [each.get("Tam dodge") for each in (fen, other, fen)] == ["6", "41", "6"]


def test_a_field_that_goes_is_kept_free_form_and_returns_with_its_value(fen, write):
    fen.do("set Tam chill=3 trade=poler charms=knot,reed")
    fen.do(f"game add {write({'chill': 'fever', 'charms': 'tricks', 'poler': 'reeve'})}")
    assert fen.get("Tam chill", "Tam chill.max", "Tam fever") == ["3", "5", "0"]
    assert fen.get("Tam charms", "Tam trade", 'Tam "old trade"') == ["knot, reed", "", "poler"]
    fen.do(f"game add {write()}", "unset Tam fever")
    fen.refused("unset Tam chill")
    assert fen.get("Tam chill", "Tam charms") == ["3", "knot, reed"]


def test_a_shipped_game_is_copied_in_when_first_used(table):
    table.do("crew add Vee --game pbta")
    assert table.saved.campaign.ids_of("game")
    table.do("undo")
    assert table.saved.campaign.game_keys() == []


def test_a_game_that_is_in_use_cannot_be_removed_or_hidden(fen):
    fen.refused('remove "Fen Wardens"')
    fen.refused('hide "Fen Wardens"')
    fen.do("remove Tam", "set settings game none", 'remove "Fen Wardens"')
    assert fen.saved.campaign.game_keys() == []


def test_a_script_carries_the_game_with_its_character(fen, tmp_path):
    fen.do("set Tam vigour 3")
    other = Table(tmp_path / "other")
    other.do("new Bog", other.script(fen.do("export script Tam")))
    assert other.get("Tam vigour", "Tam dodge") == ["3", "6"]


def test_players_get_the_whole_game_whatever_its_file_holds(begin, write):
    fen = begin(write({'name = "Fen': '# 100%% <!--\nname = "Fen'}), "crew add Tam")
    assert "vigour" in fen.do("show Tam --players").lower()


def test_completion_knows_the_files_names(fen):
    campaign = fen.saved.campaign
    assert complete(campaign, ["roll", "Tam"], "en") == ["endure"]
    assert complete(campaign, ["crew", "add", "Ash"], "gui") == ["guile="]
    assert complete(campaign, ["crew", "add", "Ash", "--game"], "fe") == ["fen"]


@pytest.mark.parametrize(
    ("written", "tomorrow"),
    [
        ('months = "Reed 30, Eel 31"\ntoday = "30 Reed 412"', "1 Eel 412"),
        ('months = ["Reed 30", "Eel 31"]\ntoday = "30 Reed 412"', "1 Eel 412"),
        ('months = "gregorian"\ntoday = 1926-02-28', "1 March 1926"),
    ],
)
def test_a_file_may_carry_a_calendar(begin, write, written, tomorrow):
    assert begin(write(more=f"[calendar]\n{written}"), "time pass 1d").get("time date") == tomorrow


def test_a_files_calendar_replaces_none_and_is_checked(table, write):
    calendar = '[calendar]\nmonths = "Reed 30"\ntoday = "{} Reed 412"'
    assert "line 42, calendar" in table.refused(f"game add {write(more=calendar.format(31))}")
    table.do("calendar set gregorian --today 1926-02-27")
    table.do(f"game add {write(more=calendar.format(3))}")
    assert table.get("time date") == "27 February 1926"


def test_rules_tells_what_a_roll_does(fen):
    assert "count(pool, 5)" in fen.do("rules endure")


def test_a_campaign_with_no_file_loads_nothing_for_them(table):
    table.do("crew add Wen hp=5/5")
    words = ["--saves", str(table.saves), "harm", "Wen", "1"]
    code = f"from tracker.language import shell; shell.main(None, {words})\n"
    loaded = subprocess.check_output(
        [sys.executable, "-c", code + "import sys; print(*sys.modules)"]
    )
    assert not re.search(rb"simpleeval|games\.own\.(rules|views|game)", loaded)


@pytest.mark.parametrize(
    ("line", "fault"),
    [("usual = { bonsu = 1 }", "Did you mean bonus?"), ('target = { bonus = "girt" }', "grit")],
)
def test_what_the_dialog_is_told_must_be_asked_and_on_a_sheet(table, write, line, fault):
    asks = 'asks = ["stat", "bonus"]'
    assert fault in table.refused(f"game check {write({asks: asks + chr(10) + line})}")
