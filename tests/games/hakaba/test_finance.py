import pytest


def test_what_is_unpaid_doubles_at_the_new_year(tam):
    tam.do("caravan borrow Vesna")
    assert "Rule: the loan" in tam.refused("caravan borrow")
    tam.do("caravan repay 400", "time pass 35w")
    assert tam.get("caravan debt") == "600"
    assert "owes Vesna €1,200" in tam.do("time pass 1w")


def test_the_quest_is_a_clock(road):
    road.do("caravan quest Heads --dice 1")
    assert road.get("Heads size", "caravan quest") == ["7", "Heads"]


@pytest.mark.parametrize("line", ["caravan borrow --amount 0", "caravan repay 0"])
def test_an_amount_of_nothing_is_not_taken_for_the_whole_loan(tam, line):
    tam.do("caravan borrow --amount 500")
    assert "at least €1" in tam.refused(line)
