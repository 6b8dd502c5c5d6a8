import pytest

from tracker.games.hakaba.rules import tables

SORTS = tables.table("omens", "encounter")


def results(table):
    """The first result from each table in the last entry."""
    drawn = [line.table for line in table.reply.entries[-1].lines if line.table]
    return {result.table: result.text for result in reversed(drawn)}


@pytest.mark.parametrize("row", tables.table("road", "misfortune"), ids=lambda row: row["to"])
def test_each_misfortune_has_a_prompt_of_its_own_kind(road, row):
    road.do(f"caravan travel --dice {row['to']}")
    assert results(road)["On the road"] in tables.table("omens", "misfortune")[row["story"]]


@pytest.mark.parametrize(
    ("dice", "form", "states"),
    [
        ("3,5,1", 0, lambda sort: sort["doing"][0]),
        ("3,2,6", 1, lambda sort: sort["doing"][5]),
        ("6,5,3", 0, lambda sort: sort["tracks"]),
        ("6,6,3", 1, lambda sort: sort["remains"]),
    ],
    ids=["one, aggressive", "more, friendly", "only tracks", "none alive"],
)
def test_an_encounter_s_prompt_suits_its_dice(road, dice, form, states):
    road.do(f"caravan travel --dice 12,4,{dice}")
    suited = {f"{who[form]}, {state}" for s in SORTS for who in s["who"] for state in states(s)}
    assert results(road)["Perhaps"] in suited


def test_a_prompt_takes_no_typed_face_and_is_not_the_last_roll(road):
    road.do("caravan head Brook", "caravan travel --dice 5,3,1,1,1,1,12,1")
    assert road.get("caravan tally", "Site days", "roll result") == ["3", "7", "a delay"]


def test_the_prompt_is_for_the_misfortune_as_ba_leaves_it(road):
    road.do("caravan travel --ask --dice 11")
    assert "On the road" not in results(road)
    road.do("caravan resume 1")
    assert results(road)["On the road"] in tables.table("omens", "misfortune")["quiet"]


@pytest.mark.parametrize(
    "change",
    [
        "set settings story-prompts no",
        "route add Ash Dune misfortunes=Woes encounters=Woes",
    ],
)
def test_there_is_no_prompt_when_turned_off_or_on_tables_of_your_own(road, change):
    road.do("table add Woes hail", change, "route add Dune Brook --new", "caravan head Dune")
    road.do("caravan travel")
    assert list(results(road)) == ["Misfortune"]
