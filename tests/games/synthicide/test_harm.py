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
