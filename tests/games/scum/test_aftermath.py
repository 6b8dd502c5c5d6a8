import pytest

from tests.games.scum.replies import offers


def test_ship_abilities_change_a_jobs_pay_and_heat(crew):
    crew.do("set Wren abilities Cargo Eye,Just Passing Through,Licensed", "job start Run")
    crew.do("set Run trade delivery", "job end --pay 4 --heat 4 --in Rin")
    assert crew.get("Wren cred", "Rin heat") == ["9", "3"]


def test_heat_takes_its_extras_and_may_be_split(ended):
    ended.do("job heat contained --extra killing --extra artefact", "job heat 2 in Holt")
    assert ended.get("Rin heat", "Holt heat", "Wren location") == ["5", "2", "Rin"]


def test_wanted_four_brings_the_warship_and_surviving_it_sheds_a_level(ended):
    assert "Warship" in ended.do("set Rin wanted 4", "job entangle")
    assert "no price" in ended.refused("job settle paid")
    ended.do("job settle faced")
    assert ended.get("Rin wanted") == "3"


@pytest.mark.parametrize(("wanted", "die", "price"), [(2, 1, 2), (2, 3, 3), (1, 4, 4), (3, 5, 6)])
def test_an_entanglement_is_bought_off_at_its_own_price(ended, wanted, die, price):
    ended.do("faction add Ring --game scum tier=4 standing=-1", f"set Rin wanted {wanted}")
    ended.do("set Wren cred 6", f"job entangle --dice {die}", "job settle paid")
    assert ended.get("Wren cred") == str(6 - price)


def test_entanglement_odds_follow_the_sixes_down_the_rows(ended):
    ended.do("set Rin wanted 2")
    odds = ended.runner.odds(["job", "entangle"])
    assert (odds["Interrogation"], odds["Warship"]) == pytest.approx((1 / 3, 1 / 36))
    assert sum(odds.values()) == pytest.approx(1)


def test_debt_is_repaid_cred_for_cred(crew):
    crew.do("set Wren debt 5", "ship repay Wren 3")
    assert crew.get("Wren debt", "Wren cred") == ["2", "1"]


def test_the_gm_may_move_the_damage_of_skipped_upkeep_once_it_is_rolled(crew):
    crew.do("ship upkeep Wren --skip --dice 6")
    assert (offers(crew), crew.get("Wren hull.damage")) == (["ship redirect Wren"], "1")
    crew.do("ship redirect Wren comms")
    assert crew.get("Wren hull.damage", "Wren comms.damage") == ["0", "1"]


def test_the_entanglement_is_rolled_where_the_ship_has_gone_since_the_heat(ended):
    ended.do(
        "job heat 2",
        "place add Holt --game scum wanted=2",
        "set Wren location Holt",
        "job entangle --dice 1",
    )
    assert ended.get("roll result", "Wren location") == ["Collectors", "Holt"]


def test_the_price_of_reprisals_does_not_give_away_a_hidden_enemy(ended):
    ended.do(
        "faction add Ring --game scum tier=1 standing=-1",
        "faction add Veil --game scum tier=4 standing=-2 --hidden",
    )
    ended.do("set Rin wanted 1", "job entangle --dice 4", "job settle paid")
    assert ended.get("Wren cred") == "3"
