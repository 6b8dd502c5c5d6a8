import pytest

from tracker.views import slots


@pytest.fixture
def cart(table):
    table.do("new Road", "carrier add Bess mule", "carrier add Cart", "carrier add Ox sacks=4")
    table.do("item add 'odd fruits' --to Cart --size 1sk --count 2", "item add supplies --to Cart")
    return table


def lines(text):
    return [" ".join(line.strip("│").split()) for line in text.splitlines()]


def test_the_page_has_a_row_for_each_carrier_and_no_sheet(cart):
    assert lines(cart.do("show caravan"))[4:] == [
        "Cart ■■■□□□ 3/6 sk odd fruits ×2, supplies",
        "Bess, mule pulls Cart",
        "Ox □□□□ 0/4 sk",
    ]


def test_the_selected_carrier_opens_into_its_slots(cart):
    assert lines(cart.press("3 down"))[4:7] == [
        "▸Cart ■■■□□□ 3/6 sk 3sk free",
        "odd fruits ×2 ■■ 2sk",
        "supplies ■ 1sk",
    ]


def test_the_cursor_passes_through_a_carrier_s_stacks_to_the_next(cart):
    screen = cart.press("3 down down down down")
    assert "▸Bess" in screen and "odd fruits ×2, supplies" in screen


def test_a_stack_is_used_from_its_row(cart):
    cart.press("3 down down x")
    assert cart.get("'odd fruits' count") == "1"


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
def test_no_name_of_cargo_is_cut(cart, size):
    names = [f"{kind}-lanterns" for kind in ("vermilion", "ultramarine", "chartreuse", "obsidian")]
    cart.do(*(f"item add {name} --to Ox" for name in names))
    screen = cart.press("3", size=size)
    assert all(name in screen for name in names)


def test_players_see_no_hidden_cargo_and_the_gm_sees_it_marked(cart):
    cart.do("item add idol --to Ox --hidden")
    assert "idol (GM)" in cart.do("show caravan")
    assert "idol" not in cart.do("show caravan --players")


@pytest.mark.parametrize(
    ("load", "capacity", "drawn"),
    [(25, 70, (3, 7)), (250, 300, (3, 3)), (1200, 2400, (6, 12)), (400, 200, (4, 4))],
)
def test_a_pip_is_a_stone_or_a_sack_up_to_a_dozen(load, capacity, drawn):
    assert slots.gauge(load, capacity)[:2] == drawn
