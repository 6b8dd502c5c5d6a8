"""Whether players see an event follows from the ids that it carries, not from its words."""

import re
from contextlib import suppress
from random import Random

import click
import pytest

from tests.chance import random_command
from tests.table import NAMES
from tracker.core.errors import Refusal
from tracker.core.things import Thing


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Rolled", "roll 2d6"),
        ("week", "time pass 1d"),
        ("New", "clock add Doom 4"),
        ("stress", "set Vex stress +1"),
        ("helm", "roll Vex helm"),
        ("Yes", "oracle Is it? --dice 30"),
    ],
)
def test_a_hidden_name_that_is_one_of_our_own_words_hides_nothing(table, name, line):
    table.do("crew add Vex stress=0/9 helm=2", f"npc add {name} --hidden")
    assert table.do(line) in table.do("log --players")


@pytest.mark.parametrize(
    "line",
    [
        "oracle Is Moreau here?",
        "pay outside crew 5 a bribe from Moreau",
        "set Vex notes Works for Moreau.",
        "set Vex notes Nothing.",
        "set Quill faction vei",
        "table roll Sky",
        "favour add Vex owes Quill minor lied to Moreau",
    ],
)
def test_a_hidden_thing_in_the_users_own_words_hides_the_event(table, line):
    table.do("crew add Vex", "npc add Quill", "table add Sky 1: Moreau calls")
    table.do("npc add Moreau --hidden", "faction add Veil --hidden", "set Vex notes Moreau!")
    table.do(line)
    assert not {"Moreau", "Veil"} & set(re.findall(r"\w+", table.do("log --players")))


@pytest.mark.parametrize("name", [*NAMES, "demo"])
def test_an_event_is_about_every_thing_that_it_names(story, name):
    """A rule that forgets to pass one would tell the players of it while it is hidden."""
    table, chance = story(name), Random(3)
    # Odd names, so that no sentence holds one by chance.
    things = [each for each in table.saved.campaign.all(Thing) if each.unique and not each.single]
    marks = {each.id: f"Qx{each.id}z" for each in things}
    table.runner.run(*(["rename", f"#{id_}", mark] for id_, mark in marks.items()))
    for _ in range(200):
        with suppress(Refusal, click.UsageError):
            (entry,) = table.runner.run(random_command(table.saved.campaign, chance)).entries
            campaign = table.saved.campaign
            for line in entry.lines:
                named = {each.id for each in campaign.named_in(line.text)} & set(marks)
                standing = {id_ for id_ in named if campaign.name_of(id_) == marks[id_]}
                assert standing <= set(line.about), line.text
