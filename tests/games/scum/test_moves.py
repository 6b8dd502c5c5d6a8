import pytest


def test_declared_gear_stays_within_the_load_which_an_ability_can_raise(crew):
    crew.do("set Vex loadout light", "declare Vex rifle --load 2", "declare Vex rope")
    assert "load 4, of 3" in crew.refused("declare Vex torch")
    assert "load 4 of 4" in crew.do('ability Vex "loaded for bear"', "declare Vex torch")


def test_cred_past_four_is_kept_until_it_is_spent_or_stashed(crew):
    crew.do("pay outside Vex 6")
    assert "Vex has 2 cred too many" in crew.do("show now")
    crew.do("stash Vex 2")
    assert crew.get("Vex cred", "Vex stash") == ["4", "2"]


def test_a_xenos_feat_costs_its_stress_and_a_weakness_earns_a_gambit(crew):
    crew.do("crew add Oru --game scum playbook=muscle feats=gills:0,leap:2 weaknesses=cold")
    assert "3d" in crew.do("xeno feat Oru gills", "roll Oru scrap --feat leap --dice 1,1,1")
    crew.do("xeno weakness Oru cold")
    assert crew.get("Oru stress", "Wren gambits", "Oru starting") == ["2", "3", ""]


def test_a_flashback_to_an_activity_costs_a_cred_as_well(crew):
    crew.do("flashback Vex 2 hired a skiff --activity")
    assert crew.get("Vex stress", "Wren cred") == ["2", "3"]


@pytest.fixture
def xeno(crew):
    crew.do("crew add Ix --game scum playbook=muscle xeno=yes")
    return crew


@pytest.mark.parametrize("cost", ["0", "1", "2"])
def test_any_feat_is_priced_as_it_is_tried(xeno, cost):
    xeno.do(f'xeno feat Ix "sonar ping" --cost {cost}')
    assert xeno.get("Ix stress", "Ix feats") == [cost, ""]


def test_a_cost_overrides_a_listed_one_for_that_use_alone(xeno):
    assert "feat: leap" in xeno.do("set Ix feats leap:2", "xeno feat Ix le --cost 0")
    xeno.do("xeno feat Ix leap")
    assert xeno.get("Ix stress") == "2"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("xeno feat Ix sonar", "needs its cost"),
        ("xeno feat Ix sonar --cost 3", "0 to 2"),
        ("set Ix feats fire:7", "0 to 2"),
        ("set Ix feats +fire:3 --force", "0 to 2"),
        ("crew add Oru --game scum feats=fire:-1", "0 to 2"),
        ("xeno feat Vex sonar --cost 1", "Rule: xeno"),
        ("xeno weakness Vex cold", "Rule: xeno"),
    ],
)
def test_a_feat_needs_a_xeno_and_a_cost_from_0_to_2(xeno, line, reason):
    assert reason in xeno.refused(line)


def test_a_weakness_is_any_words(xeno):
    xeno.do(
        "xeno weakness Ix bright light", "set settings weakness-gambit no", "xeno weakness Ix salt"
    )
    assert xeno.get("Wren gambits") == "3"


def test_declaring_takes_a_normal_load_and_leaves_spent_armour_spent(crew):
    crew.do(
        "resist Vex heavy", "declare Vex rope", "declare Vex Armour", "declare Vex pin --load 0"
    )
    assert crew.get("Vex loadout", "Vex gear", "Vex armor-spent") == [
        "normal",
        "rope:1, armor:2, pin:0",
        "heavy",
    ]
    assert "already" in crew.refused("declare Vex rope")


def test_a_character_pays_what_they_can_and_the_ship_the_rest(crew):
    crew.do("set Vex cred 1", "set Wren cred 1", "flashback Vex 0 --activity")
    assert crew.get("Vex cred", "Wren cred") == ["0", "1"]
    crew.do("flashback Vex 0 --activity")
    assert crew.get("Vex cred", "Wren cred") == ["0", "0"]
    assert len(crew.reply.told) == 2
    assert "has 0" in crew.refused("flashback Vex 0 --activity")


def test_a_stash_runs_from_nothing_to_forty(crew):
    crew.do("set Vex cred 3", "set Vex stash 38")
    assert "Rule: stash" in crew.refused("stash Vex 3")
    crew.do("stash Vex 2", "stash Vex 20 --withdraw")
    assert crew.get("Vex stash", "Vex cred") == ["0", "21"]
    assert "Rule: stash" in crew.refused("stash Vex 1 --withdraw")
    assert "Rule: purses" in crew.refused("stash Vex 22")
    crew.do("stash Vex 21", "stash Vex 1 --force")
    assert crew.get("Vex stash", "Vex cred") == ["22", "0"]
