"""What an imported move's outcome says to do next is one key away."""

import json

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


def test_progress_is_offered_on_the_newest_track_first(forge, tmp_path):
    edge = {"conditions": [{"roll_options": [{"using": "stat", "stat": "edge"}]}]}
    outcomes = {name: {"text": "Mark progress twice."} for name in ("strong_hit", "miss")}
    lunge = {"_id": "duel/moves/fight/lunge", "name": "Lunge", "roll_type": "action_roll"}
    moves = {
        "name": "Fight",
        "contents": {"lunge": lunge | {"trigger": edge, "outcomes": outcomes}},
    }
    book = {"_id": "duel", "datasworn_version": "0.0.10", "moves": {"fight": moves}}
    (tmp_path / "duel.json").write_text(json.dumps(book))
    forge.do(f'import "{tmp_path / "duel.json"}"', "progress add Heir epic")
    forge.do("progress add Drone dangerous", f"roll Kira lunge {STRONG}")
    assert offered(forge) == ["mark Drone twice", "mark Heir twice"]
    forge.press("F enter")
    assert forge.get("Drone ticks", "Heir ticks") == ["16", "0"]


def test_a_hidden_outcome_is_on_no_players_key(reach):
    reach.do(f"roll Kira edge {MISS}", f"roll Kira ford edge --hidden {STRONG}")
    state = reach.saved
    state.seat = state.campaign.called("Kira")[0]
    assert follow_ups(View(state)) == []


def test_an_asset_is_the_first_thing_that_a_sheet_offers_to_add(reach):
    assert "▸an asset" in reach.press("1 tab a")


def test_a_book_is_imported_without_a_list_of_its_tables(reach):
    assert " rows)" not in reach.do("log --kind import")
