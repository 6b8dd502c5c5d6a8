import pytest

from tests.games.scum.replies import reminded


def test_a_system_holds_no_more_modules_than_its_rating(crew):
    assert "within a system's rating" in crew.refused("ship fit Wren afterburners")
    assert "within a system's rating" in crew.refused("set Wren modules +afterburners")
    crew.do("set Wren engines 2", "set Wren cred 7", "ship fit Wren afterburners")
    assert crew.get("Wren cred") == "1"


def test_a_large_upgrade_is_fitted_when_its_last_box_is_marked(crew):
    crew.do("set Wren xp +16", "ship advance Wren upgrade thrill")
    assert crew.get("Wren boxes") == "Thrillseekers:2"
    crew.do("ship advance Wren upgrade thrill, vault")
    assert crew.get("Wren modules").endswith("Thrillseekers, Vault")


ADDING = [
    "ship fit Wren {} --price 0",
    "set Wren modules +{}",
    "ship advance Wren upgrade {}, vault",
    "ship add Kite --game scum modules={}",
    "ship add Kite --game scum upgrades={}",
]


@pytest.mark.parametrize("line", ADDING)
def test_a_near_miss_is_doubted_and_a_number_is_no_module(crew, line):
    crew.do("set Wren xp +8")
    assert "Did you mean Afterburners?" in crew.refused(line.format("afterbrners"))
    assert "A number is no module" in crew.refused(line.format("3") + " --force")
    crew.do(line.format("afterbrners") + " --force")
    assert "afterbrners" in crew.get("Kite modules" if "Kite" in line else "Wren modules")


@pytest.mark.parametrize("line", ADDING)
def test_any_other_name_is_a_module_of_ones_own(crew, line):
    crew.do("set Wren xp +8", line.format("Hydroponics"))
    assert "Hydroponics" in crew.get("Kite modules" if "Kite" in line else "Wren modules")


def test_a_number_is_no_module_or_system_of_a_free_form_ship(table):
    table.do("ship add Heron")
    assert "no module" in table.refused("set Heron modules +3")
    assert "no system" in table.refused("set Heron 3 2 --new")


def test_a_note_goes_on_the_module_and_leaves_with_it(crew):
    crew.do('ability Wren "jump drive" --note fast')
    assert crew.get("Wren abilities", 'Wren "Jump Drive"') == ["", "fast"]
    assert "Jump Drive fast" in " ".join(crew.do("show Wren").split())
    crew.do("roll Wren engines")
    assert reminded(crew) == ["Wren: Jump Drive, fast"]
    assert "already" in crew.refused("ability Wren Galley")
    crew.do("set Wren modules --remove jump", "set Wren modules +jump drive")
    assert "fast" not in crew.do("show Wren")
