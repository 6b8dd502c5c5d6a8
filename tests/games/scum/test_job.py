from tests.games.scum.replies import answer, offers


def test_a_job_starts_with_the_ships_gambits_whatever_was_left(crew):
    crew.do("set Wren gambits 7", "set Wren modules +lucky charm", "job start Heist")
    assert crew.get("Wren gambits") == "3"


def test_a_mixed_crews_priced_free_form_job_stays_free_form(crew):
    crew.do("crew add Ilse", "job add Freight reward=600", "job start Freight", "job end")
    assert crew.get("crew money", "Wren cred") == ["600", "4"]


SCREENS = ("show now", "show clocks", "show scene")


def test_a_jobs_own_clocks_close_with_it_and_can_be_kept(crew):
    crew.do(
        "job start Run",
        "clock add Door 4 filled=3 --owner Run --every 1d --odds likely",
        "session start",
        "job end",
        "job start Next",
    )
    assert crew.get("Door closed") == "yes"
    assert "Door" not in crew.do("show now").split("Journal")[0] + crew.do("show clocks") + crew.do(
        "show scene"
    )
    assert "Clock: Door" not in crew.do("recap")
    crew.do("time pass 2d")
    assert "No clock is running" in crew.refused("clock roll")
    crew.do("set Door closed no")
    assert crew.get("Door filled") == "3"
    assert all("Door" in crew.do(screen) for screen in SCREENS)


def test_other_clocks_added_during_the_job_are_offered_for_closing(crew):
    crew.do(
        "job add Run --game scum",
        "clock add Old 4",
        "job start Run",
        "clock add Alarm 4",
        "clock add Refit 8 --owner Vex",
    )
    crew.do("faction add Ring --game scum goal=Monopoly", "job end")
    assert (offers(crew), crew.get("Alarm closed")) == (["set Alarm closed yes"], "no")
    answer(crew)
    assert crew.get("Alarm closed", "Old closed") == ["yes", "no"]


def test_a_closed_clock_gives_up_its_name(crew):
    crew.do("clock add Door 4 filled=2 closed=yes", "clock add Door 6")
    assert crew.get("Door size", '"Door 1" filled') == ["6", "2"]
    assert "has that name" in crew.refused("clock add Door 8")


def test_a_faction_does_not_work_at_a_closed_goal(crew):
    crew.do("faction add Ring --game scum goal=Monopoly", "set Monopoly closed yes", "faction turn")
    assert crew.get("Monopoly filled") == "0"
