def test_a_roll_can_be_taken_back_after_later_rolls(table):
    table.do("set settings game mythic", "crew add Ash", "crew add Bo")
    table.do("roll Ash athletics --dice 50")
    number = table.reply.entries[0].number
    table.do("roll Bo athletics --dice 60", "roll Ash brawn --dice 70")
    last = table.get("roll dice")
    table.do(f"undo --entry {number}")
    assert table.get("roll total", "roll dice") == ["70", last]
    assert "is sound" in table.do("check")
