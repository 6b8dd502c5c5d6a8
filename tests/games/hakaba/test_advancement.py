def test_example_6_each_level_gives_a_pick_and_stats_stop_at_five(tam):
    tam.do("set Tam xp 700", "award Tam 900", "set Tam ha.max 5")
    assert tam.get("Tam xp", "Tam level", "Tam life", "Tam picks") == ["1600", "3", "4", "2"]
    assert "stats stop at 5" in tam.refused("advance Tam ha")
    tam.do("advance Tam ka", "advance Tam skill riding")
    assert tam.get("Tam ka", "Tam rank.riding") == ["2", "expert"]
    assert "one pick a level" in tam.refused("advance Tam ba")


def test_example_7_study_needs_four_different_sources(tam):
    for source in "ABBC":
        told = tam.do(f"study Tam lore {source}")
        assert "one action a week" in tam.refused("study Tam lore E")
        tam.do("time pass 1w")
    assert "3 of 4" in told
    tam.do("study Tam lore D")
    assert tam.get("Tam skills") == "riding, haggling, lore"


def test_what_is_given_to_a_new_hero_stands(tam):
    tam.do("crew add Oda ha=1 ha.max=3 ka.max=2 level=4 injuries=2", "crew add Pim xp=800")
    assert tam.get("Oda ha", "Oda ha.max", "Oda ka", "Oda xp") == ["1", "3", "2", "3000"]
    assert tam.get("Pim level", "Pim picks", "Pim ha") == ["2", "0", "2"]


def test_a_new_hero_with_too_many_gifts_is_told_so(tam):
    assert "has 2 spells, mutations or pets" in tam.do("crew add Oda spells=Shade mutations=gills")
