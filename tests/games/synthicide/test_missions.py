import pytest


def test_a_finished_job_pays_tp_by_its_risk_and_a_failed_one_none(game):
    game.do(
        "job add Haul risk=high", "job end Haul", "job add Flop risk=low", "job end Flop --failed"
    )
    game.do("mission medium", "learn Marcu pistols")
    assert game.get("Marcu tp", "Marcu tp.lifetime") == ["1", "5"]


@pytest.mark.parametrize(
    ("per_head", "flags", "purses"),
    [
        ("yes", "", ["20", "20", "0"]),
        ("yes", "--split", ["20", "20", "0"]),
        ("yes", "--pay 7", ["7", "7", "0"]),
        ("yes", "--to crew", ["0", "0", "40"]),
        ("yes", "--to Bo --pay 7", ["0", "14", "0"]),
        ("yes", "--failed", ["0", "0", "0"]),
        ("yes", "--favour minor", ["0", "0", "0"]),
        ("no", "", ["0", "0", "20"]),
        ("no", "--split", ["10", "10", "0"]),
    ],
)
def test_a_per_head_job_pays_each_active_member(al, per_head, flags, purses):
    al.do("crew add Bo", "crew add Cy status=away")
    al.do(f"job add Villa reward=20 patron=Narul per-head={per_head}", "job start Villa")
    al.do(f"job end {flags}")
    assert al.get("Al money", "Bo money", "crew money", "Cy money") == [*purses, "0"]


def test_a_hidden_jobs_risk_is_kept_from_the_players(al):
    al.do("job add Plot risk=high --hidden", "job end Plot")
    assert al.get("Al tp") == "3"
    assert "high risk" not in al.do("log --players")
