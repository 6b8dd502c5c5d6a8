def test_a_roll_can_be_taken_back_after_later_rolls(table):
    table.do("set settings game hakaba", "crew add Ash", "crew add Bo")
    table.do("roll Ash climb --dice 2")
    number = table.reply.entries[0].number
    table.do("roll Bo climb --dice 3", "roll Ash swim --dice 5")
    last = table.get("roll dice")
    table.do(f"undo --entry {number}")
    assert table.get("roll total", "roll dice") == ["5", last]
    assert "is sound" in table.do("check")
