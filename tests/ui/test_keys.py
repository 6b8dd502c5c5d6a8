"""The app, driven by real keys."""

import re

import pytest

from tests.table import Table
from tracker.language import demos
from tracker.views.screens import SCREENS


@pytest.fixture
def core(story):
    return story("core")


@pytest.mark.parametrize(
    ("keys", "most", "asked", "value"),
    [
        ("5 +", 3, "Patrols filled", "1"),
        ("1 +", 3, "Ilse stress", "4"),
        ("1 l +", 3, "Ilse stress", "4"),
        ("n ~Rain. enter", 2, "journal entries", None),
        ("1 r ~helm enter", 5, "journal entries", None),
        ("4 a ~ilse enter ~anselm enter ~mod enter ~a_map enter", 8, "favours open", "6"),
        ("3 down down down m ~thistle enter", 4, "Thistle load", "10"),
        ("6 a down down enter enter", 4, "ire level", "7"),
        ("t ~1w enter", 5, "time day", "16"),
        ("u", 1, "Ilse helm", "2"),
    ],
)
@pytest.mark.parametrize("start", ["0", "9"])
def test_a_chore_takes_few_keys(core, start, keys, most, asked, value):
    """Free text and the moves to a row are not counted."""
    core.do("ilse helm +1")
    value = value or str(int(core.get(asked)) + 1)
    core.press(start, keys)
    assert core.get(asked) == value
    assert len([key for key in keys.split() if key[0] != "~" and key != "down"]) <= most


@pytest.mark.parametrize(("name", "row"), [("anselm", "▸Brother Anselm"), ("flare", "▸  flare")])
def test_two_keys_jump_to_anything(core, name, row):
    assert row in core.press(f"5 / ~{name} enter")


def test_text_typed_ahead_reaches_its_dialog(core):
    core.press("n ~quid_pro_quo enter 5 +")
    assert "quid pro quo" in core.do("log -n 2")
    assert core.get("Patrols filled") == "1"


def test_everything_can_be_added_by_keys_to_an_empty_campaign(table):
    table.press(
        "1 a ~Vex enter enter ~Sam enter ~stress=0/9 enter",
        "2 a ~Wren enter enter enter enter ~engines=2 enter x enter",
        "3 a ~Bess enter ~mule enter i ~supplies ctrl+s",
        "5 a ~Doom enter ~6 enter",
        "8 s ~Docks enter a ~Thug ctrl+s",
        "9 a ~faction enter ~Guild ctrl+s +",
    )
    asked = ("Vex player", "Wren engines.damage", "Bess load", "Doom size", "scene enemies")
    assert table.get(*asked, "Guild standing") == ["Sam", "1", "10", "6", "Thug", "1"]


def test_a_refusal_keeps_the_form_and_what_was_typed(table):
    shown = table.press("5 a ~Doom enter ~99 enter")
    assert "2 to 24 segments" in shown
    assert "Doom" in shown


def test_only_a_yes_overrules(core):
    core.press(": ~ilse_stress_+9 enter enter n escape")
    assert core.get("Ilse stress") == "3"
    assert "Ruling" in core.press(": ~ilse_stress_+9 enter y")
    assert core.get("Ilse stress") == "12"


def test_a_change_from_the_shell_shows(core):
    assert "●●●○     3/4" in core.press(
        "5", lambda app: core.do("tick Patrols 3"), lambda a: a.look()
    )


def test_an_open_form_does_not_overwrite_what_changed_meanwhile(core):
    core.press("1 e tab ~Kim", lambda app: core.do("ilse stress 7"), "enter")
    assert core.get("Ilse player", "Ilse stress") == ["Kim", "7"]
    shown = core.press("1 l e ~1", lambda app: core.do("ilse stress 8"), "enter")
    assert "meanwhile" in shown
    assert core.get("Ilse stress") == "8"


def test_it_asks_before_undoing_someone_elses_change(core):
    core.runner.author = "mina"
    core.do("tick Patrols")
    assert "mina made this change" in core.press("u")
    assert core.get("Patrols filled") == "1"
    core.press("u y")
    assert core.get("Patrols filled") == "0"


