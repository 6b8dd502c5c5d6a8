def test_a_finished_job_pays_tp_by_its_risk_and_a_failed_one_none(game):
    game.do(
        "job add Haul risk=high", "job end Haul", "job add Flop risk=low", "job end Flop --failed"
    )
    game.do("mission medium", "learn Marcu pistols")
    assert game.get("Marcu tp", "Marcu tp.lifetime") == ["1", "5"]
