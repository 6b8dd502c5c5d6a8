def test_a_roll_can_be_taken_back_after_later_rolls(table):
    table.do("set settings game synthicide", "crew add Ash", "crew add Bo")
    table.do("roll Ash nerve --resolve")
    number = table.reply.entries[0].number
    table.do("roll Bo nerve --dice 6", "roll Ash speed --dice 7")
    last = table.get("roll dice")
    table.do(f"undo --entry {number}")
    assert table.get("Ash resolve", "roll dice") == ["2", last]
    assert "is sound" in table.do("check")
