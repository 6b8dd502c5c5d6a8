import re

from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from tracker.core.cells import Label
from tracker.core.players import players_copy
from tracker.games.hakaba.views import map_layout, road_map
from tracker.games.hakaba.views.map_layout import Chart, Road, Stop
from tracker.rules.lookup import current
from tracker.views.glyphs import ASCII


def text(chart, width=76, height=100):
    return ["".join(each.text for each in line) for line in map_layout.draw(chart, width, height)]


def drawn(table, *size, players=False):
    campaign = players_copy(table.saved.campaign) if players else table.saved.campaign
    return text(road_map.chart(campaign, current(campaign, "caravan")), *size)


def test_the_way_is_a_double_line_from_the_caravan_s_place(road):
    road.do("route add Ash Dune", "caravan head Cairn")
    assert drawn(road) == ["[Ash] ══1w══▶ Brook ══2w══▶ Cairn", "└──1w── Dune"]


def test_between_places_the_caravan_parts_its_route(road):
    road.do("caravan head Cairn", *["caravan travel --dice 12"] * 2)
    assert drawn(road) == ["Ash ──1w── Brook ──1w── [caravan] ══1w══▶ Cairn"]


def test_a_caravan_that_turns_back_has_the_way_behind_it(road):
    road.do("set caravan at Brook", "caravan head Cairn", "caravan travel --dice 12")
    road.do("caravan head Ash")
    assert drawn(road) == ["[caravan] ══1w══▶ Brook ══1w══▶ Ash", "└──1w── Cairn"]


def test_roads_are_dashed_from_where_the_supplies_give_out(road):
    # A sack for the grassland week, and two for each in the wasteland, where the ox eats too.
    road.do("route add Cairn Dune", "set supplies count 3", "caravan head Cairn")
    assert drawn(road) == ["[Ash] ══1w══▶ Brook ══2w╍╍▶ Cairn ╌╌1w╌╌ Dune"]
    assert drawn(road)[0].translate(ASCII) == "[Ash] ==1w==> Brook ==2w::> Cairn ..1w.. Dune"


def test_a_week_lost_to_the_tally_shortens_the_reach(road):
    road.do("set supplies count 3", "set caravan tally 6", "set caravan slow +heavy")
    assert drawn(road) == ["[Ash] ──1w── Brook ╌╌2w╌╌ Cairn"]


def test_a_loop_ends_in_the_name_of_a_place_drawn_elsewhere(road):
    road.do("route add Ash Cairn 5")
    assert drawn(road) == ["[Ash] ──1w── Brook ──2w── Cairn", "└──5w── (Cairn)"]


def test_what_is_too_wide_goes_on_below(road):
    road.do("caravan head Cairn")
    assert drawn(road, 22) == ["[Ash] ══1w══▶ Brook", "(Brook) ══2w══▶ Cairn"]


def test_a_short_map_keeps_the_way_and_counts_the_rest(road):
    road.do("route add Ash Dune", "route add Ash Elm", "caravan head Cairn")
    assert drawn(road, 76, 2) == ["[Ash] ══1w══▶ Brook ══2w══▶ Cairn", "and 2 places further off"]


def test_the_players_map_has_no_hidden_place_or_route(road):
    before = drawn(road)
    road.do("route add Brook Lair --hidden", "route add Ash Cairn --hidden")
    assert "\n".join(drawn(road)).count("(GM)") == 3
    assert drawn(road, players=True) == before


def test_there_is_a_map_before_there_is_a_caravan(tam):
    tam.do("route add Ash Brook", "route add Cairn Dune 3")
    assert drawn(tam) == ["Ash ──1w── Brook", "Cairn ──3w── Dune"]


PAIRS = st.frozensets(st.integers(0, 11), min_size=2, max_size=2)


@given(st.lists(PAIRS, min_size=1, max_size=20, unique=True), st.integers(22, 160), st.data())
def test_any_network_has_each_place_and_each_road_once(pairs, width, data):
    places = sorted(set().union(*pairs))
    stops = tuple(Stop(place, Label(f"町{place:02}")) for place in places)
    roads = tuple(
        Road(*pair, weeks, 0, travelled=data.draw(st.booleans()))
        for weeks, pair in enumerate(pairs, 1)
    )
    lines = text(Chart(stops, roads, data.draw(st.sampled_from(places))), width)
    whole = "\n".join(lines)
    assert max(map(cell_len, lines)) <= width
    assert sorted(map(int, re.findall(r"(?<!\()町(\d+)", whole))) == places
    assert sorted(map(int, re.findall(r"(\d+)w", whole))) == [road.weeks for road in roads]
