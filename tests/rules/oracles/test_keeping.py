import pytest

from tracker.rules.oracles.keeping import name_in


@pytest.fixture
def rolled(table):
    table.do('table add Folk "Mira Voss, pilot: blunt %%a spy%%"', "table roll Folk")
    return table


@pytest.mark.parametrize("kind", ["npc", "place", "thread", "page"])
def test_a_thing_is_made_with_the_result_in_its_notes(rolled, kind):
    rolled.do(f"keep {kind} The ferryman")
    (kept,) = rolled.saved.campaign.ids_of(kind)
    assert rolled.saved.campaign.name_of(kept) == "The ferryman"
    assert rolled.get("ferryman notes") == "Mira Voss, pilot: blunt %%a spy%%"
    assert "spy" not in rolled.do("export json --players")


def test_it_is_the_last_result_that_stands_whatever_was_rolled_since(rolled):
    rolled.do("table roll Place", "undo", "roll 2d6", "oracle --dice 11", "keep npc")
    assert rolled.get('"Mira Voss" hidden') == "no"
    assert "keep npc NAME" in rolled.refused("keep npc")


@pytest.mark.parametrize(
    ("result", "kind", "name"),
    [
        ("Dr. Oren Pell, clerk: shy", "npc", "Dr. Oren Pell"),
        ("flooded mill: it hums", "place", "Flooded mill"),
        ("**[[Saltgate|Old Gate]]** (ruined)", "place", "Old Gate"),
        ("%%a spy%% Half-Ear — a guide", "npc", "Half-Ear"),
        ("who lied, and why? Ask around.", "thread", "Who lied, and why?"),
        ("word " * 40, "page", "Word" + " word" * 11),
    ],
)
def test_a_name_is_the_results_first_words(result, kind, name):
    assert name_in(result, kind) == name


@pytest.mark.parametrize("before", [["table roll Folk --hidden"], ["prep on"], ["hide Folk"]])
def test_a_secret_result_or_prep_makes_a_hidden_thing(rolled, before):
    rolled.do(*before, "keep npc", "keep page Rumour --public")
    assert rolled.get("Mira hidden", "Rumour hidden") == ["yes", "no"]


def test_with_no_result_there_is_nothing_to_keep(table):
    assert "table roll" in table.refused("keep npc Bob")


def test_a_place_called_keep_still_takes_its_fields(table):
    table.do("place add Keep guards=3", "keep guards +1")
    assert table.get("keep guards") == "4"


def test_a_result_is_kept_by_keys(rolled):
    rolled.press("Y enter")
    assert rolled.get("Mira notes").startswith("Mira Voss, pilot")
