"""Pages: texts, links, finding, prep, and the secrets in them."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.table import Table
from tracker.core.secrets import without_secrets
from tracker.views.screens import SCREENS

LONG = (
    "# Law\n\n\tNo light may pass the gate unpaid.  \n" + "The ferry runs at dusk. " * 200 + "End."
)


def edit(table, thing, text, *flags):
    return table.do(["edit", thing, "--text", text, *flags])


@pytest.fixture
def lore(table):
    table.do("page add Law", "place add Saltgate", "npc add Quill place=Saltgate")
    edit(table, "Law", LONG)
    return table


def test_a_long_text_keeps_every_character_and_leaves_the_head(lore):
    assert lore.get("Law notes") == LONG
    assert b"ferry runs" not in lore.runner.save.head.read_bytes()
    lore.do("jot Law Or at dawn.")
    assert lore.get("Law notes") == f"{LONG}\n\nOr at dawn."
    lore.do("undo", "check")
    assert lore.get("Law notes") == LONG


def test_export_json_carries_the_texts_and_their_past(lore, tmp_path):
    edit(lore, "Law", LONG + " More.")
    lore.do(f"export json -o {tmp_path / 'all.json'}", f"import {tmp_path / 'all.json'}", "check")
    assert lore.get("Law notes") == LONG + " More."
    assert b"ferry runs" not in lore.runner.save.head.read_bytes()
    things = json.loads((tmp_path / "all.json").read_text())["things"].values()
    assert LONG + " More." in [thing["notes"] for thing in things]
    lore.do("undo")
    assert lore.get("Law notes") == LONG


def test_a_lost_text_is_found_by_check_and_brought_back_by_restore(lore):
    for file in (lore.runner.save.folder / "texts").iterdir():
        file.write_text("{")
    assert "restore" in lore.refused("check")
    lore.do("restore", "check")
    assert lore.get("Law notes") == LONG


def test_a_change_made_meanwhile_is_kept_too(table):
    table.do("page add Law One.")
    edit(table, "Law", "Theirs.")
    edit(table, "Law", "Mine.", "--was", "One.")
    assert all(version in table.get("Law notes") for version in ("Theirs.", "Mine."))


def test_read_renders_markdown(lore):
    edit(lore, "Quill", "## Wants\n- a **berth** at [[Saltgate|the port]]\n\n|a|b|\n|-|-|\n|1|2|")
    assert lore.do("read Quill") == "Quill\n\nWANTS\n\n • a berth at the port\n\na  b\n1  2"


@pytest.mark.parametrize(
    "link", ["[[Ives]]", "[[ives|him]]", "[[Ives#Past]]", "@Ives", "[x](Ives.md)"]
)
def test_a_link_works_before_its_thing_exists_and_after_a_rename(lore, link):
    edit(lore, "Quill", f"Hates {link}.")
    lore.do(["note", f"We met {link}."], "npc add Ives", "rename Ives Marlow")
    found = json.loads(lore.do("links Marlow --json"))
    assert [each["name"] for each in found["mentioned_by"]] == ["Quill"]
    assert "We met" in str(found["journal"])


def test_another_name_works_in_links_and_commands(lore):
    lore.do("set Quill also-called +Feather", "jot Law Ask [[Feather]].")
    assert "Law" in lore.do("links Feather")


def test_find_gives_names_then_texts_then_the_journal(lore):
    lore.do("note The ferry is late.", "npc add Ferryman")
    found = json.loads(lore.do("find ferry --json"))
    assert list(dict.fromkeys(each["where"] for each in found)) == ["name", "notes", "journal"]
    assert found[1]["line"].startswith("The ferry runs")


def test_a_thing_named_like_a_new_command_still_takes_its_short_form(table):
    table.do("crew add Finder stress=0/9", "crew add Reade stress=0/9")
    table.do("find stress +2", "read stress +1")
    assert table.get("Finder stress", "Reade stress") == ["2", "1"]


def test_rules_finds_the_manual_and_the_tables_own(table):
    assert "clock" in table.do("rules clocks")
    table.do("page add Wading Each move costs double. folder=rules")
    assert "costs double" in table.do("rules wading")


def test_prep_hides_what_is_added_unless_public(table):
    table.do("prep on", "npc add Spy", "note A trap.", "npc add Host --public", "prep off")
    table.do("npc add Guest")
    assert table.get("Spy hidden", "Host hidden", "Guest hidden") == ["yes", "no", "no"]
    assert "trap" not in table.do("log --players")


def test_the_gms_recap_has_what_the_players_lacks(table):
    table.do("note --hidden A trap.", "clock add Doom 4 --hidden", "scene add Ambush")
    table.do("thread add Heir")
    assert all(each in table.do("recap --gm") for each in ("A trap", "Doom", "Ambush", "Heir"))
    assert not any(each in table.do("recap --players") for each in ("A trap", "Doom", "Ambush"))


def test_a_link_to_a_hidden_thing_is_plain_text_to_players(lore):
    lore.do("npc add Moreau --hidden", "jot Quill Paid by [[Moreau|a stranger]].")
    assert "Paid by a stranger." in lore.do("read Quill --players")
    for asked in ("links Quill --json", "export json", "export markdown", "log"):
        assert "Moreau" not in lore.do(f"{asked} --players")


MARK = "xyzzy"
SECRETS = [
    f"%%{MARK}%%",
    f"%%\n{MARK}\n\n{MARK}\n%%",
    f"<!-- {MARK} -->",
    f"\n> [!secret] {MARK}\n> {MARK}\n\n",
    f"\n> [!SPOILER]-\n> {MARK}\n{MARK}\n\n",
    f"\n> [!note]\n> > [!gm]\n> > {MARK}\n\n",
]
PLAIN = ["Rain. ", "\n\n", "- ", "**", "[[Quill]] ", "é " * 150]
texts = st.lists(st.sampled_from(SECRETS + PLAIN), min_size=1, max_size=6).map(
    lambda parts: "Open. " + "".join(parts)
)


@given(texts)
def test_no_secret_is_left_in_a_text(text):
    assert MARK not in without_secrets(text)
    assert without_secrets(text).startswith("Open.")


@settings(max_examples=8, deadline=None, suppress_health_check=list(HealthCheck))
@given(texts)
def test_a_mark_in_any_secret_place_reaches_no_player(tmp_path_factory, text):
    home = tmp_path_factory.mktemp("marks")
    table = Table(home / "saves")
    table.do("new Trial", "npc add Quill", "crew add Ada", "table add Fish", "session start")
    table.do(["note", text], ["page", "add", "Law", text], ["jot", "Ada", text])
    table.do(["set", "Quill", "notes", text], ["set", "Quill", "role", f"fixer %%{MARK}%%"])
    table.do(f"jot Quill --gm {MARK}", f"page add Plot {MARK} --hidden")
    edit(table, "Ada", text + "More.")
    asked = ["log", "log --json", "recap", "find open", "search open", "links Quill --json"]
    asked += [f"{verb} {name}" for verb in ("read", "show") for name in ("Quill", "Law", "Ada")]
    asked += [f"export {form}" for form in ("markdown", "html", "lonelog", "csv", "json")]
    asked += ["export script Quill Law Ada", *(f"show {screen}" for screen in SCREENS)]
    for line in asked:
        assert MARK not in table.do(f"{line} --players"), line
    assert "Nothing has" in table.refused(f"find {MARK} --players")
    table.do(f"export vault -o {home / 'out'} --players")
    assert not any(MARK in note.read_text() for note in (home / "out").rglob("*.md"))
