import pytest

from tracker.language import lines


@pytest.mark.parametrize("game", ["ironsworn", "starforged"])
@pytest.mark.parametrize(
    ("words", "total", "result"),
    [
        ("edge +1 --dice 3,6,2", "7", "strong hit"),
        ("edge +1 --dice 3,7,2", "7", "weak hit"),
        ("edge --dice 1,4,4", "4", "miss, with a match"),
        ("edge +3 --dice 6,10,9", "10", "weak hit"),
        ("supply --got 1,5,3", "6", "strong hit"),
    ],
)
def test_a_score_of_at_most_10_must_beat_each_challenge_die(begin, game, words, total, result):
    table = begin(game, "crew add Kira edge=3", f"roll Kira {words}")
    assert table.get("roll total", "roll result") == [total, result]
    assert table.get("roll outcome") == result.partition(",")[0]


def test_negative_momentum_cancels_the_action_die_that_it_matches(forge):
    forge.do("set Kira momentum --to -4", "roll Kira edge --dice 4,3,5")
    assert forge.get("roll total", "roll outcome") == ["3", "miss"]
    forge.do("roll Kira edge --dice 3,3,5")
    assert forge.get("roll total") == "6"


def test_the_odds_are_the_published_ones(forge):
    chances = forge.runner.odds(lines.split("roll Kira heart"))
    assert list(chances.values()) == pytest.approx([139 / 600, 262 / 600, 199 / 600])


def test_impacts_lower_the_most_momentum_and_its_reset(forge):
    forge.do("set Kira momentum 10", "harm Kira wounded")
    assert forge.get("Kira momentum", "Kira momentum-reset") == ["9", "1"]
    forge.do("set Kira doomed yes", "set Kira shaken yes")
    assert forge.get("Kira momentum", "Kira momentum-reset") == ["7", "0"]


def test_a_burn_replaces_the_score_once_and_resets_momentum(forge):
    forge.do("set Kira momentum 8", "harm Kira shaken", "roll Kira edge --dice 1,7,8")
    assert [each.words for each in forge.reply.prompts] == [["burn", "Kira"]]
    forge.do("oracle Is it dark?", "burn Kira")
    assert forge.get("roll total", "roll outcome", "Kira momentum") == ["8", "weak hit", "1"]
    forge.refused("burn Kira --force")


def test_a_burn_that_betters_nothing_is_neither_offered_nor_allowed(forge):
    forge.do("set Kira momentum 8", "roll Kira edge --dice 1,2,8")
    assert not forge.reply.prompts
    forge.refused("burn Kira")


def test_someone_called_burn_can_still_be_set(table):
    table.do("crew add Burn stress=0/9", "burn stress +2")
    assert table.get("Burn stress") == "2"


def test_harm_past_health_costs_momentum_and_the_wounded_do_not_heal(forge):
    forge.do("harm Kira 7 wounded")
    assert forge.get("Kira health", "Kira momentum") == ["0", "0"]
    forge.refused("set Kira health +1")
    forge.do("treat Kira wounded", "set Kira health +1")


def test_a_legacy_box_gives_2_experience_and_after_the_tenth_1(forge):
    forge.do("set Kira quests +7")
    assert forge.get("Kira experience") == "2"
    forge.do("set Kira quests 48", "roll Kira legacy quests --dice 9,10")
    assert forge.get("Kira experience", "roll total", "roll outcome") == ["22", "10", "weak hit"]
    forge.refused("burn Kira")


def test_momentum_cannot_be_burnt_on_a_progress_roll(forge):
    forge.do("set Kira momentum 9", "roll Kira edge --dice 1,7,8", "progress add Vow epic")
    forge.do("progress roll Vow --dice 5,6")
    forge.refused("burn Kira")
