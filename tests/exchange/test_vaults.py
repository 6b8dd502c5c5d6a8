"""Vaults, in and out."""

import json
import shutil
from pathlib import Path

import pytest

from tests.table import Table
from tracker.exchange.vault import folder
from tracker.rules.oracles.packs import Pack

ADVENTURE = Path(__file__).with_name("The Drowned Bell")


@pytest.fixture
def vault(tmp_path):
    return Path(shutil.copytree(ADVENTURE, tmp_path / "bell"))


@pytest.fixture
def bell(table, vault):
    table.do(f"import {vault}")
    return table


def one_note(table, content, path="Ada.md", flags=""):
    file = table.saves.parent / "notes" / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return table.do(f"import {table.saves.parent / 'notes'} {flags}")


def kinds(table):
    return {record["name"]: record["kind"] for record in table.state.values()}


def test_notes_become_things_of_their_kind(bell):
    found = kinds(bell)
    for kind, names in {
        "npc": ["Hester Vane", "Col Vane", "Eel Boy", "Mother Sedge", "The Ringer"],
        "place": ["Saltmere", "Sedge's Hut", "Saint Orrin's Chapel", "Cellar", "Cellar (Old Town)"],
        "faction": ["Sluice Council"],
        "thread": ["Find Col"],
        "scene": ["Arrival at low tide", "The night ringing"],
        "page": ["People", "Tides", "Wading", "Session 0"],
    }.items():
        assert {found[name] for name in names} == {kind}
    assert not {"NPC", "Rumours"} & found.keys()


@pytest.mark.parametrize(
    ("asked", "value"),
    [
        ("Hester role", "Reeve of Saltmere"),
        ('"The Reeve" faction', "Sluice Council"),
        ("Wick place", "Saltmere"),
        ('"Col Vane" place', "The Flats"),
        ("Amory place", "The Dry Foot"),
        ('"The Ringer" hp', "18"),
        ('"Dry Foot" within', "Saltmere"),
        ("Sluice standing", "2"),
        ("Arrival enemies", "Eel Boy"),
        ("Wading folder", "Rules"),
    ],
)
def test_front_matter_becomes_fields(bell, asked, value):
    assert bell.get(asked) == value


def test_only_tables_for_rolling_become_tables(bell):
    assert "a door, standing upright" in bell.do("table roll Rumours --dice 4,6")
    assert "Brother Amory has a key" in bell.do("table roll Rumours --dice 1")
    assert bell.get("bell tables") == "2"


def test_two_notes_of_one_name_keep_their_links(bell):
    assert "Cellar (Old Town)" in bell.do("links Cellar")


def test_it_is_one_entry_that_names_what_it_cannot_run(table, vault):
    before, entries = table.state, table.saved.journal.length
    told = table.do(f"import {vault}")
    assert all(each in told for each in ("7 NPCs", "dataview", "hester.jpg", "z_Templates"))
    assert table.saved.journal.length == entries + 1
    table.do("undo")
    assert table.state == before


def test_a_preview_changes_nothing(table, vault):
    before = sorted(table.saves.rglob("*.json")), table.state
    assert "2 tables" in table.do(f"import {vault} --preview")
    assert (sorted(table.saves.rglob("*.json")), table.state) == before


def test_all_is_hidden_unless_public(bell, vault):
    assert "Hester" not in bell.do("export json --players")
    bell.do("undo", f"import {vault} --public")
    told = bell.do("export json --players")
    assert "Keeps the sluices" in told
    assert not any(secret in told for secret in ("on a dare", "cannot hear", "never silver"))


def test_importing_again_changes_nothing(bell, vault):
    before = bell.state
    assert "28 unchanged" in bell.do(f"import {vault}")
    assert bell.state == before


