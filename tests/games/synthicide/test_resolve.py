def test_awards_fall_due_when_the_session_ends(game):
    game.do("session start", "session end")
    assert "awards for the session are due" in game.do("show now")
    game.do("conduct Marcu --motivation")
    assert game.get("Marcu resolve", "Marcu awards-due") == ["3", "no"]
