"""A save with things of a game that is not installed opens, says so, and keeps them untouched."""

import json

import pytest

from tracker.language import shell
from tracker.views.screens import SCREENS


@pytest.fixture
def chess(table):
    """As if Rook, a cult and the campaign itself were of a game that has since been removed."""
    table.do("crew add Rook", "faction add Pawns", "npc add Spy --hidden", "npc add Quill")
    table.do("crew add Wen hp=5/5", "favour add Rook owes Pawns minor", "clock add Doom 4")
    table.do("item add rope --to Rook", "set Doom owner Pawns", "set Rook gm-note A traitor.")
    head = table.runner.save.head
    data = json.loads(head.read_text("utf-8"))
    things = {each["name"]: each for each in data["things"].values()}
    quill = next(int(id_) for id_, each in data["things"].items() if each is things["Quill"])
    things["Rook"].update(game="chess", gambit={"piece": "queen"}, mentor=quill)
    things["Pawns"].update(game="chess", kind="rank")
    things["Spy"].update(game="chess")
    things["Settings"].update(default_game="chess")
    head.write_text(json.dumps(data), "utf-8")
    return table


def theirs(table):
    return {id_: each for id_, each in table.state.items() if each["game"] == "chess"}


def test_it_opens_and_says_so(chess, capsys):
    assert "is sound" in chess.do("check")
    for line in ("check", "show", "show now --json"):
        assert "'chess' is not installed" in chess.do(line)
    assert "'chess' is not installed" in chess.press("0")
    assert shell.main(None, ["--saves", str(chess.saves), "tick", "Doom"]) == 0
    assert "'chess' is not installed" in capsys.readouterr().err
    assert "Rook owes Pawns" in chess.do("show favours")
    assert all(chess.do(f"show {screen}") for screen in SCREENS)


def test_play_goes_on_and_leaves_its_things_untouched(chess):
    before = theirs(chess)
    chess.do("wen hp -1", "crew add Tam", "downtime start", "time pass 2w", "remove Tam")
    chess.do("undo 3", "redo", "recap", "export html", "history Wen")
    assert len(before) == 3
    assert theirs(chess) == before
    assert "chess" in chess.do("show settings")


@pytest.mark.parametrize(
    "line", ["set Rook slots 3", "get Rook slots", "remove Rook", "crew add rook", "undo"]
)
def test_its_things_cannot_be_changed_or_replaced(chess, line):
    assert "not installed" in chess.refused(line)


def test_what_its_things_may_refer_to_cannot_be_removed(chess):
    assert "Hide it instead" in chess.refused("remove Quill")


def test_players_see_none_of_its_secrets(chess):
    seen = [chess.do(f"{line} --players") for line in ("export json", "show world", "log")]
    assert not any(secret in each for each in seen for secret in ("Spy", "traitor", "queen"))


def test_an_export_carries_its_things(chess, tmp_path):
    before = theirs(chess)
    chess.do(f'export json -o "{tmp_path}/all.json"', f'import "{tmp_path}/all.json"')
    assert chess.saved.name == "Trial 2"
    assert theirs(chess) == before
