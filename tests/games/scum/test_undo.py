def test_a_roll_can_be_taken_back_after_later_rolls(table):
    table.do("set settings game scum", "crew add Ash", "crew add Bo")
    table.do("roll Ash helm --push --dice 4")
    number = table.reply.entries[0].number
    table.do("roll Bo helm --dice 1,2", "roll Ash sway --dice 2,2")
    last = table.get("roll dice")
    table.do(f"undo --entry {number}")
    assert table.get("Ash stress", "roll dice") == ["0", last]
    assert "is sound" in table.do("check")


def test_a_harm_can_be_taken_back_after_a_later_roll(crew):
    crew.do("harm Vex 2 burned")
    number = crew.reply.entries[0].number
    crew.do("roll Vex helm --dice 1,1", f"undo --entry {number}")
    assert crew.get("Vex harm") == ""
    assert "no harm" in crew.refused("resist Vex prowess --avoid")