def test_the_bar_completes_and_remembers(core):
    core.press(": ~tick_pat tab enter q")
    core.press(": up enter")
    assert core.get("Patrols filled") == "2"


def test_it_reopens_on_the_same_screen_and_row(core):
    core.press("9 down q")
    assert "▸Brother Anselm" in core.press()


def test_a_half_written_note_is_kept(core):
    core.press("n ~The_door_was", lambda app: app.look())
    core.press("n ~_open. enter")
    assert "The door was open." in core.do("log -n 1")


def test_with_no_campaign_it_offers_a_new_one_or_the_demo(tmp_path):
    table = Table(tmp_path)
    assert "Fresh" in table.press("enter ~Fresh enter enter")
    key, demo = next(iter(demos.of_each_game().items()))
    assert demo.name in table.press(f"C ~demo_{demo.game.split()[0]} enter")
    assert table.get("settings game") == key
    assert "Fresh ·" in table.press("C ~fresh enter")


def test_a_damaged_save_offers_to_restore(core):
    core.runner.save.head.write_text("{")
    assert "is not JSON" in core.press()
    assert "Ilse Varga" in core.press("enter escape")


@pytest.mark.parametrize("name", ["[/]", "Bob [DC=15]", "Ünal", "李", "O'Neil", "[@click=q]x"])
def test_names_show_as_typed(table, name):
    table.do(["crew", "add", name], ["favour", "add", name, "owes", "crew", "minor"])
    table.do(["clock", "add", "C", "4", "--group", name], ["ire", "add", "1", name])
    table.do("scene start S", "ship add W", ["set", "W", "notes", name])
    table.do("place add P", ["set", "P", "notes", name])
    shown = []

    def look(app):
        shown.append("".join(box.text for box in app.main.boxes if box.display))

    steps = [step for digit in range(len(SCREENS)) for step in (str(digit), look)]
    assert name in table.press(*steps, "1 e")
    assert all(name in text for text in shown)


def test_too_small_a_window_says_so(core):
    assert "Too small" in core.press(size=(50, 12))


def test_ascii_draws_nothing_else(table):
    table.do("crew add Vex hp=1/4", "clock add A 4", "ire add 2", "carrier add B mule")
    assert all(table.press(keys, ascii=True).isascii() for keys in ("0", "3", "6", "6 a", "?"))


def test_the_players_view_changes_nothing_and_opens_only_the_reader(core):
    before = sorted((path, path.read_bytes()) for path in core.saves.rglob("*.json"))
    every_key = " ".join(key for key in map(chr, range(33, 127)) if key not in "q0123456789/Gez")
    depths = []
    steps = [f"{digit} {every_key} ctrl+p ctrl+e" for digit in "0123456789"]
    steps.append(f"9 G e {every_key} escape")
    shown = core.press(*steps, lambda app: depths.append(len(app.screen_stack)), "5", players=True)
    assert depths == [1]
    assert "Blockade" in shown
    assert "informer" not in shown
    assert sorted((path, path.read_bytes()) for path in core.saves.rglob("*.json")) == before


def test_a_form_says_when_enter_only_goes_on(table):
    assert "Enter next · Ctrl+S ok" in table.press("5 a")
    assert "Enter ok" in table.press("5 a ~Doom enter")


def test_a_preview_shows_every_line_that_fits_and_counts_the_rest(core):
    assert "1sk short" in core.press("t ~2w")
    assert re.search(r"… and \d+ more lines", core.press("t ~30w"))


def test_the_arrows_go_on_past_a_list_without_choosing_from_it(table):
    table.do("faction add Guild", "npc add Dex")
    screen = table.press("9 e down down down down ~x")
    assert "▸Faction" not in screen.replace(" ", "")
    assert "Guild" not in screen.split("Faction ")[1].splitlines()[0]


def test_a_long_hidden_name_keeps_its_mark(table):
    table.do("clock add The informer in the harbour office finally talks 8 --hidden")
    assert "… (GM)" in table.press("0")