def test_importing_again_updates_and_keeps_what_changed_here(bell, vault):
    bell.do("jot Jory Has a cough.", 'set "The Ringer" hp 3', 'remove "Session 0"')
    bell.do('rename Saltmere "New Saltmere"')
    for path in ("People/Jory Pike.md", "People/The Ringer.md", "Places/Saltmere.md"):
        text = (vault / path).read_text()
        (vault / path).write_text(text.replace("Innkeeper", "Brewer") + "\nMore.")
    (vault / "Lore/Tides.md").rename(vault / "Tides.md")
    told = bell.do(f"import {vault}")
    assert all(each in told for each in ("Jory Pike (notes)", "Ringer (hp)", "0 (removed)"))
    assert " new" not in told.partition(". ")[0]
    assert bell.get("Jory role", "Ringer hp", "Tides folder") == ["Brewer", "3", ""]
    assert bell.get("Jory notes").endswith("Has a cough.")
    assert bell.get("Ringer notes").endswith("More.")
    assert bell.get('"New Saltmere" notes').endswith("More.")


def test_a_note_on_someone_the_players_know_goes_to_the_gms_note(table):
    table.do("npc add Ada")
    one_note(table, "---\nrole: spy\n---\nSells names.")
    assert table.get("Ada gm-note", "Ada notes", "Ada role") == ["Sells names.", "", ""]


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf---\r\ntags: npc\r\n---\r\nOne.\r\n\r\nTwo.\r\n",
        b"\n---\nTags:\n- NPCs\n---\n\nOne.\n\nTwo.",
    ],
)
def test_a_note_as_people_save_it(table, content):
    one_note(table, content)
    assert (kinds(table)["Ada"], table.get("Ada notes")) == ("npc", "One.\n\nTwo.")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("Café".encode("cp1252"), "not UTF-8"),
        ("Ada".encode("utf-16"), "not UTF-8"),
        ("x" * 2_000_000, "too long"),
        ("---\nrole: a: b: [\n---\nText.", "not YAML"),
        ("---\na: " + "[" * 5000 + "\n---\nText.", "not YAML"),
    ],
    ids=range(5),
)
def test_a_bad_note_is_named_and_is_no_error(table, content, said):
    told = one_note(table, content)
    assert said in told
    assert "Ada.md" in told


@pytest.mark.parametrize("name", ["time", "crew", "#12", "x" * 200])
def test_a_name_that_will_not_do_is_changed(table, name):
    assert "1 new" in one_note(table, "Text.", f"{name}.md")
    table.do("check")


