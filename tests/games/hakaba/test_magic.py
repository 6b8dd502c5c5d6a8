import pytest


def test_example_8_a_spell_is_paid_for_and_overcharging_corrupts(tam):
    tam.do("set Tam ha 0", "set Tam ka 0")
    assert "all 0" in tam.refused("cast Tam --pay physical --dice 3")
    tam.do("cast Tam --dice 3", "cast Tam --pay physical --dice 1,3")
    assert tam.get("Tam ba", "Tam conditions", "Tam corruption") == ["0", "1", ""]
    assert "exposure 10" in tam.do("cast Tam --overcharge --dice 1,3,12,7")
    assert tam.get("Tam corruption", "Tam injuries") == ["harmful 7", "1"]


@pytest.mark.parametrize(
    ("flags", "dice", "outcome"),
    [
        ("", "4", "free"),
        ("", "3", "paid"),
        ("", "1,2", "paid"),
        ("", "1,1,20,1", "corruption"),
        ("--overcharge", "1,4", "paid"),
        ("--overcharge", "1,3,20,1,1", "corruption"),
    ],
)
def test_a_cast_is_free_paid_for_or_corrupting(tam, flags, dice, outcome):
    told = tam.do(f"cast Tam Glow {flags} --dice {dice}")
    assert tam.get("roll outcome", "roll total") == [outcome, dice[0]]
    assert tam.get("Tam ha") == ("2" if outcome == "free" else "1")
    assert f"casts Glow{' at power ×2' if flags else ''}:" in told
    assert "at a price" not in told


@pytest.mark.parametrize(
    ("price", "after"),
    [("ha", "1 1 1 0"), ("ka", "2 0 1 0"), ("ba", "2 1 0 0"), ("injury", "2 1 1 1")],
)
def test_the_price_may_be_chosen_after_the_roll(tam, price, after):
    sheet = ("Tam ha", "Tam ka", "Tam ba", "Tam injuries")
    assert "2, at a price" in tam.do("cast Tam --ask --dice 2")
    assert tam.reply.prompts[0].words == ["spell pay", "Tam"]
    assert tam.get(*sheet) == ["2", "1", "1", "0"]
    assert "not paid for" in tam.refused("cast Tam --dice 6")
    tam.do(f"spell pay Tam {price}")
    assert tam.get(*sheet) == after.split()
    assert "owes nothing" in tam.refused(f"spell pay Tam {price}")


def test_nothing_is_owed_for_a_free_spell_or_one_whose_price_was_named(tam):
    tam.do("cast Tam --ask --dice 4", "cast Tam --ask --pay ka --dice 3")
    assert tam.get("Tam unpaid-spells", "Tam ka") == ["0", "0"]


def test_a_later_price_must_be_one_that_could_be_named_beforehand(tam):
    tam.do("set Tam ka 0", "cast Tam --ask --dice 3")
    assert "no ka" in tam.refused("spell pay Tam ka")
    assert "all 0" in tam.refused("spell pay Tam metaphysical")
    tam.do("set Tam ha 0", "set Tam ba 0", "spell pay Tam metaphysical")
    assert tam.get("Tam metaphysical") == "spell-burnt"


def test_a_forced_cast_leaves_two_prices_owing(tam):
    tam.do("cast Tam --ask --dice 2", "cast Tam --ask --dice 2 --force", "spell pay Tam ha")
    assert tam.get("Tam unpaid-spells") == "1"


def test_harmful_corruption_is_owed_until_a_stat_is_lowered(tam):
    assert "exposure 4" in tam.do("cast Tam --ask --dice 1,1,4,9")
    assert [each.words[0] for each in tam.reply.prompts] == ["spell pay", "harm"]
    assert tam.get("Tam corruption", "Tam stats-to-lower") == ["harmful 9", "1"]
    assert "must lower a stat" in tam.do("show now")
    tam.do("corrupt Tam --dice 4,1", "harm Tam ka --lasting")
    assert tam.get("Tam stats-to-lower") == "1"
    tam.do("harm Tam 2 ha --lasting", "corrupt Tam --dice 20,20")
    assert tam.get("Tam stats-to-lower") == "0"


def test_exposure_is_a_d20_and_never_below_one(tam):
    assert "exposure 1:" in tam.do("corrupt Tam --exposure -5 --dice 2,1,1")
    assert "d20 has no face" in tam.refused("corrupt Tam --dice 21")
    assert "d20 has no face" in tam.refused("corrupt Tam --dice 20,21")
