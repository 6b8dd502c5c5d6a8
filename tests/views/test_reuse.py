"""A view that succeeds an earlier one shows just what a fresh one does."""

import pytest

from tracker.language import lines
from tracker.views import layout, screens
from tracker.views.view import View

CHANGES = [
    "tick Patrols",
    "note [[Brother Anselm]] was here.",
    "undo",
    "redo",
    "entry hide",
    "rename Anselm Bertrand",
    "jot Ilse 'She owes [[Bertrand]].'",
    "hide Patrols",
    "clock add Tide 4 then=Patrols",
    "rename Patrols Guards",
    "item add rope --to Ilse",
    "remove Tide",
    "undo",
]


def drawn(view, screen, selected):
    view.selected = selected
    return [layout.plain(panel, 80) for panel in screens.panels(screen, view)]


@pytest.mark.parametrize("screen", ["now", "caravan", "clocks", "world"])
def test_after_each_change(story, screen):
    table = story("core")
    view = View(table.saved)
    (npc,) = view.campaign.called("Brother Anselm")
    for line in CHANGES:
        drawn(view, screen, npc)
        earlier, view = view, View(table.runner.run(lines.split(line)).saved[0])
        view.succeed(earlier)
        fresh = View(type(table)(table.saves).saved)
        assert drawn(view, screen, npc) == drawn(fresh, screen, npc), line
