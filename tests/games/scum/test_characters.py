import pytest

from tracker.games.scum.rules.tables import table as data


@pytest.mark.parametrize("playbook", data("playbooks"))
def test_every_playbook_starts_with_three_of_its_seven_dots_and_an_ability(table, playbook):
    assert "4 dots left" in table.do(f"crew add Oru --game scum playbook={playbook}")
    assert table.get("Oru starting") == data("playbooks")[playbook]["ability"]


def test_a_broken_creation_budget_earns_a_remark_and_stands(table):
    said = table.do("crew add Oru --game scum playbook=pilot dots=helm,rig,doctor,hack,sway")
    assert "8 dots" in said
    assert "above the usual 2 in helm" in said
    assert table.get("Oru helm", "Oru tend", "Oru doctor") == ["3", "1", "1"]


def test_setting_stress_past_the_last_box_brings_a_trauma_to_name(crew):
    crew.do("set Vex stress 8", "Vex stress +2")
    assert crew.get("Vex stress", "Vex trauma") == ["0", "1"]
    assert "trauma to name" in crew.do("show now")
    crew.do("trauma Vex haunted")
    assert crew.get("Vex trauma", "Vex traumas") == ["1", "haunted"]


def test_a_trauma_meets_the_vice_for_one_downtime(crew):
    crew.do("set Vex stress +9", "downtime start", "downtime end")
    assert crew.get("Vex stress") == "0"
    crew.do("downtime start", "downtime end")
    assert crew.get("Vex stress") == "1"


def test_upgrades_lengthen_the_stress_and_trauma_tracks(crew):
    crew.do("set Wren modules +thrillseekers,driven", "set Vex stress +9", "set Vex trauma 4")
    assert crew.get("Vex stress", "Vex status") == ["9", "active"]


def test_new_harm_empties_the_healing_clock(crew):
    crew.do("harm Vex 2 burned", "set Vex healing 4", "harm Vex 1 cut")
    assert crew.get("Vex healing") == "0"


def test_treating_clears_the_named_harm_or_else_the_worst(crew):
    crew.do("harm Vex 1 cut", "harm Vex 2 burned", "harm Vex 1 dazed", "treat Vex daz", "treat Vex")
    assert crew.get("Vex harm") == "1 cut"


def test_level_four_kills_and_harm_that_rolls_up_may_only_maim(crew):
    crew.do(
        "harm Juno 4 spaced", "harm Vex 3 shot", "harm Vex 3 crushed leg", "crew fate Vex maimed"
    )
    assert crew.get("Juno status", "Vex status", "Vex losses") == ["dead", "active", "crushed leg"]
    assert "out of play" in crew.refused("roll Juno tend")


def test_harm_needs_a_level(crew):
    assert "level from 1 to 4" in crew.refused("harm Vex burned")


def test_each_armour_box_is_spent_once_until_a_load_is_chosen(crew):
    crew.do("resist Vex armour")
    assert "Rule: armour" in crew.refused("resist Vex armor")
    assert "special armour" in crew.refused("resist Vex special")
    crew.do("set Vex loadout light", "resist Vex armor")
    assert crew.get("Vex gear") == "armor:2"


def test_declared_gear_stays_within_the_load_which_an_ability_can_raise(crew):
    crew.do("set Vex loadout light", "declare Vex rifle --load 2", "declare Vex rope")
    assert "load 4, of 3" in crew.refused("declare Vex torch")
    assert "load 4 of 4" in crew.do('ability Vex "loaded for bear"', "declare Vex torch")


def test_a_full_xp_track_carries_over_and_buys_one_dot_in_its_attribute(crew):
    crew.do("set Vex prowess-xp +7")
    assert "Rule: advances" in crew.refused("advance Vex sway")
    crew.do("advance Vex helm")
    assert crew.get("Vex helm", "Vex prowess-xp") == ["3", "1"]
    assert "Rule: advances" in crew.refused("advance Vex scrap")


def test_a_playbook_advance_cannot_borrow_a_starting_ability(crew):
    crew.do("set Vex xp +8")
    assert "starting abilities" in crew.refused("advance Vex tinker")
    assert "starting abilities" in crew.refused("set Vex abilities +Tinker")
    crew.do("advance Vex Keen Eye", 'ability Vex keen eye --note "sees far"')
    assert crew.get("Vex abilities", "Vex keen") == ["Keen Eye", "sees far"]


def test_end_of_play_xp_is_dealt_over_the_chosen_tracks(crew):
    crew.do("debrief Vex 2 2 1 --on insight --on playbook")
    assert crew.get("Vex insight-xp", "Vex xp") == ["3", "2"]


def test_cred_past_four_is_kept_until_it_is_spent_or_stashed(crew):
    crew.do("pay outside Vex 6")
    assert "Vex has 2 cred too many" in crew.do("show now")
    crew.do("stash Vex 2")
    assert crew.get("Vex cred", "Vex stash") == ["4", "2"]


@pytest.mark.parametrize(
    ("stash", "life"), [(10, "poor"), (11, "meager"), (39, "modest"), (40, "fine")]
)
def test_the_stash_decides_the_life_in_retirement(crew, stash, life):
    assert life in crew.do(f"set Vex stash {stash}", "crew fate Vex retired")


def test_a_xenos_feat_costs_its_stress_and_a_weakness_earns_a_gambit(crew):
    crew.do("crew add Oru --game scum playbook=muscle feats=gills:0,leap:2 weaknesses=cold")
    assert "3d" in crew.do("xeno feat Oru gills", "roll Oru scrap --feat leap --dice 1,1,1")
    crew.do("xeno weakness Oru cold")
    assert crew.get("Oru stress", "Wren gambits", "Oru starting") == ["2", "3", ""]


def test_a_trauma_is_set_by_name_and_the_count_keeps_step(crew):
    crew.do("set Vex stress +9", "set Vex trauma haunted")
    assert crew.get("Vex trauma", "Vex traumas") == ["1", "haunted"]
    crew.do("set Vex trauma cold", "set Vex traumas +soft")
    assert crew.get("Vex trauma") == "3"
    assert "haunted already" in crew.refused("set Vex trauma haunted")
    crew.do("set Vex trauma -- -haunted")
    assert crew.get("Vex trauma", "Vex traumas") == ["2", "cold, soft"]


def test_a_character_is_copied_in_with_named_traumas(crew):
    crew.do("crew add Oru --game scum trauma=cold,soft")
    assert crew.get("Oru trauma", "Oru traumas") == ["2", "cold, soft"]


def test_an_award_to_the_crew_marks_xp_for_each(crew):
    crew.do("award crew 3", "award Vex 1 --on prowess")
    assert crew.get("Vex xp", "Juno xp", "Vex prowess-xp") == ["3", "3", "1"]


def test_the_crew_row_names_its_stress_and_still_has_room_for_harm(crew):
    crew.do("set Vex stress 5", "harm Vex 2 burned")
    assert "stress 5/9  harm 2" in crew.press("1")
