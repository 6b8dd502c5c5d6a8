import pytest


def test_zero_hp_is_down_and_damage_below_zero_kills(game):
    game.do("harm Marcu 35")
    assert "is down" in game.refused("attack Marcu Guard")
    game.do("harm Marcu 1")
    assert game.get("Marcu status") == "active"
    assert "Marcu dies" in game.do("harm Marcu 1")


def test_revival_costs_a_resolve(game):
    game.do("set Marcu status dead", "set Marcu resolve 0")
    assert "Resolve" in game.refused("revive Marcu")
    game.do("set Marcu resolve 1", "revive Marcu")
    assert game.get("Marcu hp", "Marcu status", "Marcu resolve") == ["1", "active", "0"]


@pytest.mark.parametrize(
    ("harm", "after"),
    [
        ("18", ["17", "active"]),
        ("20 --dice 6", ["15", "active"]),
        ("20 --dice 5", ["-1", "active"]),
        ("36 --dice 8", ["-1", "dead"]),
    ],
)
def test_the_shock_rule_drops_or_kills_on_a_great_hit(game, harm, after):
    game.do("set settings shock-rule yes", f"harm Marcu {harm}")
    assert game.get("Marcu hp", "Marcu status") == after


def test_treat_records_surgery_an_amount_or_a_cure(game):
    game.do("harm Marcu 30 poisoned", "treat Marcu", "treat Marcu 4", "treat Marcu poisoned")
    assert game.get("Marcu hp", "Marcu conditions") == ["29", ""]


def test_immunity_halves_psychic_damage(game):
    game.do("set Guard abilities immunity", "harm Guard 9 --psychic")
    assert game.get("Guard hp") == "36"


@pytest.mark.parametrize(
    ("hp", "harm", "after", "falls"),
    [
        (20, "20 --dice 1", ["-1", "active"], 1),
        (21, "20 --dice 1", ["-1", "active"], 1),
        (19, "20 --dice 1", ["-1", "dead"], 1),
        (35, "19 --dice 4", ["-1", "active"], 1),
        (35, "19 --dice 5", ["16", "active"], 0),
        (35, "25 --dice 6", ["-1", "active"], 1),
        (-1, "30", ["-31", "dead"], 0),
    ],
)
def test_shock_kills_only_if_the_hit_was_more_than_their_hp(game, hp, harm, after, falls):
    game.do("set settings shock-rule yes", f"set Marcu hp --to {hp}")
    assert game.do(f"harm Marcu {harm}").count("is down") == falls
    assert game.get("Marcu hp", "Marcu status") == after


def test_standing_penalties_count_on_the_shock_roll(game):
    game.do("set settings shock-rule yes", "set Marcu hungry yes", "harm Marcu 20 --dice 7")
    assert game.get("Marcu hp") == "-1"


def test_armor_can_raise_the_shock_threshold(game):
    game.do("set settings shock-rule yes", "set vest shock 2", "harm Marcu 20", "set Marcu hp 35")
    game.do("harm Marcu 21 --dice 1", "harm Guard 19 --dice 1")
    assert game.get("Marcu hp", "Guard hp") == ["-1", "-1"]


def test_someone_falls_once_and_comes_round_once(game):
    said = [game.do(f"harm Marcu {points}") for points in (34, 1, 1)]
    assert ["is down" in each for each in said] == [False, True, False]
    said = [game.do("treat Marcu 1") for _ in range(3)]
    assert ["comes round" in each for each in said] == [False, True, False]


def test_a_hit_for_nothing_does_not_kill_the_dying(game):
    game.do("crew add Pip", "set Guard hp --to -1", "attack Pip Guard --modifier 20 --dice 1")
    assert game.get("Guard hp", "Guard dead") == ["-1", "no"]


def test_immunity_is_no_help_against_other_damage(game):
    game.do("set Guard abilities immunity", "attack Marcu Guard --dice 9")
    game.do('npc add Seer attacks="psychic blast +9/+0"', "attack Seer Guard --dice 8")
    game.do("attack Seer Marcu --dice 8")
    assert game.get("Guard hp", "Marcu hp") == ["26", "27"]


def test_healing_stops_at_the_maximum_and_needs_a_living_patient_who_is_hurt(game):
    assert "lost no HP" in game.refused("treat Marcu medi-bot")
    game.do("harm Marcu 1", "treat Marcu 9")
    assert game.get("Marcu hp") == "35"
    assert "not dead" in game.refused("revive Marcu")
    game.do("harm Marcu 9", "set Marcu unfed 3", "set Marcu status dead")
    assert "is dead" in game.refused("treat Marcu 1")
    assert "is dead" in game.refused("harm Marcu 1")
    game.do("revive Marcu")
    assert game.get("Marcu unfed") == "0"


def test_healing_leaves_hp_above_the_maximum_alone(game):
    game.do("set Marcu mutations vampirism", "set Marcu hp 40 --force", "power Marcu vampirism")
    assert game.get("Marcu hp") == "40"
