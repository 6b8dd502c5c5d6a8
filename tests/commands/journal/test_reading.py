import json
from contextlib import suppress
from random import Random

import pytest

from tracker.core.errors import Refusal
from tracker.views import story
from tracker.views.view import View


def numbers(printed):
    return [int(line[:5]) for line in printed.splitlines() if line[:5].strip().isdigit()]


@pytest.fixture
def played(table):
    table.do("session start", 'npc add "Madam Quill"', "note @quill frowns. #omen")
    table.do("scene start Docks", "roll 2d6", "note Fog. #omens", "scene end")
    table.do("session start", "note Ñusta's FAVOUR is half-forgotten, Ёж.")
    return table


@pytest.mark.parametrize(
    ("sought", "found"),
    [
        ("@madam", [2, 3]),
        ("@Madam Quill frowns", [3]),
        ("#OMEN", [3]),
        ("kind:roll", [5]),
        ("kind:prose session:1", [3, 6]),
        ("scene:dock", [4, 5, 6, 7]),
        ("scene:docks kind:mechanics", [4, 5, 7]),
        ("session:2", [8, 9]),
    ],
)
def test_entries_are_found_by_name_tag_kind_session_and_scene(played, sought, found):
    assert numbers(played.do(f"search {sought}")) == found


@pytest.mark.parametrize("sought", ["nusta", "favor", "half-forgotten", "еж", '"no\\"', "ÑUSTA’S"])
def test_a_sealed_volume_is_searched_in_any_case_and_with_any_accents(long, sought):
    long.do(["note", 'Ñusta\'s FAVOUR is half-forgotten, Ёж says "no\\"'])
    assert not long.saved.journal.recent
    assert numbers(long.do(["search", sought])) == [301]


def test_a_scene_is_read_under_its_session_and_both_dates(played):
    today = played.saved.journal[4].at[:10]
    assert played.do("log --scene docks").startswith(f"Session 1 · Docks · week 1, day 1 · {today}")


def test_a_scene_keeps_its_heading_through_a_rename_and_its_removal(played):
    assert "· Wharf ·" in played.do("rename Docks Wharf", "log --scene wharf")
    assert "· Docks ·" in played.do("remove Wharf", "log --scene docks")


def test_players_never_read_a_hidden_scenes_name_in_a_heading(played):
    assert "Docks" not in played.do("hide Docks", "log --dates --players")


def test_a_session_whose_start_was_undone_has_no_entries(played):
    played.do("undo 2", "note Still the first evening.")
    assert numbers(played.do("log --session 1"))[-1] == 12
    assert "No entry" in played.refused("log --session 2")


def test_tags_are_counted_without_those_that_players_cannot_see(played):
    played.do("note Again #Omen #omen, but not #12.", "note #traitor --hidden")
    assert played.do("tags --players").split() == ["2", "#omen", "1", "#omens"]


def test_a_search_parses_only_the_volumes_that_could_match(long, opened):
    assert numbers(long.do("search day 123.")) == [123]
    assert len(opened) == 1


def test_the_start_is_read_without_the_volumes_that_do_not_reach_it(long, opened):
    long.do("undo --entry 1", "entry star 2", "note Later.")
    opened.clear()
    first = next(story.visible_entries(View(long.saved), forwards=True))
    assert (first.entry.number, first.entry.starred) == (2, True)
    assert len(opened) == 3


@pytest.mark.parametrize("seed", range(3))
def test_what_stands_is_the_same_from_any_entry_and_in_either_direction(long, seed):
    chance = Random(seed)
    for _ in range(40):
        entry = chance.randint(1, long.saved.journal.length)
        moves = ["undo 3", "redo", "note More.", f"undo --entry {entry}", f"entry star {entry}"]
        with suppress(Refusal):
            long.do(chance.choice(moves))
    journal, undone, standing = long.saved.journal, set(), []
    for entry in map(journal.__getitem__, range(journal.length, 0, -1)):
        if entry.number not in undone:
            undone |= set(entry.target if entry.undoes else ())
            standing += [entry.number] * (not entry.target)
    forwards = story.visible_entries(View(long.saved), forwards=True)
    assert [visible.entry.number for visible in forwards] == standing[::-1]
    earlier = story.visible_entries(View(long.saved), start=150)
    assert [visible.entry.number for visible in earlier] == [n for n in standing if n <= 150]


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_a_spoilt_volume_leaves_the_rest_readable(long, spoil):
    journal = long.saved.journal
    lost = journal.volumes[-2]
    spoil(journal.path_of(lost))
    warning = f"Entries {lost.first} to {lost.last} cannot be read"
    log = long.do("log -n 1000")
    assert warning in log
    assert len(numbers(log)) == 300 - (lost.last - lost.first + 1)
    assert warning in long.refused("search kraken")
    assert warning in long.press("7")
    assert "Day 1." in long.press("7 home")
    assert "cannot be read" in long.refused("show --at 1")


def test_one_spoilt_entry_costs_no_other(long):
    journal = long.saved.journal
    path = journal.path_of(journal.volumes[0])
    path.write_text(path.read_text().replace('"Day 2."', '"Day 2.'))
    log = long.do("log -n 1000")
    assert "Entry 2 cannot be read" in log
    assert len(numbers(log)) == 299


def test_a_volume_that_another_program_laid_out_anew_reads_the_same(long):
    long.do("entry correct 3 A kraken.")
    before, journal = long.do("log -n 1000"), long.saved.journal
    for path in map(journal.path_of, journal.volumes):
        path.write_text(json.dumps(json.loads(path.read_text()), indent=4))
    assert long.do("log -n 1000") == before
    assert numbers(long.do("search kraken")) == [3]


def test_an_entry_stays_hidden_when_the_volume_that_hid_it_is_lost(long):
    long.do("entry hide 7")
    journal = long.saved.journal
    journal.path_of(journal.volumes[-1]).unlink()
    assert 7 not in numbers(long.do("log -n 1000 --players"))
