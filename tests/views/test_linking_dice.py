import pytest

from tracker.views.linking import Linker
from tracker.views.view import View


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("Take 2d6 + 1, or 4d6dl1.", ["2d6 + 1", "4d6dl1"]),
        ("Roll 4dF+2 or 6d10!>=8, then 2d6!", ["4dF+2", "6d10!>=8", "2d6"]),
        ("It is d20+5 adv vs 15 here", ["d20+5 adv vs 15"]),
        ("(2d6+1)*2 coins and 2d6[fire]+1d4[cold]", ["(2d6+1)*2", "2d6[fire]+1d4[cold]"]),
        ("2d6ro1 a day (or 3d6/2), 1d6/day", ["2d6ro1", "3d6/2", "1d6"]),
        ("2d6 adv, d6 distinct", ["2d6", "d6"]),
        ("Room D6 of the pdf, 3d6x", []),
    ],
)
def test_dice_in_a_page_are_links(table, text, rolls):
    runs = Linker(View(table.saved)).runs(text, "plain")
    assert [run.target.name for run in runs if run.target] == rolls
    assert "".join(run.text for run in runs) == text
