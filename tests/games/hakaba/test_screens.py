import pytest

from tests.table import screen_text
from tests.ui.pictures import matches


def test_a_caravan_is_outfitted_on_a_loan_travels_four_weeks_and_sells_by_keys(tam):
    tam.do("set Tam ba.max 0", "table add Calm fair", "route add Ash Brook 4 misfortunes=Calm")
    tam.press(
        "3 o ~Vesna enter",
        "b ~starter enter enter",
        "b ~good_supplies enter ~2 enter",
        "g ~Brook tab ~Ash enter",
        "w w w w",
        "s enter ~3 tab tab tab tab ~16 enter",
    )
    assert tam.get("caravan at", "time day", "caravan debt") == ["Brook", "28", "1000"]
    assert tam.get("caravan cash", "caravan load") == ["870", "10"]


def test_a_bad_week_offers_to_spend_ba(road):
    road.do("table add Woes hail", "set caravan misfortunes Woes")
    assert "Spend ba on it" in road.press("3 w")
    road.press("3 w")
    assert road.get("time day", "roll result", "Tam ba") == ["7", "hail", "1"]


def test_declining_to_spend_ba_finishes_the_week(road):
    road.do("table add Woes hail", "set caravan misfortunes Woes")
    assert "Encounter" in road.press("3 w n")
    assert road.get("time day", "Tam ba") == ["7", "1"]


def test_a_hero_is_made_harmed_and_rested_by_keys(tam):
    tam.press("1 a ~Oda enter enter ~1 enter ~3 enter ~0 enter enter enter enter enter ~Moth enter")
    tam.press("x ~ka enter enter", "x ~1 enter enter", "z ~ka enter")
    assert tam.get("Oda ha", "Oda ka", "Oda injuries", "Oda pets") == ["1", "3", "1", "Moth"]


@pytest.mark.parametrize(
    "keys",
    ["1", "3", "8 down down down", "9 down down down down"],
    ids=["hero", "road", "creature", "place"],
)
def test_the_view_is_as_it_was(snap_compare, story, keys):
    assert matches(snap_compare, story("hakaba"), keys)


def test_only_what_is_carried_is_offered_for_sale(road):
    road.do("trade buy saffron 1 --market 10")
    screen = road.press("3 s")
    assert "1sk held" in screen and "lubricants" not in screen


def test_the_list_of_wares_says_what_each_carries_and_finds_part_of_a_word(tam):
    assert "€10, carries 3sk" in tam.press("3 b ~cart")


def test_a_route_is_added_from_the_road(tam):
    tam.press("3 a ~Ash enter ~Brook ctrl+s")
    assert "Brook" in tam.do("show Ash")


def test_yes_to_ba_opens_a_form_that_spends_a_point(road):
    road.do("table add Woes hail", "set caravan misfortunes Woes", "set Tam ba.max 3")

    def shows_the_ba(app):
        assert "Tam has 3 ba; hail" in screen_text(app)

    road.press("3 w y", shows_the_ba, "enter")
    assert road.get("Tam ba", "time day") == ["2", "7"]


def test_a_spell_cast_by_key_is_paid_for_after_the_roll(tam):
    tam.press("1 c" + " tab" * 7 + " ~2 enter")
    assert tam.get("Tam unpaid-spells", "Tam ha") == ["1", "2"]
    tam.press("1 c ~ka enter")
    assert tam.get("Tam unpaid-spells", "Tam ka") == ["0", "0"]


def test_buying_goods_by_key_asks_the_price_first(road):
    road.do("trade research lubricants --dice 16")
    road.press("3 y ~lubricants enter", "y ~2 enter")
    assert road.get("caravan cash") == "600"
