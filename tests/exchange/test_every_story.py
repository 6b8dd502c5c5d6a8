"""What must hold of an export, whichever game it is of."""

import csv
import io
from contextlib import suppress
from html import unescape
from random import Random

import click
import pytest

from tests.chance import random_command
from tests.table import Table
from tests.test_any_play import every_story
from tracker.core.errors import Refusal
from tracker.core.things import Thing
from tracker.exchange import states
from tracker.views.sheet_builder import visible_fields

FORMATS = ("markdown", "html", "lonelog", "csv", "json")


def played_on(table, turns=60):
    chance = Random(5)
    for _ in range(turns):
        with suppress(Refusal, click.UsageError):
            table.runner.run(random_command(table.saved.campaign, chance))
    return table


def carriable(campaign):
    return [thing for thing in campaign.all(Thing) if not thing.single and thing.kind != "pack"]


def portrait(campaign, thing):
    """All of its saved state, with names in place of ids."""
    state = states.state_of(thing, lambda id_: campaign[id_].title(campaign))
    return type(thing), thing.name, state


def carried(table, tmp_path, things):
    table.do(["export", "script", *(f"#{thing.id}" for thing in things), "-o", f"{tmp_path}/s"])
    other = Table(tmp_path / f"other-{things[0].id}-{len(things)}", seed=9)
    # Different ids, but the same date, so that deadlines can be compared.
    other.do("new Elsewhere", "place add Nowhere", "place add Anywhere", "remove Anywhere")
    if minutes := table.saved.campaign.now:
        other.do(f"time pass {minutes}m")
    other.runner.run(["run", f"{tmp_path}/s"])
    return other.saved.campaign


@every_story
def test_the_gm_gets_every_sheet_and_the_players_nothing_hidden(story, name):
    table = story(name)
    table.do("note The butler did it --hidden")
    things = table.saved.campaign.all(Thing)
    secrets = [t.name for t in things if t.hidden and t.unique] + [t.gm_note for t in things]
    secrets = [*filter(None, secrets), "The butler did it"]
    for form in ("markdown", "html", "json"):
        whole = unescape(table.do(f"export {form}"))
        assert [
            t.name for t in things if t.unique and not t.single and t.name[1:] not in whole
        ] == []
        assert [secret for secret in secrets if secret not in whole] == []
    for form in FORMATS:
        public = unescape(table.do(f"export {form} --players"))
        assert [secret for secret in secrets if secret in public] == [], form
    assert '"changes"' not in table.do("export json --players")


@every_story
def test_the_players_json_keeps_no_secret_field(story, name, tmp_path):
    table = story(name)
    table.do(f"export json --players -o {tmp_path}/public.json", f"import {tmp_path}/public.json")
    campaign = table.saved.campaign
    for thing in campaign.all(Thing):
        for field in visible_fields(campaign, thing):
            assert not (field.secret and field.writable and field.value), (thing, field.name)
    assert "is sound" in table.do("check")
    assert "nothing to undo" in table.refused("undo")


@every_story
def test_every_export_works_after_any_play(story, name):
    table = played_on(story(name))
    for form in FORMATS:
        assert table.do(f"export {form}") != table.do(f"export {form} --players") != ""
    rows = list(csv.reader(io.StringIO(table.do("export csv"))))
    assert len({len(row) for row in rows}) == 1


@every_story
def test_json_imports_back_to_an_equal_campaign_whose_undo_still_works(story, name, tmp_path):
    table = played_on(story(name))
    table.do("undo 3", f"export json -o {tmp_path}/all.json")
    other = Table(tmp_path / "other")
    other.do(f"import {tmp_path}/all.json")
    assert other.do("export json") == table.do("export json")
    for step in ("redo 2", "undo 1000"):
        assert other.do(step) == table.do(step)
        assert other.state == table.state


@every_story
@pytest.mark.parametrize("turns", [0, 60])
def test_a_script_of_everything_carries_every_saved_value(story, name, turns, tmp_path):
    table = played_on(story(name), turns)
    source = table.saved.campaign
    target = carried(table, tmp_path, carriable(source))
    arrived = [portrait(target, thing) for thing in carriable(target)[1:]]
    assert len(arrived) == len(carriable(source))
    for thing in carriable(source):
        assert portrait(source, thing) in arrived


@every_story
def test_a_script_carries_any_one_thing_with_its_items(story, name, tmp_path):
    table = story(name)
    source = table.saved.campaign
    for thing in {type(thing): thing for thing in reversed(carriable(source))}.values():
        target = carried(table, tmp_path, [thing])
        assert thing.title(source) in [each.title(target) for each in target.all(type(thing))]
        if hasattr(thing, "items"):
            twin = target.find(thing.name, type(thing))
            had = [portrait(source, item) for item in thing.items(source)]
            assert [portrait(target, item) for item in twin.items(target)] == had


def test_a_script_keeps_the_fields_that_spare_it_a_remark(story, tmp_path):
    story("demo").do(f"export script Sefa -o {tmp_path}/sefa.tracker")
    told = Table(tmp_path / "other").do("new Other", f"run {tmp_path}/sefa.tracker")
    assert "New character: Sefa" in told
    assert "Remark" not in told
