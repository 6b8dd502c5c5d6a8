import pytest


def test_example_4_a_stat_at_zero_gives_a_condition(tam):
    tam.do("set Tam ha 1", "harm Tam endurance")
    assert tam.get("Tam ha", "Tam conditions") == ["0", "0"]
    tam.do("harm Tam endurance", "harm Tam 2d6")
    assert tam.get("Tam ha", "Tam conditions", "Tam injuries") == ["0", "1", "1"]


def test_a_hero_is_out_of_action_at_life(tam):
    assert "out of action" in tam.do("harm Tam 2")
    assert "Rule: Life" in tam.refused("attack Tam")
    tam.do("set settings spare-injuries 1")
    assert tam.get("Tam out") == "no"


def test_a_suppressed_trait_returns_when_its_slot_is_free(tam):
    tam.do("set Tam spells a,b,c,d,e,Glow")
    assert "overloaded by 1" in tam.do("harm Tam metaphysical dread")
    tam.do("suppress Tam glow")
    assert "mental overload" in tam.refused("cast Tam Glow")
    assert "use of Glow again" in tam.do("treat Tam dread")


@pytest.mark.parametrize(
    ("typed", "after"),
    [
        ("1d4 endurance", "1 1 1 0 0"),
        ("1 ha", "1 1 1 0 0"),
        ("2 HA", "0 1 1 0 0"),
        ("3 Strength", "1 1 1 0 0"),
        ("2d6 ha", "1 1 1 0 0"),
        ("-1d4 aura", "2 0 1 0 0"),
        ("2 ka", "2 0 1 0 1"),
        ("3 ba", "2 1 0 0 2"),
        ("1d6 charisma", "2 1 0 0 0"),
        ("2d6 life", "2 1 1 1 0"),
        ("1 hand crushed", "2 1 1 1 0"),
        ("2 end of a rope", "2 1 1 2 0"),
    ],
)
def test_a_loss_comes_off_what_is_named(tam, typed, after):
    tam.do(f"harm Tam {typed}")
    assert tam.get("Tam ha", "Tam ka", "Tam ba", "Tam injuries", "Tam conditions") == after.split()


def test_a_point_that_is_not_there_is_a_condition_of_the_stats_kind(tam):
    tam.do("harm Tam 3 ha torn sinew", "harm Tam 2 ka", "harm Tam 2 ba")
    assert tam.get("Tam physical", "Tam metaphysical") == ["torn sinew", "shaken, jinxed"]


def test_a_lasting_loss_lowers_the_maximum_and_then_the_slots(tam):
    tam.do("harm Tam 2 ha --lasting")
    assert tam.get("Tam ha.max", "Tam slots") == ["0", "7"]
    tam.do("harm Tam ha --lasting", "harm Tam ka --lasting")
    assert tam.get("Tam ha.max", "Tam slots", "Tam ka.max") == ["0", "6", "0"]
    assert "no ka to lose" in tam.refused("harm Tam ka --lasting")
    tam.do("set Tam slots 0", "harm Tam ha --lasting")
    assert tam.get("Tam slots") == "0"


def test_a_lasting_loss_can_overload_either_kind_of_slot(tam):
    tam.do("set Tam spells a,b,c,d,e,f", "item add rope --to Tam --count 9")
    assert "overloaded by 1st" in tam.do("harm Tam ha --lasting")
    tam.do("harm Tam ka --lasting")
    assert [each.words for each in tam.reply.prompts] == [["suppress", "Tam"]]


def test_treatment_mends_one_thing_by_one(tam):
    assert "nothing to treat" in tam.refused("treat Tam")
    tam.do("harm Tam 2", "harm Tam 2 ha", "harm Tam physical limp", "treat Tam")
    assert tam.get("Tam conditions", "Tam injuries") == ["0", "2"]
    tam.do("treat Tam", "treat Tam ha")
    assert tam.get("Tam injuries", "Tam ha") == ["1", "1"]
    tam.do("treat Tam")
    assert tam.get("Tam injuries", "Tam ha") == ["0", "1"]
    tam.refused("treat Tam injury")
    tam.refused("treat Tam ka")


def test_a_full_mind_is_not_overloaded_and_has_no_room_for_what_is_suppressed(tam):
    tam.do("set Tam spells a,b,c,d,e", "harm Tam metaphysical dread")
    assert not tam.reply.prompts
    assert "all fit" in tam.refused("suppress Tam riding")
    tam.do("harm Tam metaphysical doubt", "suppress Tam riding")
    tam.do("harm Tam metaphysical gloom", "suppress Tam haggling", "treat Tam gloom")
    assert tam.get("Tam suppressed") == "haggling"


def test_the_players_do_not_hear_of_a_hidden_pet_that_is_suppressed(tam):
    tam.do("set Tam spells a,b,c,d,e", "npc add Moth owner=Tam --hidden")
    tam.do("harm Tam metaphysical dread", "suppress Tam Moth", "treat Tam dread")
    assert "Moth" not in tam.do("log --players")
    tam.do("set Tam suppressed Moth")
    assert "Moth" not in tam.do("show Tam --players")


def test_a_loss_that_the_stat_covers_tells_of_no_condition(tam):
    assert tam.do("harm Tam 2 ha").splitlines() == ["Tam ha 2 → 0"]
