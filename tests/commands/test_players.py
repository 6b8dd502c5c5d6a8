"""What the players see, and what they never do."""

from tracker.views.screens import SCREENS


def seen(table):
    shows = (f"show {screen} --players{json}" for screen in SCREENS for json in ("", " --json"))
    return "\n".join(table.do(line) for line in ("log --players", *shows))


def test_a_hidden_knock_on_effect_is_cut_from_a_public_entry(table):
    table.do("clock add Mole 2 --hidden", "clock add Raid 2 --then Mole", "tick Raid 2")
    assert "Raid 0 → 2" in seen(table)
    assert "Mole" not in seen(table)


def test_prep_stays_secret_after_it_is_revealed(table):
    table.do("clock add Mole 4 --hidden", "tick Mole", "reveal Mole", "tick Mole")
    assert "Mole 0 → 1" not in seen(table)
    assert "Mole 1 → 2" in seen(table)


def test_hiding_something_hides_its_past_too(table):
    table.do("clock add Mole 4", "tick Mole", "hide Mole")
    assert "Mole" not in seen(table)


def test_what_was_hidden_stays_so_when_removed_or_undone(table):
    table.do("npc add Mole --hidden", "remove Mole", "npc add Spy --hidden", "undo", "redo")
    assert "Mole" not in seen(table)
    assert "Spy" not in seen(table)


def test_what_depends_on_a_hidden_thing_is_hidden_with_it(table):
    table.do(
        "npc add Mole --hidden", "item add dagger --to Mole", "favour add crew owes Mole major"
    )
    table.do("set dagger notes poisoned", "clock add Plot 4 --owner Mole")
    assert not [word for word in ("Mole", "dagger", "poisoned") if word in seen(table)]


def test_a_former_secret_name_stays_secret(table):
    table.do("npc add Traitor --hidden", "rename Traitor Baker", "reveal Baker")
    assert "Traitor" not in seen(table)


def test_gm_notes_and_hidden_notes_are_never_shown(table):
    table.do("npc add Dex gm-note=liar", "set Dex gm-note traitor", "note ambush --hidden")
    assert not [word for word in ("liar", "traitor", "ambush") if word in seen(table)]


def test_a_veiled_clock_shows_its_name_alone(table):
    table.do("clock add Dread 7 --veiled --every 3d", "tick Dread 5", "set Dread size 9")
    assert "Dread" in seen(table)
    assert not [word for word in ("5/9", "→", "every 3d", "fills in") if word in seen(table)]


def test_only_the_refusals_of_public_favours_are_counted_for_players(table):
    table.do("crew add Oru", "npc add Dex", "favour add Oru owes Dex minor --hidden")
    table.do("favour refuse Oru Dex")
    assert "refus" not in seen(table) + table.do("export markdown --players")
    table.do("favour add Oru owes Dex major", "favour refuse Oru Dex --tier major")
    assert "Oru refused Dex: 1 of 3" in table.do("show favours --players")
    assert "Oru refused Dex: 2 of 3" in table.do("show favours")
