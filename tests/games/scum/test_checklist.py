def test_what_job_end_is_given_is_ticked_off_the_checklist(crew):
    crew.do("job start Heist", "job end --pay big --heat loud --in Holt")
    assert crew.get("Wren cred", "Holt heat", "Wren location") == ["12", "4", "Holt"]
    assert crew.get("Heist checklist") == "upkeep, entanglement, activities, factions, xp"
    assert "one payoff a job" in crew.refused("job payoff 2")


def test_the_checklist_ends_when_every_step_is_done(ended):
    ended.do("job payoff 3 --split", "ship upkeep Wren", "job heat quiet", "job entangle --dice 1")
    ended.do("job settle dismissed", "downtime Vex train", "downtime end", "faction turn")
    ended.do(*(f"debrief {name} 1 0 0" for name in ("Vex", "Juno", "Ketch")))
    assert ended.get("Heist checklist", "Juno cred") == ["xp", "1"]
    assert "is seen to" in ended.do("ship debrief Wren 1 1 0 0")


def test_any_step_can_be_skipped_and_still_be_done_later(ended):
    ended.do("job skip heat", "job skip")
    assert ended.get("Heist checklist").startswith("upkeep, entanglement")
    ended.do("job skip --all", "job payoff 2")
    assert ended.get("Heist checklist", "Wren cred") == ["", "6"]


def test_the_next_job_closes_the_checklist_and_its_downtime(ended):
    ended.do("downtime Vex train", "job start Another")
    assert ended.get("Heist checklist", "downtime open") == ["", "no"]
