"""What must hold whatever is played, tried on the story of each game."""

from contextlib import suppress
from random import Random

import click
import pytest

from tests.chance import random_command
from tests.table import NAMES
from tracker.core.errors import NotFound, Refusal
from tracker.core.registry import TITLES, packages
from tracker.core.things import Thing
from tracker.language import index, lines
from tracker.language.forms import CommandForm, EditForm
from tracker.rules.lookup import fields_of
from tracker.views import layout, screens, sheet
from tracker.views.actions import EDIT, READ, READ_ENTRY, WRITE
from tracker.views.glyphs import width_of
from tracker.views.panels import Row
from tracker.views.row_actions import EVERYWHERE, actions_for
from tracker.views.view import View

# The demo has all five games at one table.
every_story = pytest.mark.parametrize("name", [*NAMES, "demo"])


def every_panel(view):
    for screen in screens.SCREENS:
        yield from screens.panels(screen, view)
    for thing in view.campaign.all(Thing):
        yield sheet.sheet(view, thing)


def play_at_random(table, chance, tries):
    """Returns how many of the commands were not refused."""
    done = 0
    for _ in range(tries):
        with suppress(Refusal, click.UsageError):
            table.do(random_command(table.saved.campaign, chance))
            done += 1
    return done


def check_every_screen(table):
    for players in (False, True):
        for panel in every_panel(View(table.saved, players=players)):
            for width in (26, 42):
                drawn = layout.compose(layout.lay_out(panel.rows, width))
                assert max(map(width_of, drawn), default=0) <= width


@every_story
@pytest.mark.parametrize("seed", range(3))
def test_undoing_any_run_restores_the_start_and_redoing_the_end(story, name, seed):
    table, chance = story(name), Random(seed)
    start, done = table.state, 0
    for _ in range(3):
        done += play_at_random(table, chance, 50)
        check_every_screen(table)
    end = table.state
    assert done > 20
    table.do(f"undo {done}")
    assert table.state == start
    table.do(f"redo {done}")
    assert table.state == end
    assert "is sound" in table.do("check")


@every_story
def test_every_key_on_every_row_leads_to_a_command(story, name):
    view = View(story(name).saved)
    for panel in every_panel(view):
        for row in [None, *(row for row in panel.rows if isinstance(row, Row))]:
            for action in actions_for(view.campaign, panel, row):
                taken = action.key in [*"0123456789hjklnqtuCKORSTUY:/?."]
                assert not taken or action in EVERYWHERE, action
                assert action.key not in [*"EGJ"] or action.words[0] in (
                    READ,
                    READ_ENTRY,
                    WRITE,
                    "jot",
                )
                if action.words[0] == EDIT:
                    EditForm(view.campaign, *action.words[1:])
                elif not action.words[0].startswith("open "):
                    assert CommandForm(view.campaign, action.words).command


@every_story
def test_every_field_reads_back_what_it_shows(story, name):
    campaign = story(name).saved.campaign
    campaign.forced = True
    for thing in campaign.all(Thing):
        for field in fields_of(campaign, thing):
            if field.writable and not field.rule and (shown := field.typed()):
                field.store(field.parse(campaign, shown))
                assert field.typed() == shown, (thing, field.name)


@every_story
def test_players_see_the_name_of_no_hidden_thing_and_no_gm_note(story, name):
    table = story(name)
    things = table.saved.campaign.all(Thing)
    secrets = [t.name for t in things if t.hidden and t.unique] + [t.gm_note for t in things]
    seen = table.do("log -n 1000 --players")
    seen += "".join(layout.plain(p, 400) for p in every_panel(View(table.saved, players=True)))
    assert any(secrets)
    assert [secret for secret in secrets if secret and secret in seen] == []


@pytest.mark.parametrize("name", NAMES)
def test_every_example_fits_its_story(story, name):
    table = story(name)
    game = name if name in packages() else ""
    for command in [
        command
        for its, command in index.every_command()
        if its == game and command.mode == "change"
    ]:
        assert command.help
        assert command.example.startswith(command.name)
        try:
            table.runner.rehearse(lines.split(command.example))
        except Refusal as error:
            assert not isinstance(error, NotFound), command.example


@pytest.mark.parametrize("game", TITLES)
def test_a_campaign_of_one_game_offers_nothing_of_the_others(story, game):
    campaign = story(game).saved.campaign
    assert set(index.offered(campaign).values()) == {"", game}
    assert "game" not in [blank.key for blank in CommandForm(campaign, ["crew add"]).fields]
    groups = {field.group for field in fields_of(campaign, campaign.find("settings", Thing))}
    assert groups <= {"", "Every campaign", TITLES[game]}


@every_story
@pytest.mark.parametrize("seed", range(3))
def test_two_weeks_at_once_pass_as_fourteen_single_days_do(story, name, seed):
    table = story(name)
    play_at_random(table, Random(seed), 30 * seed)
    table.runner.chance = Random(7)
    table.do("time pass 2w --force")
    at_once = table.state
    table.do("undo")
    table.runner.chance = Random(7)
    table.do(*["time pass 1d --force"] * 14)
    assert list(table.state.values()) == list(at_once.values())
