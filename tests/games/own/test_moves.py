import json

import pytest

from tests.table import Table
from tracker.language import lines
from tracker.views import reading, rulebook
from tracker.views.view import View


def older(**parts):
    """A package in version 0.0.10, which stands in for Ford the River."""
    swim = {
        "_id": "flood/moves/road/swim",
        "name": "Swim",
        "roll_type": "action_roll",
        "replaces": "reach/moves/road/ford",
        "trigger": {"conditions": [{"roll_options": [{"using": "stat", "stat": "heart"}]}]},
        "text": "See [Shiver](id:reach/moves/road/shiver).\n\n{{table:flood/oracles/moves/tide}}",
        "outcomes": None,
        "oracles": ["flood/oracles/moves/tide"],
    }
    tide = {"_id": "flood/oracles/moves/tide", "rows": [{"min": 1, "max": 1, "text": "Ebb"}]}
    package = {"_id": "flood", "datasworn_version": "0.0.10"}
    package["moves"] = {"road": {"name": "Road", "contents": {"swim": swim}}}
    package["oracles"] = {"moves": {"contents": {"tide": tide}}}
    return package | parts


@pytest.fixture
def saved(tmp_path):
    def saved(package):
        (tmp_path / "flood.json").write_text(json.dumps(package))
        return f'import "{tmp_path / "flood.json"}"'

    return saved


def links_in(page):
    return [run.target[:2] for block in page.blocks for run in block.runs if run.target]


def links_of(table, words):
    view = View(table.saved)
    return links_in(reading.of_rules(rulebook.fitting(view.campaign, words)[0], view))


def test_an_import_brings_moves_and_assets_and_credits_them(reach):
    credit = "The Reach, by The tracker's tests, CC BY 4.0"
    assert reach.get("reach moves", "reach assets", "reach credit") == ["7", "2", credit]
    for line in ("rules ford the river", "rules otter", "export markdown", "export html"):
        assert "CC BY 4.0" in reach.do(line)
    reach.do("undo")
    reach.refused("rules ford the river")


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ('"Ford the River" edge +1', "5"),
        ("ford the river iron", "3"),
        ("ford ir +2", "5"),
        ("shiver", "6"),
        ("shiver +1", "7"),
        ("shiver iron", "3"),
        ("haggle town +1", "5"),
        ("ford wits --force", "2"),
        ("edge +1", "5"),
    ],
)
def test_a_move_is_rolled_with_a_stat_that_it_allows(reach, words, total):
    reach.do(f"roll Kira {words} --dice 1,9,8")
    assert reach.get("roll total") == total


@pytest.mark.parametrize(
    "words", ["ford", "ford +1", "ford wits", "ford 3", "tend", "come home", "count the cost edge"]
)
def test_a_move_without_what_it_needs_is_refused(reach, words):
    reach.refused(f"roll Kira {words}")


def test_a_move_has_the_odds_of_its_stat(reach):
    def odds(words):
        return reach.runner.odds(lines.split(f"roll Kira {words}"))

    assert odds("ford iron +1") == odds("iron +1") != odds("shiver")


def test_the_reply_gives_the_outcomes_text_and_a_burn_the_better_ones(reach):
    reach.do("set Kira momentum 9", "roll Kira ford edge --dice 1,2,8")
    assert reach.reply.told[1:] == [
        "On a weak hit, choose one.",
        "• Wet packs: -1 supply",
        "• Turn back",
    ]
    assert "On a strong hit, you are over." in reach.do("burn Kira")


def test_links_lead_from_an_outcome_to_a_move_and_on_to_its_table(reach):
    reach.do("roll Kira ford edge --dice 1,9,8")
    entry = reading.of_entry(reach.reply.entries[0].number, View(reach.saved))
    assert links_in(entry) == [("rule", "move:reach/road/cost")]
    assert links_of(reach, "move:reach/road/cost") == [
        ("table", "reach/Road Moves/Count the Cost/Toll")
    ]


def test_a_hidden_move_tells_the_players_nothing(reach):
    reach.do("roll Kira ford edge --hidden --dice 1,9,8", "roll Kira count the cost --hidden")
    assert "Cost" not in reach.do("log --players")


def test_a_move_with_no_roll_rolls_its_table(reach):
    reach.do("roll Kira count the cost --dice 2")
    assert reach.get("roll result") == "A day"


@pytest.mark.parametrize(
    "line", ["roll Kira come home", "roll Kira come home north", "progress roll North"]
)
def test_a_progress_move_is_rolled_on_a_track_of_its_type(reach, line):
    reach.do("progress add Oath epic --type vow", "progress add North epic --type journey ticks=20")
    assert "The door is barred." in reach.do(f"{line} --dice 4,5")


def test_a_move_on_a_legacy_rolls_its_boxes(reach):
    reach.do("set Kira bonds 13", "roll Kira hang up --dice 1,2")
    assert reach.get("roll total", "roll outcome") == ["3", "strong hit"]


def test_an_older_package_is_read_and_may_stand_in_for_a_move(reach, saved):
    reach.do(saved(older()), "roll Kira swim --dice 1,9,8")
    assert reach.get("roll total") == "3"
    reach.refused("roll Kira ford edge")
    assert links_of(reach, "move:reach/road/ford") == [
        ("rule", "move:reach/road/shiver"),
        ("table", "flood/moves/tide"),
    ]


def test_a_package_of_moves_alone_is_taken_and_replaces_only_itself(table, saved):
    table.do(saved(older(oracles={})), saved(older(oracles={})))
    assert len(table.saved.campaign.ids_of("pack")) == 1
    table.do(saved(older(moves={})))
    assert len(table.saved.campaign.ids_of("pack")) == 2
    assert links_of(table, "swim") == [("table", "flood 2/moves/tide")]


@pytest.mark.parametrize(
    "moves",
    [
        {"road": {"contents": {"swim": {"trigger": "always"}}}},
        {"road": {"contents": {f"m{n}": {} for n in range(2001)}}},
        {"road": []},
    ],
)
def test_a_broken_or_huge_package_is_refused(table, saved, moves):
    assert "Cannot import flood.json" in table.refused(saved(older(moves=moves)))


def test_a_whole_campaign_carries_its_book(reach, tmp_path):
    reach.do(f'export json -o "{tmp_path / "all.json"}"')
    other = Table(tmp_path / "other")
    other.runner.run(["import", str(tmp_path / "all.json")])
    assert "you are over" in other.do("roll Kira ford edge --dice 6,1,2")
