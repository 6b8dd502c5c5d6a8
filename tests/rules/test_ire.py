from tracker.rules import ire


def test_ire_is_the_sum_of_its_sources_and_wakes_the_archon_at_ten(table):
    table.do("ire add interstellar-sabotage", "ire add massacre", "ire add terror")
    assert table.get("ire level", "ire stage") == ["7", "dormant"]
    table.do("ire add interplanetary-war")
    assert table.get("ire level", "ire stage") == ["10", "warning"]


def test_a_source_is_calmed_by_its_key_or_its_note(table):
    table.do("ire add massacre Reed Hollow", "ire add 3 the dam", "ire add terror")
    table.do("ire calm hollow", "ire calm terror", "ire calm dam --by 1")
    assert table.get("ire level") == "2"
    assert [level for _, level in ire.history(table.saved.campaign)] == [2, 5, 6, 4, 3, 2]


def test_an_archon_that_is_not_appeased_goes_through_every_stage(table):
    table.do("ire add attack")
    stages = [table.do("ire next") and table.get("ire stage") for _ in range(4)]
    assert stages == ["waiting", "acting", "proclaiming", "feeding"]
    table.do("ire next --destroyed attack")
    assert table.get("ire level", "ire stage") == ["0", "dormant"]


def test_an_archon_whose_sources_are_dealt_with_sleeps_again(table):
    table.do("ire add attack", "ire next", "ire calm attack", "ire next")
    assert table.get("ire stage") == "dormant"


def test_an_archon_woken_early_acts_unless_ire_falls(table):
    table.do("ire add defiance", *["ire next"] * 3)
    assert table.get("ire stage") == "acting"


def test_setting_the_level_keeps_it_the_sum_of_sources(table):
    table.do("ire add massacre", "set ire level 6", "set ire level -5")
    assert table.get("ire level", "ire sources") == ["1", "1"]


def test_a_hidden_source_counts_once_it_is_revealed(table):
    table.do("ire add attack --hidden")
    assert table.get("ire level", "ire stage") == ["0", "dormant"]
    table.do("reveal attack")
    assert table.get("ire level", "ire stage") == ["10", "warning"]


def test_conduits_targets_and_shards_are_kept(table):
    table.do("crew add Oru", "ire conduit Pell Stop now", "ire target Vane", "ire shard Vane Oru")
    shown = table.do("show ire")
    assert "Stop now" in shown
    assert "Vane: Oru has the shard" in shown
