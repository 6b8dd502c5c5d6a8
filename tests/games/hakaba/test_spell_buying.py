import pytest


@pytest.mark.parametrize("line", ["spell buy Tam Glow 100", "caravan buy 'glow spell' --price 100"])
def test_starting_money_buys_no_spell_without_a_tie(road, line):
    road.do("set Tam ties Lowmarket", "time pass 6d")
    assert "Rule: buying spells" in road.refused(line)
    road.do("time pass 1d", line)
    assert road.get("caravan cash") == "900"


@pytest.mark.parametrize(
    "tie", ["ties=Metropolis", "ties='Ash,the violet citadel'", "background='Metropolis clerk'"]
)
def test_a_tie_lets_that_hero_alone_buy_spells(road, tie):
    road.do(f"crew add Oda {tie}", "spell buy Oda Glass Tongue 100", "spell buy Oda Glow 50 --book")
    assert road.get("Oda spells", "Oda spellbooks", "caravan cash") == [
        "Glass Tongue",
        "Glow",
        "850",
    ]
    assert "Rule: buying spells" in road.refused("caravan buy spellbook --price 5 --to Tam")


def test_a_hero_who_joins_later_has_a_first_week_too(road):
    road.do("time pass 3w", "crew add Oda cash=100")
    assert "Rule: buying spells" in road.refused("spell buy Oda Glow 100")
    road.do("spell buy Oda Glow 100 --force")
    assert road.get("Oda cash", "Oda spells") == ["0", "Glow"]
