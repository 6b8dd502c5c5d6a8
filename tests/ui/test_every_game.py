"""What holds for each game's demo: its sheets and dialogs speak the book's words, and fit."""

import asyncio
import re

import pytest

from tests.table import Table, play, screen_text
from tracker.core.editable import Editable
from tracker.language import demos
from tracker.rules.lookup import fields_of
from tracker.rules.sheets import Person
from tracker.rules.ships import Ship
from tracker.ui.dialogs.guided import GuidedDialog
from tracker.ui.dialogs.quick import QuickDialog
from tracker.views.panels import Row
from tracker.views.sheet import build

GAMES = list(demos.of_each_game())
FLAG_OR_ID = re.compile(r"--[a-z]|#\d|\w_\w|\b[a-z-]+=\w")


@pytest.fixture(params=GAMES)
def demo(request, tmp_path):
    table = Table(tmp_path)
    table.runner.run(["demo", request.param])
    return table


def raw_keys(campaign):
    """The names of fields that no book would print, such as `gm-note` and `hp.max`."""
    names = {f.name for thing in campaign.all(Editable) for f in fields_of(campaign, thing)}
    return {name for name in names if re.search("[a-z][-.][a-z]", name)} | {"md", "adeq"}


def raw_in(text, keys):
    return [*FLAG_OR_ID.findall(text), *keys.intersection(re.findall(r"[\w.-]+\w", text))]


def test_every_shipped_game_has_a_demo_that_the_welcome_screen_offers(tmp_path):
    assert len(GAMES) == 10
    seen = Table(tmp_path).press("", size=(80, 24))
    assert seen.count("Demo: ") == len(GAMES)
    assert "Cold Cargo" in Table(tmp_path).press("~scum enter")


def test_no_sheet_shows_a_raw_key_or_a_flag(demo):
    campaign = demo.saved.campaign
    keys = raw_keys(campaign)
    for thing in [*campaign.all(Person), *campaign.all(Ship)]:
        assert raw_in(demo.do(f"show #{thing.id}".split()), keys) == []
        labels = [
            row.cells[0]
            for row in build(campaign, thing).rows
            if isinstance(row, Row) and row.field and row.cells
        ]
        assert not [each for each in labels if getattr(each, "text", each) in keys]


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (160, 45)], ids=str)
def test_the_common_dialogs_are_designed_and_show_no_raw_key_or_flag(demo, size):
    keys = raw_keys(demo.saved.campaign)

    async def walk():
        async with demo.app().run_test(size=size) as pilot:
            for steps, sort in {
                "1 r": QuickDialog,
                "1 x": QuickDialog,
                "1 a": GuidedDialog,
            }.items():
                await play(pilot, steps)
                assert isinstance(pilot.app.screen, sort), steps
                assert raw_in(screen_text(pilot.app), keys) == [], steps
                assert pilot.app.screen.box.region.bottom <= size[1]
                await play(pilot, "escape")
            for digit in "0123456789":
                await play(pilot, digit)
                assert raw_in(screen_text(pilot.app), set()) == [], digit

    asyncio.run(walk())


def test_anyone_can_be_copied_as_a_character_and_as_an_npc(demo):
    for person in demo.saved.campaign.all(Person):
        for kind in ("crew", "npc"):
            reply = demo.runner.rehearse([kind, "add", "Twin", "--like", person.ref])
            assert "Twin" in reply.told[0]


def test_the_players_see_none_of_its_secrets(demo):
    secrets = re.findall(
        r'gm-note="([^"\[]{12})', demos.of_each_game()[demo.get("settings game")].script
    )
    seen = demo.do("export markdown --players") + demo.press("9", players=True)
    assert [each for each in secrets if each in seen] == []
