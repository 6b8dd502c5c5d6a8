"""Solo play from the draft, and drafts that are never lost."""

import asyncio

import pytest

from tests.table import play, screen_text
from tests.ui.pictures import matches


@pytest.fixture
def solo(table):
    table.do("crew add Kira health=4/5 edge=2 heart=1", 'progress add "Find the heir" dangerous')
    table.do('thread add "Who cut the rope?"', "clock add Storm 4", "scene start Ford")
    table.do("table add Weather rain", "table add Wildlife heron")
    table.start = int(table.get("journal entries"))
    return table


def written(table):
    entries = table.saved.journal
    numbers = range(table.start + 1, entries.length + 1)
    return [entries[number].lines[0].text for number in numbers]


@pytest.mark.parametrize(("keys", "odds"), [("ctrl+g enter", "even"), ("ctrl+g 4 enter", "likely")])
def test_the_oracle_is_asked_the_sentence_just_written(solo, keys, odds):
    solo.press("W ~Kira_wades_in._Is_the_ferryman_there?", keys, "~He_is. escape")
    prose, question, *_, after = written(solo)
    assert (prose, after) == ("Kira wades in.", "He is.")
    assert question.startswith("Is the ferryman there? ")
    assert f"({odds}, " in question


def test_a_question_that_is_given_up_stays_in_the_draft(solo):
    assert "Is it deep?" in solo.press("W ~Is_it_deep? ctrl+g escape")
    assert written(solo) == []


def test_a_secret_question_stays_secret(solo):
    solo.press("W ~She_waits._%%Is_he_a_spy?_Or_a_thief? ctrl+g enter escape")
    assert "Or a thief?" in solo.do("log")
    seen = solo.do("log --players")
    assert "She waits." in seen
    assert "spy" not in seen
    assert "thief" not in seen


def test_a_roll_is_two_keys_and_the_stat(solo):
    solo.press("W ~She_pleads. ctrl+r ~hea enter ~He_nods. escape")
    assert [text[:17] for text in written(solo)] == ["She pleads.", "Kira rolls heart,", "He nods."]


def test_a_table_is_two_keys_and_its_name_and_recent_ones_come_first(solo):
    solo.press("W ctrl+t ~wild enter escape")
    solo.press("W ctrl+t enter escape")
    assert ["heron" in text for text in written(solo)] == [True, True]


def test_the_sheet_vows_threads_and_clocks_are_changed_from_the_draft(solo):
    solo.press("W ~It_hurts. ctrl+n - tab + down down + up c escape ~On. escape")
    asked = ("Kira health", "Find ticks", "Storm filled", "Who status")
    assert solo.get(*asked) == ["3", "8", "1", "closed"]
    assert written(solo)[::5] == ["It hurts.", "On."]


def test_undo_at_the_side_takes_back_the_change_and_not_the_prose(solo):
    assert "Still" in solo.press("W ctrl+n - ctrl+n ~Still ctrl+n u")
    assert solo.get("Kira health") == "4"


def test_words_typed_on_under_a_question_reach_the_draft_and_do_not_answer_it(solo):
    solo.press("W ~:kira_health_+9 enter ~yes,_only_now", "y", "escape")
    assert solo.get("Kira health") == "13"
    assert written(solo)[-1] == "yes, only now"


def test_words_typed_on_under_a_long_answer_reach_the_draft(solo):
    solo.press("W ~:odds_2d6 enter ~quick_jokes escape escape")
    assert written(solo) == ["quick jokes"]


def two_apps(table, *turns):
    """Each turn is which of two apps on one login, and its keys."""

    async def drive():
        one, other = table.app(), table.app()
        async with one.run_test() as first, other.run_test() as second:
            for which, keys in turns:
                pilot = (first, second)[which]
                with pilot.app._context():
                    await play(pilot, keys, lambda app: app.look())

    asyncio.run(drive())


def test_another_window_does_not_overwrite_a_draft(solo):
    two_apps(solo, (0, "W ~Mine. ctrl+c"), (1, "5"), (1, "9"))
    assert "Mine." in solo.press("W")


def test_two_windows_that_both_write_keep_both_drafts(solo):
    two_apps(solo, (0, "W ~First."), (1, "W ~Second."), (0, "~_More."))
    solo.press("W escape W escape")
    assert written(solo) == ["First. More.", "Second."]


def test_the_corrections_of_two_entries_are_kept_apart(solo):
    solo.do("note One", "note Two")
    solo.press("7 e ~_and_a_half")
    solo.press("7 up e ~_more")
    assert "Two and a half" in solo.press("7 end e")


@pytest.mark.parametrize("keys", ["W ~Dear_words ctrl+c", "n ~Dear_words escape"])
def test_a_draft_that_cannot_be_kept_says_so_and_is_printed_on_leaving(solo, keys):
    (solo.runner.save.folder / ".users").write_text("in the way")

    async def drive():
        app = solo.app()
        async with app.run_test() as pilot:
            await play(pilot, keys)
            assert "cannot be kept" in screen_text(app)
            await play(pilot, "q")
            return [str(each) for each in app._exit_renderables]

    assert "Dear words" in asyncio.run(drive())[0]


@pytest.mark.parametrize(
    "steps",
    [
        "~Kira_wades_in._Is_he_there? ctrl+g 4 enter ~He_is. ctrl+r enter ~He_names_his_price",
        "~Is_the_ferryman_there? ctrl+g",
        "ctrl+n tab +",
    ],
    ids=["page", "oracle", "side"],
)
def test_it_looks_as_it_did(snap_compare, solo, steps):
    assert matches(snap_compare, solo, "W", steps)


def test_a_rolled_name_is_kept_with_one_enter_and_the_prose_goes_on(table):
    table.do("table add Who Cole")
    table.press("W ctrl+t ~who enter", "ctrl+f enter", "~He_is_cold. escape")
    assert "Cole" in table.do("show npcs")
    assert "He is cold." in table.do("log")


def test_the_next_scene_is_one_key_and_its_name_away(solo):
    solo.press("W ~She_is_over. ctrl+l ~The_far_bank enter ~Reeds. escape")
    assert solo.get("scene name") == "The far bank"
    assert (written(solo)[0], written(solo)[-1]) == ("She is over.", "Reeds.")


def test_the_cursor_goes_to_a_track_that_is_added_beside_the_draft(solo):
    solo.press("W ctrl+n tab a ~fight enter ~Pike enter down enter +")
    assert solo.get("Pike type", "Pike ticks", "heir ticks") == ["fight", "8", "0"]
