"""What an imported move's outcome says to do next is one key away."""

import json

import pytest

from tracker.views.follow_ups import follow_ups
from tracker.views.view import View

STRONG, MISS = "--dice 6,1,2", "--dice 1,9,10"


def offered(table):
    return [action.label for action in follow_ups(View(table.saved))]


def test_momentum_that_an_outcome_gives_is_taken_from_the_draft(reach):
    reach.do(f"roll Kira ford edge {STRONG}")
    assert "^F take +1 momentum" in reach.press("W")
    reach.press("W ctrl+f")
    assert reach.get("Kira momentum") == "3"
    assert offered(reach) == []


def test_a_full_meter_is_offered_no_gain(reach):
    reach.do("set Kira momentum 10", f"roll Kira ford edge {STRONG}")
    assert offered(reach) == []


def test_a_move_that_an_outcome_names_opens_ready_to_roll(reach):
    reach.do(f"roll Kira ford edge {MISS}")
    assert offered(reach) == ["Count the Cost"]
    reach.press("F enter")
    assert "makes the move Count the Cost" in reach.do("log -n 1")


@pytest.fixture
def duel(forge, tmp_path):
    edge = {"conditions": [{"roll_options": [{"using": "stat", "stat": "edge"}]}]}
    lunge = {"_id": "duel/moves/fight/lunge", "name": "Lunge", "roll_type": "action_roll"}
    lunge["trigger"] = edge
    lunge["outcomes"] = {
        "strong_hit": {"text": "Mark progress twice."},
        "miss": {"text": "{{table:duel/oracles/fight/slip}}"},
    }
    slip = {"_id": "duel/oracles/fight/slip", "name": "Slip"}
    slip["rows"] = [{"min": 1, "max": 1, "text": "You fall"}]
    book = {"_id": "duel", "datasworn_version": "0.0.10"}
    book["moves"] = {"fight": {"name": "Fight", "contents": {"lunge": lunge}}}
    book["oracles"] = {"fight": {"contents": {"slip": slip}}}
    (tmp_path / "duel.json").write_text(json.dumps(book))
    forge.do(f'import "{tmp_path / "duel.json"}"')
    return forge


def test_progress_is_offered_on_the_newest_track_first(duel):
    duel.do("progress add Heir epic", "progress add Drone dangerous", f"roll Kira lunge {STRONG}")
    assert offered(duel) == ["mark Drone twice", "mark Heir twice"]
    duel.press("F enter")
    assert duel.get("Drone ticks", "Heir ticks") == ["16", "0"]


def test_a_table_in_an_outcome_is_rolled_on_one_key(duel):
    duel.do(f"roll Kira lunge {MISS}")
    duel.press("F")
    assert duel.get("roll result") == "You fall"


def test_an_assets_meter_is_in_sight_beside_the_draft(reach):
    reach.do("asset add Kira Sling --ability Silent. stones=3/7")
    assert "■■■□□□□" in reach.press("W")


def test_a_hidden_outcome_is_on_no_players_key(reach):
    reach.do(f"roll Kira edge {MISS}", f"roll Kira ford edge --hidden {STRONG}")
    state = reach.saved
    state.seat = state.campaign.called("Kira")[0]
    assert follow_ups(View(state)) == []


def test_an_asset_is_the_first_thing_that_a_sheet_offers_to_add(reach):
    assert "▸an asset" in reach.press("1 tab a")


def test_a_book_is_imported_without_a_list_of_its_tables(reach):
    assert " rows)" not in reach.do("log --kind import")