def test_it_reads_nothing_outside_the_folder(table, vault, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/Diary.md").write_text("Private.")
    (vault / "Diary.md").symlink_to(tmp_path / "outside/Diary.md")
    (vault / "More").symlink_to(tmp_path / "outside")
    assert "link to elsewhere: Diary.md and More" in table.do(f"import {vault}")
    assert "Diary" not in kinds(table)


def test_past_its_limits_it_is_refused(table, vault, monkeypatch):
    monkeypatch.setattr(folder, "MOST_NOTES", 10)
    assert "too large" in table.refused(f"import {vault}")


def test_other_files_come_in_once_and_go_in_one_undo(table, vault):
    (vault / "weather.csv").write_text("d2,Weather\n1,Fog\n2,Rain\n")
    (vault / "log.txt").write_text("[2030-01-02 10:00] We set out.\n")
    before = table.state
    table.do(f"import {vault}")
    assert "Rain" in table.do("table roll bell/Weather --dice 2")
    table.do(f"import {vault}")
    assert table.do("log").count("We set out") == 1
    table.do("undo", "undo", "undo")
    assert table.state == before


def test_an_export_is_read_back(bell, tmp_path):
    bell.do("jot Hester --gm Fears deep water.", "note We meet @Hester.")
    bell.do(f"export vault -o {tmp_path / 'out'}")
    other = Table(tmp_path / "other")
    other.do("new Other", f"import {tmp_path / 'out'} --public")
    asked = [f"Hester {f}" for f in ("notes", "gm-note", "place", "role", "also-called", "hidden")]
    asked += ["Ringer hp", "Sluice standing", "Wading folder", "Arrival enemies"]
    assert other.get(*asked) == bell.get(*asked)
    sessions = "".join(note.read_text() for note in (tmp_path / "out/Sessions").iterdir())
    assert "We meet [[Hester Vane|Hester]]." in sessions


def test_an_export_edited_elsewhere_updates_its_own_campaign(table, tmp_path):
    table.do("npc add Ada notes=Tall.", f"export vault -o {tmp_path / 'out'}")
    note = tmp_path / "out/NPCs/Ada.md"
    note.write_text(note.read_text() + "Limps.")
    table.do(f"import {tmp_path / 'out'}")
    assert table.get("Ada notes") == "Tall.\nLimps."


def test_an_export_overwrites_only_its_own_files(table, tmp_path):
    out = tmp_path / "out"
    (out / "NPCs").mkdir(parents=True)
    (out / "NPCs/Ada.md").write_text("Mine.")
    table.do("npc add Ada", "npc add Bo", "npc add Cy", "npc add Di", f"export vault -o {out}")
    (out / "NPCs/Bo.md").write_text("Mine now.")
    told = table.do("jot Cy Tall.", "hide Di", f"export vault -o {out} --players")
    assert "NPCs/Ada.md and NPCs/Bo.md" in told
    assert [(out / f"NPCs/{n}.md").read_text() for n in ("Ada", "Bo")] == ["Mine.", "Mine now."]
    assert "Tall." in (out / "NPCs/Cy.md").read_text()
    assert not (out / "NPCs/Di.md").exists()


def test_no_name_leads_an_export_out_of_its_folder(table, tmp_path):
    table.do('page add "../../Up" Text. folder=../..', f"export vault -o {tmp_path / 'a/b/out'}")
    assert all("out" in path.parts for path in (tmp_path / "a").rglob("*.md"))
    assert json.loads((tmp_path / "a/b/out/.tracker-export.json").read_text())


def test_importing_again_puts_no_secret_table_in_a_public_pack(table):
    note = "|d2|Fish|\n|-|-|\n|1-2|Eel|\n\n> [!gm]\n> |d2|Traitors|\n> |-|-|\n> |1-2|Ada|\n"
    one_note(table, note, flags="--public")
    one_note(table, note)
    told = table.do("export json --players")
    assert "Fish" in told
    assert "Traitors" not in told


MIXED = """# Quay

| d4 | Weather |
|---|---|
| 1-4 | Fog |

> [!gm]
> ## The smugglers
> | d4 | Traitor |
> |---|---|
> | 1-4 | Odile |

| d4 | Result |
|---|---|
| 1-4 | Gulls |
"""


@pytest.mark.parametrize("imported", ["prep", "prep --public", "prep/prep.md --as tables --hidden"])
def test_revealing_a_pack_shows_no_table_that_stood_in_a_secret(table, tmp_path, imported):
    (tmp_path / "prep").mkdir()
    (tmp_path / "prep/prep.md").write_text(MIXED)
    table.do(f"import {tmp_path}/{imported}", f"import {tmp_path}/{imported}")
    packs = {pack.name: pack for pack in table.saved.campaign.all(Pack)}
    assert sorted(packs) == ["prep", "prep secrets"]
    if packs["prep"].hidden:
        table.do(f"reveal #{packs['prep'].id}")
    assert "Odile" in table.do("table roll Traitor")
    seen = table.do("export json --players")
    assert "Gulls" in seen
    assert [word for word in ("Odile", "Traitor", "smugglers") if word in seen] == []


def test_a_file_whose_only_table_is_secret_makes_only_the_hidden_pack(table, tmp_path):
    (tmp_path / "plot.md").write_text("%%\n| d4 | Traitor |\n|---|---|\n| 1-4 | Odile |\n%%\n")
    table.do(f"import {tmp_path}/plot.md --as tables")
    assert [(p.name, p.hidden) for p in table.saved.campaign.all(Pack)] == [("plot secrets", True)]
