import pytest


def test_example_10_three_strikes_empty_a_weapon(road):
    road.do(
        "caravan buy bolter --to Tam", "caravan buy 'bolter ammo' --to Tam", "npc add Vome level=3"
    )
    road.do(*(f"attack Tam Vome --dice {face}" for face in (2, 5, 1, 3)))
    assert road.get("Vome injuries", "bolter strikes", "caravan cash") == ["1", "3", "890"]
    assert "Rule: ammo" in road.refused("attack Tam Vome")
    road.do("reload Tam")
    assert road.get("bolter strikes", "Tam load") == ["0", "2"]


def test_a_missed_melee_attack_wears_armour_before_it_injures(tam):
    tam.do("item add shield --to Tam", "attack Tam --dice 1", "attack Tam --dice 3")
    assert tam.get("shield worn", "Tam injuries") == ["1", "1"]


@pytest.mark.parametrize(
    ("weapon", "how", "said"),
    [
        ("lance", "--charge --dice 4", "0 → 2"),
        ("radiant gun", "--dice 6,6", "perhaps for good"),
        ("SMG", "--burst", "is empty"),
        ("bow", "--far --dice 4", "at a disadvantage"),
        ("axe", "--dice 6", "immune"),
    ],
)
def test_weapon_tags_change_an_attack(tam, weapon, how, said):
    tam.do(f"item add {weapon} --to Tam", "npc add Vome level=3 immune=axe")
    assert said in tam.do(f"attack Tam Vome {how}")


def test_a_slagger_implant_reloads_on_an_injury(tam):
    tam.do("implant Tam slagger", *["attack Tam --dice 1"] * 3, "reload Tam --blood")
    assert tam.get("Tam injuries", "slagger strikes") == ["1", "0"]


@pytest.mark.parametrize(
    ("dice", "conditions"),
    [("6,2", "blinded"), ("6,6", "blinded (perhaps for good)"), ("5", "")],
)
def test_a_six_with_a_blinding_weapon_leaves_a_condition(tam, dice, conditions):
    tam.do("item add radiant gun --to Tam", "npc add Vome level=5")
    tam.do(*[f"attack Tam Vome --dice {dice}"] * 2)
    assert tam.get("Vome conditions", "Vome injuries") == [conditions, "2"]


def test_four_hits_and_three_misses(tam):
    tam.do("npc add Vome level=3", "attack Tam Vome --dice 4")
    assert tam.get("Vome injuries", "Tam injuries") == ["1", "0"]
    tam.do("attack Tam Vome --dice 3", "item add axe --to Tam", "attack Tam Vome --dice 6")
    assert tam.get("Vome injuries", "Tam injuries", "Vome conditions") == ["2", "1", ""]


def test_the_weapon_is_the_one_named_or_the_first_that_is_ready(tam):
    tam.do("item add bow --to Tam", "item add crossbow --to Tam", "item add bolter --to Tam")
    tam.do("item break bow", "attack Tam --dice 1", "attack Tam --with bolter --dice 1")
    assert tam.get("bow strikes", "crossbow strikes", "bolter strikes") == ["0", "1", "1"]
    assert "broken gear" in tam.refused("attack Tam --with bow")
    assert "weapon tags" in tam.refused("attack Tam --burst")
    tam.do("attack Tam --with unarmed --dice 1")
    assert tam.get("Tam injuries") == "1"


def test_the_target_of_a_burst_chooses_unless_it_is_immune(tam):
    tam.do("item add SMG --to Tam --count 2", "npc add Vome level=3", "npc add Ghost immune=ranged")
    tam.do("attack Tam Vome --burst")
    assert [each.words for each in tam.reply.prompts] == [
        ["harm", "Vome", "1"],
        ["reload", "Tam", "SMG"],
    ]
    assert tam.get("Vome injuries") == "0"
    tam.do("attack Tam Ghost --burst")
    assert [each.words[0] for each in tam.reply.prompts] == ["reload"]


def test_a_reload_takes_the_weapons_own_ammo_first(tam):
    tam.do("item add bow --to Tam", "item add bolter --to Tam", "attack Tam --dice 1")
    tam.do(*["attack Tam --with bolter --dice 1"] * 2)
    assert "Rule: ammo" in tam.refused("reload Tam")
    tam.do("item add ammo --to Tam --count 2", "item add bow ammo --to Tam --count 2")
    tam.do("reload Tam bow")
    assert tam.get("bow strikes", "bolter strikes", "'bow ammo' count") == ["0", "2", "1"]
    assert "is no implant" in tam.refused("reload Tam --blood")


def test_blood_reloads_only_an_empty_implant_and_a_suppressed_one_does_not_fire(tam):
    tam.do("implant Tam slagger", "attack Tam --dice 1")
    assert "once it is empty" in tam.refused("reload Tam --blood")
    tam.do("set Tam suppressed slagger implant")
    assert "suppressed" in tam.refused("attack Tam")
