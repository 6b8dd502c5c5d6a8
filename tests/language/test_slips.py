"""A slip in `set` never makes a field: it does what was plainly meant, or is refused."""

import pytest

from tracker.language import lines
from tracker.language.forms import MORE, CommandForm


@pytest.fixture
def gang(table):
    table.do(
        "npc add Thug hp=9/9 --count 3",
        'crew add "Orla Venn" hp=8/8 level=2',
        'set Orla "home town" Brill',
        "npc add Quill",
    )
    return table


def own_fields(table):
    return {
        id_: [*each.get("details", ()), *each.get("ratings", ()), *each.get("tracks", ())]
        for id_, each in table.state.items()
    }


@pytest.mark.parametrize(
    ("line", "asked", "answers"),
    [
        ('set "Thug 1" "Thug 2" hp -3', ['"Thug 1" hp', '"Thug 2" hp', '"Thug 3" hp'], "6 6 9"),
        ('set "Thug 1" "Thug 2" "Thug 3" hp=4', ['"Thug 1" hp', '"Thug 3" hp'], "4 4"),
        ("set Thug 2 hp -3", ['"Thug 1" hp', '"Thug 2" hp'], "9 6"),
        ("set Orla Venn hp -3", ["Orla hp", "Orla level"], "5 2"),
        ("orla venn hp -3", ["Orla hp", "Orla level"], "5 2"),
        ("set Orla Venn hp=3 level=+1", ["Orla hp", "Orla level"], "3 3"),
        ("set Orla Venn hp --to 1", ["Orla hp", "Orla level"], "1 2"),
        ("set Orla home town Ash", ['Orla "home town"', "Orla hp"], "Ash 8"),
    ],
)
def test_what_was_plainly_meant_is_done(gang, line, asked, answers):
    before = own_fields(gang)
    gang.do(line)
    assert gang.get(*asked) == answers.split()
    assert own_fields(gang) == before
    assert len(gang.reply.entries) == 1


@pytest.mark.parametrize(
    "line",
    [
        "set Orla Ven hp -3",
        "set Orla max hp 10",
        "set Orla and Quill hp -3",
        "set Orla Quill hp -3",
        'set "Thug 1" "Thug 2" mood grim',
        "set Orla Venn 3",
        "set Orla Venn",
    ],
)
def test_any_other_slip_is_refused(gang, line):
    assert gang.refused(line)


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("set Orla mood grim", "mood", "grim"),
        ("set Orla Venn mood grim and  cold", "mood", "grim and  cold"),
        ("set Orla Quill owes her money", "Quill", "owes her money"),
        ('set Orla goal "reach level 5"', "goal", "reach level 5"),
        ("set Orla goal reach level 5 --new", "goal", "reach level 5"),
    ],
)
def test_a_field_that_is_meant_is_still_added(gang, line, field, value):
    gang.do(line)
    assert gang.get(f"Orla {field}") == value


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("ship add Kite hold 3", "hold=3"),
        ("crew add Wen slots 9 money 4", "slots=9 money=4"),
        ("faction add Dock Union standing -1 --hidden", "standing=-1"),
    ],
)
def test_a_field_typed_without_its_sign_is_no_part_of_a_name(table, line, meant):
    assert meant in table.refused(line)


@pytest.mark.parametrize(
    "line",
    [
        'ship add "Kite hold 3"',
        "ship add Deep Hold 9",
        "npc add Toll guard 3",
        "clock add To size 6",
    ],
)
def test_other_names_may_have_numbers(table, line):
    table.do(line)
    assert len(table.reply.entries) == 1


def test_a_bare_word_among_a_forms_fields_never_joins_the_name(gang):
    form = CommandForm(gang.saved.campaign, ["item add"])
    assert form.fields[-1].key == MORE
    (words,) = form.commands({"name": "rope", "to": "Orla", MORE: "4"})
    assert "no field" in gang.refused(lines.join(words))
