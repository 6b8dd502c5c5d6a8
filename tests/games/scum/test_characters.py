import json

import pytest

from tracker.core.models import load


def test_the_crew_row_shows_stress_with_harm_under_the_name(crew):
    crew.do("set Vex stress 5", "harm Vex 2 burned")
    row, below = crew.press("1").splitlines()[3:5]
    assert "Vex    ■■■■■□□□□" in row
    assert below.startswith("│   2 burned")


@pytest.mark.parametrize(
    ("who", "field"),
    [
        ("Vex", "heritage"),
        ("Vex", "background"),
        ("Vex", "vices"),
        ("Vex", "calling"),
        ("Wren", "reputation"),
    ],
)
def test_a_list_of_suggestions_keeps_ones_own_word_with_a_remark(crew, who, field):
    crew.do(f"set {who} {field} deep belter")
    assert (len(crew.reply.told), crew.get(f"{who} {field}")) == (2, "deep belter")
    assert "is sound" in crew.do("check")
    crew.do(f"set {who} {field} none")
    assert (len(crew.reply.told), crew.get(f"{who} {field}")) == (1, "")


def test_a_suggestion_is_known_by_its_start_and_a_typo_of_one_is_doubted(crew):
    said = crew.do("crew add Oru --game scum heritage=spacr background=mil vices=luxury,chess")
    assert crew.get("Oru heritage", "Oru background", "Oru vices") == [
        "spacr",
        "military",
        "luxury, chess",
    ]
    assert (said.count("is kept"), "Did you mean spacer?" in said) == (2, True)
    assert "is kept" not in crew.do("set Oru vices +faith")


def test_playbooks_are_a_closed_list(crew):
    assert "no playbook" in crew.refused("set Vex playbook belter --force")


@pytest.mark.parametrize("field", ["friend", "rival"])
def test_friends_and_rivals_are_lists(crew, field):
    crew.do(f"set Vex {field} Ana", f"set Vex {field} +Dee")
    assert crew.get(f"Vex {field}", f"Vex {field}s") == ["Ana, Dee", "Ana, Dee"]
    assert json.loads(crew.do("show Vex --json"))["fields"][field] == "Ana, Dee"
    crew.do(f"set Vex {field}s --remove Ana")
    assert crew.get(f"Vex {field}") == "Dee"


def test_an_earlier_saves_one_friend_is_a_list_of_one():
    vex = load(1, {"kind": "character", "game": "scum", "friend": "Ana, a fence", "rival": ""})
    assert (vex.friend, vex.rival) == (["Ana, a fence"], [])


@pytest.mark.parametrize(
    "line", ['ability Vex "Forged in Fier"', "set Vex abilities +Forged in Fier"]
)
def test_a_misspelled_ability_is_kept_and_doubted(crew, line):
    assert "Did you mean Forged In Fire?" in crew.do(line)
    assert crew.get("Vex abilities") == "Forged in Fier"
