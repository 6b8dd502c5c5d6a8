def test_a_roll_can_be_taken_back_after_later_rolls(table):
    table.do("set settings game hunt", "crew add Ash md=3", "crew add Bo")
    table.do("roll Ash might --difficulty 1 --md 1 --dice 1,1")
    number = table.reply.entries[0].number
    table.do("roll Bo might --difficulty 1 --dice 1", "roll Ash logic --dice 6")
    last = table.get("roll dice")
    table.do(f"undo --entry {number}")
    assert table.get("Ash md", "roll dice") == ["3", last]
    assert "is sound" in table.do("check")
