import pytest


@pytest.fixture
def owing(table):
    table.do("crew add Vex", "favour add Vex owes Dexter minor a lift")
    return table


def test_an_unknown_name_becomes_an_npc_and_the_reply_says_so(table):
    assert "New NPC: Dex" in table.do("crew add Vex", "favor add Vex owes Dex major")


def test_a_name_close_to_a_known_one_needs_new(owing):
    assert "Did you mean Dexter" in owing.refused("favour add Vex owes Dextre minor")
    assert "New NPC: Dextre" in owing.do("favour add Vex owes Dextre minor --new")


def test_three_refusals_leave_four_favours_and_a_grudge(owing):
    owing.do(*["favour refuse Vex Dexter"] * 2)
    assert "One more refusal" in owing.do("show now")
    owing.do("favour refuse Vex Dexter")
    assert owing.get("favours open", "Dexter grudges", "Vex grudges") == ["4", "1", "0"]
    owing.do("favour refuse Vex Dexter")
    assert owing.get("Dexter grudges") == "1"


def test_a_softened_refusal_adds_a_favour_but_no_step_toward_a_grudge(owing):
    owing.do(*["favour refuse Vex Dexter --softened"] * 3)
    assert owing.get("favours open", "Dexter grudges") == ["4", "0"]
    assert "Difficulty 4" in owing.do("show favours")


@pytest.mark.parametrize("command", ["call", "repay", "forgive"])
def test_settling_takes_the_oldest_that_fits(owing, command):
    owing.do("favour add Vex owes Dexter major")
    assert "minor" in owing.do(f"favour {command} Vex Dexter")
    assert "no minor favour" in owing.refused(f"favour {command} Vex Dexter --tier minor")
    assert owing.get("favours open") == "1"


@pytest.mark.parametrize(
    ("tier", "up"), [("minor", "moderate"), ("moderate", "major"), ("major", "major")]
)
def test_escalating_runs_the_other_way_one_tier_up(table, tier, up):
    told = table.do(f"favour add crew owes Dex {tier}", "favour escalate crew Dex")
    assert f"Dex owes the crew a {up} favour" in told
    assert table.get("favours open") == "1"


def test_a_favour_called_in_suggests_its_dice(table):
    assert "+2 AD" in table.do(
        "favour add Dex owes crew moderate", "favour call Dex crew --for dice"
    )


def test_more_than_three_open_favours_earn_a_nudge_not_a_refusal(owing):
    owing.do(*["favour add Dexter owes Vex minor"] * 2)
    assert "spend or drop" not in owing.do("show")
    assert "Vex has 4 open favours" in owing.do("favour add Dexter owes Vex minor", "show")


def test_waiving_a_jobs_pay_earns_the_crew_a_favour(table):
    table.do("job add Heist patron=Dex reward=500", "job start Heist", "job end --favour major")
    assert table.get("favours owed", "crew money") == ["1", "0"]


def test_making_peace_counts_refusals_afresh(owing):
    owing.do(*["favour refuse Vex Dexter"] * 3, "grudge end Dexter Vex", "favour refuse Vex Dexter")
    assert owing.get("Dexter grudges") == "0"


def test_favours_follow_a_rename_and_go_with_a_removal(owing):
    assert "Vex owes Sinister" in owing.do("rename Dexter Sinister", "show favours")
    assert "With it went 1 favour" in owing.do("remove Sinister")


@pytest.mark.parametrize("line", ["favour add Oru owes Ghost minor", "grudge add Ghost Oru"])
def test_a_hidden_side_is_pointed_out_and_marks_the_gms_row(table, line):
    table.do("crew add Oru", "npc add Ghost --hidden")
    assert "until Ghost is revealed" in table.do(line)
    assert [prompt.words for prompt in table.reply.prompts] == [["reveal", "Ghost"]]
    (row,) = (
        row for row in table.do("show favours").split("\n") if "Oru" in row and "Ghost" in row
    )
    assert "(GM)" in row
    assert "Oru" not in table.do("show favours --players")
    table.do("reveal Ghost")
    assert "Oru" in table.do("show favours --players")
    assert "(GM)" not in table.do("show favours")


def test_a_favour_that_is_meant_to_be_hidden_asks_nothing(table):
    table.do("crew add Oru", "favour add Oru owes Ghost minor --hidden")
    assert table.reply.prompts == []
