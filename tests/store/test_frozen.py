"""Saves that released versions wrote. They are never made again or edited."""

import json
import shutil
from pathlib import Path

import pytest

from tests.table import Table, need_every_game
from tracker.core.registry import TITLES
from tracker.store.formats import FORMAT
from tracker.store.reader import JournalReader
from tracker.views.screens import SCREENS

FROZEN = Path(__file__).with_name("frozen")


@pytest.fixture(params=sorted(path.name for path in FROZEN.iterdir()))
def frozen(request, tmp_path):
    need_every_game()
    source = FROZEN / request.param
    shutil.copytree(source / "save", tmp_path / "saves" / "the-lantern-run")
    table = Table(tmp_path / "saves")
    # What `get` answered for each field of each thing, in the release that wrote it.
    table.answers = json.loads((source / "answers.json").read_text("utf-8"))
    table.file_games = ["file:salt", "file:starforged"] if request.param == "format-2" else []
    return table


def check_the_answers(frozen):
    for thing, fields in frozen.answers.items():
        reply = frozen.runner.run(*(["get", thing, field] for field in fields))
        assert reply.text == "\n".join(filter(None, fields.values())), thing


def test_it_opens_whole(frozen):
    assert "is sound" in frozen.do("check")
    assert frozen.saved.campaign.game_keys() == sorted([*TITLES, *frozen.file_games])
    check_the_answers(frozen)
    assert "one good engine" in frozen.do("search engine")
    assert "a tide of lamp oil" in frozen.do("table roll Omens --dice 3")
    assert all(frozen.do(f"show {screen}") for screen in SCREENS)


def test_it_undoes_back_to_its_first_entry_and_redoes_to_its_last(frozen):
    steps = 0
    while frozen.saved.cursor.undo:
        (last,) = frozen.runner.run(["undo"]).entries
        steps += 1
    assert last.undoes[0] == 1
    assert frozen.get("time day", "ire level", "favours open") == ["0", "0", "0"]
    assert "Ilse" not in frozen.do("show crew")
    frozen.runner.run(["redo", str(steps)])
    check_the_answers(frozen)


def test_a_change_saves_it_in_the_present_format_with_its_old_entries_as_they_were(frozen):
    before = dict(frozen.saved.journal.recent)
    frozen.do("note Much later.")
    head = json.loads(frozen.runner.save.head.read_text("utf-8"))
    assert head["campaign"]["1"]["format"] == FORMAT
    assert before.items() <= frozen.saved.journal.recent.items()
    assert "is sound" in frozen.do("check")
    check_the_answers(frozen)


def test_its_sessions_and_scenes_are_still_headings_and_milestones(frozen):
    entries = JournalReader(frozen.saved.journal).standing()
    lines = [(entry.command, line) for entry in entries for line in entry.lines if line.milestone]
    assert {"session start", "scene start", "job start", "job end"} <= {each for each, _ in lines}
    titles = [line.milestone.title for command, line in lines if command == "scene start"]
    assert all(f"\n### {title}\n" in frozen.do("export markdown") for title in titles)


@pytest.mark.parametrize("frozen", ["format-2"], indirect=True)
def test_what_format_2_added_still_plays(frozen):
    assert "dear" in frozen.do("roll Ada legs --dice 4,2,1")
    assert "Wet packs" in frozen.do('roll Kira "Ford the River" edge --dice 4,2,9')
    assert frozen.do('grid distance Ilse "Toll guard 1"').startswith("4")
    assert "one coin for each wick" in frozen.do('read "The Lantern Law"')
    assert "Nobody has read it" not in frozen.do("export markdown --players")
    frozen.do('time pass --until "Lantern Fair" --force')
    assert "12 Sowing 412" in frozen.get("time date")
    assert any(entry.seat for entry in JournalReader(frozen.saved.journal).standing())


def test_long_texts_of_format_1_leave_the_head_and_still_undo(tmp_path):
    table = Table(shutil.copytree(FROZEN.with_name("frozen-texts"), tmp_path / "saves"))
    first = "The ferry runs at dusk. " * 25 + "One."
    table.runner.run(["note", "Later."])
    assert "ferry" not in str(json.loads(table.runner.save.head.read_text("utf-8"))["things"])
    assert table.get("Quill notes", "Quill gm-note") == [f"{first} Two.", first]
    table.runner.run(["undo", "2"])
    assert table.get("Quill notes") == first
    table.runner.run(["undo"], ["redo", "2"])
    assert table.get("Quill notes") == f"{first} Two."
    assert "is sound" in table.do("check")
